//! Gomoku's daily puzzle, and a game as a position string.

use super::Gomoku;
use crate::model::{DailyStart, Day, Puzzle, Replay, Sharing};

/// A copy of some of the puzzles, which stays as it is when their set is made afresh.
const DAILY: &str = include_str!("../../../assets/puzzles/gomoku-daily.txt");

impl Sharing for Gomoku {
    fn daily(day: Day) -> DailyStart {
        let mut set: Vec<_> = Puzzle::read_set(DAILY).collect();
        DailyStart::Puzzle(set.swap_remove(day.number() as usize % set.len()))
    }

    fn as_text(&self, replay: &Replay<Self>) -> Option<String> {
        super::formats::TEXT.text_of(replay).filter(|text| !text.is_empty())
    }
}
