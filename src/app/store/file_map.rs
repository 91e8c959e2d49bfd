//! Files in memory, for the storages that have no disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub type FileMap = BTreeMap<PathBuf, Vec<u8>>;

pub fn read(files: &FileMap, path: &Path, limit: usize) -> Option<Vec<u8>> {
    files.get(path).map(|bytes| bytes[..bytes.len().min(limit.saturating_add(1))].into())
}

pub fn append_line(files: &mut FileMap, path: &Path, line: &str) {
    let file = files.entry(path.into()).or_default();
    file.extend(file.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
    file.extend(line.bytes().chain([b'\n']));
}

pub fn list(files: &FileMap, folder: &Path) -> Vec<PathBuf> {
    let entry = |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    Vec::from_iter(files.keys().filter_map(entry).collect::<BTreeSet<_>>())
}
