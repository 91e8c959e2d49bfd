//! The folder of replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fault::Fault;
use crate::app::{Listing, RECENT_REPLAYS, ReplayName};
use crate::desktop::{Folders, disk};
use crate::games::{GameId, read_replay};
use crate::model::{Date, MAX_BYTES, ReplayError, ReplayReader};
use crate::play::AnyReplay;
use crate::text::decode;

/// More than any header takes.
const HEADER_BYTES: usize = 16 << 10;
const STAMP: &str = "%Y%m%d-%H%M%S%3f";

/// Names sort by age, in any time zone. The checksum keeps two copies from choosing the same one.
pub fn name(recording: &dyn AnyReplay, date: Date) -> ReplayName {
    let (game, sum) =
        (recording.setup().game(), crc32fast::hash(recording.encode(Some(date)).as_bytes()));
    let name = format!("{}-{game}-{sum:08x}.a320", date.to_utc().format(STAMP));
    name.try_into().expect("it holds no path")
}

fn named_in(folder: &Path) -> impl Iterator<Item = ReplayName> + use<> {
    disk::list(folder)
        .into_iter()
        .filter_map(|path| path.file_name()?.to_str()?.to_owned().try_into().ok())
}

pub fn write(
    folders: &Folders,
    name: &ReplayName,
    text: &str,
    for_good: bool,
) -> Result<(), Fault> {
    let path = if for_good { folders.kept() } else { folders.replays() }.join(name.as_str());
    disk::write(&path, text.as_bytes()).map_err(Fault::writing(&path))?;
    // Only files that the program named are its to delete, and never the one just written.
    let is_ours = |other: &ReplayName| {
        chrono::NaiveDateTime::parse_and_remainder(other.as_str(), STAMP).is_ok()
    };
    let others: Vec<_> =
        named_in(&folders.replays()).filter(|other| is_ours(other) && other != name).collect();
    for old in others.iter().rev().skip(RECENT_REPLAYS - usize::from(!for_good)) {
        let path = folders.replays().join(old.as_str());
        if !matches!(listing(&path, old, false), Err(Some(ReplayError::Newer(_)))) {
            disk::remove(&path).map_err(Fault::writing(&path))?;
        }
    }
    Ok(())
}

/// `Err(None)` if the file cannot be read at all.
fn listing(path: &Path, name: &ReplayName, kept: bool) -> Result<Listing, Option<ReplayError>> {
    let bytes = disk::read(path, HEADER_BYTES).ok().flatten().ok_or(None)?;
    let header = ReplayReader::new(&decode(&bytes))?.header()?;
    let game = GameId::named(&header.game).ok_or(None)?;
    Ok(Listing { name: name.clone(), game, header, kept })
}

pub fn list(folders: &Folders, faults: &mut Vec<Fault>) -> Vec<Listing> {
    let mut listings = Vec::new();
    for (folder, kept) in [(folders.replays(), false), (folders.kept(), true)] {
        for name in named_in(&folder) {
            let path = folder.join(name.as_str());
            match listing(&path, &name, kept) {
                Ok(listing) => listings.push(listing),
                Err(error) => faults.extend(error.map(|error| refuse(path, error))),
            }
        }
    }
    listings.sort_by_key(|listing| std::cmp::Reverse(listing.header.date));
    listings
}

fn refuse(path: PathBuf, error: ReplayError) -> Fault {
    match error {
        ReplayError::Newer(_) => Fault::Newer(path),
        _ => Fault::damaged(&path).unwrap_or_else(|fault| fault),
    }
}

pub fn open(folders: &Folders, name: &ReplayName) -> Result<Arc<dyn AnyReplay>, Fault> {
    let kept = folders.kept().join(name.as_str());
    let path = if kept.exists() { kept } else { folders.replays().join(name.as_str()) };
    let bytes = std::fs::File::open(&path).and_then(|file| disk::read_up_to(file, MAX_BYTES));
    read_replay(&bytes.map_err(Fault::reading(&path))?).map_err(|error| refuse(path, error))
}

pub fn keep(folders: &Folders, name: &ReplayName) -> Result<(), Fault> {
    let (from, to) = (folders.replays().join(name.as_str()), folders.kept().join(name.as_str()));
    if to.exists() {
        return Ok(());
    }
    std::fs::create_dir_all(folders.kept())
        .and_then(|()| std::fs::rename(from, &to))
        .map_err(Fault::writing(&to))
}
