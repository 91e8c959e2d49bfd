//! Games on their way into the replays and the records.

use std::sync::Arc;

use super::fault::Fault;
use super::files::Files;
use super::profile::Profile;
use super::records::Records;
use super::{ReplayName, ledger, replays, versioned};
use crate::model::{Date, REALLY_BEGUN, ReplayHeader, Verdict};
use crate::play::AnyReplay;

pub struct Unfiled {
    replay: Arc<dyn AnyReplay>,
    /// With the result that it counts as.
    pub header: ReplayHeader,
    pub date: Date,
    pub name: ReplayName,
    replay_written: bool,
}

impl Unfiled {
    pub fn new(replay: Arc<dyn AnyReplay>, date: Date) -> Self {
        Self {
            header: replay.header(),
            name: replays::name(&*replay, date),
            replay,
            date,
            replay_written: false,
        }
    }

    /// For one that the player has ended or given up.
    pub fn for_good(mut self) -> Self {
        let counts = self.replay.setup().is_ranked() && self.header.clock >= REALLY_BEGUN;
        self.header.outcome = self.header.outcome.or(counts.then_some(Verdict::Lost));
        self
    }

    fn count_in(&self, records: &mut Records) {
        records.add(&*self.replay.setup(), &self.header, self.date, &self.name);
    }
}

/// Games are kept here while the storage refuses them, and tried again with each later one and at the end.
#[derive(Default)]
pub struct Backlog(Vec<Unfiled>);

impl Backlog {
    /// Returns whether its replay has been stored.
    pub fn archive(&mut self, files: &mut Files, game: Unfiled) -> bool {
        self.0.push(game);
        files.noting(|files| self.file(files));
        self.0.last().is_none_or(|game| game.replay_written)
    }

    /// Replays first, so that no record ever names one that is missing. The records are read
    /// again under the lock, which keeps those of other copies.
    pub fn file(&mut self, files: &mut Files) -> Result<(), Fault> {
        if self.0.is_empty() {
            return Ok(());
        }
        let path = files.folders.records();
        let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
        let stored = read_records(files);
        let mut records = stored.as_ref().cloned().unwrap_or_default();
        for game in &mut self.0 {
            if !game.replay_written {
                let placed = records.place(&*game.replay.setup(), &game.header).is_some();
                replays::write(files, &game.name, &game.replay.encode(Some(game.date)), placed)?;
                game.replay_written = true;
            }
            game.count_in(&mut records);
        }
        // A profile that cannot be read has been told of at the start.
        records.sign(&ledger::load::<Profile>(files).unwrap_or_default().name.unwrap_or_default());
        if records != stored? {
            files.write(&path, &records.encode())?;
        }
        self.0.clear();
        Ok(())
    }

    pub fn amend(
        &mut self,
        files: &mut Files,
        change: impl FnOnce(&mut Records),
    ) -> Result<(), Fault> {
        self.file(files)?;
        let path = files.folders.records();
        let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
        let mut records = read_records(files)?;
        change(&mut records);
        files.write(&path, &records.encode())
    }

    /// With the games that have not been stored yet.
    pub fn records(&self, files: &mut Files) -> Records {
        let mut records = files.noting(read_records).unwrap_or_default();
        self.0.iter().for_each(|game| game.count_in(&mut records));
        records
    }
}

fn read_records(files: &mut Files) -> Result<Records, Fault> {
    versioned::load(files, files.folders.records(), Records::parse)
}
