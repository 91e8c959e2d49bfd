//! The contract of a game's exercises: lessons, puzzles, and second tries at a mistake.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Budget, Cell, Facts, LessonFile, Mark, Portable, Puzzle, Replay, Rules, Task};
use crate::text::Message;

/// What an exercise asks for. Only `judge`, `advise`, `facts` and `retry` may search.
pub trait Goal<R: Rules, Advice>: Portable + Clone {
    const LESSONS: &'static [LessonFile];
    /// As [`Puzzle::read_set`] reads them.
    const PUZZLES: fn() -> Cow<'static, str> = Cow::default;
    /// Whether a move uncovers something, and so must be judged before it is shown.
    const IS_SECRET: bool = false;

    /// The play that leads to the start, which may yet prove illegal.
    fn read(task: &Task) -> Option<(Replay<R>, Self)>;

    /// A number that changes with every move that is to be judged.
    fn moves(&self, game: &R) -> u64;

    /// What is left to do.
    fn asks(&self, game: &R) -> Message;

    fn guide(&self, _game: &R) -> Vec<GuideCell> {
        Vec::new()
    }

    /// Any move after which the goal can still be reached is right.
    fn judge(&self, played: &PlayedMove<R>, budget: &Budget) -> Judgement<R::Action>;

    /// A hint that leads to this goal.
    fn advise(&self, game: &R, budget: &Budget) -> Option<Advice>;

    /// What a player who follows that hint would do.
    #[cfg(test)]
    fn obey(&self, game: &R, advice: &Advice) -> super::Plan<R::Action>;

    /// `solution`, and `position` if the game has a short way to write it.
    fn facts(&self, game: &R) -> Facts;

    /// A second try at a review's mark, with what went wrong there.
    fn retry(replay: &Replay<R>, mark: &Mark, budget: &Budget) -> Option<(Puzzle, Message)>;
}

pub struct PlayedMove<'a, R: Rules> {
    pub before: &'a R,
    pub after: &'a R,
    pub events: Vec<R::Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judgement<Action> {
    Right {
        reply: Option<Action>,
    },
    /// Play goes on, but a later slip must not come back to here.
    Doubtful,
    /// With the most stars that it earns.
    Solved(Stars),
    Wrong(Mark),
}

impl<Action> Judgement<Action> {
    pub const RIGHT: Self = Self::Right { reply: None };
    pub const SOLVED: Self = Self::Solved(Stars::Three);

    pub fn wrong(says: impl Into<Message>, played: Vec<Cell>) -> Self {
        Self::Wrong(Mark::mistake(says.into(), played))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl From<Stars> for u8 {
    fn from(stars: Stars) -> Self {
        stars as Self
    }
}

impl TryFrom<u8> for Stars {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        [Self::One, Self::Two, Self::Three]
            .into_iter()
            .find(|&it| it as u8 == count)
            .ok_or("expected 1 to 3 stars")
    }
}

/// A cell that a lesson points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuideCell {
    pub cell: Cell,
    /// On the view's own scale, such as a piece's colour.
    pub look: u8,
}
