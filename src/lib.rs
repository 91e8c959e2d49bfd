//! Minesweeper, Tetris, Snake and Gomoku in one 320x240 window.
//!
//! The program's interface is its command line, so the library offers only [`run`].
//! `docs/architecture.md` maps the modules.

mod app;
mod cli;
mod cpu;
mod desktop;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod gfx;
mod model;
mod play;
mod sound;
#[cfg(test)]
mod testing;
mod text;
mod ui;
#[doc(hidden)]
pub mod workloads;

pub use cli::run;
