//! The whole app, driven with no window.

mod daily;
mod fairness;
mod feel;
mod history;
mod keys;
mod learning;
mod matches;
mod modes;
mod monkey;
mod progress;
mod screens;
mod seams;
mod sharing;
mod study;
pub mod test_app;
mod touch;

use test_app::TestApp;

use super::capture::GifJob;
use super::input::Input;
use super::screens::{GameScreen, MenuScreen};
use super::store::{StoreRequest, Stored};
use super::{Effect, Launch, Opened};
use crate::games::{GameId, SharedReplay, read_replay};
use crate::model::{Aid, Budget};
use crate::play::{Key, Phase};
use crate::testing::coached;

/// A key that starts each game.
const FIRST_KEYS: [&str; 4] = ["Space", "Left", "Down", "Space"];

fn each_game_in_play(check: impl Fn(GameId, TestApp)) {
    for (game, key) in GameId::all().zip(FIRST_KEYS) {
        let mut test = TestApp::launch(game.name());
        test.keys(key).wait(1000);
        assert!(test.slot().is_running());
        check(game, test);
    }
}

fn play_time(test: &TestApp) -> u64 {
    test.slot().session.now()
}

#[test]
fn a_game_that_is_left_is_saved_and_waits_for_a_key_with_its_clock_stopped() {
    each_game_in_play(|game, mut test| {
        let (before, [away, back]) =
            (test.replay(), [game.stepped(1), game].map(|game| game.index() + 1));
        test.requests();
        test.keys(&format!("F{away}"));
        assert_eq!(test.saves().pop().unwrap().encode(None), before);
        test.wait(5000).keys(&format!("F{back}")).wait(5000);
        assert_eq!(test.replay(), before);
        test.keys("Space");
        assert_eq!(test.replay(), before, "the key that wakes it does nothing else");
        assert_eq!(play_time(test.wait(100)), 1100);
    });
}

#[test]
fn the_function_keys_work_from_every_screen() {
    for screen in ["Down", "Esc", "Esc Up Up Up Enter", "F3", "F3 Esc"] {
        for game in GameId::all() {
            let mut test = TestApp::home();
            test.keys(screen).keys(&format!("F{}", game.index() + 1));
            assert!(test.is_at::<GameScreen>() && test.app.state.game == game, "{screen}");
        }
    }
}

#[test]
fn a_saved_game_comes_back_paused_and_a_seed_sends_it_to_the_replays() {
    each_game_in_play(|game, mut test| {
        test.app.close();
        let text = test.saves().pop().unwrap().encode(None);
        let stored = || Stored {
            saves: vec![read_replay(text.as_bytes(), &Budget::STEADY).unwrap()],
            ..Stored::default()
        };
        let launch = |seed| Launch::Game {
            game,
            has_engine: false,
            first_to: None,
            options: Vec::new(),
            seed,
        };
        assert_eq!(TestApp::new(stored(), launch(None)).wait(3000).replay(), text);
        let mut seeded = TestApp::new(stored(), launch(Some(5)));

        assert_eq!(seeded.archives()[0].encode(None), text);
        assert!(seeded.replay().contains("seed 5 ") && seeded.replay().contains("known-board"));
    });
}

#[test]
fn play_is_saved_every_few_seconds_and_a_stray_restart_loses_nothing() {
    let mut test = TestApp::launch("tetris");
    assert_eq!(test.keys("Left").wait(10_000).saves().len(), 4);
    let before = test.replay();
    assert_eq!(test.keys("R").archives()[0].encode(None), before);
    assert!(test.keys("R").archives().is_empty(), "a game with no move is not kept");
}

#[test]
fn losing_the_focus_lets_go_of_the_keys_and_pauses() {
    let mut test = TestApp::launch("tetris");
    test.down(Key::LEFT).wait(50).input(Input::Focus(false)).wait(2000);
    assert!(test.replay().contains("\n50 release #") && play_time(&test) == 50);
    test.input(Input::Focus(true)).down(Key::LEFT);
    assert_eq!(test.replay().matches("+left").count(), 2, "the key counts as up again");
}

#[test]
fn the_systems_key_repeat_is_ignored_and_cursors_repeat_by_themselves() {
    let mut test = TestApp::launch("tetris");
    (0..5).for_each(|_| _ = test.down(Key::SPACE).wait(30));
    assert_eq!(test.replay().matches(" drop #").count(), 1);
    let mut test = TestApp::launch("mines");
    test.down(Key::LEFT).wait(1000).up(Key::LEFT).keys("Space");
    assert!(test.replay().contains("open 0,4"));
}

#[test]
fn a_stalled_machine_costs_no_play_and_a_forgotten_game_pauses() {
    let mut test = TestApp::launch("snake");
    test.keys("Down").app.advance(60_000);
    assert!(play_time(&test) <= 140);
    let mut test = TestApp::launch("mines");
    test.keys("Space").wait(3_600_000);
    assert_eq!(play_time(&test), super::IDLE_LIMIT);
}

#[test]
fn still_screens_ask_for_no_wake_up() {
    for keys in ["F1", "F2", "F3", "F4", "Esc", "F2 Left Esc", "F2 Left F1 F2"] {
        assert_eq!(TestApp::home().keys(keys).wait(5000).app.deadline(), None, "{keys}");
    }
    assert_eq!(TestApp::home().input(Input::Focus(false)).app.deadline(), None);
}

