//! The SOURCE that several verbs take.

use std::fmt;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use crate::engine::recording::Recording;
use crate::engine::replay::MAX_BYTES;
use crate::games::read_replay;
use crate::platform::disk;

#[derive(clap::Args)]
pub struct Source {
    /// A file, or - for standard input
    source: PathBuf,
}

impl Source {
    fn is_standard_input(&self) -> bool {
        self.source.as_os_str() == "-"
    }

    pub fn read(&self) -> Result<Arc<dyn Recording>, Failure> {
        let bytes = match self.is_standard_input() {
            true => disk::read_up_to(std::io::stdin(), MAX_BYTES),
            false => File::open(&self.source).and_then(|file| disk::read_up_to(file, MAX_BYTES)),
        };
        read_replay(&bytes.map_err(Failure::io(self))?).map_err(|error| Failure::of(self, error))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_standard_input() {
            f.write_str("standard input")
        } else {
            self.source.display().fmt(f)
        }
    }
}
