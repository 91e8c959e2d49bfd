//! What the app asks of its host, and what it hears back.

use super::perf_overlay::ThinkStats;
use super::store::{StoreEvent, StoreRequest};
use crate::play::{Answer, Order};
use crate::sound::Cue;

pub enum Effect {
    Play { cue: Cue, volume: f32 },
    Work(Order),
    Store(StoreRequest),
    Scale(u8),
    FullScreen(bool),
    Quit,
}

pub enum HostEvent {
    Store(StoreEvent),
    /// With the figures of a coach's answer.
    Answer(Answer, Option<ThinkStats>),
    Speaker {
        is_found: bool,
    },
}
