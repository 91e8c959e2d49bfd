//! Minesweeper's daily board, and a game as text.

use super::Minesweeper;
use super::formats::drawing::Drawing;
use super::rules::Action;
use crate::model::{Cell, DailyStart, Day, Random, Replay, Rules, Sharing};

impl Sharing for Minesweeper {
    fn daily(day: Day) -> DailyStart {
        let mut random = Random::new(!day.seed());
        let [x, y] = [(); 2].map(|()| 3 + random.below(10) as u8);
        day.challenge(
            "level=intermediate start=no-guess",
            vec![Action::Open(Cell::new(x, y)).to_string()],
        )
    }

    /// The mines were laid around the first cell, so any other could be one.
    fn first_move(replay: &Replay<Self>) -> Option<Action> {
        let mut first = None;
        let walked = replay.walk(|index, game| {
            if !game.has_started() {
                first = game.targets(&replay.actions[index].what).first().copied();
            }
        });
        let end = walked.ok().filter(|end| end.hunt.is_none())?;
        first.filter(|&cell| end.layout().is_some_and(|it| !it.is_mine(cell))).map(Action::Open)
    }

    /// The mines show only once the game is over.
    fn as_text(&self, _: &Replay<Self>) -> Option<String> {
        let drawing = self.layout().map(|_| Drawing::of(self))?;
        Some(if self.ending().is_some() {
            drawing.board_text()
        } else {
            drawing.position_text("\n")
        })
    }
}
