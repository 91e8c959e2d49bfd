//! Carries out each request.

use super::fault::Fault;
use super::filing::Unfiled;
use super::history::GameHistory;
use super::profile::ProfileChange;
use super::{
    Store, StoreEvent, StoreRequest, Stored, bundle, history_file, ledger, merging, opening,
    replays, saves, settings_file, sharing, studies, waiting,
};
use crate::app::Opened;
use crate::app::capture::png;
use crate::games::GameId;

impl Store {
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
}
