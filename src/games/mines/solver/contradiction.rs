//! The fewest numbers that cannot all hold: why a position is impossible, or why a cell is certain.

use super::board::{Board, Impossible, Known};
use super::frontier::Unsolved;
use super::{Solver, distance};
use crate::games::mines::rules::Position;
use crate::model::{Budget, Cell, Order};

pub struct Contradiction {
    /// Without any one of them there would be none.
    pub numbers: Vec<Cell>,
    pub uses_count: bool,
}

/// What is supposed of a covered cell.
#[derive(Clone, Copy)]
pub struct Supposal {
    pub cell: Cell,
    pub is_mine: bool,
}

/// `None` if there is none to be found.
pub fn find(
    position: &Position,
    supposal: Option<Supposal>,
    solver: &mut Solver,
    budget: &Budget,
) -> Option<Contradiction> {
    let whole = Board::new(position);
    let mut fault = |numbers: &[Cell], uses_count: bool| {
        let mut board = whole.clone();
        whole.clues.iter().for_each(|&clue| board.squares[clue].known = Known::Blank);
        numbers.iter().for_each(|&cell| board.squares[whole.place(cell)].known = Known::Clue);
        supposal.into_iter().for_each(|it| board.settle(whole.place(it.cell), it.is_mine));
        if !uses_count {
            if let Err(cause) = board.propagate() {
                return Some(cause);
            }
            // Any count that gets past the first test of it will do.
            board.mines = 0;
        }
        match solver.solve(&mut board) {
            Err(Unsolved::Impossible(cause)) => {
                Some(cause).filter(|&cause| uses_count || cause != Impossible::Count)
            }
            _ => None,
        }
    };
    let mut numbers: Vec<_> = whole.clues.iter().map(|&clue| whole.cell(clue)).collect();
    let (cause, uses_count) = [false, true]
        .into_iter()
        .find_map(|uses_count| Some((fault(&numbers, uses_count)?, uses_count)))?;
    let near = supposal.map(|it| it.cell).or(if let Impossible::Number(cell) = cause {
        Some(cell)
    } else {
        None
    });
    numbers.order_by_key(|&cell| near.map(|near| distance(cell, near)));
    // The nearest few are mostly enough.
    let enough = (0..)
        .map(|power| 1 << power)
        .take_while(|&count| count < numbers.len())
        .find(|&count| fault(&numbers[..count], uses_count).is_some());
    numbers.truncate(enough.unwrap_or(usize::MAX));
    for place in (0..numbers.len()).rev().take_while(|_| !budget.expired()) {
        let number = numbers.remove(place);
        if fault(&numbers, uses_count).is_none() {
            numbers.insert(place, number);
        }
    }
    Some(Contradiction { numbers, uses_count })
}
