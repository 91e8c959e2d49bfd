//! Timed keys that play a placement, each plan proved on a copy of the board.

use super::bots::pace;
use crate::games::tetris::rules::{
    Action, BoardEvent, Button, Lock, Mode, Observation, Piece, REACTION, Step, Stroke, route,
};
use crate::games::tetris::solver::Placement;
use crate::model::{Millis, Plan, Timed};

const BETWEEN_KEYS: Millis = 45;
const BETWEEN_ROWS: Millis = 6;

pub type Strokes = Vec<Timed<Stroke>>;

/// Plays `strokes`, and waits until `limit`, for the first lock and its time.
pub fn rehearse(
    observation: &Observation,
    strokes: &[Timed<Stroke>],
    limit: Millis,
) -> Option<Timed<Lock>> {
    let (mut board, mut log) = (observation.board.clone(), Vec::new());
    let locked = |log: &mut Vec<BoardEvent>, at: Millis| {
        log.drain(..).find_map(|event| {
            if let BoardEvent::Locked(what) = event { Some(Timed { at, what }) } else { None }
        })
    };
    for (at, stroke) in
        strokes.iter().map(|stroke| (stroke.at, Some(stroke.what))).chain([(limit, None)])
    {
        while let Some(due) = board.deadline().filter(|&due| due <= observation.now + at) {
            board.advance(due, &mut log);
            if let Some(lock) = locked(&mut log, due - observation.now) {
                return Some(lock);
            }
        }
        board.advance(observation.now + at, &mut log);
        if !board.strike(stroke?, &mut log) {
            return None;
        } else if let Some(lock) = locked(&mut log, at) {
            return Some(lock);
        }
    }
    None
}

pub fn plan(strokes: Strokes, length: Millis) -> Plan<Action> {
    let steps = strokes.into_iter().map(|Timed { at, what }| Timed { at, what: Action::Key(what) });
    Plan { steps: steps.collect(), length }
}

pub fn give_up(observation: &Observation) -> Plan<Action> {
    let pace = pace(observation);
    let button = if observation.setup.mode == Mode::Classic { Button::Down } else { Button::Drop };
    plan(vec![Timed { at: pace, what: Stroke::Tap(button) }], pace)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fingering {
    /// With keys held to the wall, as finesse asks.
    Proper,
    Tapping,
    /// Before gravity can act, and then a wait.
    AtOnce,
    /// The same with no wait, for a piece that would lock by itself.
    Hasty,
}

fn strokes(observation: &Observation, steps: &[Step], fingering: Fingering) -> Strokes {
    let (mut strokes, mut at, handling) = (Strokes::new(), 0, observation.setup.handling);
    for &step in steps {
        let (button, cells) = match step {
            Step::Tap(button) => (button, 1),
            Step::Hold(button, cells) => (button, Millis::from(cells)),
        };
        if fingering == Fingering::Proper && button != Button::Down && cells > 1 {
            strokes.push(Timed { at, what: Stroke::Press(button) });
            at += Millis::from(handling.das) + Millis::from(handling.arr) * (cells - 2);
            strokes.push(Timed { at, what: Stroke::Release(button) });
            continue;
        }
        for _ in 0..cells {
            strokes.push(Timed { at, what: Stroke::Tap(button) });
            at += if button == Button::Down { BETWEEN_ROWS } else { BETWEEN_KEYS };
        }
    }
    let pace = pace(observation);
    // A slow player looks first and moves later. Versus is played at exactly its pace.
    let end = if fingering == Fingering::Proper { pace.max(at) } else { pace };
    let first = if observation.setup.mode == Mode::Versus { REACTION } else { 0 };
    for stroke in &mut strokes {
        stroke.at = first.max(match fingering {
            Fingering::AtOnce | Fingering::Hasty => 0,
            _ if at > end => stroke.at * end / at,
            _ => stroke.at + (end - at) * 2 / 3,
        });
    }
    let at = if fingering == Fingering::Hasty { first } else { end };
    strokes.push(Timed { at, what: Stroke::Tap(Button::Drop) });
    strokes
}

/// `None` if the piece cannot get there from where it is.
pub fn plan_for(
    observation: &Observation,
    Placement { piece: goal, spin }: Placement,
) -> Option<Plan<Action>> {
    let position = &observation.board.position;
    let (mut start, mut steps) = (position.piece?, Vec::new());
    if goal.shape != start.shape {
        let spawned = Piece::spawned(position.spare().filter(|&spare| spare == goal.shape)?);
        start = position.matrix.moved(spawned, 0, -1).unwrap_or(spawned);
        steps.push(Step::Tap(Button::Hold));
    }
    let is_gradual = observation.setup.handling.soft_drop.is_some();
    steps.extend(route(&position.matrix, start, goal, Some(spin), is_gradual)?);
    let fingerings = [Fingering::Proper, Fingering::Tapping, Fingering::AtOnce, Fingering::Hasty];
    fingerings.into_iter().skip(usize::from(observation.setup.mode == Mode::Versus)).find_map(
        |fingering| {
            let strokes = strokes(observation, &steps, fingering);
            let end = strokes[strokes.len() - 1].at;
            let Timed { at, what: lock } = rehearse(observation, &strokes, end)?;
            let is_right = lock.piece.sorted_blocks() == goal.sorted_blocks()
                && lock.clear.spin == spin
                && at == end;
            is_right.then(|| plan(strokes, end))
        },
    )
}
