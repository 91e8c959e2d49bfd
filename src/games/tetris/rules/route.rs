//! The fewest keys that take a piece somewhere, which is also the measure of finesse.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::action::Button;
use super::matrix::Matrix;
use super::piece::{Block, Piece};
use super::scoring::Spin;

/// Finesse is not judged on a stack so tall that it may be in the way.
const OPEN_HEIGHT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Tap(Button),
    /// Held until the piece stops, this many cells on.
    Hold(Button, u8),
}

/// From `start` to where a hard drop locks it on the cells of `goal`, with `spin` if that is given.
/// Without `single_rows` it only ever drops all the way. The half turn is not used.
pub fn route(
    matrix: &Matrix,
    start: Piece,
    goal: Piece,
    spin: Option<Spin>,
    single_rows: bool,
) -> Option<Vec<Step>> {
    struct Visit {
        piece: Piece,
        spin: Spin,
        steps: Vec<Step>,
    }
    let mut visits = vec![Visit { piece: start, spin: Spin::None, steps: Vec::new() }];
    let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
    while let Some(Reverse((cost, index))) = open.pop() {
        let (piece, spun, steps) =
            (visits[index].piece, visits[index].spin, std::mem::take(&mut visits[index].steps));
        if !seen.insert((piece, spun)) {
            continue;
        }
        let landed = matrix.dropped(piece);
        let locks_as = if landed == piece { spun } else { Spin::None };
        if landed.sorted_blocks() == goal.sorted_blocks()
            && spin.is_none_or(|spin| spin == locks_as)
        {
            return Some(steps);
        }
        let mut go = |step: Step, extra: u32, piece: Piece, spin: Spin| {
            open.push(Reverse((cost + extra, visits.len())));
            visits.push(Visit { piece, spin, steps: [&steps[..], &[step]].concat() });
        };
        // A held key costs a shade more than a tap, so that it is used only where it saves one.
        for (button, dx, dy, costs) in [
            (Button::Left, -1, 0, [10, 11]),
            (Button::Right, 1, 0, [10, 11]),
            (Button::Down, 0, -1, [200, 50]),
        ] {
            let far = matrix.slid(piece, dx, dy);
            let cells =
                far.centre.x.abs_diff(piece.centre.x) + far.centre.y.abs_diff(piece.centre.y);
            if cells > 0 && (dy == 0 || single_rows) {
                go(Step::Tap(button), costs[0], piece.moved(dx, dy), Spin::None);
            }
            if cells > 0 {
                go(Step::Hold(button, cells), costs[1], far, Spin::None);
            }
        }
        for button in [Button::Clockwise, Button::Counter] {
            if let Some((turned, spin)) = button.turn().and_then(|turn| matrix.turned(piece, turn))
            {
                go(Step::Tap(button), 10, turned, spin);
            }
        }
    }
    None
}

/// The keys to `piece`'s column and outline on an open field.
pub fn finesse(piece: Piece) -> Vec<Step> {
    let open = Matrix::default();
    route(&open, Piece::spawned(piece.shape).moved(0, -1), open.dropped(piece), None, false)
        .unwrap_or_default()
}

/// The presses wasted on a piece that is about to lock. A tuck is not judged.
pub fn faults(matrix: &Matrix, piece: Piece, presses: u32) -> u32 {
    let is_covered =
        |Block { x, y }| matrix.rows[y as usize..].iter().any(|row| row[x as usize].is_some());
    if presses == 0 || matrix.height() > OPEN_HEIGHT || piece.blocks().into_iter().any(is_covered) {
        return 0;
    }
    presses.saturating_sub(finesse(piece).len() as u32)
}
