//! The contract of a game's coach, which is its hint, opponent, autoplay and reviewer.

use serde::Serialize;

use super::grid::Cell;
use super::replay::Replay;
use super::rules::Rules;
use super::{Millis, Timed};
use crate::text::Message;

pub trait Coach<R: Rules>: Default + Send + 'static {
    /// Its fields are the keys of `hint --json`.
    type Advice: Serialize + Send + 'static;

    fn advise(&mut self, sight: &R::Sight, budget: &Budget) -> Result<Self::Advice, NoAdvice>;

    /// What to do next. It may go further than one piece of advice, or get there more cheaply.
    fn plan(&mut self, sight: &R::Sight, budget: &Budget) -> Result<Plan<R::Action>, NoAdvice>;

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
    #[error("the rival forfeits: {0}")]
    RivalFault(super::rival::RivalFault),
}

/// Actions, timed from the moment that the coach was asked.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A little, for the home screen.
    Light,
    /// The coach's usual amount, counted in nodes, so that results repeat.
    Steady,
    /// As much as fits in this time.
    Timed(Millis),
}

/// The outside world as a coach sees it. Coaches read no clock of their own.
pub trait Watch {
    /// Since the thinking began.
    fn elapsed(&self) -> Millis;
    fn cancelled(&self) -> bool;
    /// Is told of the positions that have been searched.
    fn count(&self, _positions: u64) {}
}

/// A watch that stands still.
pub struct Unhurried;

impl Watch for Unhurried {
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
    pub watch: &'a dyn Watch,
}

impl Budget<'_> {
    pub const STEADY: Budget<'static> = Budget { effort: Effort::Steady, watch: &Unhurried };

    /// Whether to stop now, whatever the count of nodes.
    pub fn expired(&self) -> bool {
        self.watch.cancelled()
            || matches!(self.effort, Effort::Timed(time) if self.watch.elapsed() >= time)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In order of time.
    pub marks: Vec<Mark>,
    /// The player's chance to win, in percent, in a game that has one.
    pub chances: Vec<Timed<u8>>,
}

/// A moment worth a second look. It lies just before the action in question, so that the player
/// can take over there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub at: Millis,
    /// How many actions had been played by then.
    pub actions: usize,
    pub tone: Tone,
    pub says: Message,
    /// Where the coach would have played.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Mistake,
    Note,
}
