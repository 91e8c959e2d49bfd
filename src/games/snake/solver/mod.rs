//! Safe ways through the garden.

mod circuit;
mod duel;
mod exposure;
mod flood;
mod lanes;
mod planner;
mod survival;
mod trail;

pub use circuit::Circuit;
pub use duel::Duel;
pub use lanes::{Id, Lanes};
pub use planner::Planner;
pub use survival::Survival;
pub use trail::Trail;
