//! Nothing is lost.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::bundle::Bundle;
use super::learning::{Change, Feat};
use super::memory::Memory;
use super::profile::{DailyResult, DailyTry, ProfileChange};
use super::records::Records;
use super::settings::{Edit, General};
use super::{
    Folders, Listing, RECENT_REPLAYS, Storage, Store, StoreEvent, StoreRequest, Stored,
    StudyListing,
};
use crate::app::Opened;
use crate::app::tests::test_app::{TestApp, a_name};
use crate::games::GameId;
use crate::model::{Day, Options, StudyId};
use crate::play::AnyReplay;
use crate::testing::project;
use crate::text::Language;

/// A game of Tetris, dropped straight down `drops` times or until it ends.
pub fn tetris(drops: usize, wait: u64) -> Arc<dyn AnyReplay> {
    let mut test = TestApp::launch("tetris");
    test.keys("Left").wait(wait).keys(&vec!["Space"; drops].join(" ")).keys("Esc");
    let last = test.requests().into_iter().filter_map(|request| match request {
        StoreRequest::Save(game) | StoreRequest::Archive(game) => Some(game),
        _ => None,
    });
    last.last().unwrap()
}

pub fn finished() -> Arc<dyn AnyReplay> {
    tetris(30, 0)
}

pub fn open_on(storage: impl Storage + 'static, folder: &Path) -> (Store, Stored, Vec<String>) {
    let (store, stored, told) = Store::open(Box::new(storage), Folders::under(folder));
    (store, stored, told.into_iter().map(|notice| Language::En.say(notice)).collect())
}

fn open(memory: &Memory) -> (Store, Stored, Vec<String>) {
    open_on(memory.clone(), Path::new(""))
}

fn holding(name: &str, bytes: &[u8]) -> Memory {
    let memory = Memory::default();
    memory.write(Path::new(name), bytes).unwrap();
    memory
}

pub fn notices(events: Vec<StoreEvent>) -> Vec<String> {
    let said = |event| if let StoreEvent::Notice(it) = event { Some(it) } else { None };

    events.into_iter().filter_map(said).map(|notice| Language::En.say(notice)).collect()
}

pub fn played(records: &Records) -> u64 {
    let setup = GameId::known("tetris").any().default_setup();
    records.board(&*setup).map_or(0, |board| board.played)
}

pub fn louder(volume: u8) -> StoreRequest {
    let silent = General { volume: 0, ..General::default() };
    StoreRequest::Change(Edit::general(&silent, &General { volume, ..silent }).remove(0))
}

pub fn listed(store: &mut Store) -> Vec<Listing> {
    match store.perform(StoreRequest::ListReplays).remove(0) {
        StoreEvent::Replays(listings) => listings,
        _ => panic!("the list comes first"),
    }
}

const FILES: [&str; 5] =
    ["settings.toml", "records.toml", "saves/1/tetris.a320", "learning.toml", "profile.toml"];

pub fn rushed(game: &str, solved: u32) -> StoreRequest {
    StoreRequest::Learn(Change {
        game: GameId::known(game),
        date: Default::default(),
        feat: Feat::Rush(solved),
    })
}

pub fn best_rush(stored: &Stored, game: &str) -> u32 {
    stored.learning.of(GameId::known(game)).best_rush
}

pub fn won_the_daily(game: &str) -> StoreRequest {
    let tried = DailyTry { result: DailyResult::Won, score: None };
    StoreRequest::Note(ProfileChange::Daily {
        game: GameId::known(game),
        day: Day(Default::default()),
        tried,
    })
}

pub fn has_daily(stored: &Stored, game: &str) -> bool {
    !stored.profile.of(GameId::known(game)).daily.is_empty()
}

/// Opens the one study, if it is there, and returns the request that gives it `comment`.
pub fn commented(store: &mut Store, comment: &str) -> StoreRequest {
    let (id, mut study) = (StudyId(1), GameId::default().blank_study());
    store.perform(StoreRequest::OpenStudy(GameId::default(), Some(id)));
    let root = study.at;
    study[root].comment = comment.into();
    StoreRequest::SaveStudy(id, study.into())
}

