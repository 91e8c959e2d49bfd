//! Minesweeper's daily board, and a game as text.

use super::Minesweeper;
use super::rules::{Action, Tile};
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
        let end = walked.ok()?;
        first.filter(|&cell| end.layout().is_some_and(|it| !it.is_mine(cell))).map(Action::Open)
    }

    /// The mines show only once the game is over.
    fn as_text(&self, _: &Replay<Self>) -> Option<String> {
        let extent = self.setup.extent;
        let rows = |sign: &dyn Fn(Cell) -> char| {
            let row = |y| (0..extent.width).map(|x| sign(Cell::new(x, y))).collect::<String>();
            (0..extent.height).map(row).collect::<Vec<_>>().join("\n")
        };
        let layout = self.layout()?;
        if self.ending().is_some() {
            return Some(rows(&|cell| if layout.is_mine(cell) { '*' } else { '.' }));
        }
        let seen = rows(&|cell| match self.tiles()[cell] {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'F',
            _ => '?',
        });
        Some(format!("mines {}\n{seen}", self.setup.mines))
    }
}
