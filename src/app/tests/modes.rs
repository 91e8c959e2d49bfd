//! Choosing a way to play.

use super::{TestApp, setup_line};
use crate::app::Launch;
use crate::app::screens::{GameScreen, ModesScreen};
use crate::app::store::Stored;
use crate::games::GameId;
use crate::model::Options;
use crate::play::Key;

#[test]
fn a_newcomer_gets_the_friendliest_card_and_the_command_line_the_released_default() {
    let friendly = ["level=beginner start=no-guess", "mode=marathon", "size=15x15", "level=1"];
    for (game, part) in GameId::all().zip(friendly) {
        let by_card = setup_line(TestApp::home().keys(&("Down ".repeat(game.index()) + "G Enter")));
        assert_eq!(
            setup_line(
                TestApp::home().keys(&("Down ".repeat(game.index()) + "G PgDn Enter Enter"))
            ),
            by_card
        );
        let by_key = setup_line(TestApp::home().keys(&format!("F{}", game.index() + 1)));
        assert!(by_card.contains(part) && by_key == by_card, "{by_card}");
        assert_eq!(
            setup_line(&TestApp::launch(game.name())),
            game.any().default_setup().line(Options::All)
        );

        let mut stored = Stored::default();
        stored.settings.remember(game, game.any().default_setup());
        let mut test = TestApp::new(stored, Launch::Home { seed: None });
        test.keys(&format!("F{}", game.index() + 1));
        assert_eq!(setup_line(&test), game.any().default_setup().line(Options::All));
    }
}

#[test]
fn every_card_starts_its_own_game_and_is_selected_the_next_time() {
    for game in GameId::all() {
        let mut lines = std::collections::BTreeSet::new();
        for (index, card) in game.any().cards().iter().enumerate() {
            let mut test = TestApp::launch(game.name());
            // The card for two leads through the lobby.
            let start = if card.setup.contains("players=2") { "Enter Enter" } else { "Enter" };
            let line = setup_line(test.keys(&format!("G PgUp {}{start}", "Right ".repeat(index))));
            assert!(
                test.is_at::<GameScreen>() && card.setup.split(' ').all(|part| line.contains(part)),
                "{line}"
            );
            assert_eq!(setup_line(test.keys(&format!("G {start}"))), line);
            assert!(lines.insert(line));
        }
    }
}

#[test]
fn the_card_of_a_paused_game_goes_back_to_it() {
    let mut test = TestApp::launch("tetris");
    let before = test.keys("Left Space").wait(500).replay();
    assert!(test.keys("G").is_at::<ModesScreen>() && test.keys("Enter").replay() == before);
}

#[test]
fn custom_takes_typed_numbers_speeds_up_and_never_wraps() {
    let custom = |game, keys: &str| {
        setup_line(TestApp::launch(game).keys(&format!("G PgDn Enter {keys} Enter")))
    };
    assert!(
        custom("mines level=expert", "Down 2 4 Down 2 0 Down 1 2 9 Back Num5")
            .starts_with("size=24x20 mines=125")
    );
    assert!(custom("mines level=expert", "Down 2 4").starts_with("size=24x16 mines=99"));
    assert!(custom("mines", "Down 9 9").starts_with("size=30x9"));
    assert!(custom("mines", "Right Right Right Right").starts_with("level=expert"));
    assert!(custom("snake", "Down 1 7").starts_with("size=17x17"));
    assert!(custom("snake", "Down Right Down Left Left Left").starts_with("size=30x30 speed=200"));

    let gained = |time| {
        let mut test = TestApp::launch("mines size=30x24 mines=1");
        test.keys("G PgDn Enter Down Down Down")
            .down(Key::RIGHT)
            .wait(time)
            .up(Key::RIGHT)
            .keys("Right Enter");
        setup_line(&test).split([' ', '=']).nth(3).unwrap().parse::<u32>().unwrap() - 2
    };
    assert!(
        gained(100) == 1 && gained(3000) > 3 * gained(1500),
        "{} {}",
        gained(1500),
        gained(3000)
    );
}

#[test]
fn beating_an_opponent_offers_the_next_under_the_same_rule() {
    let mut test = TestApp::launch("gomoku level=0 rule=standard");
    (0..5).for_each(|stone| _ = test.click(19 + stone * 15, 11).wait(1000));
    assert_eq!(test.slot().next_opponent().unwrap().setup, "level=1");
    assert!(setup_line(test.keys("Enter")).starts_with("rule=standard level=1"));

    let mut test = TestApp::launch("tetris mode=versus level=1");
    test.keys(&["Space"; 30].join(" ")).wait(1000);
    assert!(
        test.slot().is_over() && setup_line(test.keys("Enter")).starts_with("mode=versus level=1")
    );
}

#[test]
fn a_click_does_nothing_on_the_page_that_it_opens() {
    for clicks in 1..=2 {
        let mut test = TestApp::home();
        (0..clicks).for_each(|_| _ = test.click(66, 193).wait(120));
        assert!(setup_line(test.keys("Enter")).contains("level=1"));
    }
}

#[test]
fn going_back_from_the_cards_returns_to_the_game_that_they_were_opened_from() {
    assert_eq!(TestApp::launch("gomoku").keys("G Tab Tab Tab Esc").app.state.game.name(), "gomoku");
}

#[test]
fn a_setup_is_called_by_its_card_or_its_opponent() {
    for (game, line, said) in [
        ("gomoku", "level=0", "Pip"),
        ("gomoku", "level=1 rule=renju", "Renju · Mochi"),
        ("tetris", "mode=versus level=1", "Rusty"),
        ("snake", "size=15x15 grace=on", "Garden"),
        ("mines", "start=no-guess", "Beginner · No guessing"),
    ] {
        let setup = GameId::known(game).any().parse_setup(line).unwrap();
        assert_eq!(setup.describe(crate::text::Language::En), said);
    }
}

#[test]
fn the_key_that_confirms_starts_a_game_that_waits() {
    for line in ["tetris", "tetris mode=sprint", "snake"] {
        assert!(
            TestApp::launch(line).with_defaults().keys("Enter").wait(1500).slot().is_running(),
            "{line}"
        );
    }
}
