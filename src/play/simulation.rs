//! Rules and view moving together. Live play and replays both go through here.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{FRAME, Game, RESULTS_MOVING, View};
use crate::model::{Millis, Playhead, Reached, Recorded, Replay, earliest};
use crate::sound::Cue;

/// How long a finished game's clock runs on, for its last animations.
pub const AFTER_THE_END: Millis = 2500;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Simulation<G: Game> {
    pub head: Playhead<G>,
    pub view: G::View,
    /// The time of the last action or deadline.
    pub last_event: Millis,
}

impl<G: Game> Simulation<G> {
    pub fn new(replay: &Replay<G>) -> Self {
        Self { head: replay.start(), view: G::View::default(), last_event: 0 }
    }

    /// Plays `actions` up to `until`, or until `after_step` breaks off.
    pub fn run(
        &mut self,
        actions: &[Recorded<G::Action>],
        until: Millis,
        cues: &mut Vec<Cue>,
        mut after_step: impl FnMut(&Playhead<G>) -> ControlFlow<()>,
    ) -> Result<(), G::Refusal> {
        self.head.run(actions, until, |head, reached, events| {
            cues.extend(events.drain(..).filter_map(|event| self.view.notice(&head.game, event)));
            if reached != Reached::Moment {
                self.last_event = head.now;
            }
            after_step(head)
        })
    }

    /// For actions that have been played before.
    pub fn replay_to(
        &mut self,
        actions: &[Recorded<G::Action>],
        until: Millis,
        cues: &mut Vec<Cue>,
    ) {
        let played = self.run(actions, until, cues, |_| ControlFlow::Continue(()));
        assert_in_tests!(played.is_ok());
    }

    /// When the picture will next change by itself.
    pub fn next_change(&self) -> Option<Millis> {
        let Playhead { game, now, .. } = &self.head;
        let ended =
            game.ending().map(|ending| ending.at).filter(|at| *now < at + RESULTS_MOVING.end);
        let results =
            ended.map(|at| (now + FRAME).clamp(at + RESULTS_MOVING.start, at + RESULTS_MOVING.end));
        earliest([game.deadline(), results, self.view.next_frame(game, *now)])
    }
}
