//! The countdown, the music and the pad.

use super::{TestApp, each_game_in_play, play_time};
use crate::app::Effect;
use crate::app::input::{Input, Scope};
use crate::app::screens::{
    GameScreen, HomeScreen, MenuScreen, ModesScreen, ViewerScreen, WantedMusic,
};
use crate::app::store::StoreRequest;
use crate::app::store::settings::Settings;
use crate::games::{GameId, read_replay};
use crate::model::{Budget, Player, Switch};
use crate::play::{Key, PadButton, Phase, Trigger};
use crate::sound::{Music, Sound};

#[test]
fn a_race_starts_with_a_countdown_in_which_a_held_key_charges() {
    let mut test = TestApp::launch("tetris mode=sprint arr=0").with_defaults();
    test.keys("Space").wait(300).down(Key::LEFT).keys("Space Z").wait(899);
    assert_eq!(test.slot().session.phase(), Phase::Ready);
    let replay = test.wait(1).keys("Space").replay();
    assert!(
        replay.starts_with("arcade320 replay 2")
            && replay.contains("\n0 *left #")
            && !replay.contains("counter")
    );
    let fumen = |replay: &str| {
        read_replay(replay.as_bytes(), &Budget::STEADY).unwrap().export("fumen").unwrap().unwrap()
    };
    let at_the_wall =
        TestApp::launch("tetris mode=sprint").keys("Left Left Left Left Left Space").replay();
    assert!(fumen(&replay) == fumen(&at_the_wall) && at_the_wall.starts_with("arcade320 replay 1"));

    test.up(Key::LEFT).keys("R").wait(1100).down(Key::RIGHT).wait(200);
    assert!(test.replay().contains("\n0 +right #") && play_time(&test) == 100);
    assert_eq!(play_time(TestApp::launch("tetris").with_defaults().keys("Left").wait(100)), 100);
}

#[test]
fn a_real_time_game_goes_on_after_a_countdown_that_shows_no_more_than_the_pause() {
    each_game_in_play(|game, test| {
        let (mut test, waits) = (test.with_defaults(), ["tetris", "snake"].contains(&game.name()));
        test.keys("Esc Esc").wait(1000);
        assert_eq!(
            (test.slot().is_hidden(), play_time(&test)),
            if waits { (true, 1000) } else { (false, 2000) }
        );
        assert_eq!(play_time(test.wait(300)), if waits { 1100 } else { 2300 });
    });
    let mut test = TestApp::launch("snake").with_defaults();
    test.keys("Down").wait(200).keys("Esc Esc Left Right").wait(1200);
    assert!(test.replay().contains("200 right #") && !test.replay().contains(" left #"));
    assert_eq!(play_time(test.keys("Esc Esc").input(Input::Focus(false)).wait(5000)), 200);
}

/// The last music that the host was told of.
fn music(test: &mut TestApp) -> Option<Music> {
    let told = |effect: &Effect| {
        if let Effect::Sound(Sound::Music(it)) = effect { Some(*it) } else { None }
    };
    test.settle().effects.iter().rev().find_map(told).flatten()
}

#[test]
fn each_screen_has_its_music_or_its_silence() {
    let mut test = TestApp::home().with_defaults();
    assert_eq!(music(&mut test).unwrap().tune, WantedMusic::HOME.tune);
    assert!(music(test.keys("M")).is_none() && music(test.keys("M")).is_some());
    assert!(music(test.input(Input::Focus(false))).is_none());
    each_game_in_play(|game, test| {
        let (mut test, info) = (test.with_defaults(), game.any().info());
        assert_eq!(music(&mut test).is_none(), ["mines", "gomoku"].contains(&info.name));
        test.app.state.settings.general.calm_music = Switch::On;
        assert_eq!(music(&mut test).unwrap().tune, info.tune);
        assert!(music(test.keys("Esc")).is_none());
    });
    let mut test = TestApp::launch("tetris").with_defaults();
    let hurried: Vec<_> =
        (0..12).filter_map(|_| Some(music(test.keys("Space"))?.is_hurried)).collect();
    assert!(!hurried[3] && hurried[hurried.len() - 1] && hurried.is_sorted(), "{hurried:?}");
}

