//! The rule, the board, and who plays which colour.

use serde::{Deserialize, Serialize};

use super::{Rule, Stone};
use crate::model::{Extent, Switch};

pub const TOP_LEVEL: u8 = 8;
pub const SIZES: std::ops::RangeInclusive<u8> = 9..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Free,
    Swap2,
    #[strum(serialize = "soosorv-8")]
    Soosorv8,
    #[strum(serialize = "taraguchi-10")]
    Taraguchi10,
}

impl Opening {
    pub fn is_renjus(self) -> bool {
        matches!(self, Self::Soosorv8 | Self::Taraguchi10)
    }
}

/// Between two people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum UndoRule {
    Free,
    /// The side to move must let the other take its move back.
    Agreed,
}

/// For each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    /// Seconds that are added after each turn.
    pub increment: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GomokuSetup {
    pub rule: Rule,
    pub size: u8,
    pub level: u8,
    /// In an opening procedure, Black lays the first stones.
    pub side: Stone,
    pub opening: Opening,
    /// The level at which the coach plays the player's side.
    pub coach: u8,
    pub has_computer: bool,
    /// Two people keep their sides whatever colours they take, as against the computer.
    pub keeps_sides: Switch,
    pub undo: UndoRule,
    pub clock: Option<TimeControl>,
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
            keeps_sides: Switch::Off,
            undo: UndoRule::Free,
            clock: None,
        }
    }
}

impl GomokuSetup {
    pub fn has_sides(&self) -> bool {
        self.has_computer || self.keeps_sides == Switch::On
    }

    pub fn asks_for_undo(&self) -> bool {
        !self.has_computer && self.undo == UndoRule::Agreed
    }

    pub fn extent(&self) -> Extent {
        Extent::new(self.size, self.size)
    }
}
