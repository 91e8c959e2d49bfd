//! Games in progress. Each running copy locks a numbered folder of its own, so copies never
//! overwrite each other, and the next to start picks up what the others left.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Lock;
use super::fault::Fault;
use super::files::Files;
use super::filing::{Backlog, Unfiled};
use crate::games::{GameId, read_replay};
use crate::model::{Budget, MAX_BYTES, ReplayError};
use crate::play::AnyReplay;

const MOST_COPIES: usize = 64;

pub struct SaveFolder {
    folder: PathBuf,
    _lock: Lock,
}

type Saves = Vec<Arc<dyn AnyReplay>>;

fn file_in(folder: &Path, game: GameId) -> PathBuf {
    folder.join(game.name()).with_extension("a320")
}

impl SaveFolder {
    /// `None` if a running copy holds it.
    fn take(files: &Files, folder: PathBuf) -> Result<Option<Self>, Fault> {
        let lock = files.storage.try_lock(&folder).map_err(Fault::writing(&folder))?;
        Ok(lock.map(|_lock| Self { folder, _lock }))
    }

    /// The first free one whose files may be replaced, with the games in it.
    fn claim(files: &mut Files) -> Result<(Self, Saves), Fault> {
        for number in 1..=MOST_COPIES {
            if let Some(own) = Self::take(files, files.folders.saves().join(number.to_string()))? {
                files.storage.sweep(&own.folder);
                if let Some(saves) = files.noting(|files| read_all(files, &own.folder)) {
                    return Ok((own, saves));
                }
            }
        }
        Err(Fault::Unwritable(files.folders.saves(), ErrorKind::ResourceBusy.into()))
    }

    pub fn file(&self, game: GameId) -> PathBuf {
        file_in(&self.folder, game)
    }
}

pub fn save(
    files: &mut Files,
    own: &mut Option<SaveFolder>,
    replay: &dyn AnyReplay,
) -> Result<(), Fault> {
    let own = match own {
        Some(own) => own,
        none => none.insert(SaveFolder::claim(files)?.0),
    };
    files.write(&own.file(GameId::of(replay)), &replay.encode(Some(files.storage.date())))
}

/// This copy's saves, with those of copies that have ended. A second save of one game goes to the
/// replays.
pub fn gather(files: &mut Files, backlog: &mut Backlog) -> (Option<SaveFolder>, Saves) {
    let Some((own, mut saves)) = files.noting(SaveFolder::claim) else {
        return (None, read_all(files, &files.folders.saves().join("1")).unwrap_or_default());
    };
    let folders = files.storage.list(&files.folders.saves());
    for folder in folders.into_iter().filter(|folder| *folder != own.folder) {
        let Ok(Some(other)) = SaveFolder::take(files, folder) else { continue };
        for replay in files.noting(|files| read_all(files, &other.folder)).unwrap_or_default() {
            let [from, to] = [&other, &own].map(|folder| folder.file(GameId::of(&*replay)));
            files.noting(|files| match files.storage.exists(&to) {
                true if backlog
                    .archive(files, Unfiled::new(Arc::clone(&replay), files.storage.date())) =>
                {
                    files.remove(&from)
                }
                true => Ok(()),
                false => files.rename(&from, &to).map(|()| saves.push(replay)),
            });
        }
    }
    (Some(own), saves)
}

/// `Err` if a file there can be neither read nor set aside.
fn read_all(files: &mut Files, folder: &Path) -> Result<Saves, Fault> {
    let mut saves = Vec::new();
    for game in GameId::all() {
        let path = file_in(folder, game);
        match files.read(&path, MAX_BYTES)?.map(|bytes| read_replay(&bytes, &Budget::STEADY)) {
            Some(Ok(replay)) if GameId::of(&*replay) == game => saves.push(replay),
            Some(Err(ReplayError::Newer(_))) => return Err(Fault::Newer(path)),
            Some(_) => files.note(files.set_aside(&path)?),
            None => {}
        }
    }
    Ok(saves)
}
