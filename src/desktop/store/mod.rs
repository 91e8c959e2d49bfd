//! Everything that the program stores unasked. Once loaded, it works off the window's thread.

mod fault;
mod replays;
mod saves;
mod settings;
#[cfg(test)]
mod tests;

pub use fault::cause;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;

use super::{Folders, clock, disk};
use crate::app::records::{Records, RecordsError};
use crate::app::{HostEvent, ReplayName, StoreRequest, Stored, capture};
use crate::games::GameId;
use crate::model::Date;
use crate::play::AnyReplay;
use crate::text::{Message, decode};
use fault::Fault;
use saves::{Save, Slot};

const MAX_RECORDS_BYTES: usize = 16 << 20;

/// A game on its way into the replays and the records.
struct Unfiled {
    recording: Arc<dyn AnyReplay>,
    date: Date,
    name: ReplayName,
    replay_written: bool,
}

impl Unfiled {
    fn count_in(&self, records: &mut Records) {
        records.add(&*self.recording.setup(), &self.recording.header(), self.date, &self.name);
    }
}

pub struct Store {
    folders: Folders,
    slot: Option<Slot>,
    /// Kept while the disk refuses them, and tried again with each later game and at the end.
    backlog: VecDeque<Unfiled>,
    faults: Vec<Fault>,
    told: Vec<Message>,
    told_unwritable: bool,
}

impl Store {
    pub fn open(folders: Folders) -> (Self, Stored, Vec<HostEvent>) {
        let (backlog, faults, told) = Default::default();
        let mut store = Self { folders, slot: None, backlog, faults, told, told_unwritable: false };
        let settings = settings::load(&store.folders, &mut store.faults);
        let settings = store.noting(settings).unwrap_or_default();
        let records = store.read_records();
        let records = store.noting(records).unwrap_or_default();
        let saves = store.gather_saves().into_iter().map(|save| save.recording).collect();
        let news = store.notices();
        (store, Stored { settings, records, saves }, news)
    }

    pub fn perform(&mut self, request: StoreRequest) -> Vec<HostEvent> {
        let mut news = Vec::new();
        let done = match request {
            StoreRequest::Save(recording) => self.save(&*recording),
            StoreRequest::Archive(recording) => {
                let save = self.slot.as_ref().map(|slot| slot.file(GameId::of(&*recording)));
                let written = self.archive(recording);
                news.push(HostEvent::Records(self.records()));
                save.filter(|_| written)
                    .map_or(Ok(()), |save| disk::remove(&save).map_err(Fault::writing(&save)))
            }
            StoreRequest::Change(edit) => settings::change(&self.folders, &edit, &mut self.faults),
            StoreRequest::ListReplays => {
                news.push(HostEvent::Replays(replays::list(&self.folders, &mut self.faults)));
                Ok(())
            }
            StoreRequest::Keep(name) => {
                let kept = replays::keep(&self.folders, &name);
                news.push(HostEvent::Replays(replays::list(&self.folders, &mut self.faults)));
                kept
            }
            // What the player has just asked for is answered every time.
            StoreRequest::Open(name) => {
                let opened = replays::open(&self.folders, &name);
                return vec![
                    opened
                        .map_or_else(|fault| HostEvent::Notice(fault.message()), HostEvent::Opened),
                ];
            }
            StoreRequest::Screenshot { picture, scale } => {
                let png = capture::png(&picture, scale);
                return vec![add_picture(&self.folders, "png", |file| file.write_all(&png))];
            }
        };
        self.noting(done);
        news.extend(self.notices());
        news
    }

    /// The last try at anything that the disk has refused.
    pub fn close(mut self) {
        if !self.backlog.is_empty() {
            self.file_backlog();
        }
        [&self.folders.data, &self.folders.replays(), &self.folders.kept()]
            .into_iter()
            .for_each(|folder| disk::sweep(folder));
    }

    fn noting<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    /// Each fault is told once, and a disk that takes no writes counts as one fault.
    fn notices(&mut self) -> Vec<HostEvent> {
        let already = self.told.len();
        for fault in self.faults.drain(..) {
            let repeated = matches!(fault, Fault::Unwritable(..))
                && std::mem::replace(&mut self.told_unwritable, true);
            if !repeated && !self.told.contains(&fault.message()) {
                self.told.push(fault.message());
            }
        }
        self.told[already..].iter().cloned().map(HostEvent::Notice).collect()
    }

