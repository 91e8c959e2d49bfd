//! The swap2 opening, which settles who plays which colour.

use serde::{Deserialize, Serialize};

use super::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pick {
    Black,
    White,
    /// Add two stones, and leave the choice to the opener.
    Add,
}

/// The stones on the board at the first pick, and at the second.
const PICK_AT: [usize; 2] = [3, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapStage {
    /// One side puts down stones of both colours, and has so many to go.
    Laying {
        left: usize,
    },
    Picking {
        may_add: bool,
    },
    Playing,
}

impl SwapStage {
    pub fn of(picks: &[Pick], stones: usize) -> Self {
        match (picks, PICK_AT[picks.len().min(1)].saturating_sub(stones)) {
            ([.., Pick::Black | Pick::White], _) => Self::Playing,
            (_, 0) => Self::Picking { may_add: picks.is_empty() },
            (_, left) => Self::Laying { left },
        }
    }

    pub fn picks(self) -> &'static [Pick] {
        match self {
            Self::Picking { may_add: true } => &[Pick::Black, Pick::White, Pick::Add],
            Self::Picking { may_add: false } => &[Pick::Black, Pick::White],
            _ => &[],
        }
    }
}

/// The colour of whoever laid the first three stones. It counts as Black until it is picked.
pub fn openers_colour(picks: &[Pick]) -> Stone {
    match picks {
        [Pick::Black] | [Pick::Add, Pick::White] => Stone::White,
        _ => Stone::Black,
    }
}
