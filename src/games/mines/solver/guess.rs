//! Choosing a guess: by exact search when few layouts are left, and else by looking a click or
//! two ahead for the chance of progress and the safety of the guess after.

use super::Solver;
use super::board::{Board, Known, Place};
use super::coin_flips::{self, Flips};
use super::endgame::{self, MOST_CELLS};
use crate::model::{Budget, Effort, Order};

// The figures here were tuned by playing expert games on seeds below 50,000.

/// The most layouts for an exact search, and the most work on one.
const ENDGAME: (usize, usize) = (5000, 600_000);
const LIGHT_ENDGAME: (usize, usize) = (200, 20_000);
/// A cell is looked at if it is at least this safe, as a share of the safest.
const NEARLY_AS_SAFE: f64 = 0.88;
const OUTSIDE_CANDIDATES: usize = 10;
/// How much of a possible coin flip's risk is forgiven.
const FLIP_CREDIT: f64 = 0.9;
/// The worth of a board with one, two and more useful safe cells.
const PROGRESS: [f64; 3] = [0.96, 0.99, 1.01];
/// The weight of the second safest guess in the worth of a board with no safe cell.
const SECOND_GUESS: f64 = 0.2;
/// This many cells that score within this share of the best get a second, deeper look, which
/// counts this many times the first.
const FINALISTS: usize = 4;
const CLOSE_SCORE: f64 = 0.98;
const DEEP_WEIGHT: f64 = 3.0;
/// The deeper look charges a stuck board for one guess more than the others, which this repays.
const DEEP_REFUND: f64 = 1.1;
/// What it takes a cell that touches no number to be worth, for each part of its safety.
const OUTSIDE_OUTLOOK: f64 = 0.88;

/// No more cells than this are looked at, which bounds the work on a huge board.
const MOST_CANDIDATES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// It wins in the most layouts.
    Searched,
    /// No number can ever settle it.
    CoinFlip,
    /// It has the best mix of safety and of what it may show.
    Outlook,
    /// There was no search, and no cell is safer.
    Safest,
}

pub struct Guess {
    pub place: Place,
    pub why: Why,
    /// The chance that it is safe and shows another cell to be.
    pub progress: f64,
}

#[derive(Default)]
pub struct Guesser {
    solver: Solver,
    /// One for each click that is looked ahead.
    scratch: [Solver; 2],
}

impl Guesser {
    /// `None` if the position is too hard, has no unknown cell, or there is no time.
    pub fn best(&mut self, board: &Board, budget: &Budget) -> Option<(Place, Why)> {
        let mut board = Some(board).filter(|_| !budget.expired())?.clone();
        self.solver.solve(&mut board).ok()?;
        let flips = coin_flips::find(&board, &self.solver, &mut self.scratch[0], budget);
        let why = if flips.forced.is_empty() { Why::Outlook } else { Why::CoinFlip };
        let searched =
            self.play_perfectly(&board, &flips, budget).map(|place| (place, Why::Searched));
        searched.or_else(|| Some((self.look_ahead(&board, &flips, budget)?, why)))
    }

    /// The best guess and the next best, up to `count`.
    pub fn ranked(&mut self, board: &Board, count: usize, budget: &Budget) -> Vec<Guess> {
        let Some((best, why)) = self.best(board, budget) else { return Vec::new() };
        let mut board = board.clone();
        if self.solver.solve(&mut board).is_err() {
            return Vec::new();
        }
        let mut places: Vec<_> = board.unknown_places().filter(|&place| place != best).collect();
        let outside = |place: Place| self.solver.frontier.group_of(place).is_none();
        places.order_by_key(|&place| outside(place).then(|| board.squares[place].unknown));
        places.order_by(|&a, &b| self.solver.odds(a).mine().total_cmp(&self.solver.odds(b).mine()));
        let scored = places.into_iter().take(2 * OUTSIDE_CANDIDATES).map(|place| {
            (place, outlook(&board, &self.solver, &mut self.scratch[..1], place, 0.0, budget))
        });
        let mut scored: Vec<_> = scored.collect();
        scored.order_by(|a, b| b.1.total_cmp(&a.1));
        let all = [(best, why)]
            .into_iter()
            .chain(scored.into_iter().map(|(place, _)| (place, Why::Outlook)));
        all.take(count)
            .map(|(place, why)| Guess { place, why, progress: self.progress(&board, place) })
            .collect()
    }

