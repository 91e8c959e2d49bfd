//! The Tetris coach: tries every straight drop of this piece and the next, and keeps the stack low,
//! level and free of holes.

use std::iter::successors;

use serde::Serialize;

use super::rules::{Action, Block, Field, HEIGHT, Matrix, Piece, Tetris, Turn, WIDTH};
use crate::engine::coach::{Budget, Coach, NoAdvice, Plan};
use crate::engine::{Millis, Timed};

/// Between keys, where gravity is slow enough to allow it.
const KEY_PACE: Millis = 45;
/// Before the hard drop. It is within the lock delay.
const DROP_AT: Millis = 380;

#[derive(Serialize)]
pub struct Advice {
    pub best: [Block; 4],
    /// Whether `best` is for the piece that a hold brings in.
    pub hold: bool,
}

#[derive(Default)]
pub struct TetrisCoach;

/// Turn, then shift, then drop.
#[derive(Clone, Copy)]
struct Placement {
    hold: bool,
    turns: &'static [Turn],
    dx: i8,
    landed: Piece,
}

fn placements(matrix: &Matrix, piece: Piece, hold: bool) -> impl Iterator<Item = Placement> {
    const TURNS: [&[Turn]; 4] =
        [&[], &[Turn::Clockwise], &[Turn::Counter], &[Turn::Clockwise, Turn::Clockwise]];
    let turned = TURNS.into_iter().filter_map(move |turns| {
        Some((
            turns,
            turns.iter().try_fold(piece, |piece, &turn| Some(matrix.turned(piece, turn)?.0))?,
        ))
    });
    turned.flat_map(move |(turns, start)| {
        let slide = move |dx: i8| successors(Some(start), move |&piece| matrix.moved(piece, dx, 0));
        slide(-1).chain(slide(1).skip(1)).map(move |piece| Placement {
            hold,
            turns,
            dx: piece.centre.x - start.centre.x,
            landed: matrix.dropped(piece),
        })
    })
}

/// How bad a stack is. The right column may stay open for a four-line clear while the stack is low.
fn cost(matrix: &Matrix) -> i32 {
    let height =
        |x: usize| (0..HEIGHT).rev().find(|&y| matrix.rows[y][x].is_some()).map_or(0, |y| y + 1);
    let heights: [usize; WIDTH] = std::array::from_fn(height);
    let holes: usize =
        (0..WIDTH).map(|x| (0..heights[x]).filter(|&y| matrix.rows[y][x].is_none()).count()).sum();
    let tallest = heights.into_iter().max().unwrap_or(0);
    let columns = if tallest < 10 { &heights[..WIDTH - 1] } else { &heights[..] };
    let steps = columns.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    (60 * holes
        + steps.map(|step| 3 * step + step * step / 2).sum::<usize>()
        + tallest * tallest / 6) as i32
}

/// The stack after a lock, and the cost of the lines that it spends.
fn locked(matrix: &Matrix, piece: Piece) -> (Matrix, i32) {
    let mut after = matrix.clone();
    let lines = after.lock(piece).count_ones();
    (after, [0, 12, 12, 8, -60][lines as usize])
}

fn choose(field: &Field) -> Result<Placement, NoAdvice> {
    let spare = field.spare.and_then(|shape| field.matrix.spawned(shape));
    let held = spare.into_iter().flat_map(|piece| placements(&field.matrix, piece, true));
    let outlook = |placement: &Placement| {
        let (after, spent) = locked(&field.matrix, placement.landed);
        let next = after
            .spawned(field.next[0])
            .into_iter()
            .flat_map(|piece| placements(&after, piece, false));
        let costs =
            next.map(|next| locked(&after, next.landed)).map(|(last, spent)| cost(&last) + spent);
        costs.min().map_or(i32::MAX, |least| least + spent + cost(&after) / 4)
    };
    placements(&field.matrix, field.piece, false)
        .chain(held)
        .min_by_key(outlook)
        .ok_or(NoAdvice::GameOver)
}

impl Coach<Tetris> for TetrisCoach {
    type Advice = Advice;

    fn advise(&mut self, field: &Field, _: &Budget) -> Result<Advice, NoAdvice> {
        choose(field).map(|placement| Advice {
            best: placement.landed.sorted_blocks(),
            hold: placement.hold,
        })
    }

    fn plan(&mut self, field: &Field, _: &Budget) -> Result<Plan<Action>, NoAdvice> {
        let Placement { hold, turns, dx, .. } = choose(field)?;
        let turns = turns.iter().map(|turn| {
            if *turn == Turn::Clockwise { &[Action::Clockwise][..] } else { &[Action::Counter] }
        });
        let tap: &[Action] = if dx < 0 {
            &[Action::PressLeft, Action::ReleaseLeft]
        } else {
            &[Action::PressRight, Action::ReleaseRight]
        };
        let keys = hold
            .then_some(&[Action::Hold][..])
            .into_iter()
            .chain(turns)
            .chain((0..dx.abs()).map(|_| tap));
        let pace = if field.micros_a_row > 1000 * DROP_AT { KEY_PACE } else { 0 };
        let steps = (1..).zip(keys).flat_map(|(n, key)| {
            key.iter().map(move |&what| Timed { at: (n * pace).min(DROP_AT), what })
        });
        Ok(Plan {
            steps: steps.chain([Timed { at: DROP_AT, what: Action::Drop }]).collect(),
            length: DROP_AT,
        })
    }
}

#[test]
fn the_coach_finishes_a_marathon() {
    use crate::engine::rules::{Outcome, Rules};
    use crate::engine::{coach::Effort, replay::Replay, session::Live};
    let mut live = Live::new(Replay::<Tetris>::new(Default::default(), 1));
    live.autoplay(Effort::Steady, &|task| task(&|| 0), |_| false);
    assert_eq!(live.game().ending().map(|ending| ending.outcome), Some(Outcome::Won));
}
