//! An exact search for a way to empty the field, with every piece locked inside the rows to clear.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::reach::{Placement, list};
use super::stack::Stack;
use crate::games::tetris::rules::{Shape, WIDTH};

pub const MOST_ROWS: u32 = 6;
/// In pieces.
const LONG: usize = 8;

pub struct Problem<'a> {
    pub stack: Stack,
    /// The pieces in the order that they come. Either of the first two can be played, as with a hold.
    pub pieces: &'a [Shape],
    /// False if the first piece must be played first.
    pub may_hold: bool,
}

#[derive(Default)]
struct Mixed(u64);

impl Hasher for Mixed {
    fn finish(&self) -> u64 {
        let mixed = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are whole words")
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = word;
    }
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    /// The positions met, by the number of pieces played.
    seen: Vec<HashSet<u64, BuildHasherDefault<Mixed>>>,
    placements: Vec<Placement>,
    /// A stack of each level's moves.
    moves: Vec<Move>,
    line: Vec<Placement>,
    /// Is asked at each position whether to give up.
    gives_up: &'a mut dyn FnMut() -> bool,
    has_given_up: bool,
    /// How many of a position's moves are tried.
    breadth: usize,
}

#[derive(Clone, Copy)]
struct Move {
    roughness: u32,
    placement: Placement,
    stack: Stack,
    rows: u32,
    spare: Option<Shape>,
}

/// By column, with the top row in bit 0.
pub fn empty_cells(stack: &Stack, rows: u32) -> [u32; WIDTH] {
    stack.0.map(|column| (!column).unbounded_shr(32 - rows))
}

/// Whether each part that is walled off could hold whole pieces. Clearing a row does not change that.
#[inline]
pub fn is_divisible(empty: &[u32; WIDTH]) -> bool {
    let mut cells = 0;
    // No piece can lie across two columns that have no empty row in common.
    empty.windows(2).all(|pair| {
        cells += pair[0].count_ones();
        cells % 4 == 0 || pair[0] & pair[1] != 0
    })
}

/// False is a proof that the cells cannot be filled, even as rows are cleared.
fn could_fill(empty: &[u32; WIDTH], pieces: impl Iterator<Item = Shape>) -> bool {
    if !is_divisible(empty) {
        return false;
    }
    let (mut cells, mut imbalance) = (0, 0);
    for (x, column) in empty.iter().enumerate() {
        cells += column.count_ones();
        imbalance += column.count_ones() as i32 * if x % 2 == 0 { 1 } else { -1 };
    }
    // An L or a J takes two more of the odd or the even columns, a T may, and an I may take four.
    let (mut reach, mut count, mut has_t, mut turns) = (0, 0, false, 0);
    for shape in pieces {
        (count, has_t) = (count + 1, has_t || shape == Shape::T);
        turns += i32::from(matches!(shape, Shape::L | Shape::J));
        reach += i32::from(shape == Shape::T) + 2 * i32::from(shape == Shape::I);
    }
    let may_spare_a_turn = count > cells / 4 && turns > 0;
    (imbalance / 2).abs() <= reach + turns
        && (has_t || may_spare_a_turn || (imbalance / 2 + turns) % 2 == 0)
}

/// The smoothest fields are tried first.
pub fn roughness(empty: &[u32; WIDTH]) -> u32 {
    let steps = empty.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum::<u32>();
    let covered = empty.iter().map(|column| (column >> 1 & !column).count_ones()).sum::<u32>();
    steps + 4 * covered
}

impl Search<'_> {
    fn solve(&mut self, stack: Stack, rows: u32, spare: Option<Shape>) -> bool {
        if rows == 0 {
            return true;
        }
        self.has_given_up = self.has_given_up || (self.gives_up)();
        let (played, first) = (self.line.len(), self.moves.len());
        let (next, later) = (
            self.problem.pieces.get(played + 1).copied(),
            self.problem.pieces.get(played + 2..).unwrap_or_default(),
        );
        let swapped =
            (next != spare && (played > 0 || self.problem.may_hold)).then_some((next, spare));
        for (shape, spare) in
            [(spare, next)].into_iter().chain(swapped).filter(|_| !self.has_given_up)
        {
            self.placements.clear();
            shape.into_iter().for_each(|shape| list(&stack, shape, &mut self.placements));
            for &placement in self.placements.iter().filter(|it| it.lies_below(rows)) {
                let mut after = stack;
                let rows = rows - after.lock(placement.piece).count_ones();
                let empty = empty_cells(&after, rows);
                let needed =
                    empty.iter().map(|column| column.count_ones() as usize).sum::<usize>() / 4;
                let key =
                    empty.iter().fold(spare.map_or(7, |shape| shape as u64), |key, &column| {
                        key << MOST_ROWS | u64::from(column)
                    });
                let pieces = spare.into_iter().chain(later.iter().copied());
                if could_fill(&empty, pieces.clone().take(needed + 1))
                    && self.seen[played].insert(key)
                {
                    // If some early piece must be left over, it blocks the hold to the end.
                    let blocks_hold = !could_fill(&empty, pieces.take(needed));
                    self.moves.push(Move {
                        roughness: roughness(&empty) + 30 * u32::from(blocks_hold),
                        placement,
                        stack: after,
                        rows,
                        spare,
                    });
                }
            }
        }
        self.moves[first..].sort_by_key(|it| it.roughness);
        for index in (first..self.moves.len()).take(self.breadth) {
            let Move { placement, stack, rows, spare, .. } = self.moves[index];
            self.line.push(placement);
            if self.solve(stack, rows, spare) {
                return true;
            }
            self.line.pop();
        }
        self.moves.truncate(first);
        false
    }
}

/// The placements of a clear of at most `most_rows` rows, and of as few as can be. Each is on the
/// field as it then is. `None` if there is none, or it gave up.
pub fn find(
    problem: &Problem,
    most_rows: u32,
    gives_up: &mut dyn FnMut() -> bool,
) -> Option<Vec<Placement>> {
    let filled: u32 = problem.stack.0.iter().map(|column| column.count_ones()).sum();
    (problem.stack.height().max(1)..=most_rows.min(MOST_ROWS)).find_map(|rows| {
        let cells = (rows * WIDTH as u32 - filled) as usize;
        if cells == 0 || !cells.is_multiple_of(4) || cells / 4 > problem.pieces.len() {
            return None;
        }
        // A long clear has many solutions, and one bad early move can hide them all for a long time.
        let narrow = if cells / 4 >= LONG { &[2, 3, 5, 8][..] } else { &[] };
        narrow.iter().chain(&[usize::MAX]).find_map(|&breadth| {
            let (seen, (placements, moves, line)) =
                ((0..cells / 4).map(|_| HashSet::default()).collect(), Default::default());
            let mut search = Search {
                problem,
                seen,
                placements,
                moves,
                line,
                gives_up,
                has_given_up: false,
                breadth,
            };
            search
                .solve(problem.stack, rows, problem.pieces.first().copied())
                .then_some(search.line)
        })
    })
}
