//! The whole shell, driven with no window.

mod monkey;
pub mod rig;
mod screens;

use rig::Rig;

use super::{Chore, Effect, News, Opening, Stored};
use crate::engine::input::{Input, Key};
use crate::engine::rules::Aid;
use crate::engine::session::Phase;
use crate::games::{GameId, read_replay};
use crate::testing::coached;

/// A key that starts each game.
const FIRST_KEYS: [&str; 4] = ["Space", "Left", "Down", "Space"];

fn each_game_in_play(test: impl Fn(GameId, Rig)) {
    for (game, key) in GameId::all().zip(FIRST_KEYS) {
        let mut rig = Rig::launch(game.name());
        rig.keys(key).wait(1000);
        assert!(rig.shell.table().is_running());
        test(game, rig);
    }
}

fn play_time(rig: &Rig) -> u64 {
    rig.shell.table().session.now()
}

#[test]
fn a_game_that_is_left_is_saved_and_waits_for_a_key_with_its_clock_stopped() {
    each_game_in_play(|game, mut rig| {
        let (before, [away, back]) =
            (rig.replay(), [game.stepped(1), game].map(|game| game.index() + 1));
        rig.chores();
        rig.keys(&format!("F{away}"));
        assert_eq!(rig.saves().pop().unwrap().encode(None), before);
        rig.wait(5000).keys(&format!("F{back}")).wait(5000);
        assert_eq!(rig.replay(), before);
        rig.keys("Space");
        assert_eq!(rig.replay(), before, "the key that wakes it does nothing else");
        assert_eq!(play_time(rig.wait(100)), 1100);
    });
}

#[test]
fn the_function_keys_work_from_every_screen() {
    for screen in ["Down", "Esc", "Esc Up Up Up Enter", "F3", "F3 Esc"] {
        for game in GameId::all() {
            let mut rig = Rig::home();
            rig.keys(screen).keys(&format!("F{}", game.index() + 1));
            assert!(rig.shell.is_at_table() && rig.shell.game == game, "{screen}");
        }
    }
}

#[test]
fn a_saved_game_comes_back_paused_and_a_seed_sends_it_to_the_replays() {
    each_game_in_play(|game, mut rig| {
        rig.shell.close();
        let text = rig.saves().pop().unwrap().encode(None);
        let stored =
            || Stored { saves: vec![read_replay(text.as_bytes()).unwrap()], ..Stored::default() };
        let mut again = Rig::new(
            stored(),
            Opening::Game { game, rival: None, options: Vec::new(), seed: None },
        );
        assert_eq!(again.wait(3000).replay(), text);
        let mut seeded = Rig::new(
            stored(),
            Opening::Game { game, rival: None, options: Vec::new(), seed: Some(5) },
        );
        assert_eq!(seeded.archives()[0].encode(None), text);
        assert!(seeded.replay().contains("seed 5 ") && seeded.replay().contains("known-board"));
    });
}

#[test]
fn play_is_saved_every_few_seconds_and_a_stray_restart_loses_nothing() {
    let mut rig = Rig::launch("tetris");
    assert_eq!(rig.keys("Left").wait(10_000).saves().len(), 4);
    let before = rig.replay();
    assert_eq!(rig.keys("R").archives()[0].encode(None), before);
    assert!(rig.keys("R").archives().is_empty(), "a game with no move is not kept");
}

#[test]
fn losing_the_focus_lets_go_of_the_keys_and_pauses() {
    let mut rig = Rig::launch("tetris");
    rig.input(Input::KeyDown(Key::LEFT)).wait(50).input(Input::Focus(false)).wait(2000);
    assert!(rig.replay().contains("\n50 release #") && play_time(&rig) == 50);
    rig.input(Input::Focus(true)).input(Input::KeyDown(Key::LEFT));
    assert_eq!(rig.replay().matches("+left").count(), 2, "the key counts as up again");
}

#[test]
fn the_systems_key_repeat_is_ignored_and_cursors_repeat_by_themselves() {
    let mut rig = Rig::launch("tetris");
    (0..5).for_each(|_| _ = rig.input(Input::KeyDown(Key::SPACE)).wait(30));
    assert_eq!(rig.replay().matches(" drop #").count(), 1);
    let mut rig = Rig::launch("mines");
    rig.input(Input::KeyDown(Key::LEFT)).wait(1000).input(Input::KeyUp(Key::LEFT)).keys("Space");
    assert!(rig.replay().contains("open 0,4"));
}

#[test]
fn a_stalled_machine_costs_no_play_and_a_forgotten_game_pauses() {
    let mut rig = Rig::launch("snake");
    rig.keys("Down").shell.advance(60_000);
    assert!(play_time(&rig) <= 140);
    let mut rig = Rig::launch("mines");
    rig.keys("Space").wait(3_600_000);
    assert_eq!(play_time(&rig), super::IDLE_LIMIT);
}

#[test]
fn still_screens_ask_for_no_wake_up() {
    for keys in ["F1", "F2", "F3", "F4", "Esc", "F2 Left Esc", "F2 Left F1 F2"] {
        assert_eq!(Rig::home().keys(keys).wait(5000).shell.deadline(), None, "{keys}");
    }
    assert_eq!(Rig::home().input(Input::Focus(false)).shell.deadline(), None);
}

