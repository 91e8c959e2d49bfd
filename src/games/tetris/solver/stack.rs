//! The locked blocks as bits.

use crate::games::tetris::rules::{Piece, WIDTH};

/// One word a column, with the floor's row in the top bit. Rows from 32 up are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack(pub [u32; WIDTH]);

pub const FLOOR: u32 = 1 << 31;

impl Stack {
    pub fn from_fn(is_filled: impl Fn(usize, usize) -> bool) -> Self {
        Self(std::array::from_fn(|x| {
            (0..32).filter(|&y| is_filled(x, y)).map(|y| FLOOR >> y).sum()
        }))
    }

    pub fn is_filled(&self, cell: crate::model::Cell) -> bool {
        self.0[usize::from(cell.x)] & FLOOR >> cell.y != 0
    }

    #[inline(always)]
    pub fn height(&self) -> u32 {
        32 - self.0.iter().fold(0, |any, column| any | column).trailing_zeros()
    }

    /// Locks `piece`, and returns the rows that it cleared, as a column's bits.
    #[inline(always)]
    pub fn lock(&mut self, piece: Piece) -> u32 {
        for block in piece.blocks() {
            self.0[block.x as usize] |= FLOOR.unbounded_shr(block.y as u32);
        }
        let full = self.0.iter().fold(u32::MAX, |all, column| all & column);
        let mut left = full;
        while left != 0 {
            let above = (1 << left.trailing_zeros()) - 1;
            for column in &mut self.0 {
                *column = (*column & above) << 1 | *column & !above << 1;
            }
            left &= left - 1;
        }
        full
    }

    /// Pushes in garbage from below.
    pub fn raise(&mut self, rows: u32, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            *column = *column >> rows | if x == hole { 0 } else { !(u32::MAX >> rows) };
        }
    }
}
