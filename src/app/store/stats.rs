//! The history, as the command line prints it.

use super::files::Files;
use super::{Folders, Storage, history, history_file};
use crate::games::GameId;
use crate::model::{Facts, Order};
use crate::text::Message;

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
