//! `cargo bench` prints each figure beside its peer's from the same run.
//! It fails if a figure misses its limit.
//! `cargo bench -- WORD` runs only the groups whose name holds WORD.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod allocator;
#[cfg(target_os = "linux")]
mod blitter;
#[cfg(target_os = "linux")]
mod desktop;
mod frames;
mod gomoku;
mod history;
mod learning;
mod mines;
mod portable;
mod replays;
mod table;
mod tetris;

use std::process::ExitCode;

use table::Table;

type Group = fn(&mut Table);

const GROUPS: &[(&str, Group)] = &[
    #[cfg(target_os = "linux")]
    ("blitter", blitter::run),
    ("frames", frames::run),
    #[cfg(target_os = "linux")]
    ("latency", desktop::latency::run),
    #[cfg(target_os = "linux")]
    ("footprint", desktop::footprint::run),
    #[cfg(target_os = "linux")]
    ("beat", desktop::beat::run),
    ("replays", replays::run),
    ("learning", learning::run),
    ("history", history::run),
    ("mines", mines::run),
    ("tetris", tetris::run),
    ("gomoku", gomoku::run),
    ("portable", portable::run),
    ("chances", gomoku::chances),
    ("study", gomoku::study),
];

fn main() -> ExitCode {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    #[cfg(target_os = "linux")]
    if words == [desktop::latency::STOCK_LOOP] {
        desktop::latency::stock_loop();
        return ExitCode::SUCCESS;
    }
    let mut table = Table::default();
    for (name, run) in GROUPS {
        if words.is_empty() || words.iter().any(|word| name.contains(word.as_str())) {
            eprintln!("Measuring {name}...");
            run(&mut table);
        }
    }
    table.print();
    if table.missed_limits == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
