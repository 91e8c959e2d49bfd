//! Games on their way into the replays and the records.

use std::sync::Arc;

use super::fault::Fault;
use super::files::Files;
use super::records::Records;
use super::{ReplayName, replays, versioned};
use crate::model::Date;
use crate::play::{AnyReplay, AnySetup};

struct Unfiled {
    replay: Arc<dyn AnyReplay>,
    date: Date,
    name: ReplayName,
    replay_written: bool,
}

impl Unfiled {
    fn count_in(&self, records: &mut Records) {
        records.add(&*self.replay.setup(), &self.replay.header(), self.date, &self.name);
    }
}

/// Games are kept here while the storage refuses them, and tried again with each later one and at the end.
#[derive(Default)]
pub struct Backlog(Vec<Unfiled>);

impl Backlog {
    /// Returns whether its replay has been stored.
    pub fn archive(&mut self, files: &mut Files, replay: Arc<dyn AnyReplay>) -> bool {
        let date = files.storage.date();
        let name = replays::name(&*replay, date);
        self.0.push(Unfiled { replay, date, name, replay_written: false });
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
                let placed = records.place(&*game.replay.setup(), &game.replay.header()).is_some();
                replays::write(files, &game.name, &game.replay.encode(Some(game.date)), placed)?;
                game.replay_written = true;
            }
            game.count_in(&mut records);
        }
        if records != stored? {
            files.write(&path, &records.encode())?;
        }
        self.0.clear();
        Ok(())
    }

    pub fn end_streak(&mut self, files: &mut Files, setup: &dyn AnySetup) -> Result<(), Fault> {
        self.file(files)?;
        let path = files.folders.records();
        let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
        let mut records = read_records(files)?;
        records.end_streak(setup);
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
