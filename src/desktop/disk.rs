//! Reading within a limit, and writing so that a file is either whole or as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const TEMPORARY: &str = ".arcade320-";

/// Reads one byte past `limit` at most, which is enough to tell that the limit is passed.
pub fn read_up_to(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// `None` if there is no such file.
pub fn read(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    match File::open(path) {
        Ok(file) => read_up_to(file, limit).map(Some),
        Err(error) if is_absence(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The entries of `folder`, sorted. One that cannot be listed has none.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// A finished file under a temporary name. Dropping it deletes it.
pub struct Draft {
    file: NamedTempFile,
    folder: PathBuf,
}

impl Draft {
    pub fn new(
        folder: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        // Made by hand, so that it gets the usual permissions and errors name no temporary path.
        let file = tempfile::Builder::new()
            .prefix(TEMPORARY)
            .make_in(folder, |path| File::create_new(path))?;
        let mut writer = BufWriter::new(file.as_file());
        fill(&mut writer)?;
        writer.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
        Ok(Self { file, folder: folder.into() })
    }

    pub fn replace(self, path: &Path) -> io::Result<()> {
        self.file.persist(path)?;
        sync_folder(&self.folder);
        Ok(())
    }

    /// Takes the first free name of `stem.extension`, `stem-2.extension` and so on.
    pub fn add(mut self, stem: &str, extension: &str) -> io::Result<PathBuf> {
        for path in numbered(&self.folder, stem, extension) {
            match self.file.persist_noclobber(&path) {
                Ok(_) => {
                    sync_folder(&self.folder);
                    return Ok(path);
                }
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => {
                    self.file = taken.file
                }
                Err(failure) => return Err(failure.error),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

fn numbered(folder: &Path, stem: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1..u32::MAX).map(move |number| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{number}.{extension}")),
    })
}

/// Makes a rename last. Windows cannot open a folder, and has no need to.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Replaces the file at `path`, or the one that it links to.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    Draft::new(path.parent().unwrap_or(&path), fill)?.replace(&path)
}

/// Makes the folder too, if need be.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_with(path, |file| file.write_all(bytes))
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absence(&error) { Ok(()) } else { Err(error) })
}

/// Renames a file to one that the program does not read. Returns the new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let free =
        numbered(path.parent().unwrap_or(path), &name, "damaged").find(|path| !path.exists());
    let free = free.ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}

/// The file whose lock stands for `folder`.
pub fn lock_file(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().append(true).create(true).open(folder.join(".lock"))
}

/// Waits until no other copy of the program holds `folder`, and holds it until dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    let file = lock_file(folder)?;
    // Some network file systems have no locks. Saving without one beats not saving.
    let _ = file.lock();
    Ok(file)
}

/// Deletes drafts that a killed process left behind.
pub fn sweep(folder: &Path) {
    let is_draft = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY))
    };
    for path in list(folder).into_iter().filter(is_draft) {
        let age = path
            .metadata()
            .and_then(|data| data.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        if age > Some(Duration::from_secs(24 * 60 * 60)) {
            let _ = remove(&path);
        }
    }
}
