//! The clocks.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use crate::model::{Millis, ThinkClock};

/// The standard library takes its hash keys from the system's random source.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(Instant::now())
}

#[derive(Clone, Copy)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn time(self) -> Duration {
        self.0.elapsed()
    }

    /// How long until it reads `moment`.
    pub fn until(self, moment: Millis) -> Duration {
        Duration::from_millis(moment).saturating_sub(self.0.elapsed())
    }
}

impl ThinkClock for Stopwatch {
    fn elapsed(&self) -> Millis {
        self.0.elapsed().as_millis() as Millis
    }

    fn cancelled(&self) -> bool {
        false
    }
}
