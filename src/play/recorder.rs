//! A game that is being played, and its replay so far.

use std::ops::ControlFlow;

use super::{Game, Phase, Simulation, View};
use crate::model::{Aid, MAX_LENGTH, Recorded, Replay, Side, SizeBudget};
use crate::sound::Cue;

pub struct Recorder<G: Game> {
    pub at: Simulation<G>,
    pub replay: Replay<G>,
    size: SizeBudget,
    /// Whether the clock runs.
    pub started: bool,
}

impl<G: Game> Recorder<G> {
    /// `at` is where `replay` ends.
    pub fn new(at: Simulation<G>, replay: Replay<G>) -> Self {
        let started = at.head.now > 0 || !replay.actions.is_empty();
        Self { size: SizeBudget::after::<G>(&replay.actions), started, at, replay }
    }

    pub fn phase(&self) -> Phase {
        match self.at.head.game.ending() {
            _ if self.size.is_spent() => Phase::Full,
            Some(ending) => Phase::Over(ending),
            None if self.at.head.now >= MAX_LENGTH => Phase::Full,
            None if self.started => Phase::Running,
            None => Phase::Ready,
        }
    }

    /// Applies and records an action. Returns whether it was accepted.
    pub fn act(&mut self, side: Side, what: G::Action, cues: &mut Vec<Cue>) -> bool {
        let (now, actions) = (self.at.head.now, &mut self.replay.actions);
        let aid = G::UNDO.filter(|undo| *undo == what).map(|_| Aid::Undo);
        actions.push(Recorded { at: now, side, what });
        if let Err(refusal) = self.at.run(actions, now, cues, |_| ControlFlow::Continue(())) {
            actions.pop();
            cues.extend(self.at.view.refused(refusal, now));
            return false;
        }
        self.size.take::<G>(&actions[actions.len() - 1]);
        self.replay.aids.extend(aid);
        self.started = true;
        true
    }

    pub fn so_far(&self) -> Replay<G> {
        let last_action = self.replay.actions.last().map_or(0, |action| action.at);
        let end = self.at.head.game.ending().map_or(self.at.head.now, |ending| ending.at);
        Replay { length: end.max(last_action), ..self.replay.clone() }
    }
}
