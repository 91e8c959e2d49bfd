//! The contract of what a game passes on: its challenges, and itself as text.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Date, Puzzle, Replay, Rules};

pub trait Sharing: Rules {
    /// What a day has given must never change.
    fn daily(day: Day) -> DailyStart;

    /// What is played for everyone who takes up this game's deal, so that they start alike.
    fn first_move(_replay: &Replay<Self>) -> Option<Self::Action> {
        None
    }

    /// In the form that its community pastes, if it has one that can hold this game.
    fn as_text(&self, _replay: &Replay<Self>) -> Option<String> {
        None
    }
}

/// The same start for everyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The options that differ from the default.
    pub setup: String,
    pub seed: u64,
    /// As a replay spells them. What they need dealt comes from the seed.
    pub actions: Vec<String>,
}

pub enum DailyStart {
    Game(Challenge),
    Puzzle(Puzzle),
}

/// A date in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub NaiveDate);

impl Day {
    /// A daily game is known by its seed, so its save and its replay need no mark.
    const FIRST_SEED: u64 = 0xa320 << 32;

    pub fn of(date: Date) -> Self {
        Self(date.to_utc().date_naive())
    }

    pub fn numbered(number: u32) -> Option<Self> {
        let date = NaiveDate::from_num_days_from_ce_opt(number.try_into().ok()?)?;
        (1..=9999).contains(&date.year()).then_some(Self(date))
    }

    pub fn number(self) -> u32 {
        self.0.num_days_from_ce() as u32
    }

    pub fn of_seed(seed: u64) -> Option<Self> {
        Self::numbered(seed.checked_sub(Self::FIRST_SEED)?.try_into().ok()?)
    }

    pub fn seed(self) -> u64 {
        Self::FIRST_SEED + u64::from(self.number())
    }

    pub fn challenge(self, setup: impl Into<String>, actions: Vec<String>) -> DailyStart {
        DailyStart::Game(Challenge { setup: setup.into(), seed: self.seed(), actions })
    }

    /// This one first.
    pub fn and_before(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), NaiveDate::pred_opt).map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
