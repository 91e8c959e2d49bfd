//! How long a coach may think.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// A little, for the home screen.
    Light,
    /// The coach's usual amount, counted in nodes, so that results repeat.
    Steady,
    /// As much as fits in this time.
    Timed(Millis),
}

/// The outside world as a coach sees it. Coaches read no clock of their own.
pub trait ThinkClock {
    /// Since the thinking began.
    fn elapsed(&self) -> Millis;
    fn cancelled(&self) -> bool;
    /// Is told of the positions that have been searched.
    fn count(&self, _positions: u64) {}
}

/// A clock that stands still.
pub struct StoppedClock;

impl ThinkClock for StoppedClock {
    fn elapsed(&self) -> Millis {
        0
    }

    fn cancelled(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub effort: Effort,
    pub clock: &'a dyn ThinkClock,
}

impl Budget<'_> {
    pub const STEADY: Budget<'static> = Budget { effort: Effort::Steady, clock: &StoppedClock };

    pub fn flow(&self) -> ControlFlow<()> {
        if self.expired() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Whether to stop now, whatever the count of nodes.
    pub fn expired(&self) -> bool {
        self.clock.cancelled()
            || matches!(self.effort, Effort::Timed(time) if self.clock.elapsed() >= time)
    }
}

/// Begins a function that only a worker calls. A browser's page is built without the rest of it,
/// and so without the coaches, which keeps its first download small.
macro_rules! never_on_a_page {
    () => {
        if cfg!(page) {
            unreachable!("this is a worker's job");
        }
    };
}
pub(crate) use never_on_a_page;
