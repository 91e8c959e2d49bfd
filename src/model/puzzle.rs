//! A puzzle, and a file of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::text::Text;

/// A start and a goal, each in its game's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub start: String,
    pub goal: String,
}

/// It follows from the task, so a set can grow without disturbing what players have stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub task: Task,
    pub theme: String,
    /// An estimate, on the scale of the player's rating.
    pub rating: u16,
}

/// A mistake in a game, as a puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    pub puzzle: Puzzle,
    /// It says what went wrong, but not what was right.
    pub mark: Mark,
}

impl Task {
    /// The start's lines. In a file of puzzles a slash parts them.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.start.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty())
    }

    pub fn goal_words(&self) -> Vec<&str> {
        self.goal.split_whitespace().collect()
    }

    pub fn id(&self) -> PuzzleId {
        PuzzleId(format!(
            "{:08x}",
            crc32fast::hash(format!("{}\n{}", self.start, self.goal).as_bytes())
        ))
    }
}

impl Puzzle {
    pub fn of_mistake(goal: impl fmt::Display, start: String) -> Self {
        Self::new("mistake", 1200, goal, start)
    }

    pub fn new(theme: &str, rating: usize, goal: impl fmt::Display, start: String) -> Self {
        Self {
            task: Task { start, goal: goal.to_string() },
            theme: theme.into(),
            rating: rating.min(3000) as u16,
        }
    }

    /// One a line, as [`fmt::Display`] writes them.
    pub fn read_set(text: &str) -> impl Iterator<Item = Self> {
        text.lines().map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
            [rating, theme, goal, start] => {
                Self::new(theme, rating.parse().expect("a rating"), goal, start.into())
            }
            _ => unreachable!("the sets are valid"),
        })
    }

    pub fn theme_name(&self) -> Option<Text> {
        Text::find(&format!("theme.{}", self.theme))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.rating, self.theme, self.task.goal, self.task.start)
    }
}
