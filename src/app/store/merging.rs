//! Adds another host's data to this one's. Doing it twice changes nothing more.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::bundle::{Bundle, BundleError, games_in_progress};
use super::fault::Fault;
use super::files::Files;
use super::filing::Backlog;
use super::history::read_line;
use super::learning::{Change, Feat, Learning};
use super::profile::{Profile, ProfileChange};
use super::records::Records;
use super::versioned::VersionedError;
use super::{Ledger, history_file, ledger, replays, waiting};
use crate::games::{GameId, read_replay};
use crate::model::{Budget, MAX_BYTES, ReplayError, ReplayReader};
use crate::play::AnyReplay;
use crate::text::{Message, Text, decode};

fn part<T: Default>(
    text: &str,
    parse: fn(&str) -> Result<T, VersionedError>,
) -> Result<T, BundleError> {
    match parse(text) {
        _ if text.is_empty() => Ok(T::default()),
        Err(VersionedError::Newer) => Err(BundleError::Newer),
        parsed => parsed.map_err(|_| BundleError::Damaged),
    }
}

pub fn refusal(cause: BundleError) -> Fault {
    Fault::Refused(Message::new(
        Text("store.unreadable"),
        &[&format_args!(".{}", super::bundle::EXTENSION), &cause],
    ))
}

/// Returns the games in progress that have come in.
pub fn merge(
    files: &mut Files,
    backlog: &mut Backlog,
    bundle: Bundle,
) -> Result<Vec<Arc<dyn AnyReplay>>, Fault> {
    let records = part(&bundle.records, Records::parse).map_err(refusal)?;
    let learning = part(&bundle.learning, Learning::parse).map_err(refusal)?;
    let profile = part(&bundle.profile, Profile::parse).map_err(refusal)?;
    let games: Result<Vec<_>, _> = bundle
        .in_progress
        .iter()
        .map(|text| read_replay(text.as_bytes(), &Budget::STEADY))
        .collect();
    let mut games = games.map_err(|error| {
        refusal(if matches!(error, ReplayError::Newer(_)) {
            BundleError::Newer
        } else {
            BundleError::Damaged
        })
    })?;

    let mut known = BTreeSet::<String>::new();
    history_file::read(files, |line| _ = known.insert(line.replay.into()))?;
    let is_new = |line: &&str| read_line(line).is_some_and(|line| known.insert(line.replay.into()));
    let lines = bundle.history.lines().filter(is_new).collect::<Vec<_>>().join("\n");
    for replay in bundle.replays {
        let path = if replay.is_kept { files.folders.kept() } else { files.folders.replays() }
            .join(replay.name.as_str());
        match files.storage.exists(&replays::path_of(files, &replay.name)) {
            false => files.write(&path, &replay.text)?,
            true if replay.is_kept => replays::keep(files, &replay.name)?,
            true => {}
        }
    }
    bundle.studies.iter().try_for_each(|(&id, text)| super::studies::merge(files, id, text))?;
    history_file::append_block(files, &lines)?;
    backlog.amend(files, |own| own.merge(records, lines.lines().filter_map(read_line)))?;
    let date = files.storage.date();
    let mut skills = GameId::all()
        .map(|game| Change { game, date, feat: Feat::Merged(learning.of(game).clone()) })
        .collect();
    ledger::change::<Learning>(files, &mut skills)?;
    ledger::change::<Profile>(files, &mut vec![ProfileChange::Merged(profile)])?;
    if !bundle.settings.is_empty() && !files.storage.exists(&files.folders.settings()) {
        files.write(&files.folders.settings(), &bundle.settings)?;
    }

    // A game that is here already, in progress or over, must not be played a second time.
    let header = |path: PathBuf| {
        ReplayReader::new(&decode(&files.read(&path, MAX_BYTES).ok()??))
            .and_then(|mut it| it.header())
            .ok()
    };
    let mut here: Vec<_> = games_in_progress(files).filter_map(header).collect();
    here.extend(replays::list(files).into_iter().map(|it| it.header));
    games.retain(|game| {
        here.iter().all(|it| (&it.game, it.seed) != (&game.header().game, game.header().seed))
    });
    for game in &games {
        files.write(&waiting::path_of(files, &**game), &game.encode(Some(date)))?;
    }
    Ok(games)
}
