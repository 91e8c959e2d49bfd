//! No pause, restart or slow machine changes a result.

use super::{TestApp, each_game_in_play, play_time};
use crate::app::input::Input;
use crate::app::store::records::Records;
use crate::app::store::{StoreEvent, StoreRequest, Stored};
use crate::app::{Effect, Launch};
use crate::games::{GameId, read_replay};
use crate::model::{Aid, Budget, Date, Random, ReplayHeader, Verdict};
use crate::play::Order;

/// Plays 12 seconds, with one of `keys` after each. `disturb` is called every 50 ms or sooner.
fn duel(line: &'static str, keys: &[&str], mut disturb: impl FnMut(&mut TestApp)) -> String {
    let mut test = TestApp::launch(line);
    for (second, key) in (1..=12).zip(keys.iter().cycle()) {
        if test.slot().is_over() {
            break;
        }
        test.keys(key);
        while play_time(&test) < second * 1000 && !test.slot().is_over() {
            // A pause drops a person's turn that the snake has yet to make.
            if play_time(&test) % 1000 >= 400 {
                disturb(&mut test);
            }
            let step = 50.min(second * 1000 - play_time(&test));
            test.wait(step);
        }
    }
    // A pause clears every snake's waiting turn, and the opponent then makes its own again.
    let (replay, mut was_release) = (test.replay(), false);
    let lines = replay.lines().filter_map(|line| Some(line.split_once(" #")?.0));
    let kept = lines.filter(|line| {
        !std::mem::replace(&mut was_release, line.ends_with(" release")) && !was_release
    });
    kept.collect::<Vec<_>>().join("; ")
}

#[test]
fn an_opponent_plays_the_same_through_pauses_restarts_and_a_slow_machine() {
    let snake = ("snake players=cpu size=12x12 speed=400", &["Right", "Down", "Left", "Up"][..]);
    for (line, keys) in [snake, ("tetris mode=versus level=4", &["Left", "Space", "Right"])] {
        let straight = duel(line, keys, |_| {});
        assert!(
            straight.matches(" second ").count() + straight.matches(" rival ").count() >= 5,
            "{straight}"
        );
        assert_eq!(duel(line, keys, |test| _ = test.keys("Esc Esc Q")), straight, "{line}");

        let restarted = duel(line, keys, |test| {
            let game = test.app.state.game;
            test.app.close();
            let saves = vec![read_replay(test.replay().as_bytes(), &Budget::STEADY).unwrap()];
            let launch = Launch::Game {
                game,
                has_engine: false,
                first_to: None,
                options: Vec::new(),
                seed: None,
            };
            *test = TestApp::new(Stored { saves, ..Stored::default() }, launch);
            test.keys("Q");
        });
        assert_eq!(restarted, straight, "{line}");

        let mut random = Random::new(1);
        let slow = duel(line, keys, |test| {
            test.is_slow = true;
            test.wait((random.below(900) as u64).min(999 - play_time(test) % 1000));
            test.is_slow = false;
        });
        assert_eq!(slow, straight, "{line}");
    }
}

#[test]
fn a_paused_game_shows_nothing_of_its_board_unless_it_is_assisted() {
    for (game, key) in [("mines level=expert", "Space"), ("tetris", "Left"), ("snake", "Right")] {
        let pictures = |seed, aid| {
            let mut test = TestApp::launch(game);
            test.app.state.begin(test.slot().session.setup().start(seed, aid));
            [test.keys(key).wait(900).picture(), test.input(Input::Focus(false)).picture()]
        };
        let differ =
            |aid| [0, 1].map(|moment| pictures(1, aid)[moment] != pictures(2, aid)[moment]);
        assert_eq!(
            [differ(None), differ(Some(Aid::Hint))],
            [[true, false], [true, true]],
            "{game}"
        );
    }
}

#[test]
fn there_is_no_gif_of_a_hidden_board() {
    each_game_in_play(|game, mut test| {
        let mut gifs = |keys| {
            let requests = test.keys(keys).requests();
            requests.iter().filter(|request| matches!(request, StoreRequest::Gif(_))).count()
        };
        assert_eq!([gifs("F9"), gifs("Esc F9"), gifs("Esc Q H Esc F9")], [1, 0, 1], "{game:?}");
    });
}

#[test]
fn help_is_stored_before_the_coach_is_asked() {
    for (game, key) in GameId::all().map(|game| (game, "H")).chain([(GameId::default(), "O")]) {
        let mut test = TestApp::launch(game.name());
        test.keys(super::FIRST_KEYS[game.index()]).wait(1000).requests();
        test.is_slow = true;
        let [Effect::Store(StoreRequest::Save(save)), Effect::Store(StoreRequest::Confirm)] = test
            .keys(key)
            .effects
            .iter()
            .filter(|it| !matches!(it, Effect::Sound(_)))
            .collect::<Vec<_>>()[..]
        else {
            panic!("{game:?} {key}");
        };
        assert!(save.header().aids.contains(&Aid::Hint));
        let effects = &test.hear(StoreEvent::Confirmed).effects;
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Work(Order::Ask(_)))));
    }
}

#[test]
fn giving_up_or_taking_help_ends_a_streak() {
    for (keys, ends) in [("R", 1), ("H", 1), ("H R", 1), ("Esc Esc", 0)] {
        let (mut test, mut records) = (TestApp::launch("mines"), Records::default());
        let (game, outcome) = (test.slot().session.replay(), Some(Verdict::Won));
        let won = ReplayHeader { outcome, score: Some(9000), ..game.header() };
        records.add(&*game.setup(), &won, Date::default(), &super::test_app::a_name());
        let requests =
            test.hear(StoreEvent::Records(records)).keys("R Space").wait(500).keys(keys).requests();
        let ended = requests.iter().filter(|it| matches!(it, StoreRequest::EndStreak(_)));
        assert_eq!(ended.count(), ends, "{keys}");
    }
}

#[test]
fn a_seeded_start_gives_one_board_wherever_the_first_click_falls() {
    let dealt = |line, x, y| {
        let replay = TestApp::launch(line).click(x, y).replay();
        replay.split_once(" lay ").unwrap().1.split_once(" #").unwrap().0.to_owned()
    };
    assert_eq!(dealt("mines start=seeded", 80, 38), dealt("mines start=seeded", 200, 180));
    let mut test = TestApp::launch("mines start=seeded size=2x1 mines=1");
    test.keys("F Left F Space Right Space");
    assert!(test.replay().contains(" lay "), "a flag bars no start");
    assert_ne!(dealt("mines", 80, 38), dealt("mines", 200, 180));
}

#[test]
fn pasting_the_position_of_a_game_in_progress_is_help() {
    for (game, keys) in
        [("mines level=expert", "Space"), ("tetris", "Space Space"), ("gomoku", "Space")]
    {
        let mut test = TestApp::launch(game);
        let text = test.keys(keys).wait(1000).slot().session.replay().as_text().unwrap();
        assert!(!test.paste("h8i9").slot().session.is_assisted());
        assert!(test.paste(&text).slot().session.is_assisted(), "{game}");
    }
}
