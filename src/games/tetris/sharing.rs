//! Tetris's daily dig, and a game as a fumen.

use super::Tetris;
use crate::model::{DailyStart, Day, Replay, Sharing};

impl Sharing for Tetris {
    fn daily(day: Day) -> DailyStart {
        day.challenge("mode=dig", Vec::new())
    }

    fn as_text(&self, replay: &Replay<Self>) -> Option<String> {
        super::formats::FORMAT.text_of(replay)
    }
}
