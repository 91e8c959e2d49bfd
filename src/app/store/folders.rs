//! Where the player's files live.

use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub pictures: PathBuf,
    /// Games are exported here, and the Open page begins here.
    pub exports: PathBuf,
}

impl Folders {
    pub fn under(folder: &Path) -> Self {
        Self {
            config: folder.into(),
            data: folder.into(),
            pictures: folder.join("screenshots"),
            exports: folder.join("exports"),
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.toml")
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history.txt")
    }

    pub fn waiting(&self) -> PathBuf {
        self.data.join("waiting")
    }

    pub fn studies(&self) -> PathBuf {
        self.data.join("studies")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn kept(&self) -> PathBuf {
        self.replays().join("kept")
    }
}
