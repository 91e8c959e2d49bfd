//! The contract of a game's coach, which is its hint, opponent, autoplay and reviewer.

use serde::{Deserialize, Serialize};

use super::{Budget, Cell, Facts, Millis, Portable, Replay, Rules, Strength, Timed, facts};
use crate::text::Message;

pub trait Coach<R: Rules>: Default + Send + 'static {
    /// Its fields are the keys of `hint --json`.
    type Advice: Portable;

    fn facts(advice: Self::Advice) -> Facts {
        facts(advice)
    }

    fn advise(&mut self, seen: &R::Observation, budget: &Budget) -> Result<Self::Advice, NoAdvice>;

    /// What to do next. It may go further than one piece of advice, or get there more cheaply.
    fn plan(
        &mut self,
        observation: &R::Observation,
        strength: Strength,
        budget: &Budget,
    ) -> Result<Plan<R::Action>, NoAdvice>;

    /// Goes through a game for the viewer's timeline.
    fn review(&mut self, _replay: &Replay<R>, _budget: &Budget) -> Review {
        Review::default()
    }

    /// A word on how a game was lost, shown as soon as it ends.
    fn post_mortem(&mut self, _replay: &Replay<R>, _budget: &Budget) -> Option<Mark> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAdvice {
    #[error("the game is over")]
    GameOver,
    #[error("{0}")]
    Because(String),
}

/// Actions, timed from the moment that the coach was asked.
#[derive(Serialize, Deserialize)]
pub struct Plan<Action> {
    pub steps: Vec<Timed<Action>>,
    /// When to ask again.
    pub length: Millis,
}

impl<Action> Plan<Action> {
    /// One action every `pace` milliseconds.
    pub fn paced(pace: Millis, actions: impl IntoIterator<Item = Action>) -> Self {
        let steps: Vec<_> =
            (1..).zip(actions).map(|(n, what)| Timed { at: n * pace, what }).collect();
        Self { length: pace * steps.len().max(1) as Millis, steps }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// In order of time.
    pub marks: Vec<Mark>,
    /// The player's chance to win, in percent, in a game that has one.
    pub chances: Vec<Timed<u8>>,
}

/// A moment worth a second look. It lies just before the action in question, so that the player
/// can take over there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub at: Millis,
    /// How many actions had been played by then.
    pub actions: usize,
    pub tone: Tone,
    pub says: Message,
    /// Where the coach would have played.
    pub cells: Vec<Cell>,
    /// The move in question, where that is one cell and the picture does not show it yet.
    pub played: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Mistake,
    Note,
}
