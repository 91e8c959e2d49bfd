//! The contracts that a game fulfils, and the machinery that runs any game which does.

pub mod cabinet;
pub mod coach;
#[cfg(test)]
pub mod conformance;
pub mod format;
pub mod grid;
pub mod input;
pub mod playback;
mod random;
pub mod recording;
pub mod replay;
pub mod rival;
pub mod rules;
pub mod scene;
#[cfg(any(test, fuzzing))]
pub mod scripted;
mod seat;
pub mod series;
pub mod session;
pub mod setup;
mod stage;
mod standing;
pub mod task;
pub mod view;

pub use random::Random;

use crate::text::Text;
use crate::ui::Art;

/// Whole milliseconds: of play inside a game, and since the start in the shell.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Millis,
    pub what: T,
}

/// The earliest of some optional moments.
pub fn earliest(moments: impl IntoIterator<Item = Option<Millis>>) -> Option<Millis> {
    moments.into_iter().flatten().min()
}

/// How a game presents itself.
pub struct Marquee {
    /// On the command line and in files.
    pub name: &'static str,
    pub about: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub emblem: &'static Art,
}

/// Rules joined with their view and their coach.
pub trait Game: rules::Rules {
    type View: view::View<Self>;
    type Coach: coach::Coach<Self>;
    const MARQUEE: Marquee;
    const FORMATS: &'static [format::Format<Self>] = &[];
    /// How outside engines of this game are spoken to.
    const PROTOCOL: Option<rival::Protocol<Self>> = None;
    const OPENINGS: Option<series::Openings<Self>> = None;
}

pub type Advice<G> = <<G as Game>::Coach as coach::Coach<G>>::Advice;
