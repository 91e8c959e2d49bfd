//! The player's studies, one file each.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::StudyListing;
use super::fault::Fault;
use super::files::Files;
use crate::games::{GameId, read_study};
use crate::model::{
    MAX_LIBRARY_BYTES, Order, STUDY_EXTENSION, Study, StudyError, StudyHeader, StudyId,
};
use crate::text::{Text, decode};

/// A header is shorter, even with a maze in it.
const HEAD: usize = 4096;

/// A study's file, as this copy of the program last saw it.
#[derive(Clone, Copy)]
struct Seen {
    file: StudyId,
    check: u32,
}

#[derive(Default)]
pub struct Studies(BTreeMap<StudyId, Seen>);

fn path_of(files: &Files, id: StudyId) -> PathBuf {
    files.folders.studies().join(format!("{:016x}.{STUDY_EXTENSION}", id.0))
}

pub fn ids(files: &Files) -> impl Iterator<Item = StudyId> {
    let id = |path: PathBuf| {
        u64::from_str_radix(
            path.file_name()?.to_str()?.strip_suffix(STUDY_EXTENSION)?.strip_suffix('.')?,
            16,
        )
        .ok()
    };
    files.storage.list(&files.folders.studies()).into_iter().filter_map(id).map(StudyId)
}

pub fn text(files: &Files, id: StudyId) -> Result<Option<String>, Fault> {
    Ok(files.read(&path_of(files, id), MAX_LIBRARY_BYTES)?.map(|bytes| decode(&bytes).into()))
}

fn refuse(files: &Files, path: PathBuf, error: StudyError) -> Fault {
    if error == StudyError::Newer {
        Fault::Newer(path)
    } else {
        files.set_aside(&path).unwrap_or_else(|fault| fault)
    }
}

/// The latest first.
pub fn list(files: &mut Files) -> Vec<StudyListing> {
    let all_ids: Vec<_> = ids(files).collect();
    let listing = |id| {
        files.noting(|files| {
            let head = files.read(&path_of(files, id), HEAD)?.unwrap_or_default();
            Ok(StudyListing {
                id,
                header: StudyHeader::read(&decode(&head))
                    .map_err(|error| refuse(files, path_of(files, id), error))?,
            })
        })
    };
    let mut all: Vec<_> = all_ids.into_iter().filter_map(listing).collect();
    all.order_by_key(|it| std::cmp::Reverse(it.header.date));
    all
}

/// From another host. Where the two differ, both are kept.
pub fn merge(files: &Files, id: StudyId, theirs: &str) -> Result<(), Fault> {
    let apart = StudyId(id.0 ^ u64::from(crc32fast::hash(theirs.as_bytes())));
    for id in [id, apart] {
        match text(files, id)? {
            None => return files.write(&path_of(files, id), theirs),
            Some(own) if own == theirs => break,
            Some(_) => {}
        }
    }
    Ok(())
}

pub fn encode(files: &Files, study: &Study) -> Result<String, Fault> {
    let text = study
        .encode(files.storage.date(), (GameId::known(&study.game).any().study_kit().setup)(study));
    Some(text)
        .filter(|text| text.len() <= MAX_LIBRARY_BYTES)
        .ok_or(Fault::Refused(Text("study.too-large").into()))
}

impl Studies {
    pub fn open(&mut self, files: &Files, id: StudyId) -> Result<Study, Fault> {
        let text = text(files, id)?
            .ok_or_else(|| Fault::Unreadable(path_of(files, id), "there is no such file".into()))?;
        self.0.insert(id, Seen { file: id, check: crc32fast::hash(text.as_bytes()) });
        read_study(text.as_bytes()).map_err(|error| refuse(files, path_of(files, id), error))
    }

    /// If another copy of the program has changed it meanwhile, this one goes on in a file of its own.
    pub fn save(&mut self, files: &Files, id: StudyId, study: &Study) -> Result<(), Fault> {
        let (new, _lock) = (
            encode(files, study)?,
            files
                .storage
                .lock(&files.folders.studies())
                .map_err(Fault::writing(&files.folders.studies()))?,
        );
        let (seen, check) = (self.0.get(&id), crc32fast::hash(new.as_bytes()));
        let mut file = seen.map_or(id, |seen| seen.file);
        if text(files, file)?
            .is_some_and(|old| Some(crc32fast::hash(old.as_bytes())) != seen.map(|seen| seen.check))
        {
            file.0 ^= u64::from(check);
        }
        files.write(&path_of(files, file), &new)?;
        self.0.insert(id, Seen { file, check });
        Ok(())
    }

    pub fn delete(&mut self, files: &Files, id: StudyId) -> Result<(), Fault> {
        files.remove(&path_of(files, self.0.remove(&id).map_or(id, |seen| seen.file)))
    }
}