    /// Of the board that was solved last.
    fn progress(&mut self, board: &Board, place: Place) -> f64 {
        let known = board.neighbours(place, Known::Mine).count() as u8;
        let chances = (known..=known + board.squares[place].unknown).map(|number| {
            let mut next = board.clone();
            next.reveal(place, number);
            let chance = self.scratch[0].share(&mut next, &self.solver);
            if chance > 0.0 {
                self.scratch[0].settle_certain(&mut next);
            }
            if next.safe.is_empty() && next.unknown > 0 { 0.0 } else { chance }
        });
        chances.sum()
    }

    fn play_perfectly(&self, board: &Board, flips: &Flips, budget: &Budget) -> Option<Place> {
        let (most, work) = match budget.effort {
            Effort::Light => LIGHT_ENDGAME,
            _ => ENDGAME,
        };
        let search = |places: &[Place], mines| {
            let layouts = endgame::layouts(board, places, mines, most)?;
            endgame::best_guess(board, places, &layouts, work, budget)
        };
        if (1..=MOST_CELLS).contains(&board.unknown) && self.solver.log_layouts < (most as f64).ln()
        {
            let frontier = &self.solver.frontier;
            let outside =
                board.unknown_places().filter(|&place| frontier.group_of(place).is_none());
            let places: Vec<_> = frontier.places(0..frontier.layers.len()).chain(outside).collect();
            if let Some(place) = search(&places, Some(board.mines as u32)) {
                return Some(place);
            }
        }
        let near = flips.forced.iter().flat_map(|&place| board.neighbours(place, Known::Unknown));
        let is_island = flips.is_region && { near }.all(|place| flips.forced.contains(&place));
        is_island.then(|| search(&flips.forced, None))?
    }

    fn look_ahead(&mut self, board: &Board, flips: &Flips, budget: &Budget) -> Option<Place> {
        let credit = |solver: &Solver, place: Place| {
            1.0 + FLIP_CREDIT * flips.excused[place] / (1.0 - solver.odds(place).mine())
        };
        let (mut scored, mut best) = (Vec::new(), 0.0);
        for place in self.candidates(board, flips) {
            let credit = credit(&self.solver, place);
            let (scratch, floor) = (&mut self.scratch[..1], CLOSE_SCORE * best / credit);
            let score = credit * outlook(board, &self.solver, scratch, place, floor, budget);
            // A look that was cut short gives too low a figure.
            if budget.expired() {
                break;
            }
            scored.push((place, score));
            best = score.max(best);
        }

        scored.order_by(|a, b| b.1.total_cmp(&a.1));
        scored.retain(|&(_, score)| score >= CLOSE_SCORE * best);
        scored.truncate(if budget.effort == Effort::Light { 1 } else { FINALISTS });
        if scored.len() > 1 {
            let mut deeper = scored.clone();
            for (place, score) in &mut deeper {
                *score += DEEP_WEIGHT
                    * credit(&self.solver, *place)
                    * outlook(board, &self.solver, &mut self.scratch, *place, 0.0, budget);
            }
            if !budget.expired() {
                scored = deeper;
            }
        }

        scored.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
    }

    /// The cells worth a look, the safest first.
    fn candidates(&self, board: &Board, flips: &Flips) -> Vec<Place> {
        let is_outside = |place: Place| self.solver.frontier.group_of(place).is_none();
        let safety = |place: Place| 1.0 - self.solver.odds(place).mine() + flips.excused[place];
        let mut places = flips.forced.clone();
        if places.is_empty() {
            let (mut outside, edge): (Vec<_>, Vec<_>) =
                board.unknown_places().partition(|&place| is_outside(place));
            // A number says most where few of its neighbours are wholly unknown.
            outside.order_by_key(|&place| {
                board
                    .neighbours(place, Known::Unknown)
                    .map(|near| if is_outside(near) { 4 } else { 1 })
                    .sum::<u8>()
            });
            outside.retain(|&place| !is_dead(board, place) || edge.is_empty());
            places = edge.into_iter().chain(outside.into_iter().take(OUTSIDE_CANDIDATES)).collect();
            if places.iter().any(|&place| !is_dead(board, place)) {
                places.retain(|&place| !is_dead(board, place));
            }
        }
        places.order_by(|&a, &b| safety(b).total_cmp(&safety(a)));
        let least = places.first().map_or(0.0, |&safest| safety(safest) * NEARLY_AS_SAFE);
        places
            .into_iter()
            .take_while(|&place| safety(place) >= least)
            .take(MOST_CANDIDATES)
            .collect()
    }
}