#[test]
fn a_pad_alone_plays_each_game_reviews_it_and_finds_its_way_home() {
    for (game, buttons, actions) in [
        ("mines", "East Left South", &["flag 4,4", "open 3,4"][..]),
        (
            "tetris",
            "L1 South East North Up",
            &["+hold", "+counter", "+clockwise", "+half", " drop #"],
        ),
        ("snake", "Down Left", &[" down #", " left #"]),
        ("gomoku", "Up South", &[" 7,"]),
    ] {
        let mut test = TestApp::launch(game);
        let replay = test.pad(buttons).replay();
        assert!(actions.iter().all(|action| replay.contains(action)), "{replay}");
        assert!(test.wait(500).pad("Select").slot().session.is_assisted());
        assert!(test.pad("Start").is_at::<MenuScreen>() && test.pad("East").is_at::<GameScreen>());
        assert!(
            test.pad("Start Up Up South").is_at::<HomeScreen>()
                && test.pad("North").is_at::<ModesScreen>()
        );
    }
    let mut test = TestApp::launch("tetris");
    test.pad(&["Up"; 30].join(" ")).wait(1000);
    assert!(
        test.pad("West").is_at::<ViewerScreen>() && test.pad("South Right").is_at::<ViewerScreen>()
    );
    assert!(test.pad("East North").is_at::<ModesScreen>() && test.pad("East").slot().is_over());
    assert!(!test.pad("South").slot().is_over());
}

#[test]
fn a_pad_is_not_heard_without_the_focus_and_a_second_one_stands_in_for_the_first() {
    let mut test = TestApp::launch("tetris");
    assert!(!test.input(Input::Focus(false)).pad("Up").replay().contains(" drop #"));
    let second = Input::Down(Trigger::Pad(Player::Two, PadButton::South));
    assert!(test.input(Input::Focus(true)).input(second).replay().contains("+counter"));
}

#[test]
fn a_button_is_bound_by_the_pad_alone_and_read_back_from_the_settings() {
    let mut test = TestApp::launch("snake");
    test.pad("Start Down Down Down Down South Down Down Down South R2 East East");
    assert!(
        test.pad("Down").slot().session.phase() == Phase::Ready
            && test.pad("R2").replay().contains("\n0 down #")
    );
    let edit = test
        .requests()
        .into_iter()
        .find_map(|it| if let StoreRequest::Change(edit) = it { Some(edit) } else { None });
    let (settings, complaints) = Settings::read(&edit.unwrap().apply(b"").unwrap()).unwrap();
    let down = Scope::Game(GameId::known("snake"))
        .bindings()
        .find(|it| it.control.name == "down")
        .unwrap();
    assert!(
        complaints.is_empty()
            && settings.keymap.buttons(down) == [PadButton::R2]
            && settings.keymap.keys(down) == [Key::DOWN]
    );
}

#[test]
fn a_hint_comes_in_three_steps_and_holds_the_clock_of_a_game_that_would_not_wait() {
    each_game_in_play(|game, mut test| {
        let mut pictures: Vec<_> = (0..4).map(|_| test.keys("H").picture()).collect();
        assert!(test.keys("H").picture() == pictures[0], "it begins again");
        pictures.dedup();
        assert_eq!(pictures.len(), 4, "{game:?}");
        let waits = ["tetris", "snake"].contains(&game.name());
        assert_eq!(play_time(test.wait(300)), if waits { 1000 } else { 1300 });
        assert_eq!(play_time(test.keys("Right").wait(100)), if waits { 1100 } else { 1400 });
    });
    let at_once = |steps| {
        let mut test = TestApp::launch("mines");
        test.app.state.settings.general.hint_steps = steps;
        test.keys("Space").keys(if steps == Switch::On { "H H H" } else { "H" }).picture()
    };
    assert!(at_once(Switch::On) == at_once(Switch::Off));
}
