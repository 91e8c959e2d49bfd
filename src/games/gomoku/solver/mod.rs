//! The engine, which knows nothing of levels, clocks or protocols.

mod board;
mod fours;
mod network;
mod node;
mod opening;
mod order;
mod point;
mod profile;
mod root;
mod search;
mod searcher;
mod shape;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
pub mod training;
mod tuning;

pub use board::Board;
pub use network::Network;
pub use opening::even_opening;
pub use order::LOGIT_OF_URGE;
pub use point::Point;
pub use root::Finding;
pub use searcher::{Purpose, SearchResult, Searcher};
pub use tactics::Situation;

use std::sync::{Arc, LazyLock};

pub static NETWORK: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::decode(crate::model::late_asset!("gomoku.net"))));

impl super::rules::Position {
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.rule, self.extent, Arc::clone(&NETWORK));
        for turn in &self.turns {
            match *turn {
                Some(cell) => board.play(cell.into()),
                None => board.pass(),
            }
        }
        board
    }
}
