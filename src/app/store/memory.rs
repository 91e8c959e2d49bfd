//! Storage in memory, for tests. Its clones share their files, as copies of the program do.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::file_map::{self, FileMap};
use super::{EntryKind, Lock, Storage, numbered};
use crate::model::Date;

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: FileMap,
    pub is_full: bool,
    locks: BTreeMap<PathBuf, Arc<()>>,
    pub millis: i64,
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    fn writable(&self) -> io::Result<MutexGuard<'_, Contents>> {
        Some(self.contents())
            .filter(|contents| !contents.is_full)
            .ok_or(ErrorKind::StorageFull.into())
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(file_map::read(&self.contents().files, path, limit))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.writable().map(|mut contents| _ = contents.files.insert(path.into(), bytes.into()))
    }

    fn add(&self, folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = numbered(folder, stem, extension).find(|path| !self.exists(path)).unwrap();
        self.write(&path, bytes).map(|()| path)
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        self.writable().map(|mut contents| file_map::append_line(&mut contents.files, path, line))
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        if self.exists(path) {
            Some(EntryKind::File)
        } else {
            (!self.list(path).is_empty()).then_some(EntryKind::Folder)
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.writable()?.files.remove(from).ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.writable().map(|mut contents| _ = contents.files.remove(path))
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents().files.contains_key(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        file_map::list(&self.contents().files, folder)
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        self.try_lock(folder).map(|lock| lock.expect("one thread uses it"))
    }

    fn try_lock(&self, folder: &Path) -> io::Result<Option<Lock>> {
        let lock = Arc::clone(self.writable()?.locks.entry(folder.into()).or_default());
        Ok((Arc::strong_count(&lock) == 2).then(|| Box::new(lock) as Lock))
    }

    /// A millisecond later each time.
    fn date(&self) -> Date {
        let millis = &mut self.contents().millis;
        *millis += 1;
        Date::default() + chrono::TimeDelta::milliseconds(*millis)
    }
}