/// The worth of each number that `place` may show, weighed by its chance. It looks one click ahead
/// for each of `deeper`, and gives up with a low figure once `floor` cannot be passed or time is up.
fn outlook(
    board: &Board,
    solved: &Solver,
    deeper: &mut [Solver],
    place: Place,
    floor: f64,
    budget: &Budget,
) -> f64 {
    let (Some(mine), [solver, deeper @ ..]) = (solved.chance(board, place), deeper) else {
        return 0.0;
    };
    let (mut unseen, mut worth) = (1.0 - mine, 0.0);
    let known = board.neighbours(place, Known::Mine).count() as u8;
    for number in known..=known + board.squares[place].unknown {
        if unseen < 1e-4 || worth + unseen * PROGRESS[2] <= floor || budget.expired() {
            break;
        }
        let mut next = board.clone();
        next.reveal(place, number);
        let chance = solver.share(&mut next, solved);
        let is_foregone = mine > 0.0 && chance > 1.0 - mine - 1e-9;
        if chance > 0.0 {
            worth += chance
                * if is_foregone { 0.5 } else { worth_of(&mut next, solver, deeper, budget) };
            unseen -= chance;
        }
    }
    worth
}

/// About 1 for a board with a safe cell, and else the safety of its next guess.
fn worth_of(board: &mut Board, solved: &Solver, deeper: &mut [Solver], budget: &Budget) -> f64 {
    solved.settle_certain(board);
    let mut useful = board.safe.iter().copied().filter(|&place| !is_dead(board, place));
    match (useful.next(), useful.count()) {
        (Some(only), 0) if !deeper.is_empty() => {
            return outlook(board, solved, deeper, only, 0.0, budget);
        }
        (Some(_), others) => return PROGRESS[others.min(2)],
        (None, _) if board.unknown == 0 => return PROGRESS[2],
        (None, _) => {}
    }
    let is_alive = |place: &Place| board.is_unknown(*place) && !is_dead(board, *place);
    let outside = Some(1.0 - solved.outside.mine()).filter(|_| solved.outside_cells > 0);
    let mut safest = [(outside.unwrap_or(0.5), None); 2];
    for (group, odds) in solved.frontier.groups.iter().zip(&solved.groups) {
        let safety = 1.0 - odds.mine();
        if safety > safest[1].0
            && let Some(place) = group.places.iter().find(is_alive)
        {
            safest[1] = (safety, Some(place));
            safest.order_by(|a, b| b.0.total_cmp(&a.0));
        }
    }
    let guess = safest[0].0 + (safest[1].0 - safest[0].0) * SECOND_GUESS;
    if deeper.is_empty() {
        return guess;
    }
    let places = safest.into_iter().filter_map(|(_, place)| place);
    places.fold(outside.unwrap_or(0.5) * OUTSIDE_OUTLOOK, |best, place| {
        best.max(outlook(board, solved, deeper, place, best, budget))
    }) * DEEP_REFUND
}

/// Whether a covered cell's number is plainly known already: it has no unknown neighbour, or the
/// same ones as some open number.
fn is_dead(board: &Board, place: Place) -> bool {
    let Some(first) = board.neighbours(place, Known::Unknown).next() else { return true };
    board.neighbours(first, Known::Clue).any(|clue| {
        let around = board.around(clue);
        let itself = u8::from(board.is_unknown(place) && around.contains(&place));
        board.squares[clue].unknown == board.squares[place].unknown + itself
            && board.neighbours(place, Known::Unknown).all(|near| around.contains(&near))
    })
}
