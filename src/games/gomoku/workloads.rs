//! Gomoku's work for the benchmarks, and its training.

use super::bot::training::{Round, train};
use super::bot::{Purpose, Thinker};
use super::rules::{Action, Gomoku};
use super::setup::GomokuSetup;
use crate::engine::coach::{Budget, Effort};
use crate::engine::grid::Cell;
use crate::engine::rules::{Rules, Side};
use crate::engine::task::Pending;

/// Searches a freestyle position for `time` ms of `clock`. Returns the move and the nodes.
pub fn search_gomoku(moves: &[[u8; 2]], time: u64, clock: &dyn Fn() -> u64) -> ([u8; 2], u64) {
    let (mut game, mut tasks) = (Gomoku::new(&GomokuSetup::default(), 0), Vec::new());
    for &[x, y] in moves {
        game.apply(&Action::Place(Cell::new(x, y)), &mut Vec::new()).expect("the moves are legal");
    }
    let think = move |budget: &Budget| {
        let mut board = game.sight(Side::Player).board();
        Thinker::default().think(&mut board, Purpose::Move, u64::MAX, budget)
    };
    let pending = Pending::start(&mut tasks, Effort::Timed(time), think);
    tasks.into_iter().for_each(|task| _ = task(clock));
    let thought = pending.take().flatten().expect("there is a move");
    (thought.finding.best.cell().into(), thought.nodes)
}

/// Makes `assets/gomoku.net` from nothing. `checkpoint` is given each file on the way, with a report.
pub fn train_gomoku(checkpoint: impl FnMut(&[u8], String)) {
    let round = |games, nodes, memory, epochs| Round { games, nodes, memory, epochs };
    let rounds = [
        round(400, 300, 400, 10),
        round(800, 600, 1000, 8),
        round(1500, 1000, 2000, 8),
        round(3000, 1500, 4000, 8),
        round(5000, 3000, 7000, 8),
        round(8000, 4000, 13_000, 8),
    ];
    train(&rounds, checkpoint);
}
