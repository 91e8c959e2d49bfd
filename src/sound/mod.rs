//! Cues, and the mixer that a host pulls their samples from. Knows no device.

mod cue;
mod mixer;

pub use cue::{Cue, Note, RATE};
pub use mixer::Mixer;
