//! The only code that touches a window, a clock, a speaker or the disk.

pub mod clock;
mod console;
pub mod disk;
mod folders;
pub mod link;
mod speaker;
pub mod store;
mod window;
mod workers;

pub use console::{PlayError, play};
pub use folders::Folders;
pub use store::cause;
