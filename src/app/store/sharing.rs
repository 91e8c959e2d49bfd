//! A game on its way out: to the clipboard, or to a file.

use super::fault::Fault;
use super::files::Files;
use super::{Form, StoreEvent, Subject};
use crate::model::{ExportError, ReplayHeader};
use crate::play::AnyReplay;
use crate::text::{Message, Text};

pub fn share(files: &Files, subject: Subject, form: Form) -> Result<StoreEvent, Fault> {
    let replay = match subject {
        Subject::Game(replay) => replay,
        Subject::Stored(name) => super::replays::load(files, &name)?,
    };
    let (text, says) = match form {
        Form::File(extension) => return export(files, &*replay, extension),
        Form::Text if let Some(text) = replay.as_text() => (text, "share.copied-text"),
        Form::Text | Form::Code => (replay.code().to_string(), "share.copied-code"),
        Form::Challenge => (replay.challenge().to_string(), "share.copied-challenge"),
    };
    Ok(StoreEvent::Copy { text, says: Text(says) })
}

fn export(files: &Files, replay: &dyn AnyReplay, extension: &str) -> Result<StoreEvent, Fault> {
    let bytes =
        replay.export(extension).unwrap_or(Err(ExportError("it is a format of another game")));
    let bytes = bytes.map_err(|cause| {
        Fault::Refused(Message::new(Text("share.cannot-export"), &[&extension, &cause]))
    })?;
    let ReplayHeader { game, date, .. } = replay.header();
    let (stem, folder) = (
        format!("{game}-{}", date.unwrap_or(files.storage.date()).format("%Y%m%d-%H%M%S")),
        &files.folders.exports,
    );
    let path =
        files.storage.add(folder, &stem, extension, &bytes).map_err(Fault::writing(folder))?;
    Ok(StoreEvent::Captured(path.display().to_string()))
}
