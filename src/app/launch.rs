//! What the command line asks to see first.

use std::fmt::Display;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::games::{GameId, SharedReplay, read_any};
use crate::model::{Assignment, Assumption, Code, Day, Entry, HEAD_BYTES, Study, StudyId};
use crate::play::{Content, Document};
use crate::text::{Message, Text, decode};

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
        /// Starts a match.
        first_to: Option<u8>,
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
    /// With its place in the store, if it has one.
    Study(Study, Option<StudyId>),
    /// To choose from.
    Games(GameId, Vec<Entry>),
}

#[derive(Debug, thiserror::Error)]
#[error("it is only a position, and the window studies none larger than 30x24")]
pub struct BarePosition;

impl Opened {
    /// With no name, it has been pasted.
    pub fn read(name: Option<&Path>, bytes: &[u8]) -> Result<Self, Message> {
        let extension = name.and_then(Path::extension).unwrap_or_default().to_string_lossy();
        let document = read_any(bytes, &extension).map_err(|error| Self::refusal(name, &error))?;
        let is_pasted = name.is_none()
            && document.facts.contains_key("format")
            && Code::find(&decode(&bytes[..bytes.len().min(HEAD_BYTES)])).is_none();
        Self::of(document, is_pasted).map_err(|error| Self::refusal(name, &error))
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
            &Self::Daily(game, _) | &Self::Games(game, _) => game,
            Self::Study(study, _) => GameId::known(&study.game),
        }
    }

    /// What has been pasted in another program's form is there to be studied.
    pub fn of(
        Document { content, assumption, day, whole, .. }: Document,
        is_pasted: bool,
    ) -> Result<Self, BarePosition> {
        match (
            whole.filter(|it| {
                it.is_preferred || is_pasted || matches!(content, Content::Position(_))
            }),
            &content,
        ) {
            (Some(whole), _) if whole.entries.is_empty() => {
                return Ok(Self::Study(whole.study, None));
            }
            (Some(whole), _) => {
                return Ok(Self::Games(GameId::known(&whole.study.game), whole.entries));
            }
            (None, Content::Board(replay)) if is_pasted && let Some(mut study) = replay.study() => {
                study.at = Study::ROOT;
                return Ok(Self::Study(study, None));
            }
            _ => {}
        }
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
