//! What the games' study boards share.

mod analysis;
mod context;
mod controls;
mod editor;
mod open_study;

pub use analysis::*;
pub use context::*;
pub use controls::*;
pub use editor::*;
pub use open_study::*;
