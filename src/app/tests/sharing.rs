//! Copying, pasting, racing, and the replay list.

use std::path::Path;
use std::sync::Arc;

use super::history::past;
use super::test_app::TestApp;
use crate::app::input::Input;
use crate::app::screens::{GameScreen, MenuScreen, ViewerScreen};
use crate::app::store::memory::Memory;
use crate::app::store::records::Records;
use crate::app::store::{Storage, StoreEvent};
use crate::app::{Effect, Launch};
use crate::games::{GameId, read_any};
use crate::gfx::Point;
use crate::model::{Code, Effort, MouseChange};
use crate::play::{AnyReplay, Mouse};
use crate::testing::GoldenFrames;
use crate::text::{Message, Text};
use crate::workloads::Coached;

/// With a game that has been under way for six seconds, or as long as a snake lives.
fn under_way(memory: &Memory, game: GameId) -> TestApp {
    let mut test = TestApp::on(
        memory,
        Launch::Game { game, options: Vec::new(), has_engine: false, first_to: None, seed: None },
    );
    test.keys(super::FIRST_KEYS[game.index()]).wait(if game.name() == "snake" {
        900
    } else {
        6000
    });
    test
}

fn a_friends(game: GameId) -> Arc<dyn AnyReplay> {
    Coached::new(game.name(), "", 77, None).unassisted(20_000)
}

#[test]
fn a_game_is_copied_in_its_communitys_form_or_as_its_code() {
    for (game, start) in GameId::all().zip(["mines 10\n", "v115@", "a320:", "h8"]) {
        let mut test = under_way(&Memory::default(), game);
        let before = test.replay();
        let text = test.with_held("Ctrl", "C").copied();
        assert!(
            text.starts_with(start)
                && read_any(text.as_bytes(), "").unwrap().facts["game"] == game.name(),
            "{text}"
        );
        let code = test.with_held("Ctrl Shift", "C").copied();
        assert_eq!(
            (Code::find(&code), test.replay()),
            (Some(Ok(Code::Replay(before.clone()))), before)
        );
        assert!(matches!(test.with_held("Ctrl", "V").effects[..], [Effect::Paste]));
    }
}

#[test]
fn nothing_in_progress_is_lost_to_a_paste_and_a_friends_result_is_never_yours() {
    for game in GameId::all() {
        let (memory, friends) = (Memory::default(), a_friends(game));
        let mut test = under_way(&memory, game);
        let own = test.keys("Esc Esc").replay();
        assert!(test.paste(&format!("look: {}!", friends.code())).wait(30).is_at::<ViewerScreen>());
        assert!(
            test.keys("R").is_at::<GameScreen>()
                && test.slot().session.is_assisted()
                && test.slot().session.seed() == 77
        );
        test.paste(&friends.challenge().to_string()).paste("nonsense");
        assert_eq!(test.keys("Esc Down Enter").replay(), own);
        test.paste(&friends.challenge().to_string());
        drop(test);
        let mut test = TestApp::on(
            &memory,
            Launch::Game {
                game,
                options: Vec::new(),
                has_engine: false,
                first_to: None,
                seed: None,
            },
        );
        assert_eq!(test.replay(), own);
        assert!(
            past(&memory).is_empty()
                && test.app.state.records == Records::default()
                && memory.list(Path::new("waiting")).is_empty()
        );
        // Its own code would show what is to come.
        let code = test.with_held("Ctrl Shift", "C").copied();
        assert!(
            !test.slot().session.is_assisted()
                && test.paste(&code).keys("Esc").slot().session.is_assisted()
        );
    }
}

#[test]
fn the_oldest_of_too_many_waiting_games_goes_to_the_replays() {
    let (memory, game) = (Memory::default(), GameId::known("tetris"));
    let mut test = under_way(&memory, game);
    for seed in 1..=6 {
        test.paste(&game.any().default_setup().start(seed, None).replay().code().to_string())
            .keys("Left")
            .wait(100);
    }
    let count = |folder| memory.list(Path::new(folder)).len();
    assert_eq!([count("waiting"), count("replays"), past(&memory).len()], [5, 1, 0]);
}

#[test]
fn the_coachs_sprint_fits_1500_characters() {
    for seed in 0..3 {
        let mut session =
            GameId::known("tetris").any().parse_setup("mode=sprint").unwrap().start(seed, None);
        let mut runner = crate::testing::runner();
        session.set_coached(Some(Effort::Steady), &mut runner.out);
        runner.play_to(&mut *session, 600_000, 20);
        let length = session.replay().code().to_string().len();
        assert!(session.replay().facts()["won"] == true && length <= 1500, "{length}");
    }
}

