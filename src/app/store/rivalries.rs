//! Who has played whom, and what the lobby remembers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::GameId;
use crate::model::{Date, Seat, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Rivalries {
    /// By [`Side`]. An empty one has not been given.
    pub names: [String; 2],
    pub first_to: Option<u8>,
    /// By game, as are the rest.
    setups: BTreeMap<String, String>,
    /// Each name's matters of taste, as a setup's line. The names are in lower case.
    tastes: BTreeMap<String, BTreeMap<String, String>>,
    /// Each match's winner and loser, by when it ended, so that merging counts none twice.
    results: BTreeMap<String, BTreeMap<Date, [Seat; 2]>>,
}

#[derive(Clone)]
pub enum RivalryChange {
    Name(Side, String),
    Chosen { game: GameId, setup: String, first_to: u8 },
    Tastes { game: GameId, name: String, line: String },
    Decided { game: GameId, date: Date, winner: Seat, loser: Seat },
}

impl Rivalries {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn setup(&self, game: GameId) -> Option<&str> {
        self.setups.get(game.name()).map(String::as_str)
    }

    pub fn tastes(&self, game: GameId, name: &str) -> Option<&str> {
        self.tastes.get(game.name())?.get(&name.to_lowercase()).map(String::as_str)
    }

    /// The matches that each has won against the other.
    pub fn tally(&self, game: GameId, [left, right]: &[Seat; 2]) -> [usize; 2] {
        let results = || self.results.get(game.name()).into_iter().flat_map(BTreeMap::values);
        [[left, right], [right, left]].map(|[winner, loser]| {
            results().filter(|it| it[0].is(winner) && it[1].is(loser)).count()
        })
    }

    pub fn apply(&mut self, change: RivalryChange) {
        match change {
            RivalryChange::Name(side, name) => self.names[side as usize] = name,
            RivalryChange::Chosen { game, setup, first_to } => {
                self.setups.insert(game.name().into(), setup);
                self.first_to = Some(first_to);
            }
            RivalryChange::Tastes { game, name, line } => {
                self.tastes
                    .entry(game.name().into())
                    .or_default()
                    .insert(name.to_lowercase(), line);
            }
            RivalryChange::Decided { game, date, winner, loser } => {
                self.results.entry(game.name().into()).or_default().insert(date, [winner, loser]);
            }
        }
    }

    /// What this host has of its own stays.
    pub fn merge(&mut self, other: Self) {
        if self.names.iter().all(String::is_empty) {
            self.names = other.names;
        }
        for (game, mut theirs) in other.tastes {
            theirs.extend(self.tastes.remove(&game).unwrap_or_default());
            self.tastes.insert(game, theirs);
        }
        for (game, theirs) in other.results {
            self.results.entry(game).or_default().extend(theirs);
        }
    }
}
