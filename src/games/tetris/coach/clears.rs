//! Every way to a perfect clear with one queue, told apart by the picture that it leaves.

use std::collections::HashSet;

use crate::games::tetris::rules::{Block, Piece, Shape};
use crate::games::tetris::solver::perfect_clear::{self, Problem};
use crate::games::tetris::solver::{Stack, placements};
use crate::model::Order;

pub const MOST_CLEARS: usize = 200;

/// The cells of each piece of `line`, on the field as it was before any row cleared.
pub fn unfolded(mut stack: Stack, line: &[Piece]) -> Vec<[Block; 4]> {
    let mut rows: Vec<i8> = (0..64).collect();
    let cells = |piece: &Piece| {
        let blocks =
            piece.sorted_blocks().map(|block| Block { y: rows[block.y as usize], ..block });
        let mut full = stack.lock(*piece).reverse_bits();
        rows.retain(|_| {
            let is_full = full & 1 == 1;
            full >>= 1;
            !is_full
        });
        blocks
    };
    line.iter().map(cells).collect()
}

pub type Picture = Vec<(u8, [Block; 4])>;

pub fn picture(stack: Stack, line: &[Piece]) -> Picture {
    let mut pieces: Vec<_> =
        line.iter().map(|piece| piece.shape as u8).zip(unfolded(stack, line)).collect();
    pieces.order();
    pieces
}

struct Gathering<'a> {
    start: Stack,
    line: Vec<Piece>,
    seen: HashSet<Picture>,
    found: Vec<Vec<Piece>>,
    gives_up: &'a mut dyn FnMut() -> bool,
}

impl Gathering<'_> {
    fn go_on(&mut self, stack: Stack, rows: u32, pieces: &[Shape]) {
        for place in 0..pieces.len().min(2) {
            let mut later = pieces.to_vec();
            for piece in placements(&stack, later.remove(place)).into_iter().map(|it| it.piece) {
                if piece.blocks().iter().any(|block| block.y >= rows as i8)
                    || self.found.len() == MOST_CLEARS
                    || (self.gives_up)()
                {
                    continue;
                }
                let mut after = stack;
                let rows = rows - after.lock(piece).count_ones();
                self.line.push(piece);
                if self.seen.insert(picture(self.start, &self.line)) {
                    if after.height() == 0 {
                        self.found.push(self.line.clone());
                    } else if perfect_clear::find(
                        &Problem { stack: after, pieces: &later, may_hold: true },
                        rows,
                        self.gives_up,
                    )
                    .is_some()
                    {
                        self.go_on(after, rows, &later);
                    }
                }
                self.line.pop();
            }
        }
    }
}

/// Of as few rows as `first`, which is one of them and stays the first.
pub fn all(
    stack: Stack,
    pieces: &[Shape],
    first: Vec<Piece>,
    gives_up: &mut dyn FnMut() -> bool,
) -> Vec<Vec<Piece>> {
    let filled: u32 = stack.0.iter().map(|column| column.count_ones()).sum();
    let rows = (filled + 4 * first.len() as u32) / 10;
    let mut gathering = Gathering {
        start: stack,
        line: Vec::new(),
        seen: [picture(stack, &first)].into(),
        found: vec![first],
        gives_up,
    };
    gathering.go_on(stack, rows, pieces);
    gathering.found
}
