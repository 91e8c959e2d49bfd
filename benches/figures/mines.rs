//! Minesweeper's odds beside ms_toollib, and its no-guess boards beside Tatham's Mines.

use std::process::Command;

use arcade320::workloads::{MidGame, case_splits, deal_no_guess};

use crate::table::Against::{Limit, Peer};
use crate::table::{Samples, Table, best_of, percent, time};

const BOARDS: u64 = 1000;

pub fn run(table: &mut Table) {
    let (ours, theirs): (Vec<f64>, Vec<f64>) =
        (0..).filter_map(MidGame::new).take(500).map(time_odds).unzip();
    let [ours, theirs] = [ours, theirs].map(|times| Samples::from_iter(times).median());
    table.time(
        "Exact odds, expert mid-game, median of 500",
        ours,
        Peer("ms_toollib", Some(theirs)),
    );

    let splits: Vec<_> = (0..BOARDS).flat_map(|seed| case_splits(1_000_000 + seed)).collect();
    let share = splits.iter().filter(|&&split| split).count() as f64 / splits.len() as f64;
    table.row(
        &format!("Case splits among {} safe hints", splits.len()),
        share,
        Limit(0.03),
        percent,
    );

    for (width, height, mines) in [(30, 16, 99), (30, 24, 200)] {
        let ours: Samples =
            (0..BOARDS).map(|seed| time(|| deal_no_guess(width, height, mines, seed))).collect();
        let theirs = tathams_times(&format!("{width}x{height}n{mines}"));
        for (name, figure) in
            [("median", Samples::median as fn(&_) -> _), ("worst", Samples::worst)]
        {
            let work = format!("No-guess board, {width}x{height}/{mines}, {name} of {BOARDS}");
            table.time(&work, figure(&ours), Peer("sgt-mines", theirs.as_ref().map(figure)));
        }
    }
}

fn time_odds(position: MidGame) -> (f64, f64) {
    const COVERED: i32 = 10;
    let rows = position.rows();
    let board: Vec<Vec<i32>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| cell.map_or(COVERED, i32::from)).collect())
        .collect();
    let peer = || {
        let mut board = board.clone();
        ms_toollib::mark_board(&mut board, false).expect("the position is possible");
        ms_toollib::cal_probability_onboard(&board, 99.0).expect("the position is possible").0
    };
    let mut odds = position.odds();
    let agree = odds()
        .into_iter()
        .zip(peer().concat())
        .all(|(ours, theirs)| ours.is_none_or(|ours| (ours - theirs).abs() < 1e-9));
    assert!(agree, "the two must do the same work");
    (best_of(3, odds), best_of(3, peer))
}

/// By its own clock.
fn tathams_times(board: &str) -> Option<Samples> {
    let arguments = ["--time-generation", "--generate", &BOARDS.to_string(), board];
    let run = |program| Command::new(program).args(arguments).output().ok();
    let output =
        String::from_utf8(run("sgt-mines").or_else(|| run("/usr/games/sgt-mines"))?.stdout).ok()?;
    Some(output.lines().filter_map(|line| line.rsplit(' ').next()?.parse().ok()).collect())
}