    /// This copy's saves, with those of copies that have ended. A second save of one game goes
    /// to the replays.
    fn gather_saves(&mut self) -> Vec<Save> {
        let claimed = Slot::claim(&self.folders, &mut self.faults);
        let Some((slot, mut saves)) = self.noting(claimed) else {
            return saves::read_all(&self.folders.saves().join("1"), &mut Vec::new())
                .unwrap_or_default();
        };
        for other in slot.abandoned(&self.folders) {
            let found = saves::read_all(other.folder(), &mut self.faults);
            for Save { path, recording } in self.noting(found).unwrap_or_default() {
                let own = slot.file(GameId::of(&*recording));
                let moved = match own.exists() {
                    true if self.archive(Arc::clone(&recording)) => disk::remove(&path),
                    true => Ok(()),
                    false => std::fs::rename(&path, &own)
                        .map(|()| saves.push(Save { path: own, recording })),
                };
                self.noting(moved.map_err(Fault::writing(&path)));
            }
        }
        self.slot = Some(slot);
        saves
    }

    fn save(&mut self, recording: &dyn AnyReplay) -> Result<(), Fault> {
        let slot = match &mut self.slot {
            Some(slot) => slot,
            none => none.insert(Slot::claim(&self.folders, &mut self.faults)?.0),
        };
        let path = slot.file(GameId::of(recording));
        disk::write(&path, recording.encode(Some(clock::date())).as_bytes())
            .map_err(Fault::writing(&path))
    }

    /// Returns whether its replay is on the disk.
    fn archive(&mut self, recording: Arc<dyn AnyReplay>) -> bool {
        let date = clock::date();
        let name = replays::name(&*recording, date);
        self.backlog.push_back(Unfiled { recording, date, name, replay_written: false });
        self.file_backlog();
        self.backlog.back().is_none_or(|game| game.replay_written)
    }

    fn file_backlog(&mut self) {
        let filed = self.try_filing();
        self.noting(filed);
    }

    /// Replays first, so that no record ever names one that is missing. The records are read
    /// again under the lock, which keeps those of other copies.
    fn try_filing(&mut self) -> Result<(), Fault> {
        let path = self.folders.records();
        let _lock = disk::lock(&self.folders.data).map_err(Fault::writing(&path))?;
        let stored = self.read_records();
        let mut records = stored.as_ref().cloned().unwrap_or_default();
        for game in &mut self.backlog {
            if !game.replay_written {
                let placed =
                    records.place(&*game.recording.setup(), &game.recording.header()).is_some();
                replays::write(
                    &self.folders,
                    &game.name,
                    &game.recording.encode(Some(game.date)),
                    placed,
                )?;
                game.replay_written = true;
            }
            game.count_in(&mut records);
        }
        if records != stored? {
            disk::write(&path, records.encode().as_bytes()).map_err(Fault::writing(&path))?;
        }
        self.backlog.clear();
        Ok(())
    }

    fn read_records(&mut self) -> Result<Records, Fault> {
        let path = self.folders.records();
        let bytes = disk::read(&path, MAX_RECORDS_BYTES).map_err(Fault::reading(&path))?;
        match bytes.map(|bytes| Records::parse(&decode(&bytes))) {
            Some(Ok(records)) => return Ok(records),
            Some(Err(RecordsError::Newer)) => return Err(Fault::Newer(path)),
            Some(Err(RecordsError::Damaged)) => self.faults.push(Fault::damaged(&path)?),
            None => {}
        }
        Ok(Records::default())
    }

    /// With the games that the disk has not taken yet.
    fn records(&mut self) -> Records {
        let stored = self.read_records();
        let mut records = self.noting(stored).unwrap_or_default();
        self.backlog.iter().for_each(|game| game.count_in(&mut records));
        records
    }
}

/// Writes a new file in the pictures folder.
pub fn add_picture(
    folders: &Folders,
    extension: &str,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> HostEvent {
    let stem = clock::date().format("arcade320-%Y%m%d-%H%M%S").to_string();
    let draft = std::fs::create_dir_all(&folders.pictures)
        .and_then(|()| disk::Draft::new(&folders.pictures, fill));
    match draft.and_then(|draft| draft.add(&stem, extension)) {
        Ok(path) => HostEvent::Captured(path.display().to_string()),
        Err(error) => {
            HostEvent::Notice(Fault::Unwritable(folders.pictures.clone(), error).message())
        }
    }
}
