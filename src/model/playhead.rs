//! The one loop that plays a game's actions in time.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{Events, Millis, Recorded, Rules};

/// What one step has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reached {
    Action,
    Deadline,
    /// A moment at which the rules do nothing by themselves.
    Moment,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Playhead<R> {
    pub game: R,
    pub now: Millis,
    /// How many actions have been played.
    pub played: usize,
}

impl<R: Rules> Playhead<R> {
    pub fn new(setup: &R::Setup, seed: u64) -> Self {
        Self { game: R::new(setup, seed), now: 0, played: 0 }
    }

    /// The next of `actions`, if it is to be played now.
    pub fn due<'a, A>(&self, actions: &'a [Recorded<A>]) -> Option<&'a Recorded<A>> {
        actions.get(self.played).filter(|action| action.at <= self.now)
    }

    /// Plays the action that is due, or else goes to the next deadline or action. `None` once
    /// nothing is left up to `until`.
    fn step(
        &mut self,
        actions: &[Recorded<R::Action>],
        until: Millis,
        events: &mut Events<R>,
    ) -> Result<Option<Reached>, R::Refusal> {
        if let Some(action) = self.due(actions) {
            self.game.apply(action.side, &action.what, events)?;
            self.played += 1;
            return Ok(Some(Reached::Action));
        } else if self.now >= until {
            return Ok(None);
        }
        let stop = actions.get(self.played).map_or(until, |action| action.at.min(until));
        let deadline = self.game.deadline().filter(|&deadline| deadline <= stop);
        self.now = deadline.map_or(stop, |deadline| deadline.max(self.now + 1));
        self.game.advance(self.now, events);
        Ok(Some(deadline.map_or(Reached::Moment, |_| Reached::Deadline)))
    }

    /// Takes every step up to `until`, and shows `visit` the state after each with its events.
    pub fn run(
        &mut self,
        actions: &[Recorded<R::Action>],
        until: Millis,
        mut visit: impl FnMut(&Self, Reached, &mut Events<R>) -> ControlFlow<()>,
    ) -> Result<(), R::Refusal> {
        let mut events = Vec::new();
        while let Some(reached) = self.step(actions, until, &mut events)?
            && visit(self, reached, &mut events).is_continue()
        {
            events.clear();
        }
        Ok(())
    }
}
