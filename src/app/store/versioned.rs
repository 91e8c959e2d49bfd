//! TOML files that begin with their format's version.

use std::path::PathBuf;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::files::Files;
use crate::text::decode;

const MAX_BYTES: usize = 16 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum VersionedError {
    Newer,
    Damaged,
}

pub fn parse<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, VersionedError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if toml::from_str::<Versioned>(text).map_err(|_| VersionedError::Damaged)?.version > latest {
        return Err(VersionedError::Newer);
    }
    toml::from_str(text).map_err(|_| VersionedError::Damaged)
}

/// A damaged file is set aside. `Err` if the file must not be replaced.
pub fn load<T: Default>(
    files: &mut Files,
    path: PathBuf,
    parse: fn(&str) -> Result<T, VersionedError>,
) -> Result<T, Fault> {
    let read = |bytes: Vec<u8>| {
        if bytes.len() > MAX_BYTES { Err(VersionedError::Damaged) } else { parse(&decode(&bytes)) }
    };
    match files.read(&path, MAX_BYTES)?.map(read) {
        Some(Ok(value)) => return Ok(value),
        Some(Err(VersionedError::Newer)) => return Err(Fault::Newer(path)),
        Some(Err(VersionedError::Damaged)) => files.note(files.set_aside(&path)?),
        None => {}
    }
    Ok(T::default())
}