/// Those of every stored study.
pub fn comments(store: &mut Store) -> BTreeSet<String> {
    let [StoreEvent::Studies(listed)] = &store.perform(StoreRequest::ListStudies)[..] else {
        panic!("a study is damaged")
    };
    let comment = |it: &StudyListing| match &store
        .perform(StoreRequest::OpenStudy(GameId::default(), Some(it.id)))[..]
    {
        [StoreEvent::Read(Opened::Study(study, _))] => study.present().comment.clone(),
        _ => panic!("a study does not open"),
    };
    listed.iter().map(comment).collect()
}

pub fn use_every_file(store: &mut Store) -> Vec<String> {
    let requests = [
        louder(3),
        StoreRequest::Archive(finished()),
        StoreRequest::Save(tetris(1, 0)),
        rushed("mines", 7),
        StoreRequest::Note(ProfileChange::Name("Lan".into())),
    ];
    notices(requests.into_iter().flat_map(|request| store.perform(request)).collect())
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    for name in FILES {
        let memory = Memory::default();
        for aside in [format!("{name}.damaged"), format!("{name}-2.damaged")] {
            memory.write(Path::new(name), b"\0\0rubbish").unwrap();
            let (mut store, _, told) = open(&memory);
            assert!(told.len() == 1 && told[0].replace('\\', "/").ends_with(&aside), "{told:?}");
            assert_eq!(use_every_file(&mut store), [""; 0]);
            assert_eq!(memory.contents().files[Path::new(&aside)], b"\0\0rubbish");
        }
    }
}

#[test]
fn a_listed_replay_that_does_not_play_is_set_aside() {
    let (memory, mut test) = (holding("replays/a.a320", b"rubbish"), TestApp::home());
    let mut store = open(&memory).0;
    test.keys("Esc").hear(store.perform(StoreRequest::Open(a_name())).remove(0));
    let told = notices(store.perform(test.requests().remove(0)));
    assert!(told.len() == 1 && memory.exists(Path::new("replays/a.a320.damaged")), "{told:?}");
}

#[test]
fn a_file_from_a_newer_version_is_named_and_left_untouched() {
    for (name, text) in FILES.into_iter().zip([
        "version = 2\n",
        "version = 3\n",
        "arcade320 replay 99\n",
        "version = 2\n",
        "version = 2\n",
    ]) {
        let memory = holding(name, text.as_bytes());
        let (mut store, _, told) = open(&memory);
        assert!(told.len() == 1 && told[0].contains("newer version"), "{told:?}");
        assert!(told[0].replace('\\', "/").contains(name));
        assert_eq!(use_every_file(&mut store), [""; 0]);
        store.close();
        assert_eq!(memory.contents().files[Path::new(name)], text.as_bytes());
        let (mut store, stored, _) = open(&memory);
        assert_eq!((stored.saves.len(), listed(&mut store).len()), (1, 1));
    }
}

#[test]
fn settings_that_cannot_be_changed_in_place_are_read_and_left_alone_with_a_notice() {
    let bytes = b"volume = 2 # J\xfcrgen\n";
    let memory = holding(FILES[0], bytes);
    let (mut store, stored, _) = open(&memory);
    let told = notices(store.perform(louder(3)));
    assert!(told.len() == 1 && told[0].ends_with("line 1 is not UTF-8"), "{told:?}");
    assert_eq!(stored.settings.general.volume, 2);
    assert_eq!(memory.contents().files[Path::new(FILES[0])], bytes);
}

