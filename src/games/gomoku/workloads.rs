//! Gomoku's work for the benchmarks, and its training.

pub(crate) use super::lessons::GENERATOR as GOMOKU_PUZZLES;

use super::coach::analyst::GomokuAnalyst;
use super::rules::Position;
use super::rules::{Action, Gomoku, GomokuSetup};
use super::solver::training::{Round, train};
use super::solver::{Purpose, Searcher};
use crate::model::Analyst;
use crate::model::{Budget, Effort, Rules, Side, ThinkClock, Threads};

fn position(moves: &[[u8; 2]]) -> Position {
    let mut game = Gomoku::new(&GomokuSetup::default(), 0);
    for &cell in moves {
        game.apply(game.actor(), &Action::Place(cell.into()), &mut Vec::new())
            .expect("the moves are legal");
    }
    game.observe(Side::First)
}

/// The first round of a study's analysis, by a coach that has just started. Returns its candidates.
pub fn survey_gomoku(moves: &[[u8; 2]]) -> usize {
    GomokuAnalyst::default().analyse(&position(moves), 0, &Budget::STEADY).finding.candidates.len()
}

/// Searches a freestyle position for `time` ms of `clock`. Returns the move and the nodes.
pub fn search_gomoku(moves: &[[u8; 2]], time: u64, clock: &dyn ThinkClock) -> ([u8; 2], u64) {
    let (mut board, budget) =
        (position(moves).board(), Budget { effort: Effort::Timed(time), clock });
    let result = Searcher::default()
        .think(&mut board, Purpose::Move, u64::MAX, &budget)
        .expect("there is a move");
    (result.finding.best.cell().into(), result.nodes)
}

/// Makes `assets/gomoku.net` from nothing. `checkpoint` is given each file on the way, with a report.
pub fn train_gomoku(threads: Threads, checkpoint: impl FnMut(&[u8], String)) {
    let round = |games, nodes, memory, epochs| Round { games, nodes, memory, epochs };
    let rounds = [
        round(400, 300, 400, 10),
        round(800, 600, 1000, 8),
        round(1500, 1000, 2000, 8),
        round(3000, 1500, 4000, 8),
        round(5000, 3000, 7000, 8),
        round(8000, 4000, 13_000, 8),
    ];
    train(&rounds, threads, checkpoint);
}
