//! The rule, the board, and who plays which colour.

use serde::{Deserialize, Serialize};

use super::{Rule, Stone};
use crate::model::Extent;

pub const TOP_LEVEL: u8 = 8;
pub const SIZES: std::ops::RangeInclusive<u8> = 9..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Free,
    Swap2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GomokuSetup {
    pub rule: Rule,
    pub size: u8,
    pub level: u8,
    /// In swap2, Black lays the first stones.
    pub side: Stone,
    pub opening: Opening,
    /// The level at which the coach plays the player's side.
    pub coach: u8,
    pub has_computer: bool,
}

impl Default for GomokuSetup {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            size: 15,
            level: 3,
            side: Stone::Black,
            opening: Opening::Free,
            coach: TOP_LEVEL,
            has_computer: true,
        }
    }
}

impl GomokuSetup {
    pub fn extent(&self) -> Extent {
        Extent::new(self.size, self.size)
    }
}
