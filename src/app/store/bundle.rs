//! All of a player's data as one file, described in `docs/files.md`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::files::Files;
use super::learning::Learning;
use super::profile::Profile;
use super::{Ledger, ReplayName, replays, studies};
use crate::model::{StudyId, filled_lines};
use crate::text::decode;

pub const EXTENSION: &str = "a320data";
pub const SIGNATURE: &[u8] = b"arcade320 data ";
const VERSION: &[u8] = b"1\n";
pub const MAX_PACKED: usize = 64 << 20;
const MAX_UNPACKED: usize = 256 << 20;

/// Each text is a whole file, with its own version. One that is missing is empty.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bundle {
    pub settings: String,
    pub records: String,
    pub learning: String,
    pub profile: String,
    pub history: String,
    pub in_progress: Vec<String>,
    pub replays: Vec<BundledReplay>,
    pub studies: BTreeMap<StudyId, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BundledReplay {
    pub name: ReplayName,
    pub is_kept: bool,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BundleError {
    #[error("it is not a file of a player's data")]
    Foreign,
    #[error("it is from a newer version of arcade320")]
    Newer,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("it is past the limit of 64 MiB, or of 256 MiB unpacked")]
    TooLarge,
}

/// Of every copy of the program, and those that were set aside.
pub(super) fn games_in_progress(files: &Files) -> impl Iterator<Item = PathBuf> {
    let folders =
        files.storage.list(&files.folders.saves()).into_iter().chain([files.folders.waiting()]);
    folders
        .flat_map(|folder| files.storage.list(&folder))
        .filter(|path| path.extension() == Some("a320".as_ref()))
}

impl Bundle {
    pub(super) fn gather(files: &Files) -> Result<Self, Fault> {
        let text = |path: PathBuf| {
            Ok(decode(&files.read(&path, MAX_UNPACKED)?.unwrap_or_default()).into_owned())
        };
        let replay = |name: ReplayName| {
            let path = replays::path_of(files, &name);
            Ok(BundledReplay {
                name,
                is_kept: path.starts_with(files.folders.kept()),
                text: text(path)?,
            })
        };
        Ok(Self {
            settings: text(files.folders.settings())?,
            records: text(files.folders.records())?,
            learning: text(files.folders.data.join(Learning::FILE))?,
            profile: text(files.folders.data.join(Profile::FILE))?,
            history: text(files.folders.history())?,
            studies: studies::ids(files)
                .map(|id| Ok((id, studies::text(files, id)?.unwrap_or_default())))
                .collect::<Result<_, Fault>>()?,
            in_progress: games_in_progress(files).map(text).collect::<Result<_, Fault>>()?,
            replays: replays::names(files).into_iter().map(replay).collect::<Result<_, Fault>>()?,
        })
    }

    pub fn pack(&self) -> Result<Vec<u8>, BundleError> {
        let plain = postcard::to_allocvec(self).expect("it is plain data");
        let file =
            [SIGNATURE, VERSION, &miniz_oxide::deflate::compress_to_vec_zlib(&plain, 3)].concat();
        if plain.len() > MAX_UNPACKED || file.len() > MAX_PACKED {
            Err(BundleError::TooLarge)
        } else {
            Ok(file)
        }
    }

    pub fn unpack(file: &[u8]) -> Result<Self, BundleError> {
        let packed = file
            .strip_prefix(SIGNATURE)
            .ok_or(BundleError::Foreign)?
            .strip_prefix(VERSION)
            .ok_or(BundleError::Newer)?;
        if file.len() > MAX_PACKED {
            return Err(BundleError::TooLarge);
        }
        let plain =
            decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED).map_err(|error| match error
                .status
            {
                TINFLStatus::HasMoreOutput => BundleError::TooLarge,
                _ => BundleError::Damaged,
            })?;
        postcard::from_bytes(&plain).map_err(|_| BundleError::Damaged)
    }

    pub fn games(&self) -> usize {
        filled_lines(&self.history).count()
    }
}
