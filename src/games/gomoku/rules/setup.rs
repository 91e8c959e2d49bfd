//! The rule, the board, and who plays which colour.

use super::{Rule, Stone};
use crate::model::Extent;

pub const TOP_LEVEL: u8 = 8;
pub const SIZES: std::ops::RangeInclusive<u8> = 9..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Players {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Free,
    Swap2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GomokuSetup {
    pub rule: Rule,
    pub size: u8,
    pub level: u8,
    /// In swap2, Black lays the first stones.
    pub side: Stone,
    pub opening: Opening,
    /// The level at which the coach plays the player's side.
    pub coach: u8,
    pub players: Players,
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
            players: Players::One,
        }
    }
}

impl GomokuSetup {
    pub fn extent(&self) -> Extent {
        Extent::new(self.size, self.size)
    }

    pub fn has_computer(&self) -> bool {
        self.players == Players::One
    }
}
