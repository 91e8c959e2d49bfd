//! Timed keys that play a placement, each plan proved on a copy of the well.

use crate::engine::coach::Plan;
use crate::engine::{Millis, Timed};
use crate::games::tetris::bot::Placement;
use crate::games::tetris::rules::{
    Action, Button, Happening, Lock, Piece, Sight, Step, Stroke, route,
};
use crate::games::tetris::setup::Mode;

const BETWEEN_KEYS: Millis = 45;
const BETWEEN_ROWS: Millis = 6;

pub type Strokes = Vec<Timed<Stroke>>;

/// Plays `strokes`, and waits until `limit`, for the first lock and its time.
pub fn rehearse(sight: &Sight, strokes: &[Timed<Stroke>], limit: Millis) -> Option<Timed<Lock>> {
    let (mut well, mut log) = (sight.well.clone(), Vec::new());
    let locked = |log: &mut Vec<Happening>, at: Millis| {
        log.drain(..).find_map(|happening| {
            if let Happening::Locked(what) = happening { Some(Timed { at, what }) } else { None }
        })
    };
    for (at, stroke) in
        strokes.iter().map(|stroke| (stroke.at, Some(stroke.what))).chain([(limit, None)])
    {
        while let Some(due) = well.deadline().filter(|&due| due <= sight.now + at) {
            well.advance(due, &mut log);
            if let Some(lock) = locked(&mut log, due - sight.now) {
                return Some(lock);
            }
        }
        well.advance(sight.now + at, &mut log);
        if !well.strike(stroke?, &mut log) {
            return None;
        } else if let Some(lock) = locked(&mut log, at) {
            return Some(lock);
        }
    }
    None
}

pub fn plan(sight: &Sight, strokes: Strokes, length: Millis) -> Plan<Action> {
    let steps = strokes
        .into_iter()
        .map(|Timed { at, what }| Timed { at, what: Action::Key(sight.side, what) });
    Plan { steps: steps.collect(), length }
}

pub fn give_up(sight: &Sight) -> Plan<Action> {
    let pace = super::pace(sight);
    let button = if sight.setup.mode == Mode::Classic { Button::Down } else { Button::Drop };
    plan(sight, vec![Timed { at: pace, what: Stroke::Tap(button) }], pace)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// With keys held to the wall, as finesse asks.
    Proper,
    Tapping,
    /// Before gravity can act, and then a wait.
    AtOnce,
    /// The same with no wait, for a piece that would lock by itself.
    Hasty,
}

fn strokes(sight: &Sight, steps: &[Step], manner: Manner) -> Strokes {
    let (mut strokes, mut at, handling) = (Strokes::new(), 0, sight.setup.handling);
    for &step in steps {
        let (button, cells) = match step {
            Step::Tap(button) => (button, 1),
            Step::Hold(button, cells) => (button, Millis::from(cells)),
        };
        if manner == Manner::Proper && button != Button::Down && cells > 1 {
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
    let pace = super::pace(sight);
    // A slow player looks first and moves later. Versus is played at exactly its pace.
    let end = if manner == Manner::Proper { pace.max(at) } else { pace };
    for stroke in &mut strokes {
        stroke.at = match manner {
            Manner::AtOnce | Manner::Hasty => 0,
            _ if at > end => stroke.at * end / at,
            _ => stroke.at + (end - at) * 2 / 3,
        };
    }
    strokes.push(Timed {
        at: if manner == Manner::Hasty { 0 } else { end },
        what: Stroke::Tap(Button::Drop),
    });
    strokes
}

/// `None` if the piece cannot get there from where it is.
pub fn plan_for(sight: &Sight, Placement { piece: goal, spin }: Placement) -> Option<Plan<Action>> {
    let field = &sight.well.field;
    let (mut start, mut steps) = (field.piece?, Vec::new());
    if goal.shape != start.shape {
        let spawned = Piece::spawned(field.spare().filter(|&spare| spare == goal.shape)?);
        start = field.matrix.moved(spawned, 0, -1).unwrap_or(spawned);
        steps.push(Step::Tap(Button::Hold));
    }
    steps.extend(route(
        &field.matrix,
        start,
        goal,
        Some(spin),
        sight.setup.handling.soft_drop.is_some(),
    )?);
    let manners = [Manner::Proper, Manner::Tapping, Manner::AtOnce, Manner::Hasty];
    manners.into_iter().skip(usize::from(sight.setup.mode == Mode::Versus)).find_map(|manner| {
        let strokes = strokes(sight, &steps, manner);
        let end = strokes[strokes.len() - 1].at;
        let Timed { at, what: lock } = rehearse(sight, &strokes, end)?;
        let is_right = lock.piece.sorted_blocks() == goal.sorted_blocks()
            && lock.clear.spin == spin
            && at == end;
        is_right.then(|| plan(sight, strokes, end))
    })
}
