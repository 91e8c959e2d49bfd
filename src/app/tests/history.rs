//! No game is lost from the history, and none is counted twice.

use std::path::Path;

use super::test_app::TestApp;
use crate::app::store::bundle::{Bundle, BundleError};
use crate::app::store::memory::Memory;
use crate::app::store::tests::{
    best_rush, finished, listed, notices, open_on, played, rushed, tetris, use_every_file,
};
use crate::app::store::{Folders, Storage, Store, StoreRequest, past_games};
use crate::games::{GameId, read_replay};
use crate::model::{Budget, Facts};
use crate::testing::project;
use crate::workloads::Coached;

fn open(memory: &Memory) -> Store {
    open_on(memory.clone(), Path::new("")).0
}

pub fn past(memory: &Memory) -> Vec<Facts> {
    past_games(Box::new(memory.clone()), Folders::under(Path::new("")), None).unwrap().0
}

#[test]
fn two_copies_a_torn_line_and_a_full_disk_lose_nothing_else() {
    let memory = Memory::default();
    let [mut first, mut second] = [open(&memory), open(&memory)];
    for _ in 0..2 {
        first.perform(StoreRequest::Archive(finished()));
        second.perform(StoreRequest::Archive(finished()));
    }
    let tear = |file: &mut Vec<u8>| {
        file[3] ^= 0x80;
        file.truncate(file.len() - 20);
    };
    tear(memory.contents().files.get_mut(Path::new("history.txt")).unwrap());
    memory.contents().is_full = true;
    first.perform(StoreRequest::Archive(finished()));
    memory.contents().is_full = false;
    first.close();
    assert_eq!(past(&memory).len(), 3);
    let told = notices(second.perform(StoreRequest::ReadHistory(GameId::default())));
    assert!(told.len() == 1 && told[0].ends_with("left out: 2"), "{told:?}");
}

#[test]
fn it_is_filled_once_from_the_replays_of_a_release_without_one() {
    let memory = Memory::default();
    let games = ["mines", "tetris", "snake", "gomoku", "unfinished-tetris"].map(|name| {
        let bytes = std::fs::read(project().join(format!("tests/samples/v1/{name}.a320"))).unwrap();
        let replay = read_replay(&bytes, &Budget::STEADY).unwrap();
        memory
            .write(
                Path::new(&format!("replays/{name}.a320")),
                replay.encode(Some(memory.date())).as_bytes(),
            )
            .unwrap();
        replay
    });
    open(&memory).perform(StoreRequest::Archive(finished()));
    open(&memory).catch_up();
    let lines = past(&memory);
    assert_eq!(lines.len(), 5);
    for replay in &games[..4] {
        assert!(
            lines
                .iter()
                .any(|line| replay.facts().iter().all(|(key, value)| line.get(key) == Some(value)))
        );
    }
}

#[test]
fn a_ranked_game_that_is_given_up_counts_as_not_won_once_it_has_really_begun() {
    let memory = Memory::default();
    let mut practice = TestApp::launch("tetris mode=practice");
    practice.keys("Space").wait(9000).keys("R");
    for game in [tetris(1, 4900), tetris(1, 5100), practice.archives().remove(0)] {
        open(&memory).perform(StoreRequest::Archive(game));
    }
    let lines = past(&memory);
    assert!(lines.len() == 1 && lines[0]["won"] == false && lines[0]["finished"] == false);
    assert_eq!(played(&open_on(memory, Path::new("")).1.records), 1);
}

#[test]
fn each_game_has_its_communitys_figures() {
    let line = |test: &mut TestApp| {
        let memory = Memory::default();
        open(&memory).perform(StoreRequest::Archive(test.archives().remove(0)));
        past(&memory).remove(0)
    };
    // Two keys too many on the first piece, and none on the next three.
    let sprint = line(
        TestApp::launch("tetris mode=sprint")
            .keys("Left Right Space Space Space Space")
            .wait(8000)
            .keys("R"),
    );
    assert_eq!(
        ["pieces_per_second", "keys_per_piece", "finesse"].map(|key| sprint[key].as_f64()),
        [0.5, 1.5, 0.75].map(Some)
    );
    let snake = line(TestApp::launch("snake").keys("Up").wait(5000));
    assert!(snake["lost_to_a_wall"] == 1 && snake["lost_to_a_snake"] == 0);

    let mut gomoku = TestApp::launch("gomoku level=5");
    (0..9).for_each(|stone| {
        _ = gomoku.click(19 + 105 * (stone % 3), 11 + 105 * (stone / 3)).wait(900)
    });
    let gomoku = line(&mut gomoku);
    assert!(
        gomoku["opponent_rating"] == 1573 && gomoku["accuracy"].as_f64().unwrap() < 0.8,
        "{gomoku:?}"
    );

    // The coach loses only by forced guesses, and opening cells in a row is soon a mistake.
    let lost = (0..)
        .map(|seed| Coached::new("mines", "level=expert", seed, None).unassisted(600_000))
        .find(|it| it.facts()["won"] == false);
    let memory = Memory::default();
    open(&memory).perform(StoreRequest::Archive(lost.unwrap()));
    assert!(
        past(&memory)[0]["lost_by_forced_guess"] == 1 && past(&memory)[0]["lost_by_mistake"] == 0
    );
    let careless = line(
        TestApp::launch("mines level=expert start=no-guess").keys(&["Space Right"; 14].join(" ")),
    );
    assert!(careless["lost_by_mistake"] == 1 && careless["no_flags"] == 1);
}

#[test]
fn merging_adds_what_is_missing_and_a_second_time_nothing() {
    let (here, there) = (Memory::default(), Memory::default());
    there.contents().millis = 9000;
    use_every_file(&mut open(&there));
    open(&there).perform(StoreRequest::Archive(tetris(30, 1500)));
    open(&there).perform(StoreRequest::SetAside(
        crate::testing::coached(GameId::known("snake"), 5, 900).replay(),
    ));
    open(&here).perform(StoreRequest::Archive(tetris(30, 500)));
    open(&here).perform(rushed("mines", 3));
    let file = open(&there).export_all().unwrap_or_default();
    for _ in 0..2 {
        assert_eq!(
            notices(
                open(&here).perform(StoreRequest::Merge(Bundle::unpack(&file).unwrap().into()))
            ),
            [""; 0]
        );
        let (mut store, stored, _) = open_on(here.clone(), Path::new(""));
        assert_eq!(
            [
                played(&stored.records) as usize,
                stored.records.entries().count(),
                past(&here).len(),
                listed(&mut store).len()
            ],
            [3; 4]
        );
        assert_eq!(
            (best_rush(&stored, "mines"), stored.settings.general.volume, stored.waiting.len()),
            (7, 3, 1)
        );
        assert_eq!(stored.profile.name.as_deref(), Some("Lan"));
    }
    assert!(
        (17..file.len())
            .all(|length| Bundle::unpack(&file[..length]).err() == Some(BundleError::Damaged))
    );
    assert_eq!(Bundle::unpack(b"arcade320 data 2\n").err(), Some(BundleError::Newer));
}
