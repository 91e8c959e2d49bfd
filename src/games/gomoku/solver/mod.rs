//! The engine, which knows nothing of levels, clocks or protocols.

mod board;
mod fours;

mod layer;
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
mod threat_counts;
pub mod training;
mod tuning;
mod weights;

use std::sync::LazyLock;

pub use board::Board;
pub use network::Networks;
pub use opening::even_opening;
pub use order::LOGIT_OF_URGE;
pub use point::Point;
pub use root::Finding;
pub use searcher::{Purpose, SearchResult, Searcher};
pub use tactics::Situation;

pub fn weights_file() -> &'static [u8] {
    crate::model::late_asset!("gomoku.net")
}

pub static NETWORKS: LazyLock<Networks> = LazyLock::new(|| {
    Networks::new(weights::Factors::decode(weights_file()).expect("the weights fit the network"))
});

impl super::rules::Position {
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.rule, self.extent, &NETWORKS);
        for turn in &self.turns {
            match *turn {
                Some(cell) => board.play(cell.into()),
                None => board.pass(),
            }
        }
        board
    }
}
