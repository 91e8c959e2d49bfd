//! When the coach plays for a perfect clear, and with which keys.

use super::keys::plan_for;
use crate::games::tetris::rules::{Action, Mode, Observation, Shape};
use crate::games::tetris::solver::clear_setup::best_gamble;
use crate::games::tetris::solver::perfect_clear::{Problem, find};
use crate::games::tetris::solver::{Placement, Stack};
use crate::model::{Budget, Effort, Plan};

/// A failed setup leaves holes, so a smaller chance is not worth taking.
const LEAST_CHANCE: f32 = 0.6;

/// The pieces in sight. `None` where no clear can be planned.
fn pieces(observation: &Observation) -> Option<Vec<Shape>> {
    let position = &observation.board.position;
    let is_possible = observation.setup.mode != Mode::Classic
        && position.incoming_rows() + u32::from(position.buried) == 0;
    let in_hand = [position.piece?.shape].into_iter().chain(position.held);
    is_possible.then(|| in_hand.chain(position.queue.iter().copied()).collect())
}

fn problem<'a>(observation: &Observation, pieces: &'a [Shape]) -> Problem<'a> {
    let position = &observation.board.position;
    Problem { stack: Stack::of(&position.matrix), pieces, may_hold: position.may_hold }
}

/// A clear with the pieces in sight, whose first can still be played.
pub fn certain(
    observation: &Observation,
    most_rows: u32,
    mut work: usize,
    budget: &Budget,
) -> Option<(Vec<Placement>, Plan<Action>)> {
    let mut gives_up = || {
        work = work.saturating_sub(1);
        work == 0 || work.is_multiple_of(256) && budget.expired()
    };
    let line = find(&problem(observation, &pieces(observation)?), most_rows, &mut gives_up)?;
    let plan = plan_for(observation, line[0])?;
    Some((line, plan))
}

/// A move towards a clear that needs pieces still to come. Only a coach that is given a time looks
/// for one, and for half of it.
pub fn likely(observation: &Observation, budget: &Budget) -> Option<Plan<Action>> {
    let Effort::Timed(time) = budget.effort else { return None };
    let is_late = || budget.clock.cancelled() || 2 * budget.clock.elapsed() >= time;
    let (pieces, bag) = (pieces(observation)?, observation.board.position.bag);
    let gamble = best_gamble(&problem(observation, &pieces), bag, &is_late)?;
    plan_for(observation, (gamble.chance >= LEAST_CHANCE).then_some(gamble.first)?)
}
