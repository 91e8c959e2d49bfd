//! The board, the speed, and who plays.

use serde::{Deserialize, Serialize};

use super::Edges;
use super::maze::Maze;
use crate::model::{Controller, Extent, Millis, Strength, Switch};

pub const TOP_LEVEL: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    /// The milliseconds of a step.
    Fixed(u16),
    Rising,
}

impl Speed {
    pub fn step_time(self, length: usize) -> Millis {
        match self {
            Self::Fixed(time) => time.into(),
            Self::Rising => 206_u64.saturating_sub(2 * length as u64).max(60),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SnakeSetup {
    /// Of a board with no maze.
    pub extent: Extent,
    pub speed: Speed,
    pub edges: Edges,
    pub maze: Option<Maze>,
    pub apples: u8,
    pub bonus: Switch,
    /// Of the second snake, if there is one.
    pub second: Option<Controller>,
    /// How the coach plays the first snake of two, if not as well as it can.
    pub coach: Option<Strength>,
    /// Of two snakes, the longer wins after so many steps.
    pub step_cap: Option<u16>,
    pub grace: Switch,
    /// The rules of twanvl/snake: a start of one cell, anywhere, and a tail that may not be entered.
    pub strict: Switch,
    pub glide: Switch,
}

impl SnakeSetup {
    /// With walls all round, unless only wrapping joins its parts.
    pub fn of_maze(maze: Maze) -> Self {
        let edges = maze.unreachable(Edges::Wall).map_or(Edges::Wall, |_| Edges::Wrap);
        Self { maze: Some(maze), edges, ..Self::default() }
    }

    /// `None` for the released opponent, which has none.
    pub fn level(&self) -> Option<Strength> {
        match self.second {
            Some(Controller::Coach(level)) if level != Strength::BEST => Some(level),
            _ => None,
        }
    }

    pub fn step_cap(&self) -> Option<u64> {
        self.second.and(self.step_cap).map(u64::from)
    }

    pub fn has_two_people(&self) -> bool {
        matches!(self.second, Some(Controller::Person(_)))
    }
}

impl Default for SnakeSetup {
    fn default() -> Self {
        Self {
            extent: Extent::new(30, 30),
            speed: Speed::Fixed(140),
            edges: Edges::Wall,
            maze: None,
            apples: 1,
            bonus: Switch::Off,
            second: None,
            coach: None,
            step_cap: None,
            grace: Switch::Off,
            strict: Switch::Off,
            glide: Switch::On,
        }
    }
}
