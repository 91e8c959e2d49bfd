//! What a player can do, and its text in a replay.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Pick;
use crate::model::{Cell, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The next stone, whoever plays it, or the offer of a fifth.
    Place(Cell),
    Pick(Pick),
    /// Back to a person's last turn, and on again.
    Undo,
    Redo,
    /// The side to move loses: an outside engine by a fault, or Black by a file's last move, a foul.
    Forfeit,
    Pass,
    Resign,
    /// Once a move, before it is played.
    OfferDraw,
    Agree,
    Decline,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Pick(pick) => pick.fmt(f),
            Self::Forfeit => f.write_str("forfeit"),
            Self::Pass => f.write_str("pass"),
            Self::Resign => f.write_str("resign"),
            Self::OfferDraw => f.write_str("offer-draw"),
            Self::Agree => f.write_str("agree"),
            Self::Decline => f.write_str("decline"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(match text {
            "pass" => Self::Pass,
            "resign" => Self::Resign,
            "offer-draw" => Self::OfferDraw,
            "agree" => Self::Agree,
            "decline" => Self::Decline,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "forfeit" => Self::Forfeit,
            cell if cell.contains(',') => Self::Place(cell.parse()?),
            pick => Self::Pick(pick.parse()?),
        })
    }
}
