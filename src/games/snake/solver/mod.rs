//! Safe ways through the garden.

mod duel;
mod lanes;
mod planner;
mod survival;
mod trail;

pub use lanes::{Id, Lanes};
pub use planner::Planner;
pub use survival::Survival;
pub use trail::Trail;

pub use duel::Duel;
