//! Counts of how the first player plays. No rule depends on them.

use serde::{Deserialize, Serialize};

use super::{Lock, Matrix, Shape, Spin, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    pub keys: u32,
    pieces: u32,
    /// Pieces placed with no key too many.
    clean: u32,
    /// Lines cleared four at a time, and all others.
    pub quad_lines: u32,
    pub burns: u32,
    /// Pieces since the last I.
    pub drought: u32,
    pub longest_drought: u32,
    holes: u32,
    holes_made: u32,
    /// The most lines of one T-spin.
    pub best_spin: usize,
    pub best_combo: u32,
    chain: u32,
    /// Of back-to-back clears.
    pub best_chain: u32,
    pub has_emptied: bool,
}

fn holes(matrix: &Matrix) -> u32 {
    let in_column = |x: usize| {
        matrix
            .rows
            .iter()
            .rev()
            .skip_while(|row| row[x].is_none())
            .filter(|row| row[x].is_none())
            .count()
    };
    (0..WIDTH).map(in_column).sum::<usize>() as u32
}

impl Habits {
    pub(super) fn note(&mut self, Lock { piece, clear, faults, .. }: Lock, after: &Matrix) {
        (self.pieces, self.clean) = (self.pieces + 1, self.clean + u32::from(faults == 0));
        *(if clear.lines == 4 { &mut self.quad_lines } else { &mut self.burns }) +=
            clear.lines as u32;
        self.drought = if piece.shape == Shape::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        let before = std::mem::replace(&mut self.holes, holes(after));
        self.holes_made += self.holes.saturating_sub(before);
        if clear.lines > 0 {
            self.chain = if clear.back_to_back { self.chain + 1 } else { 0 };
            self.best_spin =
                self.best_spin.max(if clear.spin == Spin::Full { clear.lines } else { 0 });
        }
        (self.best_combo, self.best_chain) =
            (self.best_combo.max(clear.combo), self.best_chain.max(self.chain));
        self.has_emptied |= clear.perfect;
    }

    fn per_piece(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.pieces.max(1))
    }

    pub fn keys_a_piece(&self) -> f64 {
        self.per_piece(self.keys)
    }

    pub fn finesse(&self) -> f64 {
        self.per_piece(self.clean)
    }

    pub fn holes_in_100_pieces(&self) -> f64 {
        100.0 * self.per_piece(self.holes_made)
    }

    pub fn tetris_rate(&self) -> f64 {
        f64::from(self.quad_lines) / f64::from((self.quad_lines + self.burns).max(1))
    }
}
