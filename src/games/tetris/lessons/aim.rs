//! What an exercise asks of its pieces, and the search for a way to do it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::games::tetris::coach::{cells, holes};
use crate::games::tetris::rules::{Position, Shape, Spin, WIDTH};
use crate::games::tetris::solver::perfect_clear::{self, MOST_ROWS, Problem};
use crate::games::tetris::solver::{Placement, Stack, placements};
use crate::model::{Budget, GuideCell, Order};

#[derive(Clone, Serialize, Deserialize)]
pub enum Aim {
    Lines(u32),
    /// At least so many rows with one piece.
    AtOnce {
        lines: u32,
        by_spin: bool,
    },
    PerfectClear,
    /// All the garbage, which lies at the bottom.
    Dig,
    /// Every piece, with no hole.
    Clean {
        keeps_well: bool,
    },
    /// No row may clear before the last piece.
    Build(Vec<GuideCell>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field {
    stack: Stack,
    lines: u32,
    garbage: u32,
}

pub enum Outcome {
    Done,
    Going(Field),
    Broken(Breach),
}

#[derive(Clone, Copy)]
pub enum Breach {
    Hole,
    InTheWell,
    OffTheGuide,
    /// The T has gone without the spin, and no other is to come.
    NoSpin,
}

impl Field {
    pub fn of(position: &Position) -> Self {
        Self {
            stack: Stack::of(&position.matrix),
            lines: position.tally.lines,
            garbage: position.matrix.garbage_rows() as u32,
        }
    }
}

impl Aim {
    /// `later` are the pieces that are left after this one.
    pub fn step(
        &self,
        before: Field,
        Placement { piece, spin }: Placement,
        later: &[Shape],
    ) -> Outcome {
        let mut stack = before.stack;
        let rows = stack.lock(piece);
        let (cleared, dug) =
            (rows.count_ones(), rows.unbounded_shr(32 - before.garbage).count_ones());
        let after = Field { stack, lines: before.lines + cleared, garbage: before.garbage - dug };
        let is_done = match self {
            &Self::Lines(lines) => after.lines >= lines,
            &Self::AtOnce { lines, by_spin }
                if cleared >= lines && (!by_spin || spin == Spin::Full) =>
            {
                true
            }
            Self::AtOnce { by_spin: true, .. } if !later.contains(&Shape::T) => {
                return Outcome::Broken(Breach::NoSpin);
            }
            Self::AtOnce { .. } => false,
            Self::PerfectClear => stack.height() == 0,
            Self::Dig => after.garbage == 0,
            Self::Clean { keeps_well: true }
                if piece.blocks().iter().any(|block| block.x == WIDTH as i8 - 1) =>
            {
                return Outcome::Broken(Breach::InTheWell);
            }
            Self::Clean { .. } if !holes(&stack).is_empty() => {
                return Outcome::Broken(Breach::Hole);
            }
            Self::Clean { .. } => later.is_empty(),
            Self::Build(guide)
                if cells(piece)
                    .into_iter()
                    .all(|cell| guide.contains(&GuideCell { cell, look: piece.shape as u8 })) =>
            {
                guide.iter().filter(|it| !before.stack.is_filled(it.cell)).count() == 4
            }
            Self::Build(_) => return Outcome::Broken(Breach::OffTheGuide),
        };
        if is_done { Outcome::Done } else { Outcome::Going(after) }
    }

    /// A way with as few of `pieces` as can be. Either of the first two can be played, as with a hold.
    pub fn solve(
        &self,
        field: Field,
        pieces: &[Shape],
        may_hold: bool,
        budget: &Budget,
    ) -> Option<Vec<Placement>> {
        let fewest = match self {
            Self::PerfectClear => {
                return perfect_clear::find(
                    &Problem { stack: field.stack, pieces, may_hold },
                    MOST_ROWS,
                    &mut || budget.expired(),
                );
            }
            Self::Clean { .. } | Self::Build(_) => pieces.len(),
            _ => 1,
        };
        // A hint should be the plain answer, with no tuck, where there is one.
        (fewest..=pieces.len()).flat_map(|most| [(most, false), (most, true)]).find_map(
            |(most, may_tuck)| {
                let mut search =
                    Search { aim: self, budget, may_tuck, seen: HashSet::new(), line: Vec::new() };
                search.run(field, pieces, may_hold, most).then_some(search.line)
            },
        )
    }
}

struct Search<'a> {
    aim: &'a Aim,
    budget: &'a Budget<'a>,
    may_tuck: bool,
    /// With how many pieces are left, and the first of them.
    seen: HashSet<(Field, usize, Option<Shape>)>,
    line: Vec<Placement>,
}

impl Search<'_> {
    fn run(&mut self, field: Field, pieces: &[Shape], may_hold: bool, most: usize) -> bool {
        if most == 0
            || self.budget.expired()
            || !self.seen.insert((field, pieces.len(), pieces.first().copied()))
        {
            return false;
        }
        (0..pieces.len().min(1 + usize::from(may_hold))).any(|index| {
            let mut later = pieces.to_vec();
            let mut tries = placements(&field.stack, later.remove(index));
            tries.retain(|it| {
                self.may_tuck
                    || !cells(it.piece)
                        .into_iter()
                        .any(|cell| field.stack.0[usize::from(cell.x)] << cell.y != 0)
            });
            tries.order_by_key(|it| it.piece.lowest_row());
            tries.into_iter().any(|placement| {
                self.line.push(placement);
                let succeeds = match self.aim.step(field, placement, &later) {
                    Outcome::Done => true,
                    Outcome::Going(after) => self.run(after, &later, true, most - 1),
                    Outcome::Broken(_) => false,
                };
                succeeds || self.line.pop().is_none()
            })
        })
    }
}
