//! Minesweeper, Tetris, Snake and Gomoku in one 320x240 window.
//!
//! The program's interface is its command line, so the library offers only [`run`].
//! `docs/architecture.md` maps the modules.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests read their data"))]
// What only the command line needs is left to the linker.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

/// Checked in the tests, and left out of the program.
macro_rules! assert_in_tests {
    ($($argument:tt)+) => {
        if cfg!(any(test, fuzzing)) {
            assert!($($argument)+);
        }
    };
}

mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod cpu;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod gfx;
mod model;
mod packed;
mod play;
mod sound;
#[cfg(test)]
mod testing;
mod text;
mod ui;
// Compiled everywhere, so that the usual tests and lints see it.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod web;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod workloads;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
