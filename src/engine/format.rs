//! The file formats of other programs, which a game declares once.

use std::sync::Arc;

use super::Game;
use super::coach::{Budget, Coach, NoAdvice};
use super::recording::{Recording, Tape};
use super::replay::{MAX_LENGTH, Replay, Room};
use super::rules::{Aid, Facts, Rules, facts};

/// The limit of another program's file, some fifty times the largest real one.
pub const MAX_FOREIGN_BYTES: usize = 4 << 20;
/// How much of a file is looked at to tell its kind.
pub const HEAD_BYTES: usize = 256 << 10;

pub struct Format<R: Rules> {
    pub name: &'static str,
    /// In lower case. The first is the usual one.
    pub extensions: &'static [&'static str],
    /// A quick look at a file's head, for whether `read` is worth trying.
    pub recognises: fn(&[u8]) -> bool,
    pub read: fn(&[u8]) -> Result<Import<R>, Malformed>,
    pub write: Option<Writer<R>>,
}

pub type Writer<R> = fn(&Replay<R>) -> Result<Vec<u8>, Unfit>;

/// What a file holds. The facts are for `info`, beside those of the game.
pub enum Import<R: Rules> {
    Game(Replay<R>, Facts),
    /// A start with no play yet, whose facts stand alone.
    Board(Replay<R>, Facts),
    /// Only what a player sees, which is enough for a hint.
    Position(R::Sight, Facts),
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("offset {0}: {1}")]
    Offset(usize, String),
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("{0}")]
    Whole(String),
}

/// Why a game cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(pub &'static str);

type Adviser = Box<dyn Fn(&Budget) -> Result<Facts, NoAdvice>>;

/// An [`Import`] of any game.
pub struct Document {
    pub facts: Facts,
    pub content: Content,
}

pub enum Content {
    Game(Arc<dyn Recording>),
    /// To be played from its deal, rather than watched.
    Board(Arc<dyn Recording>),
    Position(Adviser),
}

impl Document {
    pub fn of(recording: Arc<dyn Recording>) -> Self {
        let header = recording.header();
        let is_unplayed = header.length == 0
            && header.outcome.is_none()
            && header.aids.contains(&Aid::KnownBoard);
        Self {
            facts: recording.facts(),
            content: if is_unplayed { Content::Board(recording) } else { Content::Game(recording) },
        }
    }

    pub fn hint(&self, budget: &Budget) -> Result<Facts, NoAdvice> {
        match &self.content {
            Content::Game(recording) | Content::Board(recording) => recording.hint(budget),
            Content::Position(adviser) => adviser(budget),
        }
    }
}

/// A [`Format`] of any game.
pub trait AnyFormat {
    fn name(&self) -> &'static str;
    fn extensions(&self) -> &'static [&'static str];
    fn recognises(&self, bytes: &[u8]) -> bool;
    fn read(&self, bytes: &[u8]) -> Result<Document, Malformed>;
}

impl<G: Game> AnyFormat for Format<G> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn recognises(&self, bytes: &[u8]) -> bool {
        (self.recognises)(bytes)
    }

    fn read(&self, bytes: &[u8]) -> Result<Document, Malformed> {
        if bytes.len() > MAX_FOREIGN_BYTES {
            return Err(Malformed::Whole("larger than the limit of 4 MiB".into()));
        }
        let mut all = Facts::from_iter([
            ("game".into(), G::MARQUEE.name.into()),
            ("format".into(), self.name.into()),
        ]);
        let (content, own) = match (self.read)(bytes)? {
            Import::Game(replay, own) => {
                let recording = playable(replay)?;
                all.extend(recording.facts());
                (Content::Game(recording), own)
            }
            Import::Board(replay, own) => (Content::Board(playable(replay)?), own),
            Import::Position(sight, own) => {
                let adviser =
                    move |budget: &Budget| G::Coach::default().advise(&sight, budget).map(facts);
                (Content::Position(Box::new(adviser)), own)
            }
        };
        all.extend(own);
        Ok(Document { facts: all, content })
    }
}

/// Whatever is read must also fit an `.a320` file.
fn playable<G: Game>(replay: Replay<G>) -> Result<Arc<dyn Recording>, Malformed> {
    if replay.length > MAX_LENGTH {
        return Err(Malformed::Whole("longer than the limit of 24 hours of play".into()));
    } else if Room::after(&replay.actions).is_spent() {
        return Err(Malformed::Whole("its actions would pass a replay's limit of 14 MiB".into()));
    }
    let tape = Tape::new(replay);
    Ok(Arc::new(tape.map_err(|illegal| {
        Malformed::Whole(format!("action {}: {}", illegal.index + 1, illegal.cause))
    })?))
}
