//! The sides of a game, who controls each, and who has won.

use serde::{Deserialize, Serialize};

/// A game for one has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Whose keys, pad or touches. Two people who share a mouse are both the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A coach's level, on its game's own scale. Any above the top is the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strength(pub u8);

impl Strength {
    pub const BEST: Self = Self(u8::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    Person(Player),
    Coach(Strength),
    /// Another program, which the command line names.
    Engine,
}

impl Controller {
    pub const OWNER: Self = Self::Person(Player::One);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Side),
    Draw,
    /// A game for one was lost, and nobody won it.
    Failed,
}

/// An outcome as the first side sees it, which is how replays and records tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Draw,
}

impl Outcome {
    pub fn lost_by(side: Side, sides: usize) -> Self {
        if sides > 1 { Self::Won(side.other()) } else { Self::Failed }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self::Won(Side::First) => Verdict::Won,
            Self::Won(Side::Second) | Self::Failed => Verdict::Lost,
            Self::Draw => Verdict::Draw,
        }
    }
}
