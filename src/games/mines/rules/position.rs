//! What a player can see of a board.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// A mine that was opened.
    Hit,
}

impl Tile {
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    pub fn number(self) -> Option<u8> {
        if let Self::Open(number) = self { Some(number) } else { None }
    }
}

/// The visible board. It is all that the coach gets, and it holds no layout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub tiles: Grid<Tile>,
    pub mines: u16,
    /// For the first click.
    pub promise: Option<Promise>,
    /// Then a [`Tile::Hit`] is a mine that has been won.
    pub is_hunt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Promise {
    Safe,
    Opening,
    OpeningAt(Cell),
}
