//! The browser's database as files in memory. JavaScript brings it up to date before the store
//! runs, and writes back what has changed, all in one transaction.

use std::collections::BTreeSet;
use std::io;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::messages::{Replies, Reply};
use crate::app::store::file_map::{self, FileMap};
use crate::app::store::{EntryKind, Folders, Lock, Storage};
use crate::model::Date;

/// A file added here is handed to the browser, and not kept.
const DOWNLOADS: &str = "downloads";

#[derive(Clone, Default)]
pub struct Mirror(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: FileMap,
    /// The save folders of other tabs.
    pub busy: Vec<u8>,
    pub date: Date,
    changed: BTreeSet<PathBuf>,
    downloads: Replies,
}

impl Mirror {
    pub fn folders() -> Folders {
        Folders {
            pictures: DOWNLOADS.into(),
            exports: DOWNLOADS.into(),
            ..Folders::under(Path::new(""))
        }
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().expect("nothing panics while it is held")
    }

    fn changing(&self, path: &Path) -> MutexGuard<'_, Contents> {
        let mut contents = self.contents();
        contents.changed.insert(path.into());
        contents
    }

    pub fn tell_changes(&self, replies: &mut Replies) {
        let contents = &mut *self.contents();
        for changed in std::mem::take(&mut contents.changed) {
            let path = changed.display().to_string();
            match contents.files.get(&changed) {
                Some(bytes) => replies.give(Reply::Put { path }, bytes.clone()),
                None => replies.say(Reply::Delete { path }),
            }
        }
        replies.0.append(&mut contents.downloads.0);
    }
}

impl Storage for Mirror {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(file_map::read(&self.contents().files, path, limit))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.changing(path).files.insert(path.into(), bytes.into());
        Ok(())
    }

    fn add(&self, _: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let name = format!("{stem}.{extension}");
        self.contents().downloads.give(Reply::Download { name: name.clone() }, bytes.into());
        Ok(name.into())
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        file_map::append_line(&mut self.changing(path).files, path, line);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.changing(from).files.remove(from).ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.changing(path).files.remove(path);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents().files.contains_key(path)
    }

    /// Nothing here is the player's to browse.
    fn kind(&self, _: &Path) -> Option<EntryKind> {
        None
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        file_map::list(&self.contents().files, folder)
    }

    /// The transaction is the lock.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn try_lock(&self, folder: &Path) -> io::Result<Option<Lock>> {
        let is_busy =
            self.contents().busy.iter().any(|number| folder.ends_with(number.to_string()));
        Ok((!is_busy).then(|| Box::new(()) as Lock))
    }

    fn date(&self) -> Date {
        self.contents().date
    }
}
