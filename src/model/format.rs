//! The file formats of other programs, which a game declares once.

use serde::{Deserialize, Serialize};

use super::{Facts, Malformed, Replay, Rules, Study};

/// The limit of another program's file, some fifty times the largest real one.
pub const MAX_FOREIGN_BYTES: usize = 4 << 20;

/// The limit of a database or a library.
pub const MAX_LIBRARY_BYTES: usize = 64 << 20;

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

impl<R: Rules> Format<R> {
    /// `None` if it cannot write this game as text.
    pub fn text_of(&self, replay: &Replay<R>) -> Option<String> {
        Some(String::from_utf8(self.write?(replay).ok()?).ok()?.trim_end().into())
    }
}

pub type Writer<R> = fn(&Replay<R>) -> Result<Vec<u8>, ExportError>;

/// The part of a format that writes.
pub struct Export<R: Rules> {
    pub extensions: &'static [&'static str],
    pub write: Writer<R>,
}

/// As a constant it leaves the readers behind, which keeps them out of a browser's first download.
pub const fn exports_of<R: Rules>(formats: &[Format<R>]) -> [Option<Export<R>>; 8] {
    let (mut all, mut place) = ([const { None }; _], 0);
    while place < formats.len() {
        if let Format { extensions, write: Some(write), .. } = formats[place] {
            all[place] = Some(Export { extensions, write });
        }
        place += 1;
    }
    all
}

/// What a file holds. The facts are for `info`, beside those of the game.
pub enum Import<R: Rules> {
    Game(Replay<R>, Facts),
    /// A game whose file does not settle one of its options.
    Assumed(Replay<R>, Assumption, Facts),
    /// A start with no play yet, whose facts stand alone.
    Board(Replay<R>, Facts),
    /// Only what a player sees, which is enough for a hint.
    Position(R::Observation, Facts),
    /// Nothing that can be played or advised on, and why.
    Unplayable(Malformed),
    /// With all that the file holds besides.
    Whole(Box<Self>, Box<Whole>),
}

/// A file as a study has it.
pub struct Whole {
    /// Of its first game.
    pub study: Study,
    /// All its games, if there are several.
    pub entries: Vec<Entry>,
    /// What a replay of its main line lacks.
    pub left_out: Vec<String>,
    /// Whether the window opens it as a study even from a file.
    pub is_preferred: bool,
}

/// One game of many.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub title: String,
    /// A whole file, in the format that its game's studies are written in.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumption {
    pub option: String,
    /// What the file calls its value, if it gives one that is not known.
    pub unknown: Option<String>,
}

/// Why a game cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(pub &'static str);
