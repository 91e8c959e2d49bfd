//! The file of the player's learning in the storage.

use super::fault::Fault;
use super::files::Files;
use super::learning::{Change, Learning};
use super::versioned;

pub fn load(files: &mut Files) -> Result<Learning, Fault> {
    versioned::load(files, files.folders.learning(), Learning::parse)
}

/// Makes `changes` to the file as it stands now. They are kept while the storage refuses them.
pub fn change(files: &mut Files, changes: &mut Vec<Change>) -> Result<(), Fault> {
    if !changes.is_empty() {
        let path = files.folders.learning();
        let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
        let mut learning = load(files)?;
        changes.iter().for_each(|change| learning.apply(change));
        files.write(&path, &learning.encode())?;
        changes.clear();
    }
    Ok(())
}
