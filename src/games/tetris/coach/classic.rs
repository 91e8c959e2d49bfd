//! The coach under NES rules: taps at a person's speed, no tucks, and a stack kept level with its
//! right column open.

use super::keys::{self, Strokes};
use crate::games::tetris::rules::classic::{frame_time, spawned, turned};
use crate::games::tetris::rules::{
    Action, Button, Matrix, Mechanics, Observation, Piece, Stroke, Turn, WIDTH,
};
use crate::games::tetris::solver::Stack;
use crate::model::{Plan, Timed};

/// Fifteen taps a second, as the best tappers manage.
const FRAMES_A_TAP: u64 = 4;
const TURNS: [&[Button]; 4] =
    [&[], &[Button::Clockwise], &[Button::Counter], &[Button::Clockwise; 2]];

/// Each way to turn and shift and then hold Down, with where the piece really lands.
pub fn tries(observation: &Observation) -> impl Iterator<Item = (Piece, Plan<Action>)> {
    let frame = if let Mechanics::Classic(classic) = &observation.board.mechanics {
        classic.frame
    } else {
        0
    };
    let time = move |tap: usize| {
        frame_time(frame + tap as u64 * FRAMES_A_TAP).saturating_sub(observation.now)
    };
    TURNS.into_iter().flat_map(|turns| (-5..=5_i8).map(move |dx| (turns, dx))).filter_map(
        move |(turns, dx)| {
            let shifts =
                vec![if dx < 0 { Button::Left } else { Button::Right }; dx.unsigned_abs().into()];
            let taps = [turns, &shifts].into_iter().flat_map(|buttons| buttons.iter().enumerate());
            let mut strokes: Strokes = taps
                .map(|(tap, &button)| Timed { at: time(tap), what: Stroke::Tap(button) })
                .collect();
            strokes.push(Timed {
                at: time(turns.len().max(shifts.len())),
                what: Stroke::Press(Button::Down),
            });
            strokes.sort_by_key(|stroke| stroke.at);
            let lock = keys::rehearse(observation, &strokes, 2000)
                .filter(|lock| lock.at > strokes[strokes.len() - 1].at)?;
            strokes.push(Timed { at: lock.at, what: Stroke::Release(Button::Down) });
            Some((lock.what.piece, keys::plan(strokes, lock.at)))
        },
    )
}

pub fn choose(observation: &Observation) -> Option<(Piece, Plan<Action>)> {
    let position = &observation.board.position;
    tries(observation).min_by_key(|&(piece, _)| {
        let mut matrix = position.matrix.clone();
        matrix.put(piece);
        let spent = line_cost(matrix.clear_rows().count_ones());
        let stack = Stack::of(&matrix);
        let after_next = drops(&matrix, spawned(position.queue[0])).map(|next| {
            let mut stack = stack;
            line_cost(stack.lock(next).count_ones()) + cost(&stack)
        });
        after_next.min().map_or(i32::MAX, |least| least + spent + cost(&stack) / 4)
    })
}

fn drops(matrix: &Matrix, piece: Piece) -> impl Iterator<Item = Piece> {
    let facings =
        std::iter::successors(Some(piece).filter(|&piece| matrix.fits(piece)), move |&piece| {
            turned(matrix, piece, Turn::Clockwise)
        });
    let shifted = facings
        .take(4)
        .flat_map(move |piece| (-5..=5).filter_map(move |dx| matrix.moved(piece, dx, 0)));
    shifted.map(move |piece| matrix.dropped(piece))
}

fn line_cost(lines: u32) -> i32 {
    [0, 12, 12, 8, -60][lines as usize]
}

fn cost(stack: &Stack) -> i32 {
    let heights = stack.0.map(|column| 32 - column.trailing_zeros());
    let holes =
        heights.iter().sum::<u32>() - stack.0.iter().map(|column| column.count_ones()).sum::<u32>();
    let columns =
        if stack.height() < 8 && holes == 0 { &heights[..WIDTH - 1] } else { &heights[..] };
    let mean = columns.iter().sum::<u32>() / columns.len() as u32;
    let tilt: u32 = columns.iter().map(|height| height.abs_diff(mean)).sum();
    let steps = columns.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    (60 * holes
        + tilt
        + steps.map(|step| 3 * step + step * step / 2).sum::<u32>()
        + stack.height().pow(2) / 5) as i32
}

/// How much worse `played` leaves the stack than `best`, with a hole counting as 2.
pub fn loss(stack: &Stack, played: Piece, best: Piece) -> f32 {
    let [played, best] = [played, best].map(|piece| {
        let mut stack = *stack;
        line_cost(stack.lock(piece).count_ones()) + cost(&stack)
    });
    (played - best) as f32 / 30.0
}
