//! What the store is asked, and what it answers.

use std::path::PathBuf;
use std::sync::Arc;

use super::bundle::Bundle;
use super::history::GameHistory;
use super::learning::{Change, Learning};
use super::profile::{Profile, ProfileChange};
use super::records::Records;
use super::settings::{Edit, Settings};
use super::{EntryKind, Listing, ReplayName, StudyListing};
use crate::app::Opened;
use crate::games::GameId;
use crate::gfx::Canvas;
use crate::model::{Date, ReplayError, Study, StudyId, Track};
use crate::play::{AnyReplay, AnySetup};
use crate::text::{Message, Text};

/// They are carried out in order.
pub enum StoreRequest {
    /// Keeps a game in progress.
    Save(Arc<dyn AnyReplay>),
    /// Moves a game to the replays and, if it counts, into the records.
    Archive(Arc<dyn AnyReplay>),
    /// Keeps a game in progress while another has its place.
    SetAside(Arc<dyn AnyReplay>),
    /// Undoes that. The game is as it was set aside.
    BringBack(Arc<dyn AnyReplay>),
    /// Moves one that was set aside to the replays, where it counts for nothing.
    Shelve(Arc<dyn AnyReplay>),
    EndStreak(Box<dyn AnySetup>),
    /// Is answered once all before it has been done.
    Confirm,
    Change(Edit),
    Learn(Change),
    Note(ProfileChange),
    ReadHistory(GameId),
    /// Of the run that holds a record.
    ReadTrack(ReplayName),
    Share(Subject, Form),
    Read(Given),
    SaveStudy(StudyId, Arc<Study>),
    /// With none named, the game's latest, or else a new one.
    OpenStudy(GameId, Option<StudyId>),
    DeleteStudy(StudyId),
    ShareStudy(Arc<Study>, Form),
    ListStudies,
    Browse(Option<PathBuf>),
    ExportAll,
    Merge(Box<Bundle>),
    /// The app's own clock stands while the machine sleeps.
    TellDate,
    ListReplays,
    Open(ReplayName),
    /// Deals with a replay that did not play.
    Reject(ReplayName, ReplayError),
    Keep(ReplayName),
    Delete(ReplayName),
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
    Earned(Vec<ProfileChange>),
    Profile(Profile),
    History(GameId, GameHistory),
    Track(ReplayName, Track),
    /// For the clipboard.
    Copy {
        text: String,
        says: Text,
    },
    Read(Opened),
    Folder(Folder),
    Studies(Vec<StudyListing>),
    /// It has been opened, and waits for the player's word.
    Bundle(Box<Bundle>),
    /// The saves and the settings are left out.
    Merged(Box<Stored>),
}

/// What was stored when the program last ran.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Records,
    pub learning: Learning,
    pub profile: Profile,
    /// When it was read.
    pub date: Date,
    pub saves: Vec<Arc<dyn AnyReplay>>,
    /// Those that were set aside, the oldest first.
    pub waiting: Vec<Arc<dyn AnyReplay>>,
}

/// A game to be passed on.
#[derive(Clone)]
pub enum Subject {
    Game(Arc<dyn AnyReplay>),
    Stored(ReplayName),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Its community's, or else its code.
    Text,
    Code,
    Challenge,
    /// By its extension.
    File(&'static str),
}

/// Something to be opened.
pub enum Given {
    Text(String),
    Path(PathBuf),
    File { name: String, bytes: Vec<u8> },
}

pub struct Folder {
    pub path: PathBuf,
    /// The folders first.
    pub entries: Vec<FolderEntry>,
}

pub struct FolderEntry {
    pub path: PathBuf,
    pub name: String,
    pub kind: EntryKind,
}
