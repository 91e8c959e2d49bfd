//! What a player can do, and its text in a replay.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fumen::{Dialect, Fumen};
use super::piece::{Block, Turn};
use crate::model::ParseError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    Left,
    Right,
    Down,
    Clockwise,
    Counter,
    Half,
    Hold,
    Drop,
}

impl Button {
    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::Counter => Some(Turn::Counter),
            Self::Half => Some(Turn::Half),
            _ => None,
        }
    }

    pub fn dx(self) -> i8 {
        i8::from(self == Self::Right) - i8::from(self == Self::Left)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    Press(Button),
    Release(Button),
    /// Both at once.
    Tap(Button),
    /// A press of a sideways key that has been down long enough to repeat.
    Charged(Button),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Key(Stroke),
    /// Lets go of every key, on both sides.
    Release,
    /// An outside engine has lost by a fault.
    Forfeit,
    Undo,
    Redo,
    Paint(Block, bool),
    Load(Arc<Fumen>),
    /// Counted from 0.
    Page(usize),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(Stroke::Press(button)) => write!(f, "+{button}"),
            Self::Key(Stroke::Release(button)) => write!(f, "-{button}"),
            Self::Key(Stroke::Tap(button)) => button.fmt(f),
            Self::Key(Stroke::Charged(button)) => write!(f, "*{button}"),
            Self::Release => f.write_str("release"),
            Self::Forfeit => f.write_str("forfeit"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Paint(Block { x, y }, true) => write!(f, "paint {x},{y}"),
            Self::Paint(Block { x, y }, false) => write!(f, "erase {x},{y}"),
            Self::Page(page) => write!(f, "page {page}"),
            // A replay's lines have no letter case, and a fumen's do.
            Self::Load(fumen) => {
                f.write_str("load ")?;
                fumen.encode(Dialect::Replay).chars().try_for_each(|digit| {
                    match digit.is_ascii_uppercase() {
                        true => write!(f, "^{}", digit.to_ascii_lowercase()),
                        false => digit.fmt(f),
                    }
                })
            }
        }
    }
}

impl FromStr for Stroke {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(match text.split_at_checked(1) {
            Some(("+", button)) => Self::Press(button.parse()?),
            Some(("-", button)) => Self::Release(button.parse()?),
            Some(("*", button)) => Self::Charged(button.parse()?),
            _ => Self::Tap(text.parse()?),
        })
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("release", "") => Self::Release,
            ("forfeit", "") => Self::Forfeit,
            ("undo", "") => Self::Undo,
            ("redo", "") => Self::Redo,
            ("page", page) => Self::Page(page.parse()?),
            (verb @ ("paint" | "erase"), cell) => {
                let (x, y) = cell.split_once(',').ok_or(ParseError)?;
                Self::Paint(Block { x: x.parse()?, y: y.parse()? }, verb == "paint")
            }
            ("load", data) => {
                let mut capital = false;
                let digits = data.chars().filter_map(|digit| {
                    let raised = std::mem::replace(&mut capital, digit == '^');
                    (!capital).then(|| if raised { digit.to_ascii_uppercase() } else { digit })
                });
                let fumen = Fumen::decode(&digits.collect::<String>(), Dialect::Replay);
                Self::Load(Arc::new(fumen.map_err(|_| ParseError)?))
            }
            _ => Self::Key(text.parse()?),
        })
    }
}
