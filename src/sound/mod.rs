//! Cues, music, and the mixer that a host pulls their samples from. Knows no device.

mod cue;
mod mixer;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

pub use cue::{Cue, Note, RATE, VOICES};
pub use mixer::{Mixer, Music, Sound};
pub use tune::Tune;
