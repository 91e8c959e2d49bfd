//! The bot's search, which knows nothing of keys or time.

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

pub use network::Network;
pub use reach::perft;
pub use reach::{Placement, placements};
pub use search::{Aim, Choice, Question, Search, WIDEST};
pub use stack::Stack;
pub use state::State;

use std::sync::LazyLock;

impl Stack {
    pub fn of(matrix: &super::rules::Matrix) -> Self {
        Self::from_fn(|x, y| matrix.rows[y][x].is_some())
    }
}

pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::decode(crate::model::weights!("tetris.net")));
