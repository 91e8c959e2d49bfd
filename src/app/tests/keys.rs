//! Which key or click does what, on any keyboard.

use super::TestApp;
use crate::app::input::{Device, Input, KeyCap, Layout, Scope};
use crate::app::screens::GameScreen;
use crate::app::store::Stored;
use crate::app::{Launch, Opened};
use crate::games::{GameId, SharedReplay, read_any};
use crate::gfx::Point;
use crate::model::MouseChange;
use crate::play::{Content, Key, Mouse, Prompter};
use crate::ui::Cap;

const US: &str = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
/// `?` is a key with no Latin letter, which the host names by its place.
const LAYOUTS: [&str; 4] = [
    "AZERTYUIOP??QSDFGHJKLM?WXCVBN,;??",
    "QWERTZUIOP??ASDFGHJKL??YXCVBNM,.-",
    "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ",
    "?????????????????????????????????",
];

fn layout(printed: &str) -> Layout {
    let key = |letter: char| Key::find(&letter.to_string());
    let caps = US
        .chars()
        .zip(printed.chars())
        .filter_map(|(place, name)| Some(KeyCap::new(key(place)?, key(name)?, None)));
    Layout(caps.collect())
}

fn has(test: &TestApp, actions: &str) -> bool {
    actions.split(';').all(|action| test.replay().contains(&format!(" {action}")))
}

#[test]
fn game_controls_go_by_place_and_mnemonics_by_letter() {
    for layout in LAYOUTS.map(layout) {
        let at = |places: &str| {
            let names = places.split(' ').map(|place| layout.at_place(Key::named(place)).name());
            names.collect::<Vec<_>>().join(" ")
        };
        let mut test = TestApp::launch("tetris");
        test.input(Input::Layout(layout.clone())).keys(&at("Z X A C"));
        assert!(has(&test, "+counter;+clockwise;+half;+hold"), "{}", test.replay());
        assert!(test.keys("H").slot().session.is_assisted() && !has(test.keys("R"), "+hold"));

        let (keymap, scope) = (&test.app.state.settings.keymap, Scope::Game(test.app.state.game));
        let left = scope.bindings().find(|it| it.control.name == "turn-left").unwrap().control;
        let shown = keymap.within(scope, Device::Keyboard).cap(left).unwrap();
        assert!([Key::named(&at("Z")).cap(), Cap::Sign(at("Z").parse().unwrap())].contains(&shown));
        for binding in Scope::all().flat_map(Scope::bindings) {
            assert_eq!(keymap.clash(binding, Device::Keyboard), None, "{layout:?}");
        }

        let mut test = TestApp::launch("snake players=2");
        test.input(Input::Layout(layout.clone())).keys(&at("W A S"));
        assert!(has(&test, "up;left;down") && !has(&test, "second"), "{}", test.replay());
    }
}

#[test]
fn a_prompt_shows_the_sign_that_is_printed_on_the_key() {
    let [bracket, z] = ["]", "Z"].map(Key::named);
    let layout =
        Layout(vec![KeyCap::new(bracket, bracket, Some('+')), KeyCap::new(z, z, Some('я'))]);
    assert_eq!([layout.cap(bracket), layout.cap(z)], [Cap::Sign('+'), z.cap()]);
}

#[test]
fn a_stored_binding_keeps_its_letter_on_any_layout() {
    let mut test = TestApp::launch("tetris");
    let mut bindings = Scope::Game(GameId::known("tetris")).bindings();
    let drop = bindings.find(|it| it.control.name == "hard-drop").unwrap();
    test.app.state.settings.keymap.bind(drop, vec![Key::named("W")]);
    test.input(Input::Layout(layout(LAYOUTS[0]))).keys("W");
    assert!(has(&test, "drop #") && !has(&test, "+counter"));
}

#[test]
fn the_keypad_steers_alt_can_be_bound_and_a_shortcut_is_not_its_letter() {
    assert!(has(
        TestApp::launch("snake").keys("Num2 Num4").wait(300).keys("Num8 Num6"),
        "down;left;up;right"
    ));
    let mut test = TestApp::launch("snake");
    test.keys("Esc Down Down Down Down Enter Down Down Down Enter Alt Esc Esc");
    assert!(has(test.keys("Alt"), "down"));
    for modifier in ["Ctrl", "RCtrl", "Alt", "Super"].map(Key::named) {
        let mut test = TestApp::launch("tetris");
        assert!(has(test.keys("Space").down(modifier).keys("R").up(modifier), "drop #"));
        assert!(!has(test.keys("R"), "drop #"));
    }
}

