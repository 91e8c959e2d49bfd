//! The locked blocks, and how a piece moves among them.

use serde::{Deserialize, Serialize};

use super::piece::{Block, Piece, Shape, Turn};
use super::scoring::Spin;
use crate::model::Cell;

impl From<Cell> for Block {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x: x as i8, y: y as i8 }
    }
}

pub const WIDTH: usize = 10;
/// The rows above `VISIBLE` are real, and come down after a clear.
pub const HEIGHT: usize = 40;
pub const VISIBLE: i8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fill {
    Piece(Shape),
    Garbage,
}

pub type Row = [Option<Fill>; WIDTH];
pub const EMPTY_ROW: Row = [None; WIDTH];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matrix {
    #[serde(with = "serde_big_array::BigArray")]
    pub rows: [Row; HEIGHT],
}

impl Default for Matrix {
    fn default() -> Self {
        Self { rows: [EMPTY_ROW; HEIGHT] }
    }
}

impl Matrix {
    /// Walls, floor and ceiling count as filled.
    pub fn is_filled(&self, Block { x, y }: Block) -> bool {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).is_none_or(Option::is_some)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.blocks().into_iter().any(|block| self.is_filled(block))
    }

    pub fn moved(&self, piece: Piece, dx: i8, dy: i8) -> Option<Piece> {
        Some(piece.moved(dx, dy)).filter(|&moved| self.fits(moved))
    }

    /// As far as it can go that way.
    pub fn slid(&self, piece: Piece, dx: i8, dy: i8) -> Piece {
        std::iter::successors(Some(piece), |&piece| self.moved(piece, dx, dy))
            .last()
            .unwrap_or(piece)
    }

    pub fn dropped(&self, piece: Piece) -> Piece {
        self.slid(piece, 0, -1)
    }

    /// The piece after a turn, and the spin that it would score if it locked there.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Option<(Piece, Spin)> {
        let (test, turned) =
            piece.kicks(turn).enumerate().find(|&(_, kicked)| self.fits(kicked))?;
        let filled = |corners: [[i8; 2]; 2]| {
            corners.iter().filter(|&&at| self.is_filled(turned.relative(at))).count()
        };
        let (front, back) = (filled([[-1, 1], [1, 1]]), filled([[-1, -1], [1, -1]]));
        let spin = match () {
            () if piece.shape != Shape::T || front + back < 3 => Spin::None,
            () if front == 2 || test == 4 => Spin::Full,
            () => Spin::Mini,
        };
        Some((turned, spin))
    }

    pub fn put(&mut self, piece: Piece) {
        for Block { x, y } in piece.blocks() {
            self.rows[y as usize][x as usize] = Some(Fill::Piece(piece.shape));
        }
    }

    /// Removes the full rows. Returns them as bits, by their height before.
    pub fn clear_rows(&mut self) -> u64 {
        let mut cleared = 0;
        for y in (0..HEIGHT).rev() {
            if self.rows[y].iter().all(Option::is_some) {
                self.rows.copy_within(y + 1.., y);
                self.rows[HEIGHT - 1] = EMPTY_ROW;
                cleared |= 1 << y;
            }
        }
        cleared
    }

    /// Pushes `row` in from below. Returns false if that pushes a block out at the top.
    pub fn raise(&mut self, row: Row) -> bool {
        self.rows.rotate_right(1);
        std::mem::replace(&mut self.rows[0], row) == EMPTY_ROW
    }

    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != EMPTY_ROW).map_or(0, |top| top + 1)
    }

    pub fn garbage_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.contains(&Some(Fill::Garbage))).count()
    }
}
