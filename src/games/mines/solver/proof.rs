//! Finding a few numbers that are enough to show that a cell is safe.

use super::board::{Board, Known, Place};
use super::frontier::Frontier;
use crate::games::mines::rules::Position;
use crate::model::{Budget, Cell, Order};

/// Proofs are sought for this many of the safe cells, and the shortest is shown.
const CELLS_TRIED: usize = 24;
/// A proof that needs more numbers than this is shown without being thinned.
const MOST_NUMBERS: usize = 256;

pub struct Proof {
    pub cell: Cell,
    pub numbers: Vec<Cell>,
    pub uses_count: bool,
}

struct Prover {
    /// The position with no deduction made.
    fresh: Board,
    frontier: Frontier,
}

/// `solved` is `position` with its safe cells settled.
pub fn simplest(position: &Position, solved: &Board, budget: &Budget) -> Option<Proof> {
    let mut prover = Prover { fresh: Board::new(position), frontier: Frontier::default() };
    // Each try copies the board, so a huge one gets fewer.
    let tries = CELLS_TRIED.min(1 + 20_000 / solved.squares.len());
    let tried = solved.safe.iter().take(tries).enumerate();
    let proofs = tried
        .take_while(|&(index, _)| index == 0 || !budget.expired())
        .map(|(_, &place)| prover.prove(place, budget));
    proofs.min_by_key(|proof| (proof.uses_count, proof.numbers.len()))
}

impl Prover {
    fn prove(&mut self, place: Place, budget: &Budget) -> Proof {
        let cell = self.fresh.cell(place);
        let mut clues = self.fresh.clues.clone();
        clues.order_by_key(|&clue| distance(self.fresh.cell(clue), cell));
        let mut sizes = (2..usize::BITS)
            .map(|power| 1_usize << power)
            .take_while(|&size| size / 4 <= clues.len());
        let enough = sizes.find(|&size| self.forbids_mine(place, &clues[..size.min(clues.len())]));
        clues.truncate(enough.unwrap_or(usize::MAX));
        if enough.is_some() && clues.len() <= MOST_NUMBERS {
            for index in (0..clues.len()).rev().take_while(|_| !budget.expired()) {
                let clue = clues.remove(index);
                if !self.forbids_mine(place, &clues) {
                    clues.insert(index, clue);
                }
            }
        }
        let numbers = clues.into_iter().map(|clue| self.fresh.cell(clue)).collect();
        Proof { cell, numbers, uses_count: enough.is_none() }
    }

    /// Whether a mine at `place` contradicts `clues`, without the count of mines.
    fn forbids_mine(&mut self, place: Place, clues: &[Place]) -> bool {
        let mut board = self.fresh.clone();
        self.fresh.clues.iter().for_each(|&clue| board.squares[clue].known = Known::Blank);
        clues.iter().for_each(|&clue| board.squares[clue].known = Known::Clue);
        board.settle(place, true);
        board.propagate().is_err()
            || matches!(self.frontier.build(&board), Err(super::frontier::Unsolved::Impossible(_)))
    }
}

pub fn distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.x.abs_diff(b.x)).pow(2) + u32::from(a.y.abs_diff(b.y)).pow(2)
}
