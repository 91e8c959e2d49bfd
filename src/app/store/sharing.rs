//! A game on its way out: to the clipboard, or to a file.

use super::fault::Fault;
use super::files::Files;
use super::{Form, StoreEvent, Subject};
use crate::games::GameId;
use crate::model::{
    Code, Date, ExportError, MAX_FOREIGN_BYTES, ReplayHeader, STUDY_EXTENSION, Study,
};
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
    add_export(files, &game, date, extension, &bytes)
}

pub fn add_export(
    files: &Files,
    game: &str,
    date: Option<Date>,
    extension: &str,
    bytes: &[u8],
) -> Result<StoreEvent, Fault> {
    let (stem, folder) = (
        format!("{game}-{}", date.unwrap_or(files.storage.date()).format("%Y%m%d-%H%M%S")),
        &files.folders.exports,
    );
    let path =
        files.storage.add(folder, &stem, extension, bytes).map_err(Fault::writing(folder))?;
    Ok(StoreEvent::Captured(path.display().to_string()))
}

pub fn share_study(files: &Files, study: &Study, form: Form) -> Result<StoreEvent, Fault> {
    let (game, own) = (GameId::known(&study.game).any(), || super::studies::encode(files, study));
    let kit = game.study_kit();
    let (text, says) = match (form, kit.format) {
        (Form::File(extension), format) => {
            let foreign = format.filter(|it| it.extension == extension).map(|it| (it.write)(study));
            let text = foreign.map_or_else(own, |text| {
                text.map_err(|cause| {
                    Fault::Refused(Message::new(Text("share.cannot-export"), &[&extension, &cause]))
                })
            })?;
            return add_export(files, &study.game, None, extension, text.as_bytes());
        }
        (Form::Text, _) => ((kit.as_text)(study), "share.copied-text"),
        _ if let Some(setup) = (kit.setup)(study).and_then(|line| game.parse_setup(&line).ok()) => {
            (setup.start(0, None).replay().challenge().to_string(), "share.copied-challenge")
        }
        _ => {
            let bytes = Some(own()?.into_bytes())
                .filter(|it| it.len() <= MAX_FOREIGN_BYTES)
                .ok_or(Fault::Refused(Text("study.too-large").into()))?;
            (
                Code::File { extension: STUDY_EXTENSION.into(), bytes }.to_string(),
                "share.copied-code",
            )
        }
    };
    Ok(StoreEvent::Copy { text, says: Text(says) })
}
