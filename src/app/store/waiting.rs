//! Games in progress that have made way for a daily, a race or a board from outside.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::Files;
use crate::games::read_replay;
use crate::model::{Budget, MAX_BYTES, Order, ReplayHeader};
use crate::play::AnyReplay;

pub fn path_of(files: &Files, replay: &dyn AnyReplay) -> PathBuf {
    let ReplayHeader { game, seed, length, .. } = replay.header();
    files.folders.waiting().join(format!("{game}-{seed:x}-{length}.a320"))
}

/// The oldest first.
pub fn load(files: &mut Files) -> Vec<Arc<dyn AnyReplay>> {
    let mut games = Vec::new();
    for path in files
        .storage
        .list(&files.folders.waiting())
        .into_iter()
        .filter(|path| path.extension() == Some("a320".as_ref()))
    {
        match files
            .noting(|files| files.read(&path, MAX_BYTES))
            .flatten()
            .map(|bytes| read_replay(&bytes, &Budget::STEADY))
        {
            Some(Ok(replay)) => games.push(replay),
            Some(Err(error)) => files.note(super::replays::refuse(files, path, error)),
            None => {}
        }
    }
    games.order_by_key(|game| game.header().date);
    games
}
