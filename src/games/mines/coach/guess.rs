//! Choosing a guess: by exact search when few layouts are left, and else by looking one number
//! ahead for the chance of progress and the safety of the guess after.

use super::board::{Board, Known, Place};
use super::coin_flips::{self, Flips};
use super::endgame::{self, MOST_CELLS};
use super::solver::Solver;
use crate::engine::coach::{Budget, Effort};

pub static P: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
    std::env::var("P")
        .unwrap_or("5000,1000000,0.88,10,1.03,1.06,1.08,0.9,0.2".into())
        .split(',')
        .map(|x| x.parse().unwrap())
        .collect()
});

/// No more cells than this are looked at, which bounds the work on a huge board.
const MOST_CANDIDATES: usize = 80;

#[derive(Default)]
pub struct Guesser {
    solver: Solver,
    scratch: Solver,
}

impl Guesser {
    /// `None` if the position is too hard, or has no unknown cell.
    pub fn best(&mut self, board: &Board, budget: &Budget) -> Option<Place> {
        let mut board = board.clone();
        self.solver.solve(&mut board).ok()?;
        let flips = coin_flips::find(&board, &self.solver, &mut self.scratch);
        self.play_perfectly(&board, &flips, budget)
            .or_else(|| self.look_ahead(&board, &flips, budget))
    }

    fn play_perfectly(&self, board: &Board, flips: &Flips, budget: &Budget) -> Option<Place> {
        let (most, work) = match budget.effort {
            Effort::Light => (200, 20_000),
            _ => (P[0] as usize, P[1] as usize),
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
        let mut best: Option<(Place, f64)> = None;
        for place in self.candidates(board, flips) {
            let safety = 1.0 - self.solver.odds(place).mine();
            let credit = 1.0 + P[7] * flips.excused[place] / safety;
            let floor = best.map_or(0.0, |(_, score)| score);
            let score = credit * self.outlook(board, place, safety, floor / credit);
            if best.is_none() || score > floor + 1e-12 {
                best = Some((place, score));
            }
            if budget.expired() {
                break;
            }
        }
        best.map(|(place, _)| place)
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
            outside.sort_by_cached_key(|&place| {
                board
                    .neighbours(place, Known::Unknown)
                    .map(|near| if is_outside(near) { 4 } else { 1 })
                    .sum::<u8>()
            });
            outside.retain(|&place| !is_dead(board, place) || edge.is_empty());
            places = edge.into_iter().chain(outside.into_iter().take(P[3] as usize)).collect();
            if places.iter().any(|&place| !is_dead(board, place)) {
                places.retain(|&place| !is_dead(board, place));
            }
        }
        places.sort_by(|&a, &b| safety(b).total_cmp(&safety(a)));
        let least = places.first().map_or(0.0, |&safest| safety(safest) * P[2]);
        places
            .into_iter()
            .take_while(|&place| safety(place) >= least)
            .take(MOST_CANDIDATES)
            .collect()
    }

    /// The worth of each number that `place` may show, weighed by its chance. It gives up, with a
    /// figure no higher than `floor`, once that cannot be passed.
    fn outlook(&mut self, board: &Board, place: Place, safety: f64, floor: f64) -> f64 {
        let (mut unseen, mut worth) = (safety, 0.0);
        let known = board.neighbours(place, Known::Mine).count() as u8;
        for number in known..=known + board.squares[place].unknown {
            if unseen < 1e-4 || worth + unseen * P[6] <= floor {
                break;
            }
            let mut next = board.clone();
            next.reveal(place, number);
            let chance = self.scratch.share(&mut next, &self.solver);
            if chance > 0.0 {
                let is_certain = chance > safety - 1e-9;
                worth += chance * if is_certain { 0.5 } else { self.worth(&mut next) };
                unseen -= chance;
            }
        }
        worth
    }

    /// Of the board in `scratch`: about 1 if it has a safe cell, else the safety of its next guess.
    fn worth(&self, board: &mut Board) -> f64 {
        self.scratch.settle_certain(board);
        let useful = board.safe.iter().filter(|&&place| !is_dead(board, place)).count();
        if useful > 0 || board.unknown == 0 {
            return match useful {
                1 => P[4],
                2 => P[5],
                _ => P[6],
            };
        }
        let groups = self.scratch.frontier.groups.iter().zip(&self.scratch.groups);
        let outside =
            Some(1.0 - self.scratch.outside.mine()).filter(|_| self.scratch.outside_cells > 0);
        let [mut first, mut second] = [outside.unwrap_or(0.5); 2];
        for (group, odds) in groups {
            let safety = 1.0 - odds.mine();
            let is_alive = |place: Place| board.is_unknown(place) && !is_dead(board, place);
            if safety > second && group.places.iter().any(is_alive) {
                (first, second) = (first.max(safety), first.min(safety));
            }
        }
        first + (second - first) * P[8]
    }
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
