//! The one list of games. No code outside this folder depends on which they are.

mod gomoku;
mod mines;
mod reading;
mod snake;
mod tetris;

pub use reading::{ReadError, SharedReplay, read_any, read_code, read_replay, read_study};

use crate::model::Study;
use crate::play::{AnyGame, AnyReplay, GameOf};

/// In the order of their keys, F1 first.
const LIST: &[&dyn AnyGame] = &[
    &GameOf::<mines::Minesweeper>::NEW,
    &GameOf::<tetris::Tetris>::NEW,
    &GameOf::<snake::Snake>::NEW,
    &GameOf::<gomoku::Gomoku>::NEW,
];

pub mod workloads {
    pub use super::gomoku::workloads::*;
    pub use super::mines::workloads::*;
    pub use super::tetris::workloads::*;

    /// Each with its game's name.
    pub(crate) const PUZZLE_GENERATORS: [(&str, &crate::model::PuzzleGenerator); 3] =
        [("mines", &MINES_PUZZLES), ("tetris", &TETRIS_PUZZLES), ("gomoku", &GOMOKU_PUZZLES)];
}

#[cfg(test)]
pub fn screens(golden: &mut crate::testing::GoldenFrames) {
    mines::screens::screens(golden);
    tetris::screens::screens(golden);
    snake::screens::screens(golden);
    gomoku::screens::screens(golden);
}

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct GameId(usize);

impl GameId {
    pub const COUNT: usize = LIST.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|game| game.name().eq_ignore_ascii_case(name))
    }

    pub fn of(replay: &dyn AnyReplay) -> Self {
        Self::known(replay.setup().game())
    }

    /// For a name that one of the games has given.
    pub fn known(name: &str) -> Self {
        Self::named(name).expect("it is a listed game")
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn any(self) -> &'static dyn AnyGame {
        LIST[self.0]
    }

    pub fn name(self) -> &'static str {
        self.any().info().name
    }

    /// Of its friendliest board, with nothing on it.
    pub fn blank_study(self) -> Study {
        let card = Vec::from_iter(self.any().cards()[self.any().friendliest()].assignments());
        let setup = self.any().default_setup().with(&card).expect("a card's setup is valid");
        setup.start(0, None).replay().study().expect("a card's board fits")
    }

    /// The game `by` places on, going round at the ends.
    pub fn stepped(self, by: i32) -> Self {
        Self((self.0 as i32 + by).rem_euclid(Self::COUNT as i32) as usize)
    }
}
