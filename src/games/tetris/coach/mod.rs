//! The Tetris coach: asks the bot for a placement, and finds the keys that play it.

pub mod analyst;
mod bots;
#[cfg(test)]
mod bots_tests;
mod classic;
#[cfg(test)]
mod classic_tests;
pub mod clears;
mod explain;
mod keys;
mod perfect;
mod review;

use bots::{Slip, skill};
#[cfg(test)]
pub use classic_tests::classic_faults;
pub use explain::{cells, holes};
pub use keys::{give_up, plan_for};
pub use review::{LEAST_LOSS, wasted_keys};
use serde::{Deserialize, Serialize};

use super::rules::{
    Action, Block, Mode, Observation, Piece, Position, Shape, Spin, Tetris, TetrisSetup,
};
use super::solver::perfect_clear::MOST_ROWS;
use super::solver::{self, Aim, NETWORK, Placement, Question, Search, Stack, State};
use crate::model::{
    Budget, Coach, Effort, Explanation, HintOptions, NoAdvice, Order, Plan, Replay, Review,
    Strength,
};

#[derive(Serialize, Deserialize)]
pub struct Advice {
    pub best: [Block; 4],
    /// Whether `best` is for the piece that a hold brings in.
    pub hold: bool,
    /// Every place where the current piece can rest.
    pub placements: Vec<[Block; 4]>,
    pub perfect_clear: Option<Vec<Placed>>,
    pub explanation: Explanation,
}

#[derive(Serialize, Deserialize)]
pub struct Placed {
    pub piece: Shape,
    pub cells: [Block; 4],
}

/// The positions that a hint, and a move of the coach's own, may spend on a perfect clear.
const CLEAR_WORK: [usize; 2] = [40_000, 4000];

#[derive(Default)]
pub struct TetrisCoach {
    search: Search,
    clear_height: Option<u8>,
}

impl TetrisCoach {
    /// The placements that `allows` lets through, the best first.
    fn rank(
        &mut self,
        observation: &Observation,
        piece: Piece,
        strength: Strength,
        budget: &Budget,
        allows: &dyn Fn(Placement) -> bool,
    ) -> &[solver::Choice] {
        let (position, skill): (&Position, _) =
            (&observation.board.position, skill(strength, budget.effort));
        // In the order that they were dealt. The first is the spare.
        let in_hand = if position.may_hold {
            [position.held, Some(piece.shape)]
        } else {
            [Some(piece.shape), position.held]
        };
        let pieces: Vec<_> =
            in_hand.into_iter().flatten().chain(position.queue.iter().copied()).collect();
        let state = State {
            stack: Stack::of(&position.matrix),
            spare: Some(pieces[0]),
            bag: pieces[1..].iter().rev().fold(position.bag, |bag, &shape| bag.before(shape)),
            streak: position.streak,
            incoming: position.incoming_rows().min(40) as u8,
        };
        let before = self.search.nodes;
        self.search.run(&Question {
            network: &NETWORK,
            state,
            queue: &pieces[1..pieces.len().min(1 + skill.depth)],
            aim: match observation.setup.mode {
                Mode::Sprint => Aim::Lines,
                Mode::Dig => Aim::Dig(position.matrix.garbage_rows() as u8),
                _ => Aim::Attack,
            },
            width: skill.width,
            allows: &|placement| {
                (position.may_hold || placement.piece.shape == piece.shape) && allows(placement)
            },
            has_spent: &|share| match budget.effort {
                Effort::Timed(time) if budget.clock.elapsed() as f32 >= share * time as f32 => true,
                _ => budget.clock.cancelled(),
            },
        });
        budget.clock.count(self.search.nodes - before);
        self.search.choices()
    }

