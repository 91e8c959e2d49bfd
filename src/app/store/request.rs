//! What the store is asked, and what it answers.

use std::sync::Arc;

use super::learning::{Change, Learning};
use super::records::Records;
use super::settings::{Edit, Settings};
use super::{Listing, ReplayName};
use crate::gfx::Canvas;
use crate::model::{Date, ReplayError};
use crate::play::{AnyReplay, AnySetup};
use crate::text::Message;

/// They are carried out in order.
pub enum StoreRequest {
    /// Keeps a game in progress.
    Save(Arc<dyn AnyReplay>),
    /// Moves a game to the replays and, if it counts, into the records.
    Archive(Arc<dyn AnyReplay>),
    EndStreak(Box<dyn AnySetup>),
    /// Is answered once all before it has been done.
    Confirm,
    Change(Edit),
    Learn(Change),
    /// The app's own clock stands while the machine sleeps.
    TellDate,
    ListReplays,
    Open(ReplayName),
    /// Deals with a replay that did not play.
    Reject(ReplayName, ReplayError),
    Keep(ReplayName),
    Screenshot {
        picture: Canvas,
        scale: u8,
    },
    Gif(Vec<u8>),
}

pub enum StoreEvent {
    Notice(Message),
    Confirmed,
    Date(Date),
    /// A file made for the player, with its path.
    Captured(String),
    Records(Records),
    /// The newest first.
    Replays(Vec<Listing>),
    Opened(ReplayName, Vec<u8>),
}

/// What was stored when the program last ran.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Records,
    pub learning: Learning,
    /// When it was read.
    pub date: Date,
    pub saves: Vec<Arc<dyn AnyReplay>>,
}
