//! The history in the storage. It only ever grows.

use super::fault::Fault;
use super::files::Files;
use super::history::{HistoryLine, read_line, write_line};
use super::profile::{Profile, ProfileChange};
use super::{Listing, ledger, replays};
use crate::model::{Budget, Effort};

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
    lines.retain(|line| read_line(line).is_none_or(|it| !filled.contains(it.replay)));
    while let Some(line) = lines.first() {
        append_block(files, line)?;
        lines.remove(0);
    }
    Ok(())
}

/// Hands `take` every sound line, and notes how many were not.
pub fn read(files: &mut Files, mut take: impl FnMut(HistoryLine)) -> Result<(), Fault> {
    let (filled, path, mut lines) = (catch_up(files), files.folders.history(), 0);
    if !files.storage.exists(&path) {
        filled.lines().filter_map(read_line).for_each(&mut take);
    }
    let mut each = |bytes: &[u8]| match str::from_utf8(bytes)
        .map(|line| line.trim_start_matches('\u{feff}').trim())
    {
        Ok("") => {}
        line => match line.ok().and_then(read_line) {
            Some(line) => take(line),
            None => lines += 1,
        },
    };
    files.storage.each_line(&path, &mut each).map_err(Fault::reading(&path))?;
    if lines > 0 {
        files.note(Fault::LinesLeftOut { path, lines });
    }
    Ok(())
}

/// Many lines at once.
pub fn append_block(files: &Files, lines: &str) -> Result<(), Fault> {
    let path = files.folders.history();
    let _lock = files.storage.lock(&files.folders.data).map_err(Fault::writing(&path))?;
    if lines.is_empty() {
        Ok(())
    } else {
        files.storage.append_line(&path, lines).map_err(Fault::writing(&path))
    }
}