const REPLAYS: &str = "Esc Up Up Up Up Up Up Enter";

fn with_replays(memory: &Memory) -> TestApp {
    let mut test = under_way(memory, GameId::known("tetris"));
    test.keys("R Left").wait(100).keys("R").keys(&["Space"; 14].join(" ")).wait(2000).keys(REPLAYS);
    test
}

#[test]
fn the_list_filters_sorts_exports_and_deletes_and_the_open_page_finds_the_export() {
    let memory = Memory::default();
    let mut test = with_replays(&memory);
    let length = |test: &mut TestApp| {
        read_any(test.with_held("Ctrl Shift", "C").copied().as_bytes(), "").unwrap().facts["time_ms"].clone()
    };
    assert!(length(&mut test) == 0 && length(test.keys("Up Right Down")) == 6000);
    assert_eq!(length(test.keys("Up Left Up Left Left Left Down Down")), 100);
    test.keys("S Down Down Down Enter Down Enter Esc");
    let exports = memory.list(Path::new("exports"));
    assert_eq!(
        Vec::from_iter(exports.iter().map(|path| path.extension().unwrap())),
        ["a320", "fumen"]
    );
    let stored =
        || memory.contents().files.keys().filter(|path| path.starts_with("replays")).count();
    test.keys("Del Down Up Del");
    assert_eq!(stored(), 3);
    test.keys("Del Up Up Right Right Right Down Down Del Del");
    assert_eq!(stored(), 2, "a record keeps its proof");
    assert!(test.keys("PgUp Enter Down Enter").is_at::<ViewerScreen>());
    assert_eq!(length(&mut test), 100);
}

#[test]
fn the_mouse_on_its_way_to_a_button_leaves_the_selection_and_a_second_click_watches() {
    let mut test = with_replays(&Memory::default());
    assert!(test.click(100, 109).is_at::<MenuScreen>());
    let code = test.with_held("Ctrl Shift", "C").copied();
    test.input(Input::Mouse(Mouse { at: Point::new(100, 123), change: MouseChange::Move }));
    assert!(
        test.with_held("Ctrl Shift", "C").copied() == code
            && test.click(100, 109).is_at::<ViewerScreen>()
    );
}

pub fn screens(golden: &mut GoldenFrames) {
    for game in GameId::all() {
        let mut test = under_way(&Memory::default(), game);
        test.paste(&a_friends(game).code().to_string()).glance().keys("R").notices();
        test.keys("Esc")
            .glance()
            .keys("Esc")
            .keys(["Q", "Left Left Space", "Down", "Up Space"][game.index()]);
        test.wait(if game.name() == "snake" { 2000 } else { 3000 })
            .shot(golden, &format!("race-{}", game.name()));
    }
    let mut test = TestApp::on(&Memory::default(), Launch::Home { seed: None });
    test.paste(
        &Coached::new("tetris", "mode=sprint", 5, None).unassisted(600_000).code().to_string(),
    )
    .keys("R");
    let (slot, out) = test.app.state.slot_mut();
    slot.session.set_coached(Some(Effort::Steady), out);
    test.settle();
    (0..60).for_each(|_| _ = test.wait(1000).glance());
    test.shot(golden, "race-over");
    test.paste(&a_friends(GameId::default()).challenge().to_string()).glance();

    let memory = Memory::default();
    let mut test = with_replays(&memory);
    test.keys("Del").notices();
    test.keys("Down Del").glance().keys("Up Up");
    for _ in 0..2 {
        (0..7).for_each(|_| _ = test.keys("Right").glance());
        test.keys("Up");
    }
    test.keys("Esc Down Enter").shot(golden, "menu-share");
    for _ in 0..5 {
        test.keys("Enter").notices();
        test.keys("Down");
    }
    test.keys("Down Down Enter").shot(golden, "menu-open");
    assert_eq!(
        test.paste(&a_friends(GameId::default()).code().to_string()[..40]).notices(),
        ["Cannot open what was pasted: the code is cut short"]
    );
    test.keys("F4 L Enter").paste("h8").notices();
    test.app
        .state
        .begin(GameId::known("gomoku").any().parse_setup("size=9").unwrap().start(1, None));
    assert!(
        test.keys("F4 Esc Up Up Up Up Enter Up Up Up Up Up Enter").notices()[0]
            .starts_with("Cannot write .pos")
    );
    test.hear(StoreEvent::Notice(Message::new(Text("share.no-clipboard"), &[&"it is in use"])))
        .notices();
}
