//! The board, the speed, and who plays.

use super::Edges;
use super::maze::Maze;
use crate::model::{Extent, Millis, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Players {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "cpu")]
    Computer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeSetup {
    /// Of a board with no maze.
    pub extent: Extent,
    pub speed: Speed,
    pub edges: Edges,
    pub maze: Option<Maze>,
    pub apples: u8,
    pub bonus: Switch,
    pub players: Players,
    pub grace: Switch,
    /// The rules of twanvl/snake: a start of one cell, anywhere, and a tail that may not be entered.
    pub strict: Switch,
    pub glide: Switch,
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
            players: Players::One,
            grace: Switch::Off,
            strict: Switch::Off,
            glide: Switch::On,
        }
    }
}
