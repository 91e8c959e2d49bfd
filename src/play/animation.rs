//! Effects that run for a while.

use serde::{Deserialize, Serialize};

use crate::model::{Millis, Timed};

/// The time between the frames of an animation.
pub const FRAME: Millis = 16;

/// An effect that shows for `LENGTH` milliseconds, about some `T`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Animation<const LENGTH: Millis, T = ()>(Option<Timed<T>>);

impl<const LENGTH: Millis, T> Default for Animation<LENGTH, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<const LENGTH: Millis, T> Animation<LENGTH, T> {
    pub fn start(&mut self, at: Millis, what: T) {
        self.0 = Some(Timed { at, what });
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    /// How long it has run, while it runs.
    pub fn age(&self, now: Millis) -> Option<Millis> {
        now.checked_sub(self.0.as_ref()?.at).filter(|&age| age < LENGTH)
    }

    /// Its age and subject, while it runs.
    pub fn running(&self, now: Millis) -> Option<(Millis, &T)> {
        Some((self.age(now)?, &self.0.as_ref()?.what))
    }

    pub fn next_frame(&self, now: Millis) -> Option<Millis> {
        self.age(now).map(|age| now + FRAME.min(LENGTH - age))
    }

    /// For an effect that does not move: when it goes.
    pub fn end(&self, now: Millis) -> Option<Millis> {
        self.age(now).map(|age| now + LENGTH - age)
    }
}
