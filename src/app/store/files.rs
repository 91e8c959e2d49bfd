//! The player's files on a host's storage, and the faults met on the way.

use std::path::{Path, PathBuf};

use super::fault::Fault;
use super::{Folders, Storage, numbered};
use crate::text::Message;

pub struct Files {
    pub storage: Box<dyn Storage>,
    pub folders: Folders,
    faults: Vec<Fault>,
    told: Vec<Message>,
    told_unwritable: bool,
}

impl Files {
    pub fn new(storage: Box<dyn Storage>, folders: Folders) -> Self {
        Self { storage, folders, faults: Vec::new(), told: Vec::new(), told_unwritable: false }
    }

    pub fn read(&self, path: &Path, limit: usize) -> Result<Option<Vec<u8>>, Fault> {
        self.storage.read(path, limit).map_err(Fault::reading(path))
    }

    pub fn write(&self, path: &Path, text: &str) -> Result<(), Fault> {
        self.storage.write(path, text.as_bytes()).map_err(Fault::writing(path))
    }

    pub fn remove(&self, path: &Path) -> Result<(), Fault> {
        self.storage.remove(path).map_err(Fault::writing(path))
    }

    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), Fault> {
        self.storage.rename(from, to).map_err(Fault::writing(from))
    }

    /// Renames a damaged file to one that is not read. `Err` if it is still in its place, and so
    /// must not be replaced.
    pub fn set_aside(&self, path: &Path) -> Result<Fault, Fault> {
        let (folder, name) =
            (path.parent().unwrap_or(path), path.file_name().unwrap_or_default().to_string_lossy());
        let free = numbered(folder, &name, "damaged").find(|path| !self.storage.exists(path));
        let free = free.unwrap_or_default();
        self.rename(path, &free).map(|()| Fault::SetAside(free))
    }

    /// Writes a new file in the pictures folder.
    pub fn add_picture(&self, extension: &str, bytes: &[u8]) -> Result<PathBuf, Fault> {
        let stem = self.storage.date().format("arcade320-%Y%m%d-%H%M%S").to_string();
        let folder = &self.folders.pictures;
        self.storage.add(folder, &stem, extension, bytes).map_err(Fault::writing(folder))
    }

    pub fn note(&mut self, fault: Fault) {
        self.faults.push(fault);
    }

    pub fn noting<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        work(self).map_err(|fault| self.note(fault)).ok()
    }

    /// Each fault is told once, and a disk that takes no writes counts as one fault.
    pub fn notices(&mut self) -> Vec<Message> {
        let already = self.told.len();
        for fault in self.faults.drain(..) {
            let repeated = matches!(fault, Fault::Unwritable(..))
                && std::mem::replace(&mut self.told_unwritable, true);
            if !repeated && !self.told.contains(&fault.message()) {
                self.told.push(fault.message());
            }
        }
        self.told[already..].to_vec()
    }
}
