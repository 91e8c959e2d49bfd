//! Nothing is lost.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::app::RECENT_REPLAYS;
use crate::app::settings::{Edit, General};
use crate::app::tests::test_app::TestApp;
use crate::model::{Options, Random};
use crate::testing::project;
use crate::text::Language;

/// A game of Tetris, dropped straight down `drops` times or until it ends.
fn tetris(drops: usize, wait: u64) -> Arc<dyn AnyReplay> {
    let mut test = TestApp::launch("tetris");
    test.keys("Left").wait(wait).keys(&vec!["Space"; drops].join(" ")).keys("Esc");
    let last = test.requests().into_iter().filter_map(|request| match request {
        StoreRequest::Save(game) | StoreRequest::Archive(game) => Some(game),
        _ => None,
    });
    last.last().unwrap()
}

fn finished() -> Arc<dyn AnyReplay> {
    tetris(30, 0)
}

fn open(folder: &Path) -> (Store, Stored, Vec<String>) {
    let (store, stored, news) = Store::open(Folders::under(folder));
    (store, stored, notices(news))
}

fn notices(news: Vec<HostEvent>) -> Vec<String> {
    let said = |news| {
        if let HostEvent::Notice(message) = news { Some(Language::En.say(message)) } else { None }
    };
    news.into_iter().filter_map(said).collect()
}

fn played(records: &Records) -> u64 {
    let setup = GameId::named("tetris").unwrap().any().default_setup();
    records.board(&*setup).map_or(0, |board| board.played)
}

fn louder(volume: u8) -> StoreRequest {
    let silent = General { volume: 0, ..General::default() };
    StoreRequest::Change(Edit::general(&silent, &General { volume, ..silent }).remove(0))
}

fn listed(store: &mut Store) -> Vec<crate::app::Listing> {
    match store.perform(StoreRequest::ListReplays).remove(0) {
        HostEvent::Replays(listings) => listings,
        _ => panic!("the list comes first"),
    }
}

/// The test runs itself as the process to be killed.
#[test]
fn killing_the_process_at_200_random_moments_loses_nothing_that_was_saved() {
    if let Some(folder) = std::env::var_os("STORE_UNTIL_KILLED") {
        let (mut store, game, unfinished) = (open(Path::new(&folder)).0, finished(), tetris(2, 0));
        loop {
            println!("\nfiled");
            for request in [
                StoreRequest::Save(unfinished.clone()),
                louder(3),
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
        let best = stored.records.board(&*finished().setup()).map(|board| board.best.clone());
        for entry in best.unwrap_or_default() {
            assert!(matches!(
                store.perform(StoreRequest::Open(entry.replay))[..],
                [HostEvent::Opened(_)]
            ));
        }
    }
    let folders = Folders::under(folder.path());
    let replays = [folders.replays(), folders.kept()].map(|folder| disk::list(&folder)).concat();
    for path in replays.iter().filter(|path| path.extension().is_some_and(|end| end == "a320")) {
        crate::games::read_replay(&fs::read(path).unwrap()).unwrap();
    }
    assert!(saved > 50);
}

#[test]
fn two_copies_at_once_both_keep_their_records_and_their_games() {
    let folder = tempfile::tempdir().unwrap();
    let copies = [open(folder.path()).0, open(folder.path()).0];
    std::thread::scope(|scope| {
        for (mut store, wait) in copies.into_iter().zip([10, 20]) {
            scope.spawn(move || {
                let game = tetris(30, wait);
                (0..20).for_each(|_| drop(store.perform(StoreRequest::Archive(game.clone()))));
                store.perform(StoreRequest::Save(tetris(1, wait)));
            });
        }
    });
    let (mut store, stored, told) = open(folder.path());
    assert_eq!((played(&stored.records), told.len()), (40, 0));
    let unfinished = listed(&mut store).into_iter().filter(|game| game.header.outcome.is_none());
    let lengths = stored
        .saves
        .iter()
        .map(|save| save.header().length)
        .chain(unfinished.map(|game| game.header.length));
    assert_eq!(lengths.collect::<Vec<_>>(), [10, 20]);
}

const FILES: [&str; 3] = ["settings.toml", "records.toml", "saves/1/tetris.a320"];

fn use_every_file(store: &mut Store) -> Vec<String> {
    let requests = [louder(3), StoreRequest::Archive(finished()), StoreRequest::Save(tetris(1, 0))];
    notices(requests.into_iter().flat_map(|request| store.perform(request)).collect())
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    for name in FILES {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        for aside in
            [format!("{}.damaged", path.display()), format!("{}-2.damaged", path.display())]
        {
            disk::write(&path, b"\0\0rubbish").unwrap();
            let (mut store, _, told) = open(folder.path());
            assert!(told.len() == 1 && told[0].ends_with(&aside), "{told:?}");
            assert_eq!(use_every_file(&mut store), [""; 0]);
            assert_eq!(fs::read(aside).unwrap(), b"\0\0rubbish");
        }
    }
}

#[test]
fn a_file_from_a_newer_version_is_named_and_left_untouched() {
    for (name, text) in
        FILES.into_iter().zip(["version = 2\n", "version = 2\n", "arcade320 replay 99\n"])
    {
        let folder = tempfile::tempdir().unwrap();
        disk::write(&folder.path().join(name), text.as_bytes()).unwrap();
        let (mut store, _, told) = open(folder.path());
        assert!(told.len() == 1 && told[0].contains("newer version"), "{told:?}");
        assert!(told[0].replace('\\', "/").contains(name));
        assert_eq!(use_every_file(&mut store), [""; 0]);
        store.close();
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
        let (mut store, stored, _) = open(folder.path());
        assert_eq!((stored.saves.len(), listed(&mut store).len()), (1, 1));
    }
}

#[test]
fn settings_that_cannot_be_changed_in_place_are_read_and_left_alone_with_a_notice() {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), b"volume = 2 # J\xfcrgen\n");
    disk::write(&folder.path().join(FILES[0]), bytes).unwrap();
    let (mut store, stored, _) = open(folder.path());
    let told = notices(store.perform(louder(3)));
    assert!(told.len() == 1 && told[0].ends_with("line 1 is not UTF-8"), "{told:?}");
    assert_eq!(stored.settings.general.volume, 2);
    assert_eq!(fs::read(folder.path().join(FILES[0])).unwrap(), bytes);
}

