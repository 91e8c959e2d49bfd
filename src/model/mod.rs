//! What a game is: its rules, setup, replay, coach and formats. No pixel, key, clock or thread.

mod budget;
mod choice;
mod coach;
mod facts;
mod format;
mod grid;
mod history;
mod mouse;
mod openings;
mod parsing;
mod progress;
mod protocol;
mod random;
mod replay;
mod replay_file;
mod rules;
mod score;
#[cfg(any(test, fuzzing))]
pub mod scripted;
mod setup;
mod size_budget;
mod time;

pub use budget::*;
pub use choice::*;
pub use coach::*;
pub use facts::*;
pub use format::*;
pub use grid::*;
pub use history::*;
pub use mouse::*;
pub use openings::*;
pub use parsing::*;
pub use progress::*;
pub use protocol::*;
pub use random::*;
pub use replay::*;
pub use replay_file::*;
pub use rules::*;
pub use score::*;
pub use setup::*;
pub use size_budget::*;
pub use time::*;
