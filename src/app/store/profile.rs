//! The player's name, achievements, daily tries and matches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rivalries::{Rivalries, RivalryChange};
use super::versioned::VersionedError;
use super::{Ledger, versioned};
use crate::games::GameId;
use crate::model::{Achievement, DailyStart, Date, Day, Measure, Score};
use crate::text::{Clock, Message, Text};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    version: u32,
    /// `None` until it has been asked for. It is empty if none was given.
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Rivalries::is_empty")]
    pub matches: Rivalries,
    #[serde(flatten)]
    games: BTreeMap<String, Honours>,
}

/// In one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Honours {
    pub achievements: BTreeMap<String, Date>,
    pub daily: BTreeMap<Day, DailyTry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTry {
    pub result: DailyResult,
    pub score: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DailyResult {
    Unfinished,
    Helped,
    Lost,
    Won,
}

#[derive(Clone)]
pub enum ProfileChange {
    Name(String),
    Earned {
        game: GameId,
        achievement: Achievement,
        date: Date,
    },
    Daily {
        game: GameId,
        day: Day,
        tried: DailyTry,
    },
    Match(RivalryChange),
    /// From another host.
    Merged(Profile),
}

impl Default for Profile {
    fn default() -> Self {
        Self { version: VERSION, name: None, matches: Rivalries::default(), games: BTreeMap::new() }
    }
}

impl Profile {
    pub fn of(&self, game: GameId) -> &Honours {
        static NONE: Honours = Honours { achievements: BTreeMap::new(), daily: BTreeMap::new() };
        self.games.get(game.name()).unwrap_or(&NONE)
    }

    fn of_mut(&mut self, game: GameId) -> &mut Honours {
        self.games.entry(game.name().into()).or_default()
    }
}

impl Ledger for Profile {
    const FILE: &'static str = "profile.toml";
    type Change = ProfileChange;

    fn parse(text: &str) -> Result<Self, VersionedError> {
        versioned::parse(text, VERSION)
    }

    fn encode(&self) -> String {
        toml::to_string(self).expect("it is plain data")
    }

    fn apply(&mut self, change: &ProfileChange) {
        match *change {
            ProfileChange::Name(ref name) => self.name = Some(name.clone()),
            ProfileChange::Earned { game, achievement, date } => {
                self.of_mut(game).achievements.entry(achievement.name().into()).or_insert(date);
            }
            ProfileChange::Daily { game, day, tried } => self.of_mut(game).note_try(day, tried),
            ProfileChange::Match(ref change) => self.matches.apply(change.clone()),
            ProfileChange::Merged(ref other) => {
                self.matches.merge(other.matches.clone());
                self.name = self
                    .name
                    .take()
                    .filter(|name| !name.is_empty() || other.name.is_none())
                    .or(other.name.clone());
                for (game, theirs) in &other.games {
                    let own = self.games.entry(game.clone()).or_default();
                    theirs.achievements.iter().for_each(|(name, &date)| {
                        _ = own.achievements.entry(name.clone()).or_insert(date)
                    });
                    theirs.daily.iter().for_each(|(&day, &tried)| own.note_try(day, tried));
                }
            }
        }
    }
}

impl DailyTry {
    pub fn words(self, game: GameId, day: Day) -> Message {
        let setup = match game.any().daily(day) {
            DailyStart::Game(challenge) => game.any().parse_setup(&challenge.setup).ok(),
            DailyStart::Puzzle(_) => None,
        };
        let score = self
            .score
            .zip(setup.as_ref())
            .map(|(value, setup)| Score { measure: setup.measure(), value });
        match (self.result, score) {
            (_, Some(Score { measure: Measure::Time, value })) => {
                Message::new(Text("daily.time"), &[&Clock::exact(value)])
            }
            (_, Some(Score { value, .. })) => Message::new(Text("daily.points"), &[&value]),
            (DailyResult::Won, _) => Text("daily.solved").into(),
            (DailyResult::Lost, _) => {
                Text(if setup.is_some() { "menu.lost" } else { "daily.slipped" }).into()
            }
            (DailyResult::Helped, _) => Text("game.assisted").into(),
            (DailyResult::Unfinished, _) => Text("daily.unfinished").into(),
        }
    }
}

impl Honours {
    fn note_try(&mut self, day: Day, tried: DailyTry) {
        let first = self.daily.entry(day).or_insert(tried);
        if first.result == DailyResult::Unfinished {
            *first = tried;
        }
    }

    pub fn has(&self, achievement: Achievement) -> bool {
        self.achievements.contains_key(achievement.name())
    }

    /// Days in a row played to the end without help. Today's may be still to come.
    pub fn streak(&self, today: Day) -> usize {
        let counts = |day: &Day| {
            self.daily
                .get(day)
                .is_some_and(|it| matches!(it.result, DailyResult::Won | DailyResult::Lost))
        };
        today.and_before().skip(usize::from(!counts(&today))).take_while(counts).count()
    }
}
