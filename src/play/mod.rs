//! What runs any game for a person: views, sessions, playback, matches and background work.

mod animation;
mod any_game;
mod any_replay;
mod any_setup;
#[cfg(test)]
pub mod conformance;
mod control;
mod cursor;
mod document;
mod draw_context;
mod elo;
mod game;
mod key;
mod matches;
mod playback;
mod prompts;
mod seat;
mod session;
mod simulation;
mod task;
mod view;

pub use animation::*;
pub use any_game::*;
pub use any_replay::*;
pub use any_setup::*;
pub use control::*;
pub use cursor::*;
pub use document::*;
pub use draw_context::*;
pub use elo::*;
pub use game::*;
pub use key::*;
pub use matches::*;
pub use playback::*;
pub use prompts::*;
pub use seat::*;
pub use session::*;
pub use simulation::*;
pub use task::*;
pub use view::*;
