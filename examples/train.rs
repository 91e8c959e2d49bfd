//! Makes a coach's weights again, from its own play: `cargo run --release --example train GAME`.
//! The file in `assets/` is replaced at every checkpoint.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let checkpoint = |name: &'static str| {
        move |weights: &[u8], report: String| {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name);
            std::fs::write(path, weights).expect("assets/ can be written");
            println!("{report}");
        }
    };
    match std::env::args().nth(1).as_deref() {
        Some("tetris") => arcade320::workloads::train_tetris(checkpoint("tetris.net")),
        Some("classic") => arcade320::workloads::train_classic(checkpoint("tetris-classic.net")),
        Some("gomoku") => arcade320::workloads::train_gomoku(
            arcade320::workloads::all_cores,
            checkpoint("gomoku.net"),
        ),
        _ => {
            eprintln!("usage: train tetris|classic|gomoku");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
