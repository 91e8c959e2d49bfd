//! The bot's search, which knows nothing of keys or time.

pub mod classic;
pub mod clear_setup;
mod features;
mod network;
pub mod perfect_clear;
mod plane;
mod reach;
mod search;
mod stack;
mod state;
#[cfg(test)]
mod tests;
pub mod training;

use std::sync::LazyLock;

pub use reach::{Placement, perft, placements};
pub use search::{Aim, Choice, Question, Search, WIDEST};
pub use stack::Stack;
pub use state::State;

impl Stack {
    pub fn of(matrix: &super::rules::Matrix) -> Self {
        Self::from_fn(|x, y| matrix.rows[y][x].is_some())
    }
}

/// It gives the lines of attack to come.
pub type Network = network::Network<State, 64>;

pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::decode(crate::model::late_asset!("tetris.net")));
