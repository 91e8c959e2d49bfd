//! The Minesweeper coach. It is handed a [`Position`], which holds no layout.

pub mod analyst;
mod explain;
mod hunt;
mod review;
#[cfg(test)]
pub mod tests;

pub use explain::deduced;
pub use review::percent;
use serde::{Deserialize, Serialize};

use super::rules::{Action, MinesSetup, Minesweeper, Position, Promise, Tile};
use super::solver::{
    Analysis, Board, Guesser, Impossible, Known, Solver, Why, deduction, distance, proof,
};
use crate::model::{
    Budget, Cell, Coach, Explanation, Extent, Grid, HintStage, Mark, Millis, NoAdvice, Plan,
    Replay, Review, Rules, Side, Strength,
};

const PACE: Millis = 110;
/// Slow enough to be followed.
const HUNTING_PACE: Millis = 600;
/// A plan stays near the last click, and is short so that it uses what its clicks reveal.
const PLAN_CLICKS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advice {
    pub best: Cell,
    /// Whether `best` is proved safe.
    pub safe: bool,
    /// False when the position was too hard, and the odds are an estimate.
    pub exact: bool,
    /// The numbers that prove `best` safe.
    pub proof: Vec<Cell>,
    /// Whether that proof also needs the count of mines.
    pub proof_uses_count: bool,
    pub p: Grid<Option<f64>>,
    pub proven_safe: Vec<Cell>,
    pub proven_mines: Vec<Cell>,
    pub explanation: Explanation,
}

impl From<Impossible> for NoAdvice {
    fn from(cause: Impossible) -> Self {
        Self::Because(cause.to_string())
    }
}

#[derive(Default)]
pub struct MinesCoach {
    solver: Solver,
    guesser: Guesser,
    last_click: Cell,
}

/// A corner is the likeliest cell to open an area. Where an opening is promised, one a little way
/// in reveals more.
fn first_click(extent: Extent, promise: Promise) -> Cell {
    let inset = match promise {
        Promise::OpeningAt(cell) => return cell,
        Promise::Safe => 0,
        _ if extent.area() > 256 => 3,
        _ => 2,
    };
    Cell::new(inset.min(extent.width / 2), inset.min(extent.height / 2))
}

pub fn is_stalled(position: &Position) -> bool {
    let mut board = Board::new(position);
    board.propagate().is_ok() && board.safe.is_empty()
}

impl MinesCoach {
    pub fn odds(&mut self, position: &Position) -> Grid<Option<f64>> {
        Analysis::of(position, &mut self.solver).expect("the position is possible").chances
    }

    /// The best cell of a position where none is safe.
    fn guess(&mut self, analysis: &Analysis, budget: &Budget) -> Result<(Cell, Why), NoAdvice> {
        let searched = analysis.exact.then(|| self.guesser.best(&analysis.board, budget)).flatten();
        searched
            .map(|(place, why)| (analysis.board.cell(place), why))
            .or_else(|| Some((analysis.safest()?, Why::Safest)))
            .ok_or(NoAdvice::GameOver)
    }

    /// Safe cells to open and known mines to flag, or else one guess.
    fn next_cells(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<(Board, Vec<Cell>), NoAdvice> {
        let mut board = Board::new(position);
        if let Some(promise) = position.promise {
            let first = first_click(board.extent, promise);
            return Ok((board, vec![first]));
        }
        board.propagate()?;
        if board.safe.is_empty() {
            let analysis = Analysis::of(position, &mut self.solver)?;
            if analysis.board.safe.is_empty() {
                return Ok((board, vec![self.guess(&analysis, budget)?.0]));
            }
            board = analysis.board;
        }
        let unflagged = position.tiles.cells_where(|&tile| tile == Tile::Covered);
        let mines = unflagged.filter(|&cell| board.squares[board.place(cell)].known == Known::Mine);
        let cells = board.safe.iter().map(|&place| board.cell(place)).chain(mines).collect();
        Ok((board, cells))
    }
}

/// The part of an [`Advice`] that depends on how its cell was found.
struct Reasoning {
    explanation: Explanation,
    proof: Vec<Cell>,
    proof_uses_count: bool,
    safe: bool,
}

impl Coach<Minesweeper> for MinesCoach {
    type Advice = Advice;

    fn explanation(advice: &Advice) -> &Explanation {
        &advice.explanation
    }

