//! The store on a real disk.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::disk::Disk;
use crate::app::store::tests::{
    best_rush, commented, comments, finished, has_daily, listed, louder, notices, played, rushed,
    tetris, use_every_file, won_the_daily,
};
use crate::app::store::{Folders, Storage, Store, StoreEvent, StoreRequest, Stored, past_games};
use crate::model::{Budget, Random};

fn open(folder: &Path) -> (Store, Stored, Vec<String>) {
    crate::app::store::tests::open_on(Disk, folder)
}

/// Every line must be sound.
fn games_in_history(folder: &Path) -> u64 {
    let (games, told) = past_games(Box::new(Disk), Folders::under(folder), None).ok().unwrap();
    assert!(told.is_empty());
    games.len() as u64
}

/// The test runs itself as the process to be killed.
#[test]
fn killing_the_process_at_200_random_moments_loses_nothing_that_was_saved() {
    if let Some(folder) = std::env::var_os("STORE_UNTIL_KILLED") {
        let (mut store, game, unfinished) = (open(Path::new(&folder)).0, finished(), tetris(2, 0));
        let study = commented(&mut store, "kept");
        let StoreRequest::SaveStudy(id, study) = study else { unreachable!() };
        loop {
            println!("\nfiled");
            for request in [
                StoreRequest::SetAside(unfinished.clone()),
                StoreRequest::Save(unfinished.clone()),
                StoreRequest::SaveStudy(id, study.clone()),
                won_the_daily("mines"),
                louder(3),
                rushed("mines", 7),
                StoreRequest::Archive(game.clone()),
            ] {
                store.perform(request);
            }
        }
    }
    let (folder, mut random, mut saved) = (tempfile::tempdir().unwrap(), Random::new(1), 0);
    for _ in 0..200 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["killing_the_process", "--nocapture"])
            .env("STORE_UNTIL_KILLED", folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter(|line| line == "filed");
        reports.next().expect("the first report says only that it has begun");
        saved += reports.by_ref().take(random.below(2)).count() as u64;
        std::thread::sleep(Duration::from_micros(random.below(8000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        saved += reports.count() as u64;

        let (mut store, stored, told) = open(folder.path());
        assert_eq!(told, [""; 0]);
        assert!((saved..=saved + 1).contains(&played(&stored.records)));
        saved = played(&stored.records);
        if saved > 0 {
            assert_eq!((best_rush(&stored, "mines"), stored.waiting.len()), (7, 1));
            assert!(has_daily(&stored, "mines"));
            assert_eq!(Vec::from_iter(comments(&mut store)), ["kept"]);
            assert!(games_in_history(folder.path()) >= saved);
        }
        let best = stored.records.board(&*finished().setup()).map(|board| board.best.clone());
        for entry in best.unwrap_or_default() {
            assert!(matches!(
                store.perform(StoreRequest::Open(entry.replay))[..],
                [StoreEvent::Opened(..)]
            ));
        }
    }
    let folders = Folders::under(folder.path());
    let replays = [folders.replays(), folders.kept()].map(|folder| Disk.list(&folder)).concat();
    for path in replays.iter().filter(|path| path.extension().is_some_and(|end| end == "a320")) {
        crate::games::read_replay(&fs::read(path).unwrap(), &Budget::STEADY).unwrap();
    }
    assert!(saved > 50);
}

#[test]
fn two_copies_at_once_both_keep_their_records_and_their_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [open(folder.path()).0, open(folder.path()).0];
    let first = commented(&mut copies[0], "first");
    copies[0].perform(first);
    let studies = [commented(&mut copies[0], "mines"), commented(&mut copies[1], "gomoku")];
    std::thread::scope(|scope| {
        let parts = studies.into_iter().zip([10, 20]).zip(["mines", "gomoku"]);
        for (mut store, ((study, wait), name)) in copies.into_iter().zip(parts) {
            scope.spawn(move || {
                let game = tetris(30, wait);
                store.perform(study);
                (0..20).for_each(|_| drop(store.perform(StoreRequest::Archive(game.clone()))));
                store.perform(StoreRequest::SetAside(tetris(2, wait)));
                store.perform(StoreRequest::Save(tetris(1, wait)));
                (1..=20).for_each(|solved| drop(store.perform(rushed(name, solved))));
                store.perform(won_the_daily(name));
            });
        }
    });
    let (mut store, stored, told) = open(folder.path());
    assert_eq!((played(&stored.records), told.len()), (40, 0));
    assert_eq!(["mines", "gomoku"].map(|game| best_rush(&stored, game)), [20; 2]);
    assert_eq!(["mines", "gomoku"].map(|game| has_daily(&stored, game)), [true; 2]);
    assert_eq!(Vec::from_iter(comments(&mut store)), ["gomoku", "mines"]);
    assert_eq!((games_in_history(folder.path()), stored.waiting.len()), (40, 2));
    let unfinished = listed(&mut store).into_iter().filter(|game| game.header.outcome.is_none());
    let lengths = stored
        .saves
        .iter()
        .map(|save| save.header().length)
        .chain(unfinished.map(|game| game.header.length));
    assert_eq!(lengths.collect::<Vec<_>>(), [10, 20]);
}

#[test]
fn a_disk_that_takes_no_writes_gives_one_notice_and_gets_the_records_later() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file in the folder's way").unwrap();
    let (mut store, _, mut told) = open(&folder);
    told.extend(use_every_file(&mut store));
    told.extend(use_every_file(&mut store));
    let study = commented(&mut store, "late");
    told.extend(notices(store.perform(study)));
    assert!(told.len() == 1 && told[0].ends_with("Play goes on."), "{told:?}");
    let archived = store.perform(StoreRequest::Archive(tetris(1, 0)));
    assert!(matches!(&archived[..], [StoreEvent::Records(records)] if played(records) == 2));
    let shot = store.perform(StoreRequest::Screenshot { picture: Default::default(), scale: 1 });
    assert!(notices(shot)[0].contains("screenshots"));
    fs::remove_file(&folder).unwrap();
    store.close();
    let (mut store, stored, _) = open(&folder);
    assert_eq!((played(&stored.records), best_rush(&stored, "mines")), (2, 7));
    assert_eq!((games_in_history(&folder), stored.profile.name.as_deref()), (2, Some("Lan")));
    assert_eq!(Vec::from_iter(comments(&mut store)), ["late"]);
}

#[test]
fn screenshots_never_replace_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path()).0;
    (0..3).for_each(|_| {
        drop(store.perform(StoreRequest::Screenshot { picture: Default::default(), scale: 2 }))
    });
    let sizes =
        Disk.list(&folder.path().join("screenshots")).into_iter().map(image::image_dimensions);
    assert_eq!(sizes.map(Result::unwrap).collect::<Vec<_>>(), [(640, 480); 3]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_a_read_only_one_is_not_replaced() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for (mode, is_replaced) in [(0o600, true), (0o664, true), (0o444, false)] {
        std::fs::write(&path, "old").unwrap();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
        let written = super::disk::write_with(&path, |file| file.write_all(b"new"));
        assert_eq!([written.is_ok(), std::fs::read(&path).unwrap() == b"new"], [is_replaced; 2]);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}
