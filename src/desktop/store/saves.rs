//! Games in progress. Each running copy locks a numbered folder of its own, so copies never
//! overwrite each other, and the next to start picks up what the others left.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fault::Fault;
use crate::desktop::{Folders, disk};
use crate::games::{GameId, read_replay};
use crate::model::{MAX_BYTES, ReplayError};
use crate::play::AnyReplay;

const MOST_COPIES: usize = 64;

pub struct Slot {
    folder: PathBuf,
    lock: File,
}

impl Drop for Slot {
    /// Closing is not enough while a child that is being started still shares the file.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

pub struct Save {
    pub path: PathBuf,
    pub recording: Arc<dyn AnyReplay>,
}

fn file_in(folder: &Path, game: GameId) -> PathBuf {
    folder.join(game.name()).with_extension("a320")
}

impl Slot {
    /// `None` if a running copy holds it.
    fn take(folder: PathBuf) -> Result<Option<Self>, Fault> {
        let lock = disk::lock_file(&folder).map_err(Fault::writing(&folder))?;
        let held = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!held).then(|| Self { folder, lock }))
    }

    /// The first free slot whose files may be replaced, with the games in it.
    pub fn claim(folders: &Folders, faults: &mut Vec<Fault>) -> Result<(Self, Vec<Save>), Fault> {
        for number in 1..=MOST_COPIES {
            if let Some(slot) = Self::take(folders.saves().join(number.to_string()))? {
                disk::sweep(&slot.folder);
                match read_all(&slot.folder, faults) {
                    Ok(saves) => return Ok((slot, saves)),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        Err(Fault::Unwritable(folders.saves(), std::io::ErrorKind::ResourceBusy.into()))
    }

    /// The other slots that no running copy holds.
    pub fn abandoned(&self, folders: &Folders) -> Vec<Self> {
        let others =
            disk::list(&folders.saves()).into_iter().filter(|folder| *folder != self.folder);
        others.filter_map(|folder| Self::take(folder).ok()?).collect()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn file(&self, game: GameId) -> PathBuf {
        file_in(&self.folder, game)
    }
}

/// `Err` if a file there can be neither read nor set aside.
pub fn read_all(folder: &Path, faults: &mut Vec<Fault>) -> Result<Vec<Save>, Fault> {
    let mut saves = Vec::new();
    for game in GameId::all() {
        let path = file_in(folder, game);
        let Some(bytes) = disk::read(&path, MAX_BYTES).map_err(Fault::reading(&path))? else {
            continue;
        };
        match read_replay(&bytes) {
            Ok(recording) if GameId::of(&*recording) == game => {
                saves.push(Save { path, recording })
            }
            Err(ReplayError::Newer(_)) => return Err(Fault::Newer(path)),
            _ => faults.push(Fault::damaged(&path)?),
        }
    }
    Ok(saves)
}
