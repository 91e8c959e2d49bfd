//! Where the player's files live.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub pictures: PathBuf,
}

impl Folders {
    pub fn under(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), pictures: folder.join("screenshots") }
    }

    /// The system's usual places. A user with no home gets a folder in the current one.
    pub fn of_user() -> Self {
        match (ProjectDirs::from("", "", "arcade320"), UserDirs::new()) {
            (Some(project), Some(user)) => Self {
                config: project.config_dir().into(),
                data: project.data_dir().into(),
                pictures: user
                    .picture_dir()
                    .map_or_else(|| user.home_dir().join("Pictures"), Into::into),
            },
            _ => Self::under(Path::new("arcade320-data")),
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.toml")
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
