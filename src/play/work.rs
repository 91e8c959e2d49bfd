//! Work that is done off the window's thread, as the plain data that a host carries to and fro.

use serde::{Deserialize, Serialize};

use super::Parcel;
use crate::model::ThinkClock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AskId(pub(super) u64);

/// A worker answers its questions in order, and remembers from one to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WorkerId(pub(super) u64);

/// Which kind of worker can answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// The coach of the game of this name.
    Game(String),
    /// Its analyst.
    Study(String),
    Replays,
    /// Nobody waits for these.
    Gifs,
}

#[derive(Serialize, Deserialize)]
pub struct Ask {
    pub id: AskId,
    pub worker: WorkerId,
    pub topic: Topic,
    pub question: Parcel,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub id: AskId,
    pub value: Parcel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cancel {
    Ask(AskId),
    /// It will be asked nothing more.
    Worker(WorkerId),
}

#[derive(Serialize, Deserialize)]
pub enum Order {
    Ask(Ask),
    Cancel(Cancel),
}

pub trait Worker: Send {
    /// Returns soon after `clock` says that it is cancelled.
    fn answer(&mut self, question: Parcel, clock: &dyn ThinkClock) -> Parcel;
}
