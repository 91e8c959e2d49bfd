//! Gomoku's work for the benchmarks, and its training.

use super::coach::analyst::GomokuAnalyst;
pub(crate) use super::lessons::GENERATOR as GOMOKU_PUZZLES;
use super::rules::{Action, Gomoku, GomokuSetup, Position};
use super::solver::training::{Round, train, trial};
use super::solver::{NETWORKS, Purpose, Searcher, weights_file};
use crate::model::{Analyst, Budget, Effort, Rules, Side, ThinkClock, Threads};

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

/// A game of the coach against itself, under each rule in turn.
pub fn gomoku_chances(nodes: u64, number: u64) -> trial::Outcome {
    trial::game([&NETWORKS; 2], nodes, number)
}

/// Improves `assets/gomoku.net`. `checkpoint` is given each file on the way, with a report.
pub fn train_gomoku(threads: Threads, checkpoint: impl FnMut(&[u8], String)) {
    let round = |rate| Round {
        games: 30_000,
        nodes: 2000,
        memory: 90_000,
        epochs: 6,
        rate,
        trial_games: 2000,
    };
    train(weights_file(), &[0.004, 0.008, 0.008].map(round), threads, checkpoint);
}