#[test]
fn a_disk_that_takes_no_writes_gives_one_notice_and_gets_the_records_later() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file in the folder's way").unwrap();
    let (mut store, _, mut told) = open(&folder);
    told.extend(use_every_file(&mut store));
    told.extend(use_every_file(&mut store));
    assert!(told.len() == 1 && told[0].ends_with("Play goes on."), "{told:?}");
    assert_eq!(played(&store.records()), 2);
    let shot = store.perform(StoreRequest::Screenshot { picture: Default::default(), scale: 1 });
    assert!(notices(shot)[0].contains("screenshots"));
    fs::remove_file(&folder).unwrap();
    store.close();
    assert_eq!(played(&open(&folder).1.records), 2);
}

#[test]
fn the_latest_200_replays_are_kept_with_those_of_records_and_those_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path()).0;
    let own = folder.path().join("replays/my best.a320");
    disk::write(&own, finished().encode(None).as_bytes()).unwrap();
    for game in [tetris(1, 0), finished(), tetris(1, 1)] {
        store.perform(StoreRequest::Archive(game));
    }
    let favourite = listed(&mut store).into_iter().find(|game| game.header.length == 1).unwrap();
    store.perform(StoreRequest::Keep(favourite.name));
    let game = tetris(1, 2);
    for _ in 0..RECENT_REPLAYS + 5 {
        std::thread::sleep(Duration::from_millis(1));
        store.perform(StoreRequest::Archive(game.clone()));
    }
    let (kept, rest): (Vec<_>, Vec<_>) = listed(&mut store).into_iter().partition(|game| game.kept);
    assert_eq!((kept.len(), rest.len()), (2, RECENT_REPLAYS + 1));
    assert_eq!(rest.iter().filter(|game| game.header.length == 2).count(), RECENT_REPLAYS);
    assert!(own.exists());
}

#[test]
fn screenshots_never_replace_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path()).0;
    (0..3).for_each(|_| {
        drop(store.perform(StoreRequest::Screenshot { picture: Default::default(), scale: 2 }))
    });
    let sizes =
        disk::list(&folder.path().join("screenshots")).into_iter().map(image::image_dimensions);
    assert_eq!(sizes.map(Result::unwrap).collect::<Vec<_>>(), [(640, 480); 3]);
}

#[test]
fn the_kept_samples_of_format_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in FILES {
        let sample =
            project().join("tests/samples/v1").join(name.replace("saves/1/", "unfinished-"));
        disk::write(&folder.path().join(name), &fs::read(sample).unwrap()).unwrap();
    }
    let (_, Stored { settings, records, saves }, told) = open(folder.path());
    assert_eq!(told, [""; 0]);
    assert_eq!((settings.general.volume, settings.general.theme), (4, crate::ui::Theme::Dark));
    assert!(settings.setup(GameId::default()).line(Options::All).starts_with("level=expert"));
    assert_ne!(settings.keymap, Default::default());
    assert_eq!((played(&records), records.best(&*finished().setup()).is_some()), (1, true));
    assert_eq!(saves[0].facts()["pieces"], 3);
}
