//! The Tetris coach: asks the bot for a placement, and finds the keys that play it.

mod classic;
mod keys;
mod review;

pub use keys::{give_up, plan_for};
use serde::Serialize;

use super::bot::{self, Aim, NETWORK, Placement, Question, Search, Stack, State, WIDEST};
use super::rules::{Action, Block, Field, Piece, Sight, Tetris};
use super::setup::Mode;
use crate::engine::Millis;
use crate::engine::coach::{Budget, Coach, Effort, NoAdvice, Plan, Review};
use crate::engine::replay::Replay;
use crate::engine::rules::Side;

#[derive(Serialize)]
pub struct Advice {
    pub best: [Block; 4],
    /// Whether `best` is for the piece that a hold brings in.
    pub hold: bool,
    /// Every place where the current piece can rest.
    pub placements: Vec<[Block; 4]>,
}

#[derive(Clone, Copy)]
struct Skill {
    /// The pieces looked at, and the positions kept after each.
    depth: usize,
    width: usize,
    /// For each piece.
    pace: Millis,
}

const BOTS: [Skill; 5] = [
    Skill { depth: 1, width: 1, pace: 2600 },
    Skill { depth: 1, width: 1, pace: 1500 },
    Skill { depth: 2, width: 8, pace: 950 },
    Skill { depth: 4, width: 30, pace: 600 },
    Skill { depth: 6, width: 200, pace: 340 },
];

/// In Versus the coach keeps the bot's pace.
pub fn pace(sight: &Sight) -> Millis {
    BOTS[if sight.setup.mode == Mode::Versus { usize::from(sight.setup.level()) - 1 } else { 4 }]
        .pace
}

fn skill(sight: &Sight, effort: Effort) -> Skill {
    let best =
        BOTS[if sight.side == Side::Opponent { usize::from(sight.setup.level()) - 1 } else { 4 }];
    match effort {
        Effort::Light => Skill { depth: best.depth.min(4), width: best.width.min(8), ..best },
        Effort::Timed(time) if best.depth == 6 => {
            Skill { width: (time.saturating_mul(60) as usize).clamp(1, WIDEST), ..best }
        }
        _ => best,
    }
}

#[derive(Default)]
pub struct TetrisCoach {
    search: Search,
}

impl TetrisCoach {
    /// The placements that `allows` lets through, the best first.
    fn rank(
        &mut self,
        sight: &Sight,
        piece: Piece,
        budget: &Budget,
        allows: &dyn Fn(Placement) -> bool,
    ) -> &[bot::Choice] {
        let (field, skill): (&Field, _) = (&sight.well.field, skill(sight, budget.effort));
        // In the order that they were dealt. The first is the spare.
        let in_hand = if field.may_hold {
            [field.held, Some(piece.shape)]
        } else {
            [Some(piece.shape), field.held]
        };
        let pieces: Vec<_> =
            in_hand.into_iter().flatten().chain(field.queue.iter().copied()).collect();
        let state = State {
            stack: Stack::of(&field.matrix),
            spare: Some(pieces[0]),
            bag: pieces[1..].iter().rev().fold(field.bag, |bag, &shape| bag.before(shape)),
            streak: field.streak,
            incoming: field.incoming_rows().min(40) as u8,
        };
        let before = self.search.nodes;
        self.search.run(&Question {
            network: &NETWORK,
            state,
            queue: &pieces[1..pieces.len().min(1 + skill.depth)],
            aim: match sight.setup.mode {
                Mode::Sprint => Aim::Lines,
                Mode::Dig => Aim::Dig(field.matrix.garbage_rows() as u8),
                _ => Aim::Attack,
            },
            width: skill.width,
            allows: &|placement| {
                (field.may_hold || placement.piece.shape == piece.shape) && allows(placement)
            },
            has_spent: &|share| match budget.effort {
                Effort::Timed(time) if budget.watch.elapsed() as f32 >= share * time as f32 => true,
                _ => budget.watch.cancelled(),
            },
        });
        budget.watch.count(self.search.nodes - before);
        self.search.choices()
    }

    /// With no placement that survives, the piece is dropped where it is.
    fn choose(
        &mut self,
        sight: &Sight,
        budget: &Budget,
    ) -> Result<(Piece, Plan<Action>), NoAdvice> {
        let piece = sight.well.field.piece.ok_or(NoAdvice::GameOver)?;
        let chosen = match sight.setup.mode {
            Mode::Classic => classic::choose(sight),
            _ => {
                let mut ranked = self.rank(sight, piece, budget, &|_| true).iter();
                ranked.find_map(|choice| {
                    Some((choice.placement.piece, plan_for(sight, choice.placement)?))
                })
            }
        };
        Ok(chosen.unwrap_or_else(|| (sight.well.field.matrix.dropped(piece), keys::give_up(sight))))
    }
}

impl Coach<Tetris> for TetrisCoach {
    type Advice = Advice;

    fn advise(&mut self, sight: &Sight, budget: &Budget) -> Result<Advice, NoAdvice> {
        let (best, field) = (self.choose(sight, budget)?.0, &sight.well.field);
        let shape = field.piece.ok_or(NoAdvice::GameOver)?.shape;
        let rests = match sight.setup.mode {
            Mode::Classic => classic::tries(sight).map(|(piece, _)| piece).collect(),
            _ => Vec::from_iter(
                bot::placements(&Stack::of(&field.matrix), shape).iter().map(|each| each.piece),
            ),
        };
        let mut placements: Vec<_> = rests.into_iter().map(Piece::sorted_blocks).collect();
        placements.sort();
        placements.dedup();
        Ok(Advice { best: best.sorted_blocks(), hold: best.shape != shape, placements })
    }

    fn plan(&mut self, sight: &Sight, budget: &Budget) -> Result<Plan<Action>, NoAdvice> {
        self.choose(sight, budget).map(|(_, plan)| plan)
    }

    fn review(&mut self, replay: &Replay<Tetris>, budget: &Budget) -> Review {
        Review { marks: self.judge_pieces(replay, budget), ..Review::default() }
    }
}
