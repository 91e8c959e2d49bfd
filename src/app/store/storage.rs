//! Where the store keeps its files: a disk, a browser's database, or memory.

use std::io;
use std::path::{Path, PathBuf};

use crate::model::Date;

/// Held until it is dropped.
pub type Lock = Box<dyn Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Folder,
    File,
}

pub trait Storage: Send {
    /// Reads one byte past `limit` at most. `None` if there is no such file.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>>;
    /// For a file with no limit on its size. One that is missing has no lines.
    fn each_line(&self, path: &Path, take: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        self.read(path, usize::MAX)?
            .unwrap_or_default()
            .split(|&byte| byte == b'\n')
            .for_each(take);
        Ok(())
    }

    /// The file is either whole or as it was. Folders are made as needed, here and below.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Writes under the first of the [`numbered`] names that is free.
    fn add(&self, folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf>;
    /// Adds a line, after ending one that a kill has left open.
    fn append_line(&self, path: &Path, line: &str) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file that is not there is no fault.
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn exists(&self, path: &Path) -> bool;
    /// `None` for what is missing, and for a pipe or a device, which a read could wait on for ever.
    fn kind(&self, path: &Path) -> Option<EntryKind>;
    /// The entries of `folder`, sorted. One that cannot be listed has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// Waits until no other copy of the program holds `folder`.
    fn lock(&self, folder: &Path) -> io::Result<Lock>;
    /// `None` if another copy holds it.
    fn try_lock(&self, folder: &Path) -> io::Result<Option<Lock>>;
    /// Deletes what a killed copy left half written.
    fn sweep(&self, _folder: &Path) {}
    /// The present moment, for the names and headers of files.
    fn date(&self) -> Date;
}

/// `stem.extension`, `stem-2.extension` and so on.
pub fn numbered(folder: &Path, stem: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1..u32::MAX).map(move |number| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{number}.{extension}")),
    })
}