#[test]
fn in_minesweeper_ctrl_flags_shift_chords_and_keys_follow_the_pointer() {
    for (key, button) in [("Ctrl", "right"), ("Shift", "middle")] {
        let mut test = TestApp::launch("mines");
        test.down(Key::named(key)).click(80, 38);
        assert!(has(&test, &format!("+{button};-{button}")) && !has(&test, "+left"));
    }
    let hover = |x, y| Input::Mouse(Mouse { at: Point::new(x, y), change: MouseChange::Move });
    let mut test = TestApp::launch("mines");
    assert!(has(test.input(hover(100, 78)).keys("F Right F"), "flag 1,2;flag 2,2"));
    assert!(has(test.input(hover(240, 38)).keys("Space"), "open 8,0"));
}

#[test]
fn odds_that_are_put_away_leave_no_hint() {
    let after = |keys| TestApp::launch("mines").keys("Space").keys(keys).picture();
    assert!(after("O O") == after("H H H H") && after("O O") != after("H"));
}

#[test]
fn a_stray_click_leaves_a_finished_board_of_gomoku() {
    let mut test = TestApp::launch("gomoku players=2");
    (0..9).for_each(|stone| _ = test.click(19 + stone / 2 * 15, 11 + stone % 2 * 45));
    let finished = test.wait(3000).replay();
    assert!(test.slot().is_over() && test.click(200, 20).replay() == finished);
}

#[test]
fn the_wheel_does_not_reach_a_menu_that_is_covered() {
    let after = |notches| {
        let mut test = TestApp::launch("tetris");
        test.keys("Esc 7").input(Input::Wheel(notches));
        test.keys("Esc").picture()
    };
    assert!(after(1) == after(-1));
}

#[test]
fn a_restart_keeps_an_opened_fumen() {
    let Content::Board(fumen) = read_any(b"v115@9gF8DeF8DeF8DeF8NeAgH", "").unwrap().content else {
        panic!("it is a board")
    };
    let mut test =
        TestApp::new(Stored::default(), Launch::Opened(Opened::Board(SharedReplay(fumen))));
    assert!(test.keys("Space R").is_at::<GameScreen>() && !has(&test, "drop #"));
    assert!(test.replay().contains("9g^f8"));
}

#[test]
fn a_key_that_comes_up_during_a_stall_does_not_repeat() {
    let mut test = TestApp::home();
    test.down(Key::DOWN).app.advance(1000);
    test.up(Key::DOWN).wait(1000);
    assert_eq!(test.app.state.game.name(), "tetris");
    assert_eq!(test.down(Key::DOWN).wait(300).app.state.game.name(), "gomoku");
}

#[test]
fn from_launch_each_place_is_at_most_four_presses_away() {
    let at = |keys: &str| {
        let mut test = TestApp::home();
        test.keys(keys).app.stack.top().name()
    };
    for (keys, screen) in [
        ("F3", "GameScreen"),
        ("Enter", "GameScreen"),
        ("2", "LobbyScreen"),
        ("D", "DailyScreen"),
        ("P", "ProgressScreen"),
        ("F2 Esc 7", "HandlingScreen"),
        ("Esc L", "LearnScreen"),
        ("Esc G", "ModesScreen"),
        ("L Enter", "ExerciseScreen"),
        ("L Up Enter", "ExerciseScreen"),
        ("L Up Right Enter", "ExerciseScreen"),
        ("G Up Enter", "MenuScreen"),
    ] {
        assert_eq!(at(keys), screen, "{keys}");
    }
    let picture = |keys: &str| TestApp::launch("mines").keys(keys).picture();
    for (digit, row) in (2..=6).zip(4..) {
        assert!(
            picture(&format!("Esc {digit}"))
                == picture(&format!("Esc {}Enter", "Down ".repeat(row)))
        );
    }
}

#[test]
fn a_handling_figure_can_be_typed() {
    for (keys, value) in [
        ("8 3", "das=83"),
        ("PgUp 1 0 0", "drop-guard=100"),
        ("PgUp 5 2", "drop-guard=50"),
        ("Tab Tab = = = = = = = = = 1 0", "soft-drop=10"),
    ] {
        let replay = TestApp::launch("tetris").keys(&format!("Esc 7 {keys} Esc R")).replay();
        assert!(replay.contains(&format!("{value} ")), "{value}: {replay}");
    }
}
