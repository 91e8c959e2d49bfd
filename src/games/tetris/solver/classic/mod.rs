//! The search for NES rules, where gravity limits a piece's reach and only a tetris pays well.

mod field;
mod reach;
mod search;
pub mod training;

use std::sync::LazyLock;

pub use field::{Field, Speed};
pub use reach::{FRAMES_A_TAP, Gravity, Landing, Tap, landings};
pub use search::Search;

pub type Network = super::network::Network<Field, 32>;

pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::decode(crate::model::late_asset!("tetris-classic.net")));
