//! Makes a game's puzzles again, from its coach's play: `cargo run --release --example puzzles GAME`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let game = std::env::args().nth(1).unwrap_or_default();
    let report =
        |wanted: &[&str], count| println!("{count} so far. Still wanted: {}", wanted.join(", "));
    let Some(set) = arcade320::workloads::generate_puzzles(&game, report) else {
        eprintln!("usage: puzzles mines|tetris|gomoku");
        return ExitCode::from(2);
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/puzzles/{game}.txt"));
    std::fs::write(path, set).expect("assets/ can be written");
    ExitCode::SUCCESS
}
