//! The desktop host: window, speaker, disk, clocks, threads and child processes.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod clipboard;
pub mod clock;
pub mod disk;
mod events;
pub mod link;
mod main_loop;
mod pads;
mod signals;
mod speaker;
#[cfg(test)]
mod tests;
mod window;
mod workers;

pub use main_loop::{PlayError, play};
pub use workers::all_cores;
