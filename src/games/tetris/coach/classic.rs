//! The coach under NES rules: asks the search, and finds the taps that play its choice.

use super::keys::{self, Strokes};
use crate::games::tetris::rules::classic::{frame_time, frames_a_row};
use crate::games::tetris::rules::{
    Action, BoardEvent, Button, Mechanics, Observation, Piece, Stroke, Turn,
};
use crate::games::tetris::solver::classic::{
    self, FRAMES_A_TAP, Field, Gravity, Landing, NETWORK, Search, Speed, Tap,
};
use crate::games::tetris::solver::{Stack, placements};
use crate::model::{Effort, Plan, Timed};

/// Losses are told in lines of attack, as in the other modes. A tetris is rewarded with half a unit.
const LINES_A_UNIT: f32 = 8.0;

fn search(widths: &[usize]) -> Search<'_> {
    Search { network: &NETWORK, widths, caution: 1.0 }
}

fn field(observation: &Observation) -> Field {
    let position = &observation.board.position;
    let speed = match &observation.board.mechanics {
        Mechanics::Classic(classic) => Speed::of(frames_a_row(classic.level(position)) as i32),
        Mechanics::Modern(_) => Speed::default(),
    };
    Field { stack: Stack::of(&position.matrix), speed }
}

pub fn landings(observation: &Observation) -> Vec<Landing> {
    let (Mechanics::Classic(classic), Some(piece)) =
        (&observation.board.mechanics, observation.board.position.piece)
    else {
        return Vec::new();
    };
    let gravity = Gravity {
        frames_a_row: frames_a_row(observation.board.level()) as i32,
        frames_waited: classic.fall_timer,
    };
    classic::landings(&field(observation).stack, piece, gravity)
}

fn stroke(tap: Tap) -> Stroke {
    Stroke::Tap(match tap {
        Tap::Shift(..0) => Button::Left,
        Tap::Shift(_) => Button::Right,
        Tap::Turn(Turn::Counter) => Button::Counter,
        Tap::Turn(_) => Button::Clockwise,
    })
}

/// Plays it on a copy of the board, frame by frame. `None` if the piece lands elsewhere.
pub fn plan_for(observation: &Observation, landing: &Landing) -> Option<Plan<Action>> {
    let Mechanics::Classic(classic) = &observation.board.mechanics else { return None };
    let (mut board, mut strokes, mut log) = (observation.board.clone(), Strokes::new(), Vec::new());
    let time =
        |frame: i32| frame_time(classic.frame + frame as u64).saturating_sub(observation.now);
    // At a higher speed, the row of a tuck might be gone before the thumb is ready again.
    let may_hurry = frames_a_row(board.level()) as i32 > FRAMES_A_TAP;
    let (mut beats, mut tuck, mut ready_at, mut holds_down) =
        (0..landing.beats(), landing.tuck, 0, false);
    for frame in 0.. {
        let (row, made) = (board.position.piece?.centre.y, strokes.len());
        let mut make = |what| strokes.push(Timed { at: time(frame), what });
        let is_on_row = tuck.is_some_and(|tuck| row <= tuck.row);
        if is_on_row && std::mem::take(&mut holds_down) {
            make(Stroke::Release(Button::Down));
        }
        if frame >= ready_at {
            let taps = beats.next().map(|beat| landing.taps_on(beat));
            if let Some(taps) =
                taps.or_else(|| Some([Some(tuck.take_if(|_| is_on_row)?.tap), None]))
            {
                taps.into_iter().flatten().map(stroke).for_each(make);
                ready_at = frame + FRAMES_A_TAP;
            } else if !holds_down && (may_hurry || tuck.is_none()) {
                make(Stroke::Press(Button::Down));
                (holds_down, ready_at) = (true, frame + FRAMES_A_TAP);
            }
        }
        strokes[made..].iter().for_each(|stroke| _ = board.strike(stroke.what, &mut log));
        board.advance(board.deadline()?, &mut log);
        if let Some(BoardEvent::Locked(lock)) =
            log.drain(..).find(|it| matches!(it, BoardEvent::Locked(_)))
        {
            let at = time(frame + 1);
            strokes.extend(holds_down.then_some(Timed { at, what: Stroke::Release(Button::Down) }));
            return (lock.piece == landing.piece).then(|| keys::plan(strokes, at));
        }
    }
    None
}

pub fn choose(observation: &Observation, effort: Effort) -> Option<(Piece, Plan<Action>)> {
    let (ways, next) = (landings(observation), observation.board.position.queue.front().copied());
    let widths: &[_] = if effort == Effort::Light { &[6] } else { &[6, 4] };
    let choices = search(widths).rank(&field(observation), ways.iter().map(|way| way.piece), next);
    choices.iter().find_map(|choice| {
        let way = ways.iter().find(|way| way.piece == choice.piece)?;
        Some((way.piece, plan_for(observation, way)?))
    })
}

/// The coach's choice for a review.
pub fn favourite(observation: &Observation) -> Option<Piece> {
    if let Mechanics::Classic(_) = observation.board.mechanics {
        return Some(choose(observation, Effort::Light)?.0);
    }
    // A second try has no gravity, so every place can be reached.
    let field = field(observation);
    let all = placements(&field.stack, observation.board.position.piece?.shape);
    Some(search(&[]).rank(&field, all.iter().map(|it| it.piece), None).first()?.piece)
}

/// How much worse `played` is than `best`. A second try has no next piece and no speed, so the
/// loss must show without those too.
pub fn loss(observation: &Observation, played: Piece, best: Piece) -> f32 {
    let loss = |field: Field, widths, next| {
        let score = |piece| search(widths).rank(&field, [piece].into_iter(), next)[0].score;
        LINES_A_UNIT * (score(best) - score(played))
    };
    let field = field(observation);
    let plain = loss(Field { speed: Speed::default(), ..field }, &[], None);
    match observation.board.mechanics {
        Mechanics::Classic(_) => {
            plain.min(loss(field, &[1], observation.board.position.queue.front().copied()))
        }
        Mechanics::Modern(_) => plain,
    }
}
