//! The odds of every cell of a position: exact, or estimated when that is too much work.

use super::Solver;
use super::board::{Board, Impossible, Known};
use super::frontier::Unsolved;
use crate::games::mines::rules::Position;
use crate::model::{Cell, Grid};

pub struct Analysis {
    /// With all that is certain settled.
    pub board: Board,
    /// The chance of a mine; `None` for an open cell.
    pub chances: Grid<Option<f64>>,
    pub exact: bool,
}

impl Analysis {
    pub fn of(position: &Position, solver: &mut Solver) -> Result<Self, Impossible> {
        let mut board = Board::new(position);
        match solver.solve(&mut board) {
            Ok(()) => {
                let chances =
                    Grid::from_fn(board.extent, |cell| solver.chance(&board, board.place(cell)));
                solver.settle_certain(&mut board);
                Ok(Self { board, chances, exact: true })
            }
            Err(Unsolved::TooHard) => Ok(Self { chances: estimate(&board), board, exact: false }),
            Err(Unsolved::Impossible(cause)) => Err(cause),
        }
    }

    pub fn safest(&self) -> Option<Cell> {
        let covered = self.chances.cells_where(|chance| chance.is_some_and(|chance| chance < 1.0));
        covered.min_by(|&a, &b| self.safety(b).total_cmp(&self.safety(a)))
    }

    pub fn safety(&self, cell: Cell) -> f64 {
        1.0 - self.chances[cell].unwrap_or(0.0)
    }

    pub fn is_safe(&self, cell: Cell) -> bool {
        self.board.squares[self.board.place(cell)].known == Known::Safe
    }
}

/// Scales the odds around each number, and of the whole board, in turn until their sums fit.
/// It never claims certainty that the one-number rules did not give.
fn estimate(board: &Board) -> Grid<Option<f64>> {
    const ROUNDS: usize = 40;
    let mut chances = vec![0.5; board.squares.len()];
    let mut fit = |places: &[usize], mines: f64| {
        let sum: f64 = places.iter().map(|&place| chances[place]).sum();
        let (up, down) = (mines / sum, (places.len() as f64 - mines) / (places.len() as f64 - sum));
        for &place in places {
            let mined = chances[place] * up;
            chances[place] = (mined / (mined + (1.0 - chances[place]) * down)).clamp(0.01, 0.99);
        }
    };
    let (unknown, mut near): (Vec<_>, Vec<_>) = (board.unknown_places().collect(), Vec::new());
    for _ in 0..ROUNDS {
        fit(&unknown, board.mines.into());
        for &clue in &board.clues {
            near.clear();
            near.extend(board.neighbours(clue, Known::Unknown));
            fit(&near, board.squares[clue].need.into());
        }
    }
    Grid::from_fn(board.extent, |cell| match board.squares[board.place(cell)].known {
        Known::Unknown => Some(chances[board.place(cell)]),
        Known::Mine => Some(1.0),
        Known::Safe => Some(0.0),
        Known::Clue | Known::Blank => None,
    })
}
