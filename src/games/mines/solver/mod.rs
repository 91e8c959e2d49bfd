//! What can be worked out from a position: odds, proofs, guesses and no-guess boards.

mod analysis;
mod board;
mod coin_flips;
pub mod contradiction;
pub mod deduction;
mod endgame;
mod frontier;
mod guess;
mod no_guess;
mod odds;
pub mod proof;

pub use analysis::Analysis;
pub use board::{Board, Impossible, Known};
pub use guess::{Guess, Guesser, Why};
pub use no_guess::no_guess_layout;
pub use odds::Solver;
pub use proof::distance;
