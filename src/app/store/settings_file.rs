//! The settings file in the storage.

use super::fault::Fault;
use super::files::Files;
use super::settings::{Complaint, Edit, Newer, Settings};
use crate::text::decode;

const MAX_BYTES: usize = 64 << 10;

/// `None` if there is no file, or one that is not text and has been set aside.
fn bytes(files: &mut Files) -> Result<Option<Vec<u8>>, Fault> {
    let path = files.folders.settings();
    let bytes = files.read(&path, MAX_BYTES)?;
    if bytes.as_ref().is_some_and(|bytes| bytes.len() > MAX_BYTES || decode(bytes).contains('\0')) {
        files.note(files.set_aside(&path)?);
        return Ok(None);
    }
    Ok(bytes)
}

pub fn load(files: &mut Files) -> Result<Settings, Fault> {
    let Some(bytes) = bytes(files)? else { return Ok(Settings::default()) };
    let (settings, complaints) =
        Settings::read(&decode(&bytes)).map_err(|Newer| Fault::Newer(files.folders.settings()))?;
    for Complaint { line, cause } in complaints {
        files.note(Fault::WrongSetting { path: files.folders.settings(), line, cause });
    }
    Ok(settings)
}

/// Changes the file as it stands now, which an editor or another copy may have changed too.
pub fn change(files: &mut Files, edit: &Edit) -> Result<(), Fault> {
    let path = files.folders.settings();
    let _lock = files.storage.lock(&files.folders.config).map_err(Fault::writing(&path))?;
    let bytes = bytes(files)?.unwrap_or_else(|| Edit::template().into());
    Settings::read(&decode(&bytes)).map_err(|Newer| Fault::Newer(path.clone()))?;
    let changed = edit.apply(&bytes).map_err(|cause| Fault::Unchanged(path.clone(), cause))?;
    files.write(&path, &changed)
}
