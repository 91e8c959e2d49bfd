//! How soon an exercise opens, and a hint comes.

use arcade320::workloads::{Coached, each_exercise};

use crate::table::Against::Limit;
use crate::table::{Samples, Table, time};

pub fn run(table: &mut Table) {
    for (game, setup, pace) in [
        ("mines", "level=expert", 900),
        ("tetris", "", 700),
        ("snake", "", 9000),
        ("gomoku", "level=5", 700),
    ] {
        let (mut opening, mut hints) = (Vec::new(), Vec::new());
        each_exercise(game, &mut |work| opening.push(time(work)), &mut |work| {
            hints.push(time(work))
        });
        let in_games = (0..200).filter_map(|seed| {
            let mut coached = Coached::new(game, setup, seed, None);
            coached.play(pace * (1 + seed % 20)).then(|| time(|| coached.hint()))
        });
        for (work, times, limit) in [
            ("Open an exercise", opening, 0.05),
            ("Hint in an exercise", hints, 0.1),
            ("Hint in a game", in_games.collect(), 0.1),
        ] {
            table.time(
                &format!("{work}, {game}, worst of {}", times.len()),
                Samples::from_iter(times).worst(),
                Limit(limit),
            );
        }
    }
}
