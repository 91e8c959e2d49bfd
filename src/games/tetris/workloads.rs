//! Tetris's work for the benchmarks, and its training.

pub(crate) use super::lessons::GENERATOR as TETRIS_PUZZLES;
use super::rules::Shape;
use super::solver::perfect_clear::Problem;
use super::solver::training::{Stage, Trainer};
use super::solver::{self, Aim, Network, Stack};

pub fn perft(queue: &str) -> u64 {
    solver::perft(
        &Stack::default(),
        &queue.chars().filter_map(Shape::of_letter).collect::<Vec<_>>(),
    )
}

/// From an empty field, with the first of `queue` in hand. Returns the positions searched.
pub fn search_tetris(queue: &str, width: usize) -> u64 {
    let (mut search, pieces) =
        (solver::Search::default(), Vec::from_iter(queue.chars().filter_map(Shape::of_letter)));
    search.run(&solver::Question {
        network: &solver::NETWORK,
        state: solver::State { spare: Some(pieces[0]), ..Default::default() },
        queue: &pieces[1..],
        aim: Aim::Attack,
        width,
        allows: &|_| true,
        has_spent: &|_| false,
    });
    search.nodes
}

pub fn dealt(seed: u64, count: usize) -> String {
    let mut position = super::rules::Position::new(seed, 0);
    (0..count).map(|_| position.next_shape().to_string()).collect()
}

/// Whether `queue` can clear `rows` rows. The field is written from the top, with `.` for an empty cell.
pub fn perfect_clear(field: &[&str], queue: &str, rows: u32) -> bool {
    let stack = Stack::from_fn(|x, y| {
        field.iter().rev().nth(y).is_some_and(|row| row.as_bytes()[x] != b'.')
    });
    let pieces: Vec<_> = queue.chars().filter_map(Shape::of_letter).collect();
    solver::perfect_clear::find(
        &Problem { stack, pieces: &pieces, may_hold: true },
        rows,
        &mut || false,
    )
    .is_some()
}

/// Makes `assets/tetris.net` from nothing. `checkpoint` is given each file on the way, with a report.
pub fn train_tetris(mut checkpoint: impl FnMut(&[u8], String)) {
    const COURSES: [Stage; 3] = [
        Stage { aim: Aim::Spins, pieces: 3_000_000, depth: 1, width: 1, rates: [0.005, 0.003] },
        Stage { aim: Aim::Attack, pieces: 3_000_000, depth: 1, width: 1, rates: [0.004, 0.002] },
        Stage { aim: Aim::Attack, pieces: 1_500_000, depth: 3, width: 6, rates: [0.003, 0.0003] },
    ];
    let mut weights = None::<Vec<u8>>;
    for (number, course) in (1..).zip(&COURSES) {
        Trainer::new(1, weights.as_deref().map(Network::decode)).follow(
            course,
            |network, progress| {
                let per_piece = |count: u64| count as f64 / progress.pieces as f64;
                let (attack, top_outs) =
                    (per_piece(progress.attack), 1000.0 * per_piece(progress.top_outs));
                let report = format!(
                    "course {number}: {attack:.3} attack a piece, {top_outs:.2} top outs in 1,000"
                );
                checkpoint(weights.insert(network.encode()), report);
            },
        );
    }
}

/// The same for `assets/tetris-classic.net`.
pub fn train_classic(mut checkpoint: impl FnMut(&[u8], String)) {
    solver::classic::training::train(8_000_000, |network, progress| {
        let share = |count: u64| count as f64 / progress.lines as f64;
        let (tetrises, top_outs) =
            (400.0 * share(progress.tetrises), 1000.0 * share(progress.top_outs));
        checkpoint(
            &network.encode(),
            format!("{tetrises:.0} % of lines in tetrises, {top_outs:.1} top outs in 1,000"),
        );
    });
}
