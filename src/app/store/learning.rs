//! How far the player has come in each game's lessons and puzzles.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Ledger;
use super::versioned::{self, VersionedError};
use crate::games::GameId;
use crate::model::{Date, Puzzle, PuzzleId, RatedGame, Rating, Stars};

const VERSION: u32 = 1;
/// The oldest of a longer pile are dropped.
const LARGEST_PILE: usize = 100;
/// Until a puzzle comes back, after each miss.
const GAPS: [TimeDelta; 3] = [TimeDelta::minutes(10), TimeDelta::hours(20), TimeDelta::hours(68)];
/// Of a puzzle's rating, which is an estimate.
const PUZZLE_DEVIATION: f64 = 120.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    version: u32,
    #[serde(flatten)]
    games: BTreeMap<String, Skill>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Skill {
    pub best_rush: u32,
    /// Only the first try at a puzzle is rated.
    pub tried: BTreeSet<PuzzleId>,
    pub rating: Rating,
    /// By lesson.
    pub stars: BTreeMap<String, Stars>,
    pub pile: Vec<Missed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missed {
    pub due: Date,
    misses: u32,
    pub puzzle: Puzzle,
}

/// A change, which can be made again to what another copy has stored meanwhile.
#[derive(Clone)]
pub struct Change {
    pub game: GameId,
    pub date: Date,
    pub feat: Feat,
}

#[derive(Clone)]
pub enum Feat {
    Lesson {
        name: &'static str,
        stars: Stars,
    },
    Tried {
        puzzle: Puzzle,
        is_solved: bool,
    },
    Rush(u32),
    Missed(Puzzle),
    /// With no slip and no hint.
    Mastered(Puzzle),
    /// From another host.
    Merged(Skill),
}

impl Default for Learning {
    fn default() -> Self {
        Self { version: VERSION, games: BTreeMap::new() }
    }
}

impl Learning {
    pub fn of(&self, game: GameId) -> &Skill {
        static NONE: std::sync::LazyLock<Skill> = std::sync::LazyLock::new(Skill::default);
        self.games.get(game.name()).unwrap_or(&NONE)
    }
}

impl Ledger for Learning {
    const FILE: &'static str = "learning.toml";
    type Change = Change;

    fn parse(text: &str) -> Result<Self, VersionedError> {
        let learning: Self = versioned::parse(text, VERSION)?;
        let is_sound = learning.games.values().all(|skill| skill.rating.is_sound());
        is_sound.then_some(learning).ok_or(VersionedError::Damaged)
    }

    fn encode(&self) -> String {
        toml::to_string(self).expect("it is plain data")
    }

    fn apply(&mut self, Change { game, date, feat }: &Change) {
        let skill = self.games.entry(game.name().into()).or_default();
        match feat {
            &Feat::Lesson { name, stars } => {
                let best = skill.stars.entry(name.into()).or_insert(stars);
                *best = stars.max(*best);
            }
            Feat::Tried { puzzle, is_solved } if skill.tried.insert(puzzle.task.id()) => {
                let (points, score) = (puzzle.rating.into(), u8::from(*is_solved).into());
                skill.rating =
                    skill.rating.after(&[RatedGame { points, deviation: PUZZLE_DEVIATION, score }]);
            }
            Feat::Tried { .. } => {}
            &Feat::Rush(solved) => skill.best_rush = skill.best_rush.max(solved),
            Feat::Missed(puzzle) => {
                let misses = skill.take(puzzle).map_or(0, |old| old.misses);
                let due = *date + GAPS[(misses as usize).min(GAPS.len() - 1)];
                skill.pile.push(Missed {
                    due,
                    misses: misses.saturating_add(1),
                    puzzle: puzzle.clone(),
                });
                skill.pile.drain(..skill.pile.len().saturating_sub(LARGEST_PILE));
            }
            Feat::Mastered(puzzle) => _ = skill.take(puzzle),
            Feat::Merged(other) => skill.merge(other.clone()),
        }
    }
}

impl Skill {
    /// The rating is that of the side that has tried more.
    fn merge(&mut self, other: Self) {
        if other.tried.len() > self.tried.len() {
            self.rating = other.rating;
        }
        self.best_rush = self.best_rush.max(other.best_rush);
        self.tried.extend(other.tried);
        for (lesson, stars) in other.stars {
            self.stars.entry(lesson).and_modify(|own| *own = stars.max(*own)).or_insert(stars);
        }
        for missed in other.pile {
            if self.pile.len() < LARGEST_PILE
                && self.pile.iter().all(|it| it.puzzle.task != missed.puzzle.task)
            {
                self.pile.push(missed);
            }
        }
    }

    fn take(&mut self, puzzle: &Puzzle) -> Option<Missed> {
        self.pile.extract_if(.., |it| it.puzzle.task == puzzle.task).next()
    }

    pub fn due(&self, date: Date) -> impl Iterator<Item = &Puzzle> {
        self.pile.iter().filter(move |it| it.due <= date).map(|it| &it.puzzle)
    }
}
