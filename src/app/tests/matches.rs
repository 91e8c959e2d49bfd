//! The lobby, two people at once, and matches.

use super::test_app::TestApp;
use crate::app::Launch;
use crate::app::input::{Data, Input};
use crate::app::screens::{GameScreen, LobbyScreen, Transition, WinnerScreen};
use crate::app::store::Ledger;
use crate::app::store::memory::Memory;
use crate::app::store::profile::Profile;
use crate::games::{GameId, read_replay};
use crate::model::{Budget, Player, Random, Seat, Side, without_checks};
use crate::play::Key;
use crate::testing::GoldenFrames;

impl TestApp {
    fn lobby(&mut self, game: &str) -> &mut Self {
        self.app.state.game = GameId::known(game);
        let lobby = LobbyScreen::new(&self.app.state);
        self.app.stack.change(Transition::Push(lobby), &mut self.app.state);
        self
    }

    fn named(&mut self, name: &str) -> &mut Self {
        self.keys("Enter").input(Input::Data(Data::Typed(name.into()))).glance().keys("Enter")
    }

    fn wins(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.slot().session.scoreboard().unwrap().wins(side))
    }

    /// With no times.
    fn actions(&self) -> Vec<String> {
        let replay = self.replay();
        let lines = without_checks(&replay)
            .filter(|line| line.starts_with(|sign: char| sign.is_ascii_digit()));
        lines.map(|line| line.split_once(' ').unwrap().1.into()).collect()
    }

    fn until_the_end(&mut self, keys: &str) -> &mut Self {
        let ends = (0..10_000)
            .any(|_| self.slot().is_over() || self.keys(keys).wait(150).slot().is_over());
        assert!(ends);
        self
    }

    /// Black gets five.
    fn gomoku_round(&mut self) -> &mut Self {
        for stone in 0..9 {
            self.click(49 + 15 * (stone / 2), 41 + 30 * (stone % 2));
        }
        self.wait(400)
    }
}

fn at_home(memory: &Memory) -> TestApp {
    TestApp::on(memory, Launch::Home { seed: None })
}

#[test]
fn each_games_card_for_two_opens_the_lobby_and_one_more_press_starts() {
    for (place, keys) in
        ["Down Right Right Right", "Down Right Right", "Down Right Right Right", "Down Down"]
            .into_iter()
            .enumerate()
    {
        let mut test = TestApp::home();
        test.keys(&format!("F{} G {keys} Enter", place + 1));
        assert!(test.is_at::<LobbyScreen>(), "{place}");
        assert!(
            test.keys("Enter").is_at::<GameScreen>()
                && test
                    .replay()
                    .contains("\nmatch first-to=3 round=1 wins=0-0 left=%501 right=%502 #")
        );
    }
}

#[test]
fn the_left_keys_steer_the_left_snake_and_a_pad_steers_the_side_that_it_joined() {
    assert_eq!(TestApp::launch("snake players=2").keys("S Up").actions(), ["down", "second up"]);
    let mut test = TestApp::home();
    test.lobby("snake").keys("W").pad("South South").pad("Up").pad_of(Player::Two, "Down");
    assert_eq!(test.actions(), ["second up", "down"]);
    test.wait(200).input(Input::Unplugged);
    assert!(test.slot().is_waiting());
}

#[test]
fn with_both_holding_keys_no_press_is_lost_or_reordered() {
    let keys = [
        ("A", "left"),
        ("D", "right"),
        ("Left", "rival left"),
        ("Right", "rival right"),
        ("W", "clockwise"),
        (".", "rival counter"),
        ("C", "hold"),
        (",", "rival hold"),
    ];
    let (mut test, mut random) = (TestApp::launch("tetris mode=versus players=2"), Random::new(1));
    let (mut held, mut expected) = ([false; 8], Vec::new());
    for _ in 0..600 {
        let place = random.below(keys.len());
        let ((key, action), lasts) = (keys[place], place < 4);
        held[place] ^= true;
        if held[place] { test.down(Key::named(key)) } else { test.up(Key::named(key)) }
            .wait(random.below(20) as u64);
        let (side, button) = action.split_at(action.find(' ').map_or(0, |at| at + 1));
        expected.extend((lasts || held[place]).then(|| {
            format!(
                "{side}{}{button}",
                if !lasts {
                    ""
                } else if held[place] {
                    "+"
                } else {
                    "-"
                }
            )
        }));
    }
    assert_eq!(test.actions(), expected);
    let before = test.replay();
    assert!(test.keys("R E G L P Z").is_at::<GameScreen>() && test.replay() == before);
}

