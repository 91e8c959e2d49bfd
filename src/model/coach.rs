//! The contract of a game's coach, which is its hint, opponent, autoplay and reviewer.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Cell, Explanation, Facts, Millis, Portable, Replay, Rules, Strength, Timed, facts,
};
use crate::text::Message;

pub trait Coach<R: Rules>: Default + Send + 'static {
    /// Its fields are the keys of `hint --json`, but for `explanation`.
    type Advice: Portable;

    fn facts(advice: Self::Advice) -> Facts {
        facts(advice)
    }

    fn explanation(advice: &Self::Advice) -> &Explanation;

    /// A coach for one question of the command line.
    fn for_question(options: HintOptions) -> Result<Self, NoAdvice> {
        options.refuse_any().map(|()| Self::default())
    }

    /// All that `hint` prints.
    fn answer(
        seen: &R::Observation,
        options: HintOptions,
        budget: &Budget,
    ) -> Result<Facts, NoAdvice> {
        let advice = Self::for_question(options)?.advise(seen, budget)?;
        let (words, mut all) = (Self::explanation(&advice).facts(), Self::facts(advice));
        all.shift_remove("explanation");
        all.extend(words);
        Ok(all)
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

#[derive(Clone, Copy, Default)]
pub struct HintOptions {
    /// The most rows of a perfect clear, which is then searched for to the end.
    pub height: Option<u8>,
    /// How many moves are compared.
    pub lines: Option<u8>,
}

impl HintOptions {
    /// For those that a coach has no use for.
    pub fn refuse_any(self) -> Result<(), NoAdvice> {
        let refusal = self
            .height
            .and(Some("--height is for Tetris"))
            .or(self.lines.and(Some("--lines is for Gomoku")));
        refusal.map_or(Ok(()), |cause| Err(NoAdvice::Because(cause.into())))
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
    /// The move in question, which the picture does not show yet.
    pub played: Vec<Cell>,
    /// How much it mattered, against the game's other marks.
    pub cost: u32,
}

impl Mark {
    /// Of the present moment.
    pub fn mistake(says: Message, played: Vec<Cell>) -> Self {
        Self { at: 0, actions: 0, tone: Tone::Mistake, says, cells: Vec::new(), played, cost: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Mistake,
    Note,
}
