//! What the player brings in: a pasted text, or a file that is dropped or picked.

use super::fault::Fault;
use super::files::Files;
use super::{EntryKind, Folder, FolderEntry, Given};
use crate::app::Launch;
use crate::games::read_any;
use crate::model::{MAX_BYTES, filled_lines};
use crate::text::{Message, Text};
use std::fmt::Display;
use std::path::{Path, PathBuf};

pub fn read(files: &Files, given: Given) -> Result<Launch, Fault> {
    let (path, bytes) = match given {
        Given::Text(text) if let Some(path) = path_in(files, &text) => {
            return read(files, Given::Path(path));
        }
        Given::Text(text) => (None, text.into()),
        Given::File { name, bytes } => (Some(name.into()), bytes),
        Given::Path(path) => {
            let bytes = (files.storage.kind(&path) == Some(EntryKind::File))
                .then(|| files.read(&path, MAX_BYTES))
                .transpose()?
                .flatten();
            let bytes = bytes
                .ok_or_else(|| Fault::Unreadable(path.clone(), "there is no such file".into()))?;
            (Some(path), bytes)
        }
    };
    let refusal = |cause: &dyn Display| {
        Fault::Refused(match path.as_deref().and_then(Path::file_name) {
            Some(name) => Message::new(Text("store.unreadable"), &[&name.display(), cause]),
            None => Message::new(Text("share.cannot-paste"), &[cause]),
        })
    };
    let extension = path.as_deref().and_then(Path::extension).unwrap_or_default().to_string_lossy();
    Launch::of(read_any(&bytes, &extension).map_err(|error| refusal(&error))?)
        .map_err(|error| refusal(&error))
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
    entries.sort_by_cached_key(|entry| (entry.kind, entry.name.to_lowercase()));
    Folder { path, entries }
}