#[test]
fn a_match_swaps_colours_outlives_a_kill_and_is_tallied_once() {
    let memory = Memory::default();
    let mut test = at_home(&memory);
    test.lobby("gomoku").keys("Up Left Down Down Down").named("Ann").keys("Down Down").named("Bo");
    test.keys("Down Enter").gomoku_round();
    assert_eq!(test.keys("U").wins(), [1, 0]);
    drop(test);

    let mut test = at_home(&memory);
    assert_eq!(test.keys("F4").gomoku_round().wins(), [1, 1]);
    test.keys("Enter G Up Up Enter");
    assert!(test.slot().session.scoreboard().is_none());
    assert_eq!(test.lobby("gomoku").keys("Enter").gomoku_round().wins(), [2, 1]);
    assert!(test.wait(2500).is_at::<WinnerScreen>());
    assert!(test.keys("Esc").wait(5000).is_at::<GameScreen>());
    assert!(test.keys("Enter").wins() == [0, 0] && test.replay().contains("side=white"));
    drop(test);

    let (mut test, seats) = (at_home(&memory), ["bo", "ANN"].map(|name| Seat::Person(name.into())));
    let mut profile = test.app.state.profile.clone();
    profile.matches.merge(Profile::parse(&profile.encode()).unwrap().matches);
    assert_eq!(profile.matches.tally(GameId::known("gomoku"), &seats), [0, 1]);
    assert!(!test.keys("F4").slot().holds_a_match());
    assert_eq!(
        test.keys("Esc Up Up Up Up Up Enter")
            .app
            .state
            .replays
            .as_ref()
            .unwrap()
            .iter()
            .filter(|it| it.header.round.is_some())
            .count(),
        3
    );
}

#[test]
fn each_player_keeps_their_own_handling() {
    let mut test = TestApp::home();
    test.lobby("tetris").keys(
        "W Up Down Down Right Right Enter - Esc Down Down Right Right Enter = = Esc Down Enter",
    );
    let replay = read_replay(test.replay().as_bytes(), &Budget::STEADY).unwrap();
    assert!(
        replay.header().setup.contains(" das=166 ")
            && replay.header().setup.contains("second-tastes=das:169,")
    );
    assert!(test.keys("G Up Enter").replay().contains("das=167"));
}

#[test]
fn someone_alone_plays_on_the_left_and_two_coaches_play_by_themselves() {
    let mut test = TestApp::home();
    test.lobby("snake").keys("W Up Down Right Enter");
    assert!(
        test.replay().contains("right=coach:1") && test.replay().contains("players=cpu level=1")
    );
    let mut test = TestApp::home();
    test.lobby("mines").keys("Down Right Up Up Right Right Enter").until_the_end("Space");
    assert!(
        test.replay().contains("left=coach:2 right=coach:1") && test.slot().session.is_assisted()
    );
    assert!(
        test.wait(400).keys("Enter").wait(700).actions().len() > 1
            && test.replay().contains("first=right")
    );
}

#[test]
fn the_coach_hints_and_plays_for_either_snake() {
    let mut test = TestApp::launch("snake players=2");
    let pictures = ["H H", "; ;"].map(|keys| test.keys(keys).picture());
    assert!(pictures[0] != pictures[1] && test.slot().session.is_assisted());
    for (row, word, other) in
        [("Down Down Down", "", "Up Left"), ("Down Down Down Down", "second ", "S D")]
    {
        let mut test = TestApp::launch("snake players=2 edges=wrap");
        let turns = |test: &TestApp| {
            test.actions().iter().filter(|it| it.contains(' ') != word.is_empty()).count()
        };
        test.keys(&format!("Esc {row} Enter {other}")).wait(4000);
        let coached = turns(&test);
        assert!(coached > 0 && test.actions().len() == coached + 2, "{:?}", test.actions());
        let taken = turns(test.keys(if word.is_empty() { "W" } else { "Up" }));
        assert_eq!(turns(test.wait(4000)), taken);
    }
}

#[test]
fn neither_r_nor_a_hammered_drop_key_loses_what_two_people_were_looking_at() {
    let mut test = TestApp::launch("gomoku players=2 first-to=1");
    assert_eq!(test.click(124, 116).keys("R").actions(), ["7,7"]);
    let mut test = TestApp::launch("tetris mode=versus players=2 first-to=1");
    for _ in 0..80 {
        test.keys("Space").wait(200);
    }
    assert!(test.is_at::<WinnerScreen>() && test.wait(500).keys("Space").is_at::<LobbyScreen>());
}

#[test]
fn a_player_tries_their_handling_with_their_own_keys() {
    let picture = |keys| {
        TestApp::home()
            .lobby("tetris")
            .keys(&format!("W Up Down Down Right Right Enter {keys}"))
            .picture()
    };
    assert!(picture("A") == picture("Left") && picture("A") != picture("D"));
}

