//! A game as its setup, seed and timed actions. This is a save, a replay and a record's proof.

use std::collections::BTreeSet;

use super::{Aid, Millis, Rules, Timed};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay<R: Rules> {
    pub setup: R::Setup,
    pub seed: u64,
    pub aids: BTreeSet<Aid>,
    pub actions: Vec<Timed<R::Action>>,
    /// The play time at its end.
    pub length: Millis,
}

/// An action that the rules turned down.
#[derive(Debug)]
pub struct IllegalAction {
    pub index: usize,
    pub cause: String,
}

/// One action or deadline of a replay.
pub struct Step<'a, R> {
    pub before: &'a R,
    pub after: &'a R,
    /// How many actions have been played once it is done.
    pub actions: usize,
}

impl<R: Rules> Replay<R> {
    /// Plays a legal replay, and shows `visit` each event with the step that caused it.
    pub fn trace(&self, mut visit: impl FnMut(&Step<R>, Timed<R::Event>)) -> R {
        let (mut game, mut events, mut actions) = (R::new(&self.setup, self.seed), Vec::new(), 0);
        loop {
            let (before, action) = (game.clone(), self.actions.get(actions));
            let until = action.map_or(self.length, |action| action.at);
            let deadline = game.deadline().filter(|&at| at <= until);
            game.advance(deadline.unwrap_or(until), &mut events);
            match (deadline, action) {
                (Some(_), _) => {}
                (None, Some(action)) if game.apply(&action.what, &mut events).is_ok() => {
                    actions += 1
                }
                (None, _) => return game,
            }
            events
                .drain(..)
                .for_each(|event| visit(&Step { before: &before, after: &game, actions }, event));
        }
    }

    pub fn new(setup: R::Setup, seed: u64) -> Self {
        Self { setup, seed, aids: BTreeSet::new(), actions: Vec::new(), length: 0 }
    }

    /// Plays it into a fresh game. `before` sees each action's number with the state that it meets.
    pub fn walk(&self, mut before: impl FnMut(usize, &R)) -> Result<R, IllegalAction> {
        let mut game = R::new(&self.setup, self.seed);
        for (index, action) in self.actions.iter().enumerate() {
            advance_unseen(&mut game, action.at);
            before(index, &game);
            let applied = game.apply(&action.what, &mut Vec::new());
            applied.map_err(|refusal| IllegalAction { index, cause: refusal.to_string() })?;
        }
        advance_unseen(&mut game, self.length);
        Ok(game)
    }
}

/// Deadline by deadline, so that the events of a long wait do not pile up.
pub fn advance_unseen<R: Rules>(game: &mut R, to: Millis) {
    let mut events = Vec::new();
    while let Some(deadline) = game.deadline().filter(|&deadline| deadline < to) {
        game.advance(deadline, &mut events);
        events.clear();
    }
    game.advance(to, &mut events);
}
