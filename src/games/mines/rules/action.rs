//! What a player can do, and its text in a replay.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::model::{Cell, Extent, MouseChange, ParseError};

/// A place of the pointer, in sixteenths of a cell from the board's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub x: i16,
    pub y: i16,
}

impl Spot {
    pub const PER_CELL: i32 = 16;

    /// From pixels, where a cell is `cell_size` pixels wide.
    pub fn from_pixels(x: i32, y: i32, cell_size: i32) -> Self {
        let scaled = |pixels: i32| {
            let sixteenths = pixels.saturating_mul(Self::PER_CELL).div_euclid(cell_size);
            sixteenths.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Self { x: scaled(x), y: scaled(y) }
    }

    pub fn middle_of(cell: Cell) -> Self {
        Self::from_pixels(2 * i32::from(cell.x) + 1, 2 * i32::from(cell.y) + 1, 2)
    }

    pub fn cell(self, extent: Extent) -> Option<Cell> {
        let whole = |sixteenths: i16| i32::from(sixteenths).div_euclid(Self::PER_CELL);
        extent.cell(whole(self.x), whole(self.y))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Places the mines.
    Lay(Layout),
    Mouse(MouseChange, Spot),
    Open(Cell),
    Flag(Cell),
    Chord(Cell),
    /// Lets go of the buttons, to no effect.
    Release,
    /// Takes back a fatal click.
    Undo,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lay(layout) => write!(f, "lay {layout}"),
            Self::Mouse(MouseChange::Move, Spot { x, y }) => write!(f, "move {x},{y}"),
            Self::Mouse(MouseChange::Down(button), Spot { x, y }) => write!(f, "+{button} {x},{y}"),
            Self::Mouse(MouseChange::Up(button), Spot { x, y }) => write!(f, "-{button} {x},{y}"),
            Self::Open(cell) => write!(f, "open {cell}"),
            Self::Flag(cell) => write!(f, "flag {cell}"),
            Self::Chord(cell) => write!(f, "chord {cell}"),
            Self::Release => write!(f, "release"),
            Self::Undo => write!(f, "undo"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let mouse = |change| {
            let (x, y) = rest.split_once(',').ok_or(ParseError)?;
            Ok(Self::Mouse(change, Spot { x: x.parse()?, y: y.parse()? }))
        };
        match (verb, verb.split_at_checked(1)) {
            ("lay", _) => rest.parse().map(Self::Lay),
            ("open", _) => rest.parse().map(Self::Open),
            ("flag", _) => rest.parse().map(Self::Flag),
            ("chord", _) => rest.parse().map(Self::Chord),
            ("release", _) if rest.is_empty() => Ok(Self::Release),
            ("undo", _) if rest.is_empty() => Ok(Self::Undo),
            ("move", _) => mouse(MouseChange::Move),
            (_, Some(("+", button))) => mouse(MouseChange::Down(button.parse()?)),
            (_, Some(("-", button))) => mouse(MouseChange::Up(button.parse()?)),
            _ => Err(ParseError),
        }
    }
}
