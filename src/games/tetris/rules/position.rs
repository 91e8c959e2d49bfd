//! What one player has: the matrix, the pieces, the garbage and the score.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::matrix::{Fill, Matrix, WIDTH};
use super::piece::{Bag, Piece, Shape};
use super::scoring::{Clear, Streak};
use crate::model::{Millis, Random, Timed};

pub const PREVIEWS: usize = 5;
/// The most rows that rise after one piece.
pub const GARBAGE_A_PIECE: u8 = 8;
const GARBAGE_DELAY: Millis = 500;
/// The most rows of Dig that are on the field at once.
const DIG_DEPTH: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub attack: u32,
    /// Presses beyond the fewest.
    pub faults: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    pub piece: Piece,
    /// The rows of its hard drop.
    pub fell: i8,
    /// A bit for each row that it filled.
    pub rows: u64,
    pub clear: Clear,
    pub faults: u32,
    /// The attack that was left after cancelling.
    pub sent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Shifted,
    Turned,
    Held,
    Locked(Lock),
    Spawned,
    Rose,
    LevelUp,
    ToppedOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub matrix: Matrix,
    /// `None` between pieces.
    pub piece: Option<Piece>,
    pub queue: VecDeque<Shape>,
    /// What the bag holds after the queue.
    pub bag: Bag,
    /// The queue is given, and no bag is dealt until it and the hold are used up.
    pub scripted: bool,
    pub held: Option<Shape>,
    pub may_hold: bool,
    pub streak: Streak,
    pub tally: Tally,
    /// Rows, each lot with the time from which it may rise.
    pub incoming: VecDeque<Timed<u8>>,
    /// Rows of Dig that have not come up yet.
    pub buried: u8,
    last_hole: usize,
    /// Two generators, so that garbage never changes the queue.
    pub(super) pieces: Random,
    holes: Random,
}

impl Position {
    pub fn new(seed: u64, dig_rows: u8) -> Self {
        let mut position = Self {
            matrix: Matrix::default(),
            piece: None,
            queue: VecDeque::new(),
            bag: Bag::default(),
            scripted: false,
            held: None,
            may_hold: true,
            streak: Streak::default(),
            tally: Tally::default(),
            incoming: VecDeque::new(),
            buried: dig_rows,
            last_hole: 0,
            pieces: Random::new(seed),
            holes: Random::new(!seed),
        };
        position.take_garbage(0);
        position
    }

    /// With no trace of the pieces and holes to come.
    pub fn as_seen(&self) -> Self {
        Self { pieces: Random::new(0), holes: Random::new(0), ..self.clone() }
    }

    pub fn next_shape(&mut self) -> Shape {
        if self.scripted {
            match self.queue.pop_front().or_else(|| self.held.take()) {
                Some(shape) => return shape,
                None => self.scripted = false,
            }
        }
        while self.queue.len() <= PREVIEWS {
            let shape = self.pieces.pick(&self.bag.shapes().collect::<Vec<_>>());
            self.bag = self.bag.without(shape);
            self.queue.push_back(shape);
        }
        self.queue.pop_front().expect("the queue was just filled")
    }

    /// The piece that a hold would bring in, if a hold is allowed.
    pub fn spare(&self) -> Option<Shape> {
        self.held.or(self.queue.front().copied()).filter(|_| self.may_hold)
    }

    pub fn receive(&mut self, rows: u32, now: Millis) {
        self.incoming.extend(
            (rows > 0).then(|| Timed { at: now + GARBAGE_DELAY, what: rows.min(255) as u8 }),
        );
    }

    pub fn incoming_rows(&self) -> u32 {
        self.incoming.iter().map(|lot| u32::from(lot.what)).sum()
    }

    /// Returns what is left of `attack` to send.
    pub fn cancel(&mut self, mut attack: u32) -> u32 {
        for lot in &mut self.incoming {
            let cancelled = attack.min(lot.what.into());
            (lot.what, attack) = (lot.what - cancelled as u8, attack - cancelled);
        }
        self.incoming.retain(|lot| lot.what > 0);
        attack
    }

    /// Raises what is due. Returns the rows that rose, or `None` for a top out.
    pub fn take_garbage(&mut self, now: Millis) -> Option<u8> {
        let (mut risen, mut fits) = (0, true);
        while self.buried > 0 && self.matrix.garbage_rows() < DIG_DEPTH {
            self.last_hole = (self.last_hole + 1 + self.holes.below(WIDTH - 1)) % WIDTH;
            fits &= self.raise(self.last_hole);
            (self.buried, risen) = (self.buried - 1, risen + 1);
        }
        while let Some(lot) =
            self.incoming.pop_front_if(|lot| lot.at <= now && risen < GARBAGE_A_PIECE)
        {
            let (rows, hole) = (lot.what.min(GARBAGE_A_PIECE - risen), self.holes.below(WIDTH));
            (0..rows).for_each(|_| fits &= self.raise(hole));
            risen += rows;
            if rows < lot.what {
                self.incoming.push_front(Timed { what: lot.what - rows, ..lot });
            }
        }
        fits.then_some(risen)
    }

    fn raise(&mut self, hole: usize) -> bool {
        self.matrix.raise(std::array::from_fn(|x| (x != hole).then_some(Fill::Garbage)))
    }

    pub fn rows_to_dig(&self) -> u32 {
        u32::from(self.buried) + self.matrix.garbage_rows() as u32
    }
}
