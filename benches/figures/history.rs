//! How soon the charts of a long history open.

use arcade320::workloads::{fill_store, lengthen_history, opening_charts};

use crate::table::Against::Limit;
use crate::table::{Samples, Table, time};

pub fn run(table: &mut Table) {
    for [game, setup] in
        [["mines", "level=intermediate"], ["tetris", "mode=dig"], ["gomoku", "level=2 coach=2"]]
    {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        fill_store(folder.path(), &[[game, setup]], 40);
        lengthen_history(folder.path(), 100_000);
        let mut open = opening_charts(folder.path(), game);
        let times = Samples::from_iter((0..9).map(|_| time(&mut open)));
        table.time(
            &format!("Open the charts of 100,000 games, {game}, median of 9"),
            times.median(),
            Limit(0.1),
        );
    }
}
