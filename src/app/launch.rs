//! What the command line asks to see first.

use std::sync::Arc;

use crate::games::GameId;
use crate::model::{Assignment, Assumption, Day};
use crate::play::{AnyReplay, Content, Document};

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
    Replay(Arc<dyn AnyReplay>),
    /// A replay, once the player has chosen what its file leaves open.
    Unsettled(Arc<dyn AnyReplay>, Assumption),
    Board(Arc<dyn AnyReplay>),
    Daily(GameId, Day),
}

#[derive(Debug, thiserror::Error)]
#[error("a position hides its mines, so only hint and info can read it")]
pub struct BarePosition;

impl Launch {
    pub fn of(Document { content, assumption, day, .. }: Document) -> Result<Self, BarePosition> {
        Ok(match (content, assumption, day) {
            (Content::Position(_), ..) => return Err(BarePosition),
            (Content::Game(replay) | Content::Board(replay), _, Some(day)) => {
                Self::Daily(GameId::of(&*replay), day)
            }
            (Content::Board(replay), ..) => Self::Board(replay),
            (Content::Game(replay), Some(assumption), _) => Self::Unsettled(replay, assumption),
            (Content::Game(replay), ..) => Self::Replay(replay),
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
