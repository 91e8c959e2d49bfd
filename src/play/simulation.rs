//! Rules and view moving together. Live play and replays both go through here.

use super::{Game, View};
use crate::model::{Millis, Timed, earliest};
use crate::sound::Cue;

/// How long a finished game's clock runs on, for its last animations.
pub const AFTER_THE_END: Millis = 2500;

#[derive(Clone)]
pub struct Simulation<G: Game> {
    pub game: G,
    pub view: G::View,
    pub now: Millis,
}

impl<G: Game> Simulation<G> {
    pub fn new(setup: &G::Setup, seed: u64) -> Self {
        Self { game: G::new(setup, seed), view: G::View::default(), now: 0 }
    }

    pub fn advance(&mut self, to: Millis, cues: &mut Vec<Cue>) {
        // Deadline by deadline, so that the view sees the same states however time is cut up.
        while self.now < to {
            let mut events = Vec::new();
            self.now = self.game.deadline().map_or(to, |deadline| deadline.clamp(self.now + 1, to));
            self.game.advance(self.now, &mut events);
            self.show(events, cues);
        }
    }

    pub fn apply(&mut self, action: &G::Action, cues: &mut Vec<Cue>) -> Result<(), G::Refusal> {
        let mut events = Vec::new();
        self.game.apply(action, &mut events)?;
        self.show(events, cues);
        Ok(())
    }

    /// When the picture will next change by itself.
    pub fn next_change(&self) -> Option<Millis> {
        earliest([self.game.deadline(), self.view.next_frame(&self.game, self.now)])
    }

    fn show(&mut self, events: Vec<Timed<G::Event>>, cues: &mut Vec<Cue>) {
        cues.extend(events.into_iter().filter_map(|event| self.view.notice(&self.game, event)));
    }
}
