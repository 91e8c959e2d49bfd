//! The SOURCE that several verbs take.

use std::fmt;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use crate::desktop::disk;
use crate::games::{GameId, ReadError, read_any};
use crate::model::{Assignment, Assumption, MAX_LIBRARY_BYTES};
use crate::play::{AnyReplay, Content, Document};

#[derive(clap::Args)]
pub struct Source {
    /// A file, - for standard input, or the text itself, such as a fumen or h8i9j10
    source: PathBuf,
    /// Gomoku's rule, for a source that names none: freestyle, standard, renju or caro
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
}

impl Source {
    pub fn new(source: PathBuf, rule: Option<String>) -> Self {
        Self { source, rule }
    }

    fn is_standard_input(&self) -> bool {
        self.source.as_os_str() == "-"
    }

    /// A rule that is named but not known is refused here, and not guessed.
    pub fn read(&self) -> Result<Document, Failure> {
        let document = self.read_for_window()?;
        if let Some(Assumption { option, unknown: Some(name) }) = &document.assumption {
            return Err(Failure::of(
                self,
                format!("its {option}, {name:?}, is not known: give --{option}"),
            ));
        }
        Ok(document)
    }

    /// The window asks for whatever is still assumed.
    pub fn read_for_window(&self) -> Result<Document, Failure> {
        let mut document = self.read_as_it_is()?;
        if let Some(value) = &self.rule {
            if let Some(whole) = document.whole.as_mut().filter(|_| document.assumption.is_some()) {
                (GameId::known(&whole.study.game).any().study_kit().settle)(
                    &mut whole.study,
                    Assignment { name: "rule", value },
                );
            }
            let settled = document.settle(Assignment { name: "rule", value });
            settled.map_err(|cause| Failure::of(self, format!("--rule {value}: {cause}")))?;
        }
        Ok(document)
    }

    fn read_as_it_is(&self) -> Result<Document, Failure> {
        let bytes = match self.is_standard_input() {
            true => disk::read_up_to(std::io::stdin(), MAX_LIBRARY_BYTES),
            false => {
                File::open(&self.source).and_then(|file| disk::read_up_to(file, MAX_LIBRARY_BYTES))
            }
        };
        // What names no file may be the text itself. If it is neither, the file is what is missed.
        if bytes.is_err() && !self.source.exists() {
            let text = self.source.to_string_lossy();
            match read_any(text.as_bytes(), "") {
                Ok(document) => return Ok(document),
                Err(error @ ReadError::Malformed { .. })
                    if text.contains('@') || !text.contains(['.', '/']) =>
                {
                    return Err(Failure::of(self, error));
                }
                Err(error @ ReadError::Code(_)) => return Err(Failure::of(self, error)),
                Err(_) => {}
            }
        }
        let extension = self.source.extension().unwrap_or_default().to_string_lossy();
        read_any(&bytes.map_err(Failure::io(self))?, &extension)
            .map_err(|error| Failure::of(self, error))
    }

    pub fn read_game(&self) -> Result<Arc<dyn AnyReplay>, Failure> {
        self.game_in(self.read()?.content)
    }

    pub fn game_in(&self, content: Content) -> Result<Arc<dyn AnyReplay>, Failure> {
        match content {
            Content::Game(replay) | Content::Board(replay) => Ok(replay),
            Content::Position(_) => Err(Failure::of(
                self,
                "it holds no game that could be played through, so only open, hint and info can read it",
            )),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The text itself may run to pages.
        let text = self.source.to_string_lossy();
        match text.chars().count() {
            _ if self.is_standard_input() => f.write_str("standard input"),
            60.. if !self.source.exists() && !text.contains('.') => write!(f, "{text:.40}..."),
            _ => f.write_str(&text),
        }
    }
}