#[test]
fn the_latest_200_replays_are_kept_with_those_of_records_and_those_asked_for() {
    let own = "replays/my best.a320";
    let memory = holding(own, finished().encode(None).as_bytes());
    let mut store = open(&memory).0;
    for game in [tetris(1, 0), finished(), tetris(1, 1)] {
        store.perform(StoreRequest::Archive(game));
    }
    let favourite = listed(&mut store).into_iter().find(|game| game.header.length == 1).unwrap();
    store.perform(StoreRequest::Keep(favourite.name));
    let game = tetris(1, 2);
    for _ in 0..RECENT_REPLAYS + 5 {
        store.perform(StoreRequest::Archive(game.clone()));
    }
    let (kept, rest): (Vec<_>, Vec<_>) = listed(&mut store).into_iter().partition(|game| game.kept);
    assert_eq!((kept.len(), rest.len()), (2, RECENT_REPLAYS + 1));
    assert_eq!(rest.iter().filter(|game| game.header.length == 2).count(), RECENT_REPLAYS);
    assert!(memory.exists(Path::new(own)));
}

#[test]
fn the_kept_samples_of_format_1_open_whole() {
    let memory = Memory::default();
    for name in FILES {
        let sample =
            project().join("tests/samples/v1").join(name.replace("saves/1/", "unfinished-"));
        memory.write(Path::new(name), &fs::read(sample).unwrap()).unwrap();
    }
    let (_, Stored { settings, records, saves, learning, profile, .. }, told) = open(&memory);
    assert_eq!(told, [""; 0]);
    assert_eq!((settings.general.volume, settings.general.theme), (4, crate::ui::Theme::Dark));
    assert!(settings.setup(GameId::default()).line(Options::All).starts_with("level=expert"));
    assert_ne!(settings.keymap, Default::default());
    assert_eq!((played(&records), records.best(&*finished().setup()).is_some()), (1, true));
    assert_eq!(saves[0].facts()["pieces"], 3);
    for game in GameId::all() {
        let (skill, teacher) = (learning.of(game), game.any().teacher());
        assert!(teacher.lessons().iter().any(|file| skill.stars.contains_key(file.name)));
        assert!(
            !skill.pile.is_empty()
                && skill.pile.iter().all(|it| teacher
                    .attempt(&it.puzzle.task, &*game.any().default_setup())
                    .is_some())
        );
    }
    let (honours, day) = (profile.of(GameId::default()), Day("2026-12-29".parse().unwrap()));
    assert_eq!(
        (profile.name.as_deref(), honours.achievements.len(), honours.streak(day)),
        (Some("Lan"), 1, 2)
    );
    assert_eq!(honours.daily[&day].score, Some(83_456));
    let (matches, seats) =
        (&profile.matches, [crate::model::Seat::Person("Lan".into()), "coach:2".parse().unwrap()]);
    assert_eq!((matches.tally(GameId::default(), &seats), matches.first_to), ([1, 0], Some(3)));
    assert_eq!(matches.tastes(GameId::known("tetris"), &matches.names[0]), Some("das=120"));
    let skill = learning.of(GameId::default());
    assert_eq!((skill.best_rush, skill.rating.shown(), skill.tried.len()), (9, 1320, 2));
}

#[test]
fn the_kept_records_of_format_2_open_with_their_names() {
    let text = fs::read_to_string(project().join("tests/samples/v2/records.toml")).unwrap();
    let records = open(&holding(FILES[1], text.as_bytes())).1.records;
    assert_eq!(
        (records.entries().next().unwrap().name.as_deref(), records.encode()),
        (Some("Lan"), text)
    );
}

#[test]
fn the_kept_data_file_of_format_1_merges_whole() {
    let (memory, file) =
        (Memory::default(), fs::read(project().join("tests/samples/v1/all.a320data")).unwrap());
    assert_eq!(
        notices(
            open(&memory).0.perform(StoreRequest::Merge(Bundle::unpack(&file).unwrap().into()))
        ),
        [""; 0]
    );
    let (mut store, stored, told) = open(&memory);
    assert_eq!(
        (told.len(), played(&stored.records), listed(&mut store).len(), stored.waiting.len()),
        (0, 1, 4, 1)
    );
    assert_eq!(
        (
            best_rush(&stored, "mines"),
            stored.profile.name.as_deref(),
            stored.settings.general.volume
        ),
        (9, Some("Lan"), 4)
    );
}
