//! Everything that the program stores unasked. A host runs it off the window's thread.

pub mod bundle;
mod fault;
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
pub mod profile;
pub mod records;
mod replays;
mod request;
pub mod rivalries;
mod saves;
pub mod settings;
mod settings_file;
mod sharing;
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
use history::GameHistory;
use learning::Learning;
pub use ledger::Ledger;
pub use listing::*;
use profile::{Profile, ProfileChange};
pub use request::*;
use saves::SaveFolder;
pub use storage::*;

use super::Opened;
use super::capture::png;
use crate::games::GameId;
use crate::model::{Budget, Facts, Order, Study, StudyId, Summary};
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

    pub fn perform(&mut self, request: StoreRequest) -> Vec<StoreEvent> {
        let mut earned = None;
        let Self { files, save_folder, backlog, .. } = self;
        // What the player has just asked for is answered every time, and other faults only once.
        let always = |answer: Result<_, Fault>| {
            Some(answer.unwrap_or_else(|fault| StoreEvent::Notice(fault.message())))
        };
        let picture = |extension, bytes: &[u8]| {
            let path = files.add_picture(extension, bytes);
            always(path.map(|path| StoreEvent::Captured(path.display().to_string())))
        };
        let answer = match request {
            StoreRequest::Save(replay) => {
                files.noting(|files| saves::save(files, save_folder, &*replay)).and(None)
            }
            StoreRequest::Archive(replay) => {
                earned = Some(self.archive(replay))
                    .filter(|changes| !changes.is_empty())
                    .map(StoreEvent::Earned);
                Some(StoreEvent::Records(self.backlog.records(&mut self.files)))
            }
            StoreRequest::SetAside(replay) => {
                let text = replay.encode(Some(files.storage.date()));
                files
                    .noting(|files| files.write(&waiting::path_of(files, &*replay), &text))
                    .map(|()| self.remove_save(GameId::of(&*replay)))
                    .and(None)
            }
            StoreRequest::BringBack(replay) => files
                .noting(|files| {
                    saves::save(files, save_folder, &*replay)?;
                    files.remove(&waiting::path_of(files, &*replay))
                })
                .and(None),
            StoreRequest::Shelve(replay) => {
                let path = waiting::path_of(files, &*replay);
                backlog
                    .archive(files, Unfiled::new(replay, files.storage.date()))
                    .then(|| files.noting(|files| files.remove(&path)))
                    .and(None)
            }
            StoreRequest::EndStreak(setup) => {
                files.noting(|files| backlog.amend(files, |records| records.end_streak(&*setup)));
                Some(StoreEvent::Records(backlog.records(files)))
            }
            StoreRequest::Confirm => Some(StoreEvent::Confirmed),
            StoreRequest::Change(edit) => {
                files.noting(|files| settings_file::change(files, &edit)).and(None)
            }
            StoreRequest::Learn(change) => {
                self.unsaved_learning.push(change);
                self.write_unsaved();
                None
            }
            StoreRequest::Note(change) => {
                let signed = if let ProfileChange::Name(name) = &change {
                    files.noting(|files| backlog.amend(files, |records| records.sign(name)));
                    Some(StoreEvent::Records(backlog.records(files)))
                } else {
                    None
                };
                self.unsaved_profile.push(change);
                self.write_unsaved();
                signed
            }
            StoreRequest::ReadHistory(game) => {
                let kept = replays::names(files);
                Some(StoreEvent::History(
                    game,
                    GameHistory::of(
                        game,
                        |take| _ = files.noting(|files| history_file::read(files, take)),
                        &kept,
                    ),
                ))
            }
            StoreRequest::ReadTrack(name) => replays::load(files, &name)
                .ok()
                .map(|replay| StoreEvent::Track(name, replay.track())),
            StoreRequest::Share(subject, form) => always(sharing::share(files, subject, form)),
            StoreRequest::Read(given) => always(opening::read(files, given)),
            StoreRequest::SaveStudy(id, study) => {
                self.unsaved_studies.insert(id, study);
                self.write_unsaved();
                Some(StoreEvent::Studies(studies::list(&mut self.files)))
            }
            StoreRequest::OpenStudy(game, id) => {
                let id = id.or_else(|| {
                    Some(studies::list(files).iter().find(|it| it.header.game == game.name())?.id)
                });
                let study =
                    id.map_or_else(|| Ok(game.blank_study()), |id| self.studies.open(files, id));
                always(study.map(|study| StoreEvent::Read(Opened::Study(study, id))))
            }
            StoreRequest::DeleteStudy(id) => {
                self.unsaved_studies.remove(&id);
                always(
                    self.studies
                        .delete(files, id)
                        .map(|()| StoreEvent::Studies(studies::list(files))),
                )
            }
            StoreRequest::ShareStudy(study, form) => {
                always(sharing::share_study(files, &study, form))
            }
            StoreRequest::ListStudies => Some(StoreEvent::Studies(studies::list(files))),
            StoreRequest::ExportAll => always(self.export_all().and_then(|file| {
                let (stem, folder) = (
                    self.files.storage.date().format("arcade320-%Y%m%d").to_string(),
                    &self.files.folders.exports,
                );
                let path = self
                    .files
                    .storage
                    .add(folder, &stem, bundle::EXTENSION, &file)
                    .map_err(Fault::writing(folder))?;
                Ok(StoreEvent::Captured(path.display().to_string()))
            })),
            StoreRequest::Merge(bundle) => {
                always(merging::merge(files, backlog, *bundle).and_then(|waiting| {
                    let (records, learning, profile) =
                        (backlog.records(files), ledger::load(files)?, ledger::load(files)?);
                    Ok(StoreEvent::Merged(Box::new(Stored {
                        records,
                        learning,
                        profile,
                        waiting,
                        ..Stored::default()
                    })))
                }))
            }
            StoreRequest::Browse(folder) => {
                Some(StoreEvent::Folder(opening::browse(files, folder)))
            }
            StoreRequest::Delete(name) => always(
                files
                    .remove(&replays::path_of(files, &name))
                    .map(|()| StoreEvent::Replays(replays::list(files))),
            ),
            StoreRequest::TellDate => Some(StoreEvent::Date(files.storage.date())),
            StoreRequest::ListReplays => Some(StoreEvent::Replays(replays::list(files))),
            StoreRequest::Keep(name) => {
                files.noting(|files| replays::keep(files, &name));
                Some(StoreEvent::Replays(replays::list(files)))
            }
            StoreRequest::Open(name) => {
                always(replays::open(files, &name).map(|bytes| StoreEvent::Opened(name, bytes)))
            }
            StoreRequest::Reject(name, error) => {
                always(Err(replays::refuse(files, replays::path_of(files, &name), error)))
            }
            StoreRequest::Screenshot { picture: canvas, scale } => {
                picture("png", &png(&canvas, scale))
            }
            StoreRequest::Gif(file) => picture("gif", &file),
        };
        answer
            .into_iter()
            .chain(earned)
            .chain(self.files.notices().into_iter().map(StoreEvent::Notice))
            .collect()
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

/// The keys of `stats` for each game, the oldest first, and what the player should be told.
pub fn past_games(
    storage: Box<dyn Storage>,
    folders: Folders,
    game: Option<GameId>,
) -> Result<(Vec<Facts>, Vec<Message>), Message> {
    let mut files = Files::new(storage, folders);
    let mut games = Vec::new();
    let take = |line: history::HistoryLine| {
        games.extend(
            game.is_none_or(|game| game.name() == line.game).then(|| (line.date, line.facts())),
        )
    };
    history_file::read(&mut files, take).map_err(|fault| fault.message())?;
    games.order_by_key(|game| game.0);
    Ok((games.into_iter().map(|game| game.1).collect(), files.notices()))
}
