//! What the player brings in: a pasted text, or a file that is dropped or picked.

use std::path::{Path, PathBuf};

use super::bundle::{Bundle, BundleError};
use super::fault::Fault;
use super::files::Files;
use super::{EntryKind, Folder, FolderEntry, Given, StoreEvent};
use crate::app::Opened;
use crate::model::{Order, filled_lines};

pub fn read(files: &Files, given: Given) -> Result<StoreEvent, Fault> {
    let (path, bytes) = match given {
        Given::Text(text) if let Some(path) = path_in(files, &text) => {
            return read(files, Given::Path(path));
        }
        Given::Text(text) => (None, text.into()),
        Given::File { name, bytes } => (Some(name.into()), bytes),
        Given::Path(path) => {
            let bytes = (files.storage.kind(&path) == Some(EntryKind::File))
                .then(|| files.read(&path, super::bundle::MAX_PACKED))
                .transpose()?
                .flatten();
            let bytes = bytes
                .ok_or_else(|| Fault::Unreadable(path.clone(), "there is no such file".into()))?;
            (Some(path), bytes)
        }
    };
    match Bundle::unpack(&bytes) {
        Err(BundleError::Foreign) => Opened::read(path.as_deref(), &bytes).map(StoreEvent::Read),
        bundle => bundle
            .map(|it| StoreEvent::Bundle(it.into()))
            .map_err(|error| Opened::refusal(path.as_deref(), &error)),
    }
    .map_err(Fault::Refused)
}

/// File managers copy and drop files as `file:` addresses, one a line.
fn path_in(files: &Files, text: &str) -> Option<PathBuf> {
    let first = filled_lines(text).find(|(_, line)| !line.starts_with('#'))?.1.trim_matches('"');
    match first.strip_prefix("file://") {
        Some(address) => {
            let path = percent_encoding::percent_decode_str(&address[address.find('/')?..])
                .decode_utf8_lossy();
            // On Windows the drive follows that slash.
            Some(PathBuf::from(&path[usize::from(cfg!(windows))..]))
        }
        None => Some(first.into())
            .filter(|path: &PathBuf| path.is_absolute() && files.storage.kind(path).is_some()),
    }
}

/// With no folder, the nearest to that of the exports.
pub fn browse(files: &Files, folder: Option<PathBuf>) -> Folder {
    let is_folder = |path: &&Path| files.storage.kind(path) == Some(EntryKind::Folder);
    let path = folder.unwrap_or_else(|| {
        files.folders.exports.ancestors().find(is_folder).unwrap_or(Path::new(".")).into()
    });
    let entry = |path: PathBuf| {
        let name = path.file_name()?.to_string_lossy().into_owned();
        Some(FolderEntry {
            kind: files.storage.kind(&path).filter(|_| !name.starts_with('.'))?,
            name,
            path,
        })
    };
    let mut entries: Vec<_> = files.storage.list(&path).into_iter().filter_map(entry).collect();
    entries.order_by_key(|entry| (entry.kind, entry.name.to_lowercase()));
    Folder { path, entries }
}
