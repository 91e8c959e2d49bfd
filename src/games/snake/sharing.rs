//! Snake's daily level.

use super::Snake;
use crate::model::{DailyStart, Day, Sharing};

/// Not the list of built-in mazes, which may grow.
const MAZES: [&str; 8] =
    ["pillars", "rooms", "twins", "lanes", "islands", "cross", "vault", "spiral"];

impl Sharing for Snake {
    fn daily(day: Day) -> DailyStart {
        let maze = MAZES[day.number() as usize % MAZES.len()];
        day.challenge(format!("maze={maze} apples=3 bonus=on grace=on"), Vec::new())
    }
}