    fn advise(&mut self, position: &Position, budget: &Budget) -> Result<Advice, NoAdvice> {
        let (hunted, analysis) = match position.is_hunt {
            true => self
                .hunt(position, Strength::BEST)
                .map(|(cell, analysis)| (Some(cell), analysis))?,
            false => (None, Analysis::of(position, &mut self.solver)?),
        };
        let has_safe = !analysis.board.safe.is_empty() || !analysis.exact;
        let unproved = |explanation, safe| Reasoning {
            explanation,
            proof: Vec::new(),
            proof_uses_count: false,
            safe,
        };
        let Reasoning { explanation, proof, proof_uses_count, safe } = if let Some(cell) = hunted {
            unproved(hunt::explain(position, cell, &analysis), analysis.is_safe(cell))
        } else if let Some(promise) = position.promise {
            unproved(explain::start(first_click(position.tiles.extent(), promise)), true)
        } else if let Some(chain) =
            has_safe.then(|| deduction::simplest(position, budget)).flatten()
        {
            Reasoning {
                explanation: explain::deduced(&chain, position),
                proof: chain.numbers(),
                proof_uses_count: chain.key().rule == deduction::Rule::Count,
                safe: true,
            }
        } else if let Some(proof) = proof::simplest(position, &analysis.board, budget) {
            Reasoning {
                explanation: explain::case_split(&proof),
                proof: proof.numbers,
                proof_uses_count: proof.uses_count,
                safe: true,
            }
        } else {
            let (cell, why) = self.guess(&analysis, budget)?;
            unproved(explain::guess(cell, why, &analysis), false)
        };
        let (best, board) = (explanation[HintStage::Move].cells[0], &analysis.board);
        let known = |wanted| {
            board
                .extent
                .cells()
                .filter(|&cell| board.squares[board.place(cell)].known == wanted)
                .collect()
        };
        let (proven_safe, proven_mines, mut p) =
            (known(Known::Safe), known(Known::Mine), analysis.chances);
        // Where the odds are only estimates, a deduction may know better.
        if !proof.is_empty() {
            p[best] = Some(0.0);
        }
        Ok(Advice {
            best,
            safe,
            exact: analysis.exact,
            proof,
            proof_uses_count,
            p,
            proven_safe,
            proven_mines,
            explanation,
        })
    }

    fn plan(
        &mut self,
        position: &Position,
        strength: Strength,
        budget: &Budget,
    ) -> Result<Plan<Action>, NoAdvice> {
        if position.is_hunt {
            return Ok(Plan::paced(HUNTING_PACE, [Action::Open(self.hunt(position, strength)?.0)]));
        }
        let (board, mut cells) = self.next_cells(position, budget)?;
        let mut actions = Vec::new();
        for _ in 0..PLAN_CLICKS.min(cells.len()) {
            let nearest =
                (0..cells.len()).min_by_key(|&index| distance(cells[index], self.last_click));
            let cell = cells.swap_remove(nearest.unwrap_or(0));
            let mine = board.squares[board.place(cell)].known == Known::Mine;
            actions
                .extend((mine || position.tiles[cell] == Tile::Flag).then_some(Action::Flag(cell)));
            actions.extend((!mine).then_some(Action::Open(cell)));
            self.last_click = cell;
        }
        Ok(Plan::paced(PACE, actions))
    }

    fn review(&mut self, replay: &Replay<Minesweeper>, budget: &Budget) -> Review {
        let marks = if replay.setup.hunt.is_some() {
            hunt::missed_mines(replay, &mut self.solver, budget)
        } else {
            self.judge_clicks(replay, 0, budget)
        };
        Review { marks, ..Review::default() }
    }

    fn post_mortem(&mut self, replay: &Replay<Minesweeper>, budget: &Budget) -> Option<Mark> {
        let last = replay.actions.len().checked_sub(1).filter(|_| replay.setup.hunt.is_none())?;
        self.judge_clicks(replay, last, budget).pop()
    }
}

/// Plays a game by its hints alone, and shows each to `see`.
pub fn hinted_game(setup: MinesSetup, seed: u64, mut see: impl FnMut(&Minesweeper, &Advice)) {
    let (mut game, mut coach) = (Minesweeper::new(&setup, seed), MinesCoach::default());
    while game.ending().is_none() {
        let advice =
            coach.advise(&game.observe(Side::First), &Budget::STEADY).expect("the game is on");
        see(&game, &advice);
        let open = Action::Open(advice.best);
        for action in game.prelude(&open).into_iter().chain([open]) {
            game.apply(Side::First, &action, &mut Vec::new()).expect("a hint is legal");
        }
    }
}
