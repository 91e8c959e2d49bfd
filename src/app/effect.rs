//! What the app asks of its host, and what it hears back.

use super::input::Input;
use super::perf_overlay::ThinkStats;
use super::store::{StoreEvent, StoreRequest};
use crate::play::{Answer, Order};
use crate::sound::Sound;

pub enum Effect {
    Sound(Sound),
    Work(Order),
    Store(StoreRequest),
    /// `None` suits the screen.
    Scale(Option<u8>),
    Fill(bool),
    FullScreen(bool),
    /// To the clipboard.
    Copy(String),
    /// Asks for the clipboard's text, which comes as an input.
    Paste,
    /// Asks a browser for a file, which comes as an input.
    PickFile,
    Quit,
}

pub enum HostEvent {
    Store(StoreEvent),
    /// With the figures of a coach's answer.
    Answer(Answer, Option<ThinkStats>),
    /// From a device that the window does not report, such as a pad.
    Input(Input),
    Speaker {
        is_found: bool,
    },
}
