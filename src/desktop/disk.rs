//! Reading within a limit, and writing so that a file is either whole or as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::app::store::{EntryKind, Folders, Lock, Storage, numbered};
use crate::model::{Date, Order};

const TEMPORARY: &str = ".arcade320-";

/// Reads one byte past `limit` at most, which is enough to tell that the limit is passed.
pub fn read_up_to(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// A finished file under a temporary name. Dropping it deletes it.
struct Draft {
    file: NamedTempFile,
    folder: PathBuf,
}

impl Draft {
    fn new(
        folder: &Path,
        permissions: Option<Permissions>,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        // Made by hand, so that it gets the usual permissions and errors name no temporary path.
        let file = tempfile::Builder::new()
            .prefix(TEMPORARY)
            .make_in(folder, |path| File::create_new(path))?;
        // Some file systems have none to set.
        let _ = permissions.map(|permissions| file.as_file().set_permissions(permissions));
        let mut writer = BufWriter::new(file.as_file());
        fill(&mut writer)?;
        writer.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
        Ok(Self { file, folder: folder.into() })
    }

    fn replace(self, path: &Path) -> io::Result<()> {
        self.file.persist(path)?;
        sync_folder(&self.folder);
        Ok(())
    }

    fn add(mut self, stem: &str, extension: &str) -> io::Result<PathBuf> {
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

/// Makes a rename last. Windows cannot open a folder, and has no need to.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Replaces the file at `path`, or the one that it links to, and keeps its permissions.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = path.metadata().ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Draft::new(path.parent().unwrap_or(&path), permissions, fill)?.replace(&path)
}

/// Unlocked by hand: closing is not enough while a child that is being started shares the file.
struct LockFile(File);

impl LockFile {
    fn of(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // Windows cannot lock a file that is open only for appending.
        File::options().read(true).append(true).create(true).open(folder.join(".lock")).map(Self)
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Some network file systems have no locks. Saving without one beats not saving.
fn unless_lockless(error: io::Error) -> io::Result<()> {
    const ENOLCK: i32 = if cfg!(target_os = "linux") { 37 } else { 77 };
    let is_lockless = error.kind() == ErrorKind::Unsupported
        || cfg!(unix) && error.raw_os_error() == Some(ENOLCK);
    if is_lockless { Ok(()) } else { Err(error) }
}

pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match File::open(path) {
            Ok(file) => read_up_to(file, limit).map(Some),
            Err(error) if is_absence(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn each_line(&self, path: &Path, take: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        let (mut file, mut line) = match File::open(path) {
            Err(error) if is_absence(&error) => return Ok(()),
            file => (io::BufReader::with_capacity(1 << 17, file?), Vec::new()),
        };
        while file.read_until(b'\n', &mut line)? > 0 {
            take(&line);
            line.clear();
        }
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_with(path, |file| file.write_all(bytes))
    }

    fn add(&self, folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        Draft::new(folder, None, |file| file.write_all(bytes))?.add(stem, extension)
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        let (mut file, mut last) =
            (File::options().read(true).append(true).create(true).open(path)?, [b'\n']);
        if file.metadata()?.len() > 0 {
            file.seek(io::SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())?;
        file.sync_all()
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        let data = path.metadata().ok()?;
        if data.is_dir() {
            Some(EntryKind::Folder)
        } else {
            data.is_file().then_some(EntryKind::File)
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path).or_else(|error| if is_absence(&error) { Ok(()) } else { Err(error) })
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.order();
        paths
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        let file = LockFile::of(folder)?;
        file.0.lock().or_else(unless_lockless)?;
        Ok(Box::new(file))
    }

    fn try_lock(&self, folder: &Path) -> io::Result<Option<Lock>> {
        let file = LockFile::of(folder)?;
        match file.0.try_lock() {
            Err(fs::TryLockError::WouldBlock) => return Ok(None),
            Err(fs::TryLockError::Error(error)) => unless_lockless(error)?,
            Ok(()) => {}
        }
        Ok(Some(Box::new(file)))
    }

    fn sweep(&self, folder: &Path) {
        let is_draft = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY))
        };
        for path in self.list(folder).into_iter().filter(is_draft) {
            let age = path
                .metadata()
                .and_then(|data| data.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if age > Some(Duration::from_secs(24 * 60 * 60)) {
                let _ = self.remove(&path);
            }
        }
    }

    fn date(&self) -> Date {
        chrono::Local::now().fixed_offset()
    }
}

/// The system's usual places. A user with no home gets a folder in the current one.
pub fn user_folders() -> Folders {
    match (directories::ProjectDirs::from("", "", "arcade320"), directories::UserDirs::new()) {
        (Some(project), Some(user)) => Folders {
            config: project.config_dir().into(),
            data: project.data_dir().into(),
            pictures: user
                .picture_dir()
                .map_or_else(|| user.home_dir().join("Pictures"), Into::into),
            exports: user.download_dir().unwrap_or(user.home_dir()).into(),
        },
        _ => Folders::under(Path::new("arcade320-data")),
    }
}
