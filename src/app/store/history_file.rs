//! The history in the storage. It only ever grows.

use super::fault::Fault;
use super::files::Files;
use super::history::{HistoryLine, read_lines, write_line};
use super::profile::{Profile, ProfileChange};
use super::{Listing, ledger, replays};
use crate::model::{Budget, Effort};
use crate::text::decode;

/// What the replays of a release with no history add up to.
fn from_replays(files: &mut Files) -> (String, Vec<ProfileChange>) {
    let (mut text, mut earned) = (String::new(), Vec::new());
    for Listing { name, game, header, .. } in
        replays::list(files).into_iter().rev().filter(|it| it.header.outcome.is_some())
    {
        if let Some((replay, date)) = replays::load(files, &name).ok().zip(header.date) {
            let summary = replay.summary(&Budget { effort: Effort::Light, ..Budget::STEADY });
            text += &(write_line(&*replay, &summary.figures, date, &name) + "\n");
            earned.extend(summary.earned.into_iter().map(|achievement| ProfileChange::Earned {
                game,
                achievement,
                date,
            }));
        }
    }
    (text, earned)
}

/// Fills a history that does not exist yet. Returns what it has put in, stored or not.
pub fn catch_up(files: &mut Files) -> String {
    let path = files.folders.history();
    if files.storage.exists(&path) {
        return String::new();
    }
    let (text, mut earned) = from_replays(files);
    if !text.is_empty() {
        files.noting(|files| ledger::change::<Profile>(files, &mut earned));
        files.noting(|files| {
            let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
            if files.storage.exists(&path) { Ok(()) } else { files.write(&path, &text) }
        });
    }
    text
}

/// `lines` are kept while the storage refuses them.
pub fn append(files: &mut Files, lines: &mut Vec<String>) -> Result<(), Fault> {
    if lines.is_empty() {
        return Ok(());
    }
    // A line that has waited may have come in with its replay.
    let filled = catch_up(files);
    lines.retain(|line| read_lines(line).flatten().all(|it| !filled.contains(it.replay)));
    let path = files.folders.history();
    let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
    while let Some(line) = lines.first() {
        files.storage.append_line(&path, line).map_err(Fault::writing(&path))?;
        lines.remove(0);
    }
    Ok(())
}

/// Hands `take` every sound line, and notes how many were not.
pub fn read<T>(
    files: &mut Files,
    take: impl FnOnce(&mut dyn Iterator<Item = HistoryLine>) -> T,
) -> Result<T, Fault> {
    let (filled, path) = (catch_up(files), files.folders.history());
    let bytes = files.read(&path, isize::MAX as usize)?.unwrap_or(filled.into());
    let (text, mut lines) = (decode(&bytes), 0);
    let taken =
        take(&mut read_lines(&text).inspect(|line| lines += usize::from(line.is_none())).flatten());
    if lines > 0 {
        files.note(Fault::LinesLeftOut { path, lines });
    }
    Ok(taken)
}
