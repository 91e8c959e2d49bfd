//! Everything that the program stores unasked. A host runs it off the window's thread.

pub mod bundle;
mod fault;
pub mod file_map;
mod files;
mod filing;
mod folders;
pub mod history;
mod history_file;
pub mod learning;
mod ledger;
mod listing;
#[cfg(any(test, fuzzing))]
pub mod memory;
mod merging;
mod opening;
mod perform;
pub mod profile;
pub mod records;
mod replays;
mod request;
pub mod rivalries;
mod saves;
pub mod settings;
mod settings_file;
mod sharing;
mod stats;
mod storage;
mod studies;
#[cfg(test)]
pub mod tests;
mod versioned;
mod waiting;

use std::collections::BTreeMap;
use std::sync::Arc;

use bundle::Bundle;
use fault::Fault;
pub use fault::cause;
use files::Files;
use filing::{Backlog, Unfiled};
pub use folders::Folders;
use learning::Learning;
pub use ledger::Ledger;
pub use listing::*;
use profile::{Profile, ProfileChange};
pub use request::*;
use saves::SaveFolder;
pub use stats::past_games;
pub use storage::*;

use crate::games::GameId;
use crate::model::{Budget, Study, StudyId, Summary};
use crate::play::AnyReplay;
use crate::text::Message;

pub struct Store {
    files: Files,
    save_folder: Option<SaveFolder>,
    backlog: Backlog,
    unsaved_learning: Vec<learning::Change>,
    unsaved_profile: Vec<ProfileChange>,
    unsaved_history: Vec<String>,
    summary: Option<Summary>,
    studies: studies::Studies,
    /// Those that the storage has refused.
    unsaved_studies: BTreeMap<StudyId, Arc<Study>>,
}

impl Store {
    /// Returns what was stored, and what the player should be told of it.
    pub fn open(storage: Box<dyn Storage>, folders: Folders) -> (Self, Stored, Vec<Message>) {
        let (mut files, mut backlog) = (Files::new(storage, folders), Backlog::default());
        let settings = files.noting(settings_file::load).unwrap_or_default();
        let records = backlog.records(&mut files);
        let (save_folder, saves) = saves::gather(&mut files, &mut backlog);
        let (learning, profile) = (
            files.noting(ledger::load).unwrap_or_default(),
            files.noting(ledger::load).unwrap_or_default(),
        );
        let stored = Stored {
            settings,
            records,
            learning,
            profile,
            date: files.storage.date(),
            saves,
            waiting: waiting::load(&mut files),
        };
        let (notices, (unsaved_learning, unsaved_profile, unsaved_history)) =
            (files.notices(), Default::default());
        (
            Self {
                files,
                save_folder,
                backlog,
                unsaved_learning,
                unsaved_profile,
                unsaved_history,
                summary: None,
                studies: Default::default(),
                unsaved_studies: BTreeMap::new(),
            },
            stored,
            notices,
        )
    }

    /// Fills the history from the replays of a release that had none. It may take seconds.
    pub fn catch_up(&mut self) -> Vec<StoreEvent> {
        let has_filled = !history_file::catch_up(&mut self.files).is_empty();
        let profile = has_filled.then(|| self.files.noting(ledger::load)).flatten();
        profile
            .map(StoreEvent::Profile)
            .into_iter()
            .chain(self.files.notices().into_iter().map(StoreEvent::Notice))
            .collect()
    }

    /// Returns what it has earned. The history's line comes first, so that no kill can lose it.
    fn archive(&mut self, replay: Arc<dyn AnyReplay>) -> Vec<ProfileChange> {
        let (game, filed) = (
            GameId::of(&*replay),
            Unfiled::new(Arc::clone(&replay), self.files.storage.date()).for_good(),
        );
        let (mut earned, offered) = (Vec::new(), self.summary.take());
        if filed.header.outcome.is_some() {
            let (summary, date) =
                (offered.unwrap_or_else(|| replay.summary(&Budget::STEADY)), filed.date);
            self.unsaved_history.push(history::write_line(
                &*replay,
                &summary.figures,
                date,
                &filed.name,
            ));
            earned.extend(summary.earned.into_iter().map(|achievement| ProfileChange::Earned {
                game,
                achievement,
                date,
            }));
            self.unsaved_profile.extend(earned.clone());
            self.write_unsaved();
        }
        if self.backlog.archive(&mut self.files, filed) {
            self.remove_save(game);
        }
        earned
    }

    pub fn export_all(&mut self) -> Result<Vec<u8>, Fault> {
        history_file::catch_up(&mut self.files);
        Bundle::gather(&self.files)?.pack().map_err(merging::refusal)
    }

    /// Saves [`Self::perform`] the search for the next game that it archives.
    pub fn offer_summary(&mut self, summary: Summary) {
        self.summary = Some(summary);
    }

    fn remove_save(&mut self, game: GameId) {
        if let Some(save) = self.save_folder.as_ref().map(|own| own.file(game)) {
            self.files.noting(|files| files.remove(&save));
        }
    }

    fn write_unsaved(&mut self) {
        self.unsaved_studies.retain(|&id, study| {
            self.files.noting(|files| self.studies.save(files, id, study)).is_none()
        });
        self.files.noting(|files| history_file::append(files, &mut self.unsaved_history));
        self.files.noting(|files| ledger::change::<Learning>(files, &mut self.unsaved_learning));
        self.files.noting(|files| ledger::change::<Profile>(files, &mut self.unsaved_profile));
    }

    /// The last try at anything that the storage has refused.
    pub fn close(mut self) {
        self.write_unsaved();
        self.files.noting(|files| self.backlog.file(files));
        let Files { storage, folders, .. } = self.files;
        [folders.replays(), folders.kept(), folders.waiting(), folders.studies(), folders.data]
            .iter()
            .for_each(|folder| storage.sweep(folder));
    }
}
