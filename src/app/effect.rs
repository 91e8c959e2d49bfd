//! What the shell asks of the outside world, and what it hears back.

use std::sync::Arc;

use super::capture::GifJob;
use super::records::Records;
use super::settings::Edit;
use crate::games::GameId;
use crate::gfx::Canvas;
use crate::model::ReplayHeader;
use crate::play::{AnyReplay, Task};
use crate::sound::Cue;
use crate::text::Message;

pub enum Effect {
    Play { cue: Cue, volume: f32 },
    Think(Task),
    Store(StoreRequest),
    GifJob(GifJob),
    Scale(u8),
    FullScreen(bool),
    Quit,
}

/// Work for the disk. Chores are done in order.
pub enum StoreRequest {
    /// Keeps a game in progress.
    Save(Arc<dyn AnyReplay>),
    /// Moves a game to the replays and, if it counts, into the records.
    Archive(Arc<dyn AnyReplay>),
    Change(Edit),
    ListReplays,
    Open(ReplayName),
    Keep(ReplayName),
    Screenshot {
        picture: Canvas,
        scale: u8,
    },
}

pub enum HostEvent {
    Notice(Message),
    /// A file made for the player, with its path.
    Captured(String),
    Records(Records),
    /// The newest first.
    Replays(Vec<Listing>),
    Opened(Arc<dyn AnyReplay>),
    /// A coach has answered.
    Thought(super::gauges::Thought),
    NoSpeaker,
}

/// The name of a stored replay. It holds no path, so a file that names one cannot lead elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct ReplayName(String);

impl TryFrom<String> for ReplayName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let plain = name.to_lowercase().ends_with(".a320") && !name.contains(['/', '\\', ':']);
        plain.then_some(Self(name)).ok_or("expected the name of an .a320 file")
    }
}

impl ReplayName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone)]
pub struct Listing {
    pub name: ReplayName,
    pub game: GameId,
    pub header: ReplayHeader,
    /// Kept for good.
    pub kept: bool,
}

/// How many replays are kept besides those kept for good.
pub const RECENT_REPLAYS: usize = 200;
