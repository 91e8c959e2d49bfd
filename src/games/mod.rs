//! The one list of games. Nothing outside this folder names a game.

mod gomoku;
mod mines;
mod snake;
mod tetris;

use std::sync::Arc;

use crate::engine::cabinet::{Cabinet, CabinetOf};
use crate::engine::recording::Recording;
use crate::engine::replay::{MAX_BYTES, Reader, ReplayError};

/// In the order of their keys, F1 first.
const LIST: &[&dyn Cabinet] = &[
    &CabinetOf::<mines::Minesweeper>::NEW,
    &CabinetOf::<tetris::Tetris>::NEW,
    &CabinetOf::<snake::Snake>::NEW,
    &CabinetOf::<gomoku::Gomoku>::NEW,
];

#[cfg(test)]
pub fn screens(album: &mut crate::testing::Album) {
    mines::screens::screens(album);
    tetris::screens::screens(album);
    snake::screens::screens(album);
    gomoku::screens::screens(album);
}

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameId(usize);

impl GameId {
    pub const COUNT: usize = LIST.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|game| game.name().eq_ignore_ascii_case(name))
    }

    pub fn of(recording: &dyn Recording) -> Self {
        Self::named(recording.setup().game()).expect("recordings come from the listed games")
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn cabinet(self) -> &'static dyn Cabinet {
        LIST[self.0]
    }

    pub fn name(self) -> &'static str {
        self.cabinet().marquee().name
    }

    /// The game `by` places on, going round at the ends.
    pub fn stepped(self, by: i32) -> Self {
        Self((self.0 as i32 + by).rem_euclid(Self::COUNT as i32) as usize)
    }
}

/// Reads an `.a320` file and proves it by playing it.
pub fn read_replay(bytes: &[u8]) -> Result<Arc<dyn Recording>, ReplayError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text = crate::text::decode(bytes);
    let mut reader = Reader::new(&text)?;
    let header = reader.header()?;
    let unknown =
        || ReplayError::at(reader.game_line, format!("there is no game {:?}", header.game));
    GameId::named(&header.game).ok_or_else(unknown)?.cabinet().read(&header, &mut reader)
}
