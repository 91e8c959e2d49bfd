//! The settings file on disk.

use super::fault::Fault;
use crate::app::settings::{Complaint, Edit, Newer, Settings};
use crate::desktop::{Folders, disk};
use crate::text::decode;

const MAX_BYTES: usize = 64 << 10;

/// `None` if there is no file, or one that is not text and has been set aside.
fn bytes(folders: &Folders, faults: &mut Vec<Fault>) -> Result<Option<Vec<u8>>, Fault> {
    let path = folders.settings();
    let bytes = disk::read(&path, MAX_BYTES).map_err(Fault::reading(&path))?;
    if bytes.as_ref().is_some_and(|bytes| bytes.len() > MAX_BYTES || decode(bytes).contains('\0')) {
        faults.push(Fault::damaged(&path)?);
        return Ok(None);
    }
    Ok(bytes)
}

pub fn load(folders: &Folders, faults: &mut Vec<Fault>) -> Result<Settings, Fault> {
    let Some(bytes) = bytes(folders, faults)? else { return Ok(Settings::default()) };
    let (settings, complaints) =
        Settings::read(&decode(&bytes)).map_err(|Newer| Fault::Newer(folders.settings()))?;
    let wrong =
        |Complaint { line, cause }| Fault::WrongSetting { path: folders.settings(), line, cause };
    faults.extend(complaints.into_iter().map(wrong));
    Ok(settings)
}

/// Changes the file as it stands now, which an editor or another copy may have changed too.
pub fn change(folders: &Folders, edit: &Edit, faults: &mut Vec<Fault>) -> Result<(), Fault> {
    let path = folders.settings();
    let _lock = disk::lock(&folders.config).map_err(Fault::writing(&path))?;
    let bytes = bytes(folders, faults)?.unwrap_or_else(|| Edit::template().into());
    Settings::read(&decode(&bytes)).map_err(|Newer| Fault::Newer(path.clone()))?;
    let changed = edit.apply(&bytes).map_err(|cause| Fault::Unchanged(path.clone(), cause))?;
    disk::write(&path, changed.as_bytes()).map_err(Fault::writing(&path))
}
