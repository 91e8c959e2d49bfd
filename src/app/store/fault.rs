//! What can go wrong with a stored file, in words for the player.

use std::io;
use std::path::{Path, PathBuf};

use super::settings::EditError;
use crate::text::{Message, Text};

pub enum Fault {
    Unwritable(PathBuf, io::Error),
    Unreadable(PathBuf, String),
    /// Holds the file's new name.
    SetAside(PathBuf),
    Newer(PathBuf),
    LinesLeftOut {
        path: PathBuf,
        lines: usize,
    },
    /// Holds what is said of it.
    Refused(Message),
    Unchanged(PathBuf, EditError),
    WrongSetting {
        path: PathBuf,
        line: usize,
        cause: String,
    },
}

impl Fault {
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Unwritable(path.into(), error)
    }

    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Unreadable(path.into(), cause(&error))
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Unwritable(path, error) => {
                Message::new(Text("store.unwritable"), &[&path.display(), &cause(error)])
            }
            Self::Unreadable(path, cause) => {
                Message::new(Text("store.unreadable"), &[&path.display(), cause])
            }
            Self::SetAside(path) => Message::new(Text("store.damaged"), &[&path.display()]),
            Self::LinesLeftOut { path, lines } => {
                Message::new(Text("store.lines-left-out"), &[&path.display(), lines])
            }
            Self::Refused(message) => message.clone(),
            Self::Newer(path) => Message::new(Text("store.newer"), &[&path.display()]),
            Self::Unchanged(path, cause) => {
                Message::new(Text("store.unchanged"), &[&path.display(), cause])
            }
            Self::WrongSetting { path, line, cause } => {
                Message::new(Text("store.wrong-setting"), &[&path.display(), line, cause])
            }
        }
    }
}

/// The system's words, without its error number.
pub fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().into()
}
