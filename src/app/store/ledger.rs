//! Files that are kept by making each change to them as they stand, so that two copies lose nothing.

use super::fault::Fault;
use super::files::Files;
use super::versioned;
use super::versioned::VersionedError;

pub trait Ledger: Default {
    /// In the data folder.
    const FILE: &'static str;
    type Change;

    fn parse(text: &str) -> Result<Self, VersionedError>;
    fn encode(&self) -> String;
    fn apply(&mut self, change: &Self::Change);
}

pub fn load<L: Ledger>(files: &mut Files) -> Result<L, Fault> {
    versioned::load(files, files.folders.data.join(L::FILE), L::parse)
}

/// `changes` are kept while the storage refuses them.
pub fn change<L: Ledger>(files: &mut Files, changes: &mut Vec<L::Change>) -> Result<(), Fault> {
    if !changes.is_empty() {
        let path = files.folders.data.join(L::FILE);
        let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
        let mut ledger = load::<L>(files)?;
        changes.iter().for_each(|change| ledger.apply(change));
        files.write(&path, &ledger.encode())?;
        changes.clear();
    }
    Ok(())
}
