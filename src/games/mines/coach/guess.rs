//! Choosing a guess.

use super::board::{Board, Place};
use super::solver::Solver;
use crate::engine::coach::Budget;

#[derive(Default)]
pub struct Guesser {
    solver: Solver,
}

impl Guesser {
    pub fn best(&mut self, board: &Board, _budget: &Budget) -> Option<Place> {
        let mut board = board.clone();
        self.solver.solve(&mut board).ok()?;
        board
            .unknown_places()
            .min_by(|&a, &b| self.solver.odds(a).mine().total_cmp(&self.solver.odds(b).mine()))
    }
}
