//! What a player can do, and its text in a replay.

use std::fmt;
use std::str::FromStr;

use crate::model::{Direction, ParseError, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Turn(Side, Direction),
    /// Forgets the turns that are waiting.
    Release,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turn(Side::Player, way) => way.fmt(f),
            Self::Turn(Side::Opponent, way) => write!(f, "second {way}"),
            Self::Release => f.write_str("release"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(match text.strip_prefix("second ") {
            Some(way) => Self::Turn(Side::Opponent, way.parse()?),
            None if text == "release" => Self::Release,
            None => Self::Turn(Side::Player, text.parse()?),
        })
    }
}