    /// With no placement that survives, the piece is dropped where it is.
    fn choose(
        &mut self,
        observation: &Observation,
        strength: Strength,
        slip: Option<Slip>,
        budget: &Budget,
    ) -> Result<(Placement, Plan<Action>), NoAdvice> {
        let piece = observation.board.position.piece.ok_or(NoAdvice::GameOver)?;
        let chosen = match observation.setup.mode {
            Mode::Classic => classic::choose(observation, budget.effort)
                .map(|(piece, plan)| (Placement { piece, spin: Spin::None }, plan)),
            _ => {
                let ranked = self.rank(observation, piece, strength, budget, &|_| true);
                let unseen = if let Some(Slip::Overlooks(count)) = slip {
                    count.min(ranked.len().saturating_sub(1))
                } else {
                    0
                };
                let meant =
                    ranked[unseen..].iter().chain(&ranked[..unseen]).map(|choice| choice.placement);
                let spoilt = slip.zip(ranked.first()).and_then(|(slip, best)| {
                    slip.spoil(&observation.board.position, best.placement)
                });
                spoilt
                    .into_iter()
                    .chain(meant)
                    .find_map(|placement| Some((placement, plan_for(observation, placement)?)))
            }
        };
        Ok(chosen.unwrap_or_else(|| {
            (
                Placement {
                    piece: observation.board.position.matrix.dropped(piece),
                    spin: Spin::None,
                },
                keys::give_up(observation),
            )
        }))
    }
}

impl Placed {
    pub fn of(placement: &Placement) -> Self {
        Self { piece: placement.piece.shape, cells: placement.piece.sorted_blocks() }
    }
}

/// `clear` is a perfect clear that begins with `chosen`.
pub fn advice_for(
    observation: &Observation,
    chosen: Placement,
    clear: Option<&[Placement]>,
) -> Option<Advice> {
    let (best, position) = (chosen.piece, &observation.board.position);
    let shape = position.piece?.shape;
    let rests = match observation.setup.mode {
        Mode::Classic => classic::landings(observation).iter().map(|way| way.piece).collect(),
        _ => Vec::from_iter(
            solver::placements(&Stack::of(&position.matrix), shape).iter().map(|each| each.piece),
        ),
    };
    let mut placements: Vec<_> = rests.into_iter().map(Piece::sorted_blocks).collect();
    placements.order();
    placements.dedup();
    Some(Advice {
        best: best.sorted_blocks(),
        hold: best.shape != shape,
        placements,
        perfect_clear: clear.map(|line| line.iter().map(Placed::of).collect()),
        explanation: explain::explain(observation, chosen, clear.map(<[_]>::len)),
    })
}

impl Coach<Tetris> for TetrisCoach {
    type Advice = Advice;

    fn explanation(advice: &Advice) -> &Explanation {
        &advice.explanation
    }

    fn for_question(options: HintOptions) -> Result<Self, NoAdvice> {
        HintOptions { height: None, ..options }.refuse_any()?;
        Ok(Self { clear_height: options.height, ..Self::default() })
    }

    fn advise(&mut self, observation: &Observation, budget: &Budget) -> Result<Advice, NoAdvice> {
        let work = if self.clear_height.is_some() { usize::MAX } else { CLEAR_WORK[0] };
        let rows = self.clear_height.map_or(MOST_ROWS, u32::from);
        let clear = perfect::certain(observation, rows, work, budget).map(|(line, _)| line);
        let chosen = match &clear {
            Some(line) => line[0],
            None => self.choose(observation, Strength::BEST, None, budget)?.0,
        };
        advice_for(observation, chosen, clear.as_deref()).ok_or(NoAdvice::GameOver)
    }

    fn plan(
        &mut self,
        observation: &Observation,
        strength: Strength,
        budget: &Budget,
    ) -> Result<Plan<Action>, NoAdvice> {
        // At its best the coach keeps its opponent's pace, and at a level that level's.
        let paced = (strength != Strength::BEST).then(|| Observation {
            setup: TetrisSetup { bot: Some(strength), has_two_people: false, ..observation.setup },
            board: observation.board.clone(),
            ..*observation
        });
        let observation = paced.as_ref().unwrap_or(observation);
        // In Versus, garbage would spoil the clear.
        let looks = budget.effort != Effort::Light && observation.setup.mode != Mode::Versus;
        let clear = looks.then(|| {
            let certain = perfect::certain(observation, MOST_ROWS, CLEAR_WORK[1], budget);
            certain.map(|(_, plan)| plan).or_else(|| perfect::likely(observation, budget))
        });
        match clear.flatten() {
            Some(plan) => Ok(plan),
            None => self
                .choose(observation, strength, Slip::of(observation, strength), budget)
                .map(|(_, plan)| plan),
        }
    }

    fn review(&mut self, replay: &Replay<Tetris>, budget: &Budget) -> Review {
        Review { marks: self.judge_pieces(replay, budget), ..Review::default() }
    }
}
