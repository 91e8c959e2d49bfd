//! A position of the search.

use super::reach::Placement;
use super::stack::Stack;
use crate::games::tetris::rules::{Bag, GARBAGE_A_PIECE, Shape, Streak, VISIBLE};

/// Between two pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub stack: Stack,
    /// The piece that can be played instead of the queue's next.
    pub spare: Option<Shape>,
    /// What is left of the bag from the queue's next piece on.
    pub bag: Bag,
    pub streak: Streak,
    /// Garbage that will rise unless it is cancelled.
    pub incoming: u8,
}

impl State {
    /// Plays `placement` with `next` at the head of the queue. Returns the attack, or `None` for a
    /// lock out, and the rows cleared.
    #[inline(always)]
    pub fn play(&mut self, next: Option<Shape>, placement: Placement) -> Option<(u32, u32)> {
        if next != Some(placement.piece.shape) {
            self.spare = next;
        }
        self.bag = next.map_or(self.bag, |next| self.bag.without(next));
        let rows = self.stack.lock(placement.piece);
        let perfect = rows != 0 && self.stack.height() == 0;
        let attack =
            self.streak.record(rows.count_ones() as usize, placement.spin, perfect).attack();
        self.incoming = self.incoming.saturating_sub(attack as u8);
        if rows == 0 && self.incoming > 0 {
            let risen = self.incoming.min(GARBAGE_A_PIECE);
            // Where the hole will be is not known, so it is put where it helps least.
            let tallest = (0..self.stack.0.len()).min_by_key(|&x| self.stack.0[x].trailing_zeros());
            self.stack.raise(risen.into(), tallest.unwrap_or(0));
            self.incoming -= risen;
        }
        (placement.piece.centre.y < VISIBLE || placement.piece.lowest_row() < VISIBLE)
            .then_some((attack, rows))
    }

    /// Whether some piece could fail to appear.
    #[inline(always)]
    pub fn blocks_spawn(&self) -> bool {
        let [_, _, _, a, b, c, d, ..] = self.stack.0;
        (a | b | c | d) << VISIBLE >> 30 != 0
    }

    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let extras = self.spare.map_or(7, |shape| shape as u64)
            | u64::from(self.streak.combo) << 4
            | u64::from(self.streak.after_difficult) << 3;
        let pairs = self
            .stack
            .0
            .as_chunks::<2>()
            .0
            .iter()
            .map(|&[a, b]| u64::from(a.swap_bytes()) | u64::from(b.swap_bytes()) << 32);
        pairs.fold(extras << 52, |key, pair| {
            (key ^ pair).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        })
    }
}