pub fn screens(golden: &mut GoldenFrames) {
    let mut test = TestApp::home().with_defaults();
    test.lobby("tetris").shot(golden, "lobby-open").keys("W Up Down Down").named("Annabel");
    test.keys("Right Enter")
        .shot(golden, "lobby-keys")
        .keys("Esc Down Down Enter")
        .glance()
        .keys("Esc Down");
    (0..7).for_each(|_| _ = test.keys("Right").glance());
    test.keys("Left Left Down Left")
        .shot(golden, "lobby-tetris")
        .keys("Enter")
        .wait(300)
        .shot(golden, "round-countdown");
    test.wait(1900)
        .keys("A A Space D D D Space Left Left / Right Right Right / ; ; ;")
        .shot(golden, "tetris-two");
    test.keys("Esc").shot(golden, "menu-for-two").keys("Down Down Down Enter").wait(2200).glance();
    test.until_the_end("/")
        .wait(1300)
        .shot(golden, "between-rounds")
        .keys("Enter")
        .lobby("tetris")
        .glance();
    test.keys("Enter")
        .wait(2200)
        .until_the_end("/")
        .wait(1500)
        .glance()
        .wait(1200)
        .shot(golden, "winner");
    test.keys("V")
        .wait(4000)
        .shot(golden, "viewer-of-a-round")
        .keys("Esc G Enter")
        .pad("South")
        .shot(golden, "lobby-with-a-pad")
        .keys("Up Down Down Down");
    (0..12).for_each(|_| _ = test.keys("Right").glance());

    for (game, levels) in [("mines", 3), ("snake", 4), ("gomoku", 9)] {
        let mut test = TestApp::home();
        let joining = if game == "snake" { "W Up" } else { "Up Down" };
        test.lobby(game)
            .keys(joining)
            .shot(golden, &format!("lobby-{game}"))
            .keys("Down Down Down");
        (0..levels).for_each(|_| _ = test.keys("Right").glance());
        test.app.set_touched(true);
        test.keys("Right").glance().keys("Esc").lobby(game).glance();
    }

    TestApp::home().pad("West").glance();
    TestApp::launch("gomoku players=2 undo=agreed").keys("G PgDn Enter").glance();
    let mut test = TestApp::launch("gomoku players=2 clock=5+3 first-to=5");
    test.gomoku_round()
        .keys("Enter")
        .click(124, 116)
        .click(139, 131)
        .click(139, 116)
        .keys("U")
        .shot(golden, "gomoku-undo-asked");
    test.keys("Enter").glance().keys("R").notices();
    TestApp::launch("snake size=20x20 apples=3 level=4 first-to=2")
        .glance()
        .keys("Down")
        .wait(1500)
        .shot(golden, "snake-match")
        .wait(9000)
        .glance();
    TestApp::launch("snake players=cpu first-to=1").until_the_end("Down").wait(2500).glance();
    TestApp::launch("tetris mode=versus players=2 handicap=right-50 first-to=3")
        .keys("Space")
        .wait(2500)
        .shot(golden, "tetris-handicap");
    TestApp::launch("tetris mode=versus handicap=left-75").keys("Space").wait(2500).glance();
    TestApp::launch("tetris mode=versus players=2")
        .shot(golden, "tetris-two-new")
        .until_the_end("Space")
        .wait(1300)
        .glance();
    let mut test = TestApp::launch("mines mode=hunt");
    test.app.set_touched(true);
    let help = test.app.touch_view().and_then(|it| it.layout.help).unwrap();
    crate::testing::glance(|painter| _ = painter.width(help));
}

#[test]
fn two_friends_with_pads_start_in_four_presses_and_each_plays_only_their_own_turn() {
    let mut test = TestApp::home();
    test.keys("Up").pad("West").glance().pad_of(Player::Two, "South").pad("South Start");
    test.pad("South").pad_of(Player::Two, "South Right South");
    assert_eq!(test.actions(), ["7,7"]);
    assert_eq!(test.pad("Right South Right South North").actions().len(), 2);
    assert!(test.is_at::<GameScreen>());
    assert_eq!(test.input(Input::Unplugged).pad("Up Up South Up South").actions().len(), 4);
    assert_eq!(test.pad_of(Player::Two, "Up South").actions().len(), 5);
    assert_eq!(test.pad_of(Player::Two, "Up South").actions().len(), 5);
    test.lobby("tetris").glance().pad("Start").pad_of(Player::Two, "Up");
    assert_eq!(test.actions(), ["drop"]);
    assert_eq!(test.input(Input::Unplugged).notices(), ["A gamepad was unplugged"]);
}
