//! What the command line asks to see first.

use crate::text::{Message, Text};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::path::Path;

use crate::games::{GameId, SharedReplay, read_any};
use crate::model::{Assignment, Assumption, Day};
use crate::play::{Content, Document};

pub enum Launch {
    /// A seed deals every game afresh.
    Home {
        seed: Option<u64>,
    },
    /// Goes on with the game, unless an option or a seed asks for a new one.
    Game {
        game: GameId,
        options: Vec<NamedValue>,
        has_engine: bool,
        seed: Option<u64>,
    },
    Learn(GameId),
    Opened(Opened),
}

/// What a file, a text or a code holds.
#[derive(Serialize, Deserialize)]
pub enum Opened {
    Replay(SharedReplay),
    /// A replay, once the player has chosen what its file leaves open.
    Unsettled(SharedReplay, Assumption),
    Board(SharedReplay),
    Daily(GameId, Day),
}

#[derive(Debug, thiserror::Error)]
#[error("a position hides its mines, so only hint and info can read it")]
pub struct BarePosition;

impl Opened {
    /// With no name, it has been pasted.
    pub fn read(name: Option<&Path>, bytes: &[u8]) -> Result<Self, Message> {
        let extension = name.and_then(Path::extension).unwrap_or_default().to_string_lossy();
        Self::of(read_any(bytes, &extension).map_err(|error| Self::refusal(name, &error))?)
            .map_err(|error| Self::refusal(name, &error))
    }

    pub fn refusal(name: Option<&Path>, cause: &dyn Display) -> Message {
        match name.and_then(Path::file_name) {
            Some(name) => Message::new(Text("store.unreadable"), &[&name.display(), cause]),
            None => Message::new(Text("share.cannot-paste"), &[cause]),
        }
    }

    pub fn game(&self) -> GameId {
        match self {
            Self::Replay(replay) | Self::Unsettled(replay, _) | Self::Board(replay) => {
                GameId::of(&*replay.0)
            }
            &Self::Daily(game, _) => game,
        }
    }

    pub fn of(Document { content, assumption, day, .. }: Document) -> Result<Self, BarePosition> {
        Ok(match (content, assumption, day) {
            (Content::Position(_), ..) => return Err(BarePosition),
            (Content::Game(replay) | Content::Board(replay), _, Some(day)) => {
                Self::Daily(GameId::of(&*replay), day)
            }
            (Content::Board(replay), ..) => Self::Board(SharedReplay(replay)),
            (Content::Game(replay), Some(assumption), _) => {
                Self::Unsettled(SharedReplay(replay), assumption)
            }
            (Content::Game(replay), ..) => Self::Replay(SharedReplay(replay)),
        })
    }
}

pub struct NamedValue {
    pub name: &'static str,
    pub value: String,
}

impl NamedValue {
    pub fn assignment(&self) -> Assignment<'_> {
        Assignment { name: self.name, value: &self.value }
    }
}
