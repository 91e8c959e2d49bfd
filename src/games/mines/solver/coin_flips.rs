//! Guesses that no number can ever settle. One that is certain to come is best made at once,
//! since what it reveals is then free. One that may come makes its cells cheaper to guess.

use super::Solver;
use super::board::{Board, Known, Place};
use super::endgame::{self, MOST_CELLS};
use crate::model::Budget;

/// Regions with more layouts than this are not examined.
const MOST_LAYOUTS: usize = 200;
/// A trap that needs more new mines than this around it is too unlikely to matter.
const MOST_MISSING: usize = 2;

/// Cells whose mines can trade places unseen, if all of `watchers` are mines too.
struct CoinFlip {
    mined: &'static [[i32; 2]],
    clear: &'static [[i32; 2]],
    watchers: &'static [[i32; 2]],
}

const TRAPS: [CoinFlip; 3] = [
    CoinFlip {
        mined: &[[0, 0]],
        clear: &[[1, 0]],
        watchers: &[[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]],
    },
    CoinFlip {
        mined: &[[0, 0]],
        clear: &[[0, 1]],
        watchers: &[[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]],
    },
    CoinFlip {
        mined: &[[0, 0], [1, 1]],
        clear: &[[1, 0], [0, 1]],
        watchers: &[[-1, -1], [2, -1], [-1, 2], [2, 2]],
    },
];

pub struct Flips {
    /// Cells of which one must be guessed sooner or later. Empty if there are none.
    pub forced: Vec<Place>,
    /// Whether `forced` is a whole region of the frontier.
    pub is_region: bool,
    /// By place: the chance that it holds a mine which would have been a coin flip anyway.
    pub excused: Vec<f64>,
}

/// `solved` holds the odds of `board`. Out of time, it gives what it has found.
pub fn find(board: &Board, solved: &Solver, scratch: &mut Solver, budget: &Budget) -> Flips {
    let forced = sealed_region(board, solved).unwrap_or_default();
    let mut flips =
        Flips { is_region: !forced.is_empty(), forced, excused: vec![0.0; board.squares.len()] };
    for corner in board.unknown_places().map(|place| board.cell(place)) {
        let places = |steps: &'static [[i32; 2]]| {
            steps
                .iter()
                .filter_map(move |&[dx, dy]| board.extent.offset(corner, dx, dy))
                .map(|cell| board.place(cell))
        };
        for trap in &TRAPS {
            let cells = || places(trap.mined).chain(places(trap.clear));
            let missing =
                || places(trap.watchers).filter(|&place| board.squares[place].known != Known::Mine);
            if cells().filter(|&place| board.is_unknown(place)).count() < 2 * trap.mined.len()
                || missing().count() > MOST_MISSING
                || !missing().all(|place| board.is_unknown(place))
                || budget.expired()
            {
                continue;
            }
            let mut supposed = board.clone();
            places(trap.mined).chain(missing()).for_each(|place| supposed.settle(place, true));
            places(trap.clear).for_each(|place| supposed.settle(place, false));
            let chance = scratch.share(&mut supposed, solved);
            cells().for_each(|place| flips.excused[place] += chance);
            // Each cell is then a mine only as half of the flip, so guessing it risks nothing more.
            let free = cells().filter(|&place| solved.odds(place).mine() - chance < 1e-9);
            if flips.forced.is_empty() && chance > 0.0 {
                flips.forced.extend(free);
            }
        }
    }
    flips
}

/// A region that holds a fixed number of mines, and looks the same from outside in all its layouts.
fn sealed_region(board: &Board, solved: &Solver) -> Option<Vec<Place>> {
    solved.frontier.regions.iter().find_map(|region| {
        let end = solved.frontier.nodes[region.last];
        let places: Vec<Place> = solved.frontier.places(region.layers.clone()).collect();
        if end.low != end.high || places.len() > MOST_CELLS {
            return None;
        }
        let layouts = endgame::layouts(board, &places, None, MOST_LAYOUTS)?;
        let near = places.iter().flat_map(|&place| board.neighbours(place, Known::Unknown));
        let looks_alike = |watcher: Place| {
            let seen = endgame::touching(board, &places, watcher);
            layouts
                .iter()
                .all(|layout| (layout & seen).count_ones() == (layouts[0] & seen).count_ones())
        };
        let sealed = near.filter(|watcher| !places.contains(watcher)).all(looks_alike);
        sealed.then_some(places)
    })
}
