//! Fumen, the community's diagrams. Versions 115 and 110 are read, and 115 is written.
//!
//! The `fumen` crate is not used: it panics on a piece that lies off the field, and does not carry
//! a quiz from page to page.

mod decode;
mod encode;
mod quiz;

pub use decode::is_in;
pub use quiz::{Dialect, Quiz};
use serde::{Deserialize, Serialize};

use super::{EMPTY_ROW, Facing, Fill, Matrix, Piece, Row, Shape, WIDTH};

/// A page shows this many rows, and the garbage row under them.
pub const ROWS: usize = 23;
const CELLS: usize = (ROWS + 1) * WIDTH;
pub const MOST_PAGES: usize = 20_000;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// By their numbers, from 1.
const SHAPES: [Shape; 7] = [Shape::I, Shape::L, Shape::O, Shape::Z, Shape::T, Shape::J, Shape::S];
const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

/// The run that says that no cell changes.
const fn unchanged_run(cells: usize) -> usize {
    8 * cells + cells - 1
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fumen {
    /// Never empty.
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// Before the piece locks.
    pub matrix: Matrix,
    pub garbage: Row,
    pub piece: Option<Piece>,
    pub comment: String,
    pub lock: bool,
    pub rise: bool,
    pub mirror: bool,
    pub colours: bool,
}

impl Default for Page {
    fn default() -> Self {
        let (matrix, comment) = Default::default();
        Self {
            matrix,
            garbage: EMPTY_ROW,
            piece: None,
            comment,
            lock: true,
            rise: false,
            mirror: false,
            colours: false,
        }
    }
}

impl Page {
    /// The next page, if it changes nothing.
    pub fn following(&self, dialect: Dialect) -> Self {
        let locked = self.piece.filter(|_| self.lock);
        let mut next = Self {
            matrix: self.matrix.clone(),
            garbage: self.garbage,
            comment: dialect.next_comment(&self.comment, locked.map(|piece| piece.shape)),
            ..Self::default()
        };
        if !self.lock {
            return next;
        }
        locked.into_iter().for_each(|piece| next.matrix.put(piece));
        next.matrix.clear_rows();
        if self.rise {
            next.matrix.raise(std::mem::replace(&mut next.garbage, EMPTY_ROW));
            next.matrix.rows[ROWS] = EMPTY_ROW;
        }
        next.matrix.rows.iter_mut().filter(|_| self.mirror).for_each(|row| row.reverse());
        next
    }

    /// Cells are counted from the top left.
    fn cell(&mut self, index: usize) -> &mut Option<Fill> {
        let row = (ROWS - 1).checked_sub(index / WIDTH);
        &mut row.map_or(&mut self.garbage, |y| &mut self.matrix.rows[y])[index % WIDTH]
    }
}

fn number_of(fill: Option<Fill>) -> usize {
    match fill {
        None => 0,
        Some(Fill::Piece(shape)) => 1 + SHAPES.iter().take_while(|&&other| other != shape).count(),
        Some(Fill::Garbage) => 8,
    }
}

/// From the cell by which fumen places a piece to its centre.
fn centre_offset(shape: Shape, facing: Facing) -> [i8; 2] {
    use Facing::*;
    use Shape::*;
    match (shape, facing) {
        (O | S | Z, North) | (I, West) => [0, -1],
        (O | I, South) | (Z, West) => [1, 0],
        (O, West) => [1, -1],
        (S, East) => [-1, 0],
        _ => [0, 0],
    }
}
