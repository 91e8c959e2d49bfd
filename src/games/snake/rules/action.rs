//! What a player can do, and its text in a replay.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::{Direction, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Turn(Direction),
    /// Forgets the turns that are waiting.
    Release,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turn(way) => way.fmt(f),
            Self::Release => f.write_str("release"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(if text == "release" { Self::Release } else { Self::Turn(text.parse()?) })
    }
}
