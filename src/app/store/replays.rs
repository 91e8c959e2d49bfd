//! The folder of replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fault::Fault;
use super::files::Files;
use super::{Listing, RECENT_REPLAYS, ReplayName};
use crate::games::{GameId, read_replay};
use crate::model::{Budget, Date, MAX_BYTES, Order, ReplayError, ReplayReader};
use crate::play::AnyReplay;
use crate::text::decode;

/// More than any header takes.
const HEADER_BYTES: usize = 16 << 10;
const STAMP: &str = "%Y%m%d-%H%M%S%3f";

/// Names sort by age, in any time zone. The checksum keeps two copies from choosing the same one.
pub fn name(replay: &dyn AnyReplay, date: Date) -> ReplayName {
    let (game, sum) =
        (replay.setup().game(), crc32fast::hash(replay.encode(Some(date)).as_bytes()));
    let name = format!("{}-{game}-{sum:08x}.a320", date.to_utc().format(STAMP));
    name.try_into().expect("it holds no path")
}

fn named_in(files: &Files, folder: &Path) -> impl Iterator<Item = ReplayName> + use<> {
    let paths = files.storage.list(folder).into_iter();
    paths.filter_map(|path| path.file_name()?.to_str()?.to_owned().try_into().ok())
}

pub fn write(files: &Files, name: &ReplayName, text: &str, for_good: bool) -> Result<(), Fault> {
    let path =
        if for_good { files.folders.kept() } else { files.folders.replays() }.join(name.as_str());
    files.write(&path, text)?;
    // Only files that the program named are its to delete, and never the one just written.
    let is_ours = |other: &ReplayName| {
        chrono::NaiveDateTime::parse_and_remainder(other.as_str(), STAMP).is_ok()
    };
    let others: Vec<_> = named_in(files, &files.folders.replays())
        .filter(|other| is_ours(other) && other != name)
        .collect();
    for old in others.iter().rev().skip(RECENT_REPLAYS - usize::from(!for_good)) {
        let path = files.folders.replays().join(old.as_str());
        if !matches!(listing(files, &path, old, false), Err(Some(ReplayError::Newer(_)))) {
            files.remove(&path)?;
        }
    }
    Ok(())
}

/// `Err(None)` if the file cannot be read at all.
fn listing(
    files: &Files,
    path: &Path,
    name: &ReplayName,
    kept: bool,
) -> Result<Listing, Option<ReplayError>> {
    let bytes = files.read(path, HEADER_BYTES).ok().flatten().ok_or(None)?;
    let header = ReplayReader::new(&decode(&bytes))?.header()?;
    let game = GameId::named(&header.game).ok_or(None)?;
    Ok(Listing { name: name.clone(), game, header, kept })
}

pub fn list(files: &mut Files) -> Vec<Listing> {
    let mut listings = Vec::new();
    for (folder, kept) in [(files.folders.replays(), false), (files.folders.kept(), true)] {
        for name in named_in(files, &folder) {
            let path = folder.join(name.as_str());
            match listing(files, &path, &name, kept) {
                Ok(listing) => listings.push(listing),
                Err(Some(error)) => files.note(refuse(files, path, error)),
                Err(None) => {}
            }
        }
    }
    listings.order_by_key(|listing| std::cmp::Reverse(listing.header.date));
    listings
}

pub fn refuse(files: &Files, path: PathBuf, error: ReplayError) -> Fault {
    match error {
        ReplayError::Newer(_) => Fault::Newer(path),
        _ => files.set_aside(&path).unwrap_or_else(|fault| fault),
    }
}

pub fn path_of(files: &Files, name: &ReplayName) -> PathBuf {
    let kept = files.folders.kept().join(name.as_str());
    if files.storage.exists(&kept) { kept } else { files.folders.replays().join(name.as_str()) }
}

pub fn open(files: &Files, name: &ReplayName) -> Result<Vec<u8>, Fault> {
    let path = path_of(files, name);
    files
        .read(&path, MAX_BYTES)?
        .ok_or_else(|| Fault::Unreadable(path, "there is no such file".into()))
}

pub fn keep(files: &Files, name: &ReplayName) -> Result<(), Fault> {
    let (from, to) = (path_of(files, name), files.folders.kept().join(name.as_str()));
    if from == to { Ok(()) } else { files.storage.rename(&from, &to).map_err(Fault::writing(&to)) }
}

/// Of every stored replay, without reading any.
pub fn names(files: &Files) -> Vec<ReplayName> {
    named_in(files, &files.folders.replays())
        .chain(named_in(files, &files.folders.kept()))
        .collect()
}

pub fn load(files: &Files, name: &ReplayName) -> Result<Arc<dyn AnyReplay>, Fault> {
    read_replay(&open(files, name)?, &Budget::STEADY)
        .map_err(|error| Fault::Unreadable(path_of(files, name), error.to_string()))
}
