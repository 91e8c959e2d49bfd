//! A game as its setup, seed and timed actions. This is a save, a replay and a record's proof.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{Aid, Budget, MatchRound, Millis, Playhead, Recorded, Rules, Timed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Replay<R: Rules> {
    pub setup: R::Setup,
    pub seed: u64,
    pub round: Option<MatchRound>,
    pub aids: BTreeSet<Aid>,
    pub actions: Vec<Recorded<R::Action>>,
    /// The play time at its end.
    pub length: Millis,
}

/// An action that the rules turned down.
#[derive(Debug, thiserror::Error)]
#[error("action {}: {cause}", index + 1)]
pub struct IllegalAction {
    pub index: usize,
    pub cause: String,
}

impl<R: Rules> Replay<R> {
    pub fn new(setup: R::Setup, seed: u64) -> Self {
        Self { setup, seed, round: None, aids: BTreeSet::new(), actions: Vec::new(), length: 0 }
    }

    pub fn start(&self) -> Playhead<R> {
        Playhead::new(&self.setup, self.seed)
    }

    pub fn can_go_on(&self) -> bool {
        self.end().is_some_and(|end| end.ending().is_none())
    }

    /// Its first `actions` actions, and the time up to `length`.
    pub fn cut(&self, actions: usize, length: Millis) -> Self {
        Self {
            actions: self.actions[..actions].into(),
            length,
            ..Self::new(self.setup.clone(), self.seed)
        }
    }

    /// These actions, all at its first moment.
    pub fn of_actions(
        setup: R::Setup,
        actions: impl IntoIterator<Item = R::Action>,
    ) -> Option<Self> {
        let (mut game, mut replay) = (R::new(&setup, 0), Self::new(setup, 0));
        for what in actions {
            let side = game.implied_side(&what);
            game.apply(side, &what, &mut Vec::new()).ok()?;
            replay.actions.push(Recorded { at: 0, side, what });
        }
        Some(replay)
    }

    /// `None` if it is not legal.
    pub fn end(&self) -> Option<R> {
        self.walk(|_, _| {}).ok()
    }

    /// Plays it into a fresh game. `before` sees each action's number with the state that it meets.
    pub fn walk(&self, mut before: impl FnMut(usize, &R)) -> Result<R, IllegalAction> {
        let mut meet =
            |head: &Playhead<R>| head.due(&self.actions).map(|_| before(head.played, &head.game));
        let mut head = self.start();
        meet(&head);
        let played = head.run(&self.actions, self.length, |head, _, _| {
            meet(head);
            ControlFlow::Continue(())
        });
        played
            .map_err(|refusal| IllegalAction { index: head.played, cause: refusal.to_string() })?;
        Ok(head.game)
    }

    /// Plays a legal replay while `budget` lasts, and shows `visit` each event with the state after it.
    pub fn trace(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&Playhead<R>, Timed<R::Event>),
    ) -> R {
        let mut head = self.start();
        let played = head.run(&self.actions, self.length, |head, _, events| {
            events.drain(..).for_each(|event| visit(head, event));
            budget.flow()
        });
        assert_in_tests!(played.is_ok());
        head.game
    }
}