#[test]
fn the_mouse_alone_starts_a_game_with_another_setup_which_is_remembered() {
    let mut test = TestApp::home();
    test.click(60, 70).input(Input::Wheel(1)).input(Input::Wheel(1)).input(Input::Wheel(1));
    test.click(40, 170).click(200, 53).click(200, 53).click(60, 221);
    assert!(test.is_at::<GameScreen>() && test.replay().contains("level=expert"));
    let written = test.requests().into_iter().find_map(|request| match request {
        StoreRequest::Change(edit) => Some(edit.apply(b"").unwrap()),
        _ => None,
    });
    assert!(written.unwrap().contains("[setup]\nmines = \"level=expert"));
    assert!(test.keys("R").replay().contains("level=expert"));
}

#[test]
fn handling_set_on_its_screen_is_remembered_and_used_without_splitting_the_records() {
    let mut test = TestApp::launch("tetris");
    let ranked = |test: &TestApp| test.slot().session.setup().line(crate::model::Options::Ranked);
    let before = ranked(&test);
    test.keys("Esc 7 - - Space Tab = Esc Esc");
    assert!(test.replay().contains("das=165 arr=34") && !test.replay().contains(" drop #"));
    assert_eq!(ranked(&test), before);
    assert!(matches!(test.requests()[..], [StoreRequest::Change(_)]));
}

#[test]
fn a_rebound_key_works_and_the_old_one_does_not() {
    let mut test = TestApp::launch("snake");
    test.keys("Esc Down Down Down Down Enter Down Down Down Enter J Esc Esc Down");
    assert_eq!(test.slot().session.phase(), Phase::Ready);
    assert!(test.keys("J").replay().contains("\n0 down #"));
}

#[test]
fn hints_the_coach_and_taking_over_mark_a_game_assisted() {
    each_game_in_play(|game, mut test| {
        let aids = |test: &mut TestApp| Vec::from_iter(test.slot().session.replay().header().aids);
        assert_eq!(aids(&mut test), []);
        assert_eq!(aids(test.keys("H")), [Aid::Hint]);
        let lines = test.keys("R").replay().lines().count();
        test.keys("Esc Down Down Down Enter").wait(1500);
        assert!(
            test.replay().lines().count() > lines && aids(&mut test) == [Aid::Autoplay],
            "{game:?}"
        );
        test.keys("Q");
        assert!(!test.slot().session.is_coached());

        let watched = test.slot().session.replay();
        test.keys("Esc").watch(&*watched);
        test.wait(700).keys("Enter");
        assert_eq!((aids(&mut test), play_time(&test)), (vec![Aid::TakeOver, Aid::Autoplay], 700));
        assert!(test.slot().is_waiting());
    });
}

#[test]
fn the_viewer_changes_speed_steps_and_seeks() {
    let replay = coached(GameId::known("tetris"), 1, 60_000).replay();
    let length = replay.header().length;
    let mut test =
        TestApp::new(Stored::default(), Launch::Opened(Opened::Replay(SharedReplay(replay))));
    let at = |test: &mut TestApp| test.app.stack.showing(&test.app.state).unwrap().at;
    assert_eq!(at(test.settle().wait(1000)), 1000);
    assert_eq!(at(test.keys("Down Down Down").wait(1000)), 1250);
    assert_eq!(at(test.keys("Up Up Up Up Up Up Up").wait(1000)), 17_250);
    assert_eq!(at(test.keys("Space").wait(1000)), 17_250);
    let stepped = at(test.keys("Right"));
    assert!(
        stepped > 17_250 && at(test.keys("Right")) > stepped && at(test.keys("Left")) == stepped
    );
    assert_eq!(at(test.click(38 + 73, 234)), length / 2);
}

#[test]
fn a_screenshot_leaves_out_the_notices_and_a_clip_is_the_last_ten_seconds() {
    let mut test = TestApp::launch("tetris");
    let plain = test.keys("Left").wait(12_000).picture();
    test.requests();
    assert!(test.keys("M F12 F9").picture() != plain);
    let [
        Effect::Store(StoreRequest::Change(_)),
        Effect::Store(StoreRequest::Screenshot { picture, .. }),
        Effect::Store(StoreRequest::Gif(file)),
    ] = &test.effects[..]
    else {
        panic!("muted, so there is no sound between them");
    };
    assert!(picture.pixels() == plain);
    let (replay, mut expected) = (SharedReplay(test.slot().session.replay()), Vec::new());
    let job =
        GifJob { replay, span: 2000..=12_000, speed: 1, look: test.app.state.look(), scale: 1 };
    job.write(&mut expected, &Budget::STEADY, |_| {}).unwrap();
    assert!(*file == expected);
}

fn setup_line(test: &TestApp) -> String {
    test.slot().session.replay().header().setup
}

#[test]
fn a_prompt_can_be_clicked() {
    let mut test = TestApp::launch("gomoku");
    assert!(!test.click(270, 180).is_at::<MenuScreen>());
    assert!(test.click(270, 228).is_at::<MenuScreen>());
}

#[test]
fn the_selection_stays_on_a_row_while_those_above_it_come_and_go() {
    let mut test = TestApp::launch("gomoku");
    test.keys("G PgDn Enter Up Up Right Left Up Up Right Enter");
    assert!(setup_line(&test).ends_with("opening=swap2 players=1"), "{}", setup_line(&test));
}

#[test]
fn a_restart_repeats_the_setup_in_play() {
    let mut test = TestApp::launch("snake");
    let other = test.app.state.game.any().parse_setup("size=12x12").unwrap();
    test.app.state.begin(other.start(0, None));
    assert!(setup_line(test.keys("R")).starts_with("size=12x12"));
}

#[test]
fn the_snake_is_shown_before_it_moves_on_after_the_menu() {
    let mut test = TestApp::launch("snake");
    let before = play_time(test.keys("Down").wait(300));
    assert_eq!(play_time(test.keys("Esc Esc").wait(500)), before);
    assert_eq!(play_time(test.keys("Down").wait(500)), before + 500);
}
