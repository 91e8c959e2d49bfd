//! Dealing boards that logic alone can finish.
//!
//! A random board is played by the solver. Wherever it gets stuck, a mine trades places with a cell
//! close by, and play goes on. The board is accepted only after a whole game with no such change.
//! Mines move only a step or two, so they stay spread as evenly as they were dealt.

use super::Solver;
use super::board::{Board, Known, Place};
use crate::games::mines::rules::{Layout, Position, Tile};
use crate::model::{Budget, Cell, Extent, Grid, Random};

/// Games played on one deal before another is tried, and deals tried before giving up.
const PASSES: usize = 60;
const DEALS: usize = 300;
/// How far a mine may move.
const REACH: i32 = 2;

struct Dealer<'a> {
    blank: Board,
    first: Cell,
    /// By place.
    mines: Vec<bool>,
    solver: Solver,
    random: &'a mut Random,
}

/// `None` if it is cancelled or none is found, which the limit on a setup's density is there to prevent.
pub fn no_guess_layout(
    extent: Extent,
    mines: usize,
    first: Cell,
    random: &mut Random,
    budget: &Budget,
) -> Option<Layout> {
    let position = Position {
        tiles: Grid::filled(extent, Tile::Covered),
        mines: mines as u16,
        promise: None,
        is_hunt: false,
    };
    let mut dealer = Dealer {
        blank: Board::new(&position),
        first,
        mines: Vec::new(),
        solver: Solver::default(),
        random,
    };
    for _ in (0..DEALS).take_while(|_| !budget.expired()) {
        dealer.mines = vec![false; dealer.blank.squares.len()];
        for mine in Layout::random(extent, mines, first, true, dealer.random).mines() {
            dealer.mines[dealer.blank.place(mine)] = true;
        }
        if (0..PASSES).take_while(|_| !budget.expired()).any(|_| dealer.play_through()) {
            return Some(Layout::new(
                extent,
                extent.cells().filter(|&cell| dealer.mines[dealer.blank.place(cell)]),
            ));
        }
    }
    None
}

impl Dealer<'_> {
    /// Returns whether the board was finished with no change to it.
    fn play_through(&mut self) -> bool {
        let mut board = self.blank.clone();
        board.settle(board.place(self.first), false);
        for changes in 0..board.squares.len() {
            self.deduce(&mut board);
            if board.unknown == 0 {
                return changes == 0;
            }
            self.move_a_mine(&mut board);
        }
        false
    }

    fn deduce(&mut self, board: &mut Board) {
        loop {
            while let Some(&place) = board.safe.last() {
                let number =
                    board.around(place).into_iter().filter(|&near| self.mines[near]).count();
                board.reveal(place, number as u8);
                let propagated = board.propagate_quickly();
                assert_in_tests!(propagated.is_ok());
            }
            let solved = self.solver.solve(board).is_ok();
            if !(solved && self.solver.settle_certain(board)) && board.safe.is_empty() {
                return;
            }
        }
    }

    /// Swaps a cell at the edge of what is known with a nearby cell of the other kind.
    fn move_a_mine(&mut self, board: &mut Board) {
        let at_edge = |place: Place| board.neighbours(place, Known::Clue).next().is_some();
        let mut stuck: Vec<Place> =
            board.unknown_places().filter(|&place| at_edge(place)).collect();
        if stuck.is_empty() {
            // A wall of mines shuts the rest in, so it is the wall that must give.
            stuck.extend(
                board.unknown_places().flat_map(|place| board.neighbours(place, Known::Mine)),
            );
        }
        let place = self.random.pick(&stuck);
        let (cell, first) = (board.cell(place), self.first);
        let steps = (-REACH..=REACH).flat_map(|dx| (-REACH..=REACH).map(move |dy| (dx, dy)));
        let nearby = steps.filter_map(|(dx, dy)| board.extent.offset(cell, dx, dy));
        let free =
            nearby.filter(|near| near.x.abs_diff(first.x) > 1 || near.y.abs_diff(first.y) > 1);
        let others: Vec<Place> = free
            .map(|near| board.place(near))
            .filter(|&other| self.mines[other] != self.mines[place])
            .collect();
        if !others.is_empty() {
            for place in [place, self.random.pick(&others)] {
                self.mines[place] = !self.mines[place];
                board.rewrite(place, self.mines[place]);
            }
        }
    }
}
