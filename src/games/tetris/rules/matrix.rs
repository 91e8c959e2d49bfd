//! The locked blocks, and how a piece moves among them.

use super::piece::{Block, Piece, Shape, Turn};

pub const WIDTH: usize = 10;
/// The rows above `VISIBLE` are real, and come down after a clear.
pub const HEIGHT: usize = 40;
pub const VISIBLE: i8 = 20;

pub type Row = [Option<Shape>; WIDTH];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    pub rows: [Row; HEIGHT],
}

impl Default for Matrix {
    fn default() -> Self {
        Self { rows: [[None; WIDTH]; HEIGHT] }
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

    pub fn dropped(&self, piece: Piece) -> Piece {
        std::iter::successors(Some(piece), |&piece| self.moved(piece, 0, -1))
            .last()
            .unwrap_or(piece)
    }

    /// A new piece appears above the field and steps into view if it can. `None` is a block out.
    pub fn spawned(&self, shape: Shape) -> Option<Piece> {
        let piece = Some(Piece::spawned(shape)).filter(|&piece| self.fits(piece))?;
        Some(self.moved(piece, 0, -1).unwrap_or(piece))
    }

    /// The piece after a turn, and the spin that it would score if it locked there.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Option<(Piece, Spin)> {
        let (test, turned) =
            piece.kicks(turn).into_iter().enumerate().find(|&(_, kicked)| self.fits(kicked))?;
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

    /// Locks `piece` and removes the full rows. Returns them as bits, by their height before.
    pub fn lock(&mut self, piece: Piece) -> u64 {
        for Block { x, y } in piece.blocks() {
            self.rows[y as usize][x as usize] = Some(piece.shape);
        }
        let (lowest, mut cleared) = (piece.lowest_row() as usize, 0);
        for y in (lowest..HEIGHT.min(lowest + 4)).rev() {
            if self.rows[y].iter().all(Option::is_some) {
                self.rows.copy_within(y + 1.., y);
                self.rows[HEIGHT - 1] = [None; WIDTH];
                cleared |= 1 << y;
            }
        }
        cleared
    }

    pub fn is_empty(&self) -> bool {
        self.rows.as_flattened().iter().all(Option::is_none)
    }
}