#[test]
fn the_mouse_alone_starts_a_game_with_another_setup_which_is_remembered() {
    let mut rig = Rig::home();
    rig.click(60, 70).keys("Esc").click(60, 86).click(290, 53).click(290, 53).click(60, 221);
    assert!(rig.shell.is_at_table() && rig.replay().contains("level=expert"));
    let written = rig.chores().into_iter().find_map(|chore| match chore {
        Chore::Change(edit) => Some(edit.apply(b"").unwrap()),
        _ => None,
    });
    assert!(written.unwrap().contains("[setup]\nmines = \"level=expert"));
    assert!(rig.keys("R").replay().contains("level=expert"));
}

#[test]
fn handling_set_on_its_screen_is_remembered_and_used_without_splitting_the_records() {
    let mut rig = Rig::launch("tetris");
    let ranked =
        |rig: &Rig| rig.shell.table().session.setup().line(crate::engine::setup::Options::Ranked);
    let before = ranked(&rig);
    rig.keys("Esc Down Down Down Down Down Enter - - Space Tab = Esc Esc");
    assert!(
        rig.replay().contains("das=165 arr=34")
            && !rig.replay().contains(" drop #")
            && ranked(&rig) == before
    );
    assert!(matches!(rig.chores()[..], [Chore::Change(_)]));
}

#[test]
fn a_rebound_key_works_and_the_old_one_does_not() {
    let mut rig = Rig::launch("snake");
    rig.keys("Esc Down Down Down Down Enter Down Down Down Enter J Esc Esc Down");
    assert_eq!(rig.shell.table().session.phase(), Phase::Ready);
    assert!(rig.keys("J").replay().contains("\n0 down #"));
}

#[test]
fn hints_the_coach_and_taking_over_mark_a_game_assisted() {
    each_game_in_play(|game, mut rig| {
        let aids =
            |rig: &mut Rig| Vec::from_iter(rig.shell.table().session.recording().header().aids);
        assert_eq!(aids(&mut rig), []);
        assert_eq!(aids(rig.keys("H")), [Aid::Hint]);
        let lines = rig.keys("R").replay().lines().count();
        rig.keys("Esc Down Down Down Enter").wait(1500);
        assert!(
            rig.replay().lines().count() > lines && aids(&mut rig) == [Aid::Autoplay],
            "{game:?}"
        );
        rig.keys("Q");
        assert!(!rig.shell.table().is_coached());

        let watched = rig.shell.table().session.recording();
        rig.keys("Esc").shell.hear(News::Opened(watched));
        rig.wait(700).keys("Enter");
        assert_eq!((aids(&mut rig), play_time(&rig)), (vec![Aid::TakeOver, Aid::Autoplay], 700));
        assert!(rig.shell.table().is_waiting());
    });
}

#[test]
fn the_viewer_changes_speed_steps_and_seeks() {
    let recording = coached(GameId::named("tetris").unwrap(), 1, 60_000).recording();
    let length = recording.header().length;
    let mut rig = Rig::new(Stored::default(), Opening::Replay(recording));
    let at = |rig: &mut Rig| rig.shell.viewer.as_ref().unwrap().playback.now();
    assert_eq!(at(rig.wait(1000)), 1000);
    assert_eq!(at(rig.keys("Down Down Down").wait(1000)), 1250);
    assert_eq!(at(rig.keys("Up Up Up Up Up Up Up").wait(1000)), 17_250);
    assert_eq!(at(rig.keys("Space").wait(1000)), 17_250);
    let stepped = at(rig.keys("Right"));
    assert!(stepped > 17_250 && at(rig.keys("Right")) > stepped && at(rig.keys("Left")) == stepped);
    assert_eq!(at(rig.click(38 + 73, 234)), length / 2);
}

#[test]
fn a_screenshot_leaves_out_the_notices_and_a_clip_is_the_last_ten_seconds() {
    let mut rig = Rig::launch("tetris");
    let plain = rig.keys("Left").wait(12_000).picture();
    rig.chores();
    assert!(rig.keys("M F12 F9").picture() != plain);
    let [
        Effect::Store(Chore::Change(_)),
        Effect::Store(Chore::Screenshot { picture, .. }),
        Effect::Film(film),
    ] = &rig.effects[..]
    else {
        panic!("muted, so there is no sound between them");
    };
    assert!(picture.pixels() == plain);
    assert_eq!(film.span, 2000..=12_000);
}

fn setup_line(rig: &Rig) -> String {
    rig.shell.table().session.recording().header().setup
}

#[test]
fn a_prompt_can_be_clicked() {
    let mut rig = Rig::launch("gomoku");
    assert!(rig.click(270, 180).shell.menu.is_none());
    assert!(rig.click(270, 228).shell.menu.is_some());
}

#[test]
fn the_selection_stays_on_a_row_while_those_above_it_come_and_go() {
    let mut rig = Rig::launch("gomoku");
    rig.keys("Esc Down Down Enter Up Up Right Left Up Right Enter");
    assert!(setup_line(&rig).ends_with("opening=swap2 players=1"), "{}", setup_line(&rig));
}

#[test]
fn a_restart_repeats_the_setup_on_the_table() {
    let mut rig = Rig::launch("snake");
    let other = rig.shell.game.cabinet().parse_setup("size=12x12").unwrap();
    rig.shell.seat(rig.shell.game, other.start(0, None));
    assert!(setup_line(rig.keys("R")).starts_with("size=12x12"));
}

#[test]
fn the_snake_is_shown_before_it_moves_on_after_the_menu() {
    let mut rig = Rig::launch("snake");
    let before = play_time(rig.keys("Down").wait(300));
    assert_eq!(play_time(rig.keys("Esc Esc").wait(500)), before);
    assert_eq!(play_time(rig.keys("Down").wait(500)), before + 500);
}
