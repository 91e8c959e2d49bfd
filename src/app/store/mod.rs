//! Everything that the program stores unasked. A host runs it off the window's thread.

mod fault;
mod files;
mod filing;
mod folders;
pub mod learning;
mod learning_file;
mod listing;
#[cfg(test)]
pub mod memory;
pub mod records;
mod replays;
mod request;
mod saves;
pub mod settings;
mod settings_file;
mod storage;
#[cfg(test)]
pub mod tests;
mod versioned;

pub use fault::cause;
pub use folders::Folders;
pub use listing::*;
pub use request::*;
pub use storage::*;

use super::capture::png;
use crate::games::GameId;
use crate::text::Message;
use fault::Fault;
use files::Files;
use filing::Backlog;
use saves::SaveFolder;

pub struct Store {
    files: Files,
    save_folder: Option<SaveFolder>,
    backlog: Backlog,
    unsaved_learning: Vec<learning::Change>,
}

impl Store {
    /// Returns what was stored, and what the player should be told of it.
    pub fn open(storage: Box<dyn Storage>, folders: Folders) -> (Self, Stored, Vec<Message>) {
        let (mut files, mut backlog) = (Files::new(storage, folders), Backlog::default());
        let settings = files.noting(settings_file::load).unwrap_or_default();
        let records = backlog.records(&mut files);
        let (save_folder, saves) = saves::gather(&mut files, &mut backlog);
        let (learning, date) =
            (files.noting(learning_file::load).unwrap_or_default(), files.storage.date());
        let (notices, stored) =
            (files.notices(), Stored { settings, records, learning, date, saves });
        (Self { files, save_folder, backlog, unsaved_learning: Vec::new() }, stored, notices)
    }

    pub fn perform(&mut self, request: StoreRequest) -> Vec<StoreEvent> {
        let Self { files, save_folder, backlog, unsaved_learning } = self;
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
                let save = save_folder.as_ref().map(|own| own.file(GameId::of(&*replay)));
                if backlog.archive(files, replay)
                    && let Some(save) = save
                {
                    files.noting(|files| files.remove(&save));
                }
                Some(StoreEvent::Records(backlog.records(files)))
            }
            StoreRequest::EndStreak(setup) => {
                files.noting(|files| backlog.end_streak(files, &*setup));
                Some(StoreEvent::Records(backlog.records(files)))
            }
            StoreRequest::Confirm => Some(StoreEvent::Confirmed),
            StoreRequest::Change(edit) => {
                files.noting(|files| settings_file::change(files, &edit)).and(None)
            }
            StoreRequest::Learn(change) => {
                unsaved_learning.push(change);
                files.noting(|files| learning_file::change(files, unsaved_learning)).and(None)
            }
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
        answer.into_iter().chain(files.notices().into_iter().map(StoreEvent::Notice)).collect()
    }

    /// The last try at anything that the storage has refused.
    pub fn close(mut self) {
        self.files.noting(|files| self.backlog.file(files));
        self.files.noting(|files| learning_file::change(files, &mut self.unsaved_learning));
        let Files { storage, folders, .. } = self.files;
        [folders.replays(), folders.kept(), folders.data]
            .iter()
            .for_each(|folder| storage.sweep(folder));
    }
}
