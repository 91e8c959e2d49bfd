//! A tour of every screen, against the golden frames.

use std::time::Duration;

use super::test_app::{TestApp, a_name};
use crate::app::input::Input;
use crate::app::perf_overlay::{FrameStats, ThinkStats};
use crate::app::screens::QuestionScreen;
use crate::app::store::records::Records;
use crate::app::store::{Listing, ReplayName, StoreEvent, Stored};
use crate::app::{HostEvent, Launch, Opened};
use crate::games::{GameId, SharedReplay, read_any};
use crate::gfx::Point;
use crate::model::{Aid, Date, MouseChange, Options, Random, ReplayHeader, Verdict};
use crate::play::{Content, Document, Gesture, LEFT, Mouse};
use crate::testing::{GoldenFrames, TEXTS_CUT, TEXTS_USED, coached};
use crate::text::{Language, Message, Text};

#[test]
fn the_screens_match_the_golden_frames_and_show_every_text_whole() {
    let golden = &mut GoldenFrames::default();
    crate::games::screens(golden);
    home_and_menus(golden);
    setups();
    modes(golden);
    beside_every_board(golden);
    with_a_pad(golden);
    TestApp::launch("snake").keys("Esc Down Down Down Enter").wait(6000).shot(golden, "coached");
    lists(golden);
    viewer(golden);
    statuses(golden);
    question(golden);
    super::learning::screens(golden);
    super::progress::screens(golden);
    super::daily::screens(golden);
    super::touch::screens(golden);
    super::sharing::screens(golden);
    super::study::screens(golden);
    super::matches::screens(golden);
    let (used, cut) = (TEXTS_USED.take(), TEXTS_CUT.take());
    // Each coach's own tests go through its hints, and each game's through its exercises.
    let mut unseen: Vec<_> = Language::En
        .table()
        .keys()
        .filter(|key| {
            !used.contains(*key) && !["-hint.", "-goal."].iter().any(|it| key.contains(it))
        })
        .collect();
    unseen.sort();
    std::mem::take(golden).close();
    assert!(cut.is_empty() && unseen.is_empty(), "cut off: {cut:#?}\nnever shown: {unseen:?}");
}

fn home_and_menus(golden: &mut GoldenFrames) {
    let mut test = TestApp::home();
    test.wait(2500).shot(golden, "home");
    test.keys("F2 Left Esc").shot(golden, "menu");
    test.keys("Up Up Enter").wait(9000).shot(golden, "home-with-a-game-paused");
    for _ in GameId::all() {
        test.keys("Down").glance().keys("Esc").glance().keys("Esc");
    }
    test.keys("F2 Esc Up Up Up Enter Tab - - Left Space Up").wait(300).shot(golden, "handling");
    test.keys("Tab = = = Tab").glance().keys("Esc").glance().wait(9000);
    test.keys("F1 G PgDn Enter Right Right").shot(golden, "menu-custom");
    test.keys("F1 Esc Down Down Down Down Enter Down Space").shot(golden, "menu-keys-waiting");
    test.keys("M").shot(golden, "menu-keys");
    for _ in GameId::all() {
        for _ in 0..45 {
            test.keys("Down").glance();
        }
        test.keys("Tab");
    }
    test.app.hear(HostEvent::Speaker { is_found: false });
    test.keys("Esc Down Down Down Down Enter").shot(golden, "menu-settings");
    for _ in 0..14 {
        for _ in 0..4 {
            test.keys("Right").glance();
        }
        test.keys("Down");
    }
}

/// Every value of every row of the new-game page, under each value of its first row.
fn setups() {
    for game in GameId::all() {
        let mut test = TestApp::launch(game.name());
        test.keys("G PgDn Enter");
        let mut setup = game.any().default_setup();
        let first = setup.line(Options::All);
        loop {
            test.app.state.settings.remember(game, setup.boxed());
            test.glance();
            test.keys("PgUp PgUp");
            for row in setup.rows(Options::All) {
                let mut stepped = setup.boxed();
                for by in [1; 12].into_iter().chain([-1; 6]) {
                    stepped = stepped.stepped(row.id, by);
                    test.app.state.settings.remember(game, stepped.boxed());
                    test.glance();
                }
                test.app.state.settings.remember(game, setup.boxed());
                test.glance().keys("Down");
            }
            let next = setup.stepped(0, 1);
            if [&first, &setup.line(Options::All)].contains(&&next.line(Options::All)) {
                break;
            }
            setup = next;
        }
    }
}

fn lists(golden: &mut GoldenFrames) {
    let mut test = TestApp::launch("mines");
    test.keys("Esc Down Down Down Down Down Enter").glance().keys("Esc Down Enter");
    test.hear(StoreEvent::Replays(Vec::new()));
    test.glance();
    let (mut records, mut listings) = (Records::default(), Vec::new());
    for (game, n) in GameId::all().flat_map(|game| (0..16).map(move |n| (game, n))) {
        let setup = game.any().default_setup();
        let date = Date::parse_from_rfc3339(&format!("2026-03-{:02}T18:{:02}:00Z", 28 - n, 3 * n))
            .unwrap();
        let outcome =
            [Some(Verdict::Won), Some(Verdict::Lost), None, Some(Verdict::Draw)].get(n as usize);
        let outcome = outcome.copied().unwrap_or(Some(Verdict::Won));
        // Gomoku's score counts stones.
        let score = Some(9000 + n * 7919 % 5000)
            .filter(|_| n > 3)
            .map(|score| if game.name() == "gomoku" { score / 35 } else { score });
        let fresh = setup.start(0, Some(Aid::Hint).filter(|_| n == 5)).replay().header();
        let header = ReplayHeader { date: Some(date), outcome, score, clock: 65_000, ..fresh };
        let name = ReplayName::try_from(format!("{n}.a320")).unwrap();
        records.add(&*setup, &header, date, &name);
        listings.push(Listing { name, game, header, kept: n % 3 == 1 });
    }
    test.hear(StoreEvent::Records(records));
    test.hear(StoreEvent::Replays(listings));
    test.keys("Down").shot(golden, "menu-replays");
    test.keys("Esc Up Enter Down").shot(golden, "menu-records");
    for _ in GameId::all() {
        test.keys("Tab").glance();
    }
    test.keys("F1 G").shot(golden, "modes-with-a-best");
    for _ in GameId::all() {
        test.keys("Tab").glance();
    }
}

fn modes(golden: &mut GoldenFrames) {
    for game in GameId::all() {
        let mut test = TestApp::home();
        test.keys(&("Down ".repeat(game.index()) + "G"))
            .shot(golden, &format!("modes-{}", game.name()))
            .keys("PgUp");
        for _ in game.any().cards() {
            test.glance().keys("Right");
        }
        test.glance().keys("Enter").glance();
    }
    TestApp::launch("snake maze=vault")
        .keys("G")
        .shot(golden, "modes-scrolled")
        .keys("Enter")
        .shot(golden, "menu-custom-maze");
}

/// Every card and the awkward sizes, with all that can show beside a board. The painter fails on
/// anything that lies on one.
fn beside_every_board(golden: &mut GoldenFrames) {
    let awkward = [
        ("mines", "size=30x17 mines=60"),
        ("mines", "size=23x24 mines=60"),
        ("mines", "size=26x13 mines=40"),
        ("snake", "size=30x30 players=cpu"),
        ("gomoku", "size=20 opening=swap2"),
    ];
    let cards = GameId::all()
        .flat_map(|game| game.any().cards().iter().map(move |card| (game.name(), card.setup)));
    for (game, line) in cards.chain(awkward) {
        let (mut test, game) = (TestApp::launch(game).with_defaults(), GameId::known(game));
        let setup = game.any().parse_setup(line).unwrap();
        test.app.state.begin(setup.start(1, None));
        test.glance().keys("Space").glance().wait(1300).keys("Up Space").wait(50).glance();
        test.input(Input::Focus(false))
            .glance()
            .input(Input::Focus(true))
            .keys("Q")
            .glance()
            .wait(1300);
        let long = Message::new(Text("app.saved"), &[&"Pictures/".repeat(20)]);
        test.keys("H")
            .glance()
            .keys("Esc")
            .input(Input::Focus(false))
            .keys("F1 F2 F3 F4")
            .keys(&format!("F{}", game.index() + 1))
            .glance();
        test.hear(StoreEvent::Notice(long)).glance().wait(9000);

        let mut random = Random::new(1);
        test.input(Input::Focus(true)).app.state.begin(setup.start(1, None));
        for _ in 0..3000 {
            if test.slot().is_over() {
                break;
            }
            test.keys("Space").keys(random.pick(&["Up", "Left", "Down", "Right"])).wait(200);
        }
        // A short snake on an island cannot crash.
        if line.contains("wrap") {
            continue;
        }
        assert!(test.slot().is_over(), "{line}");
        (0..8).for_each(|_| _ = test.wait(90).glance());
        for y in (28..236).step_by(12) {
            for x in [190, 280] {
                test.input(Input::Mouse(Mouse { at: Point::new(x, y), change: MouseChange::Move }))
                    .picture();
            }
        }
        test.wait(2000).keys("M").glance().wait(9000).keys("V").glance().keys("Tab").glance();
        test.click(183, 234).glance().wait(9000).glance();
    }
    TestApp::launch("tetris mode=dig")
        .with_defaults()
        .keys("Space")
        .wait(500)
        .shot(golden, "countdown");
    TestApp::launch("snake size=15x15")
        .keys("Down")
        .wait(500)
        .input(Input::Focus(false))
        .shot(golden, "paused-snake");
    let mut test = TestApp::launch("gomoku level=0");
    (0..5).for_each(|stone| _ = test.click(19 + stone * 15, 11).wait(1000));
    test.wait(3000).shot(golden, "next-opponent");
}

fn with_a_pad(golden: &mut GoldenFrames) {
    let mut test = TestApp::home();
    test.pad("Down").glance().pad("North").glance().pad("South").shot(golden, "pad-tetris");
    test.pad("Start")
        .glance()
        .pad("Down Down Down Down South")
        .shot(golden, "pad-keys")
        .pad("South")
        .glance();
    test.pad("Start East Down South").glance();
    for game in GameId::all() {
        TestApp::launch(game.name()).pad("R2").glance().pad("Start").glance();
    }
    let mut test = TestApp::launch("tetris mode=versus");
    test.pad(&["Up"; 30].join(" "))
        .wait(2000)
        .glance()
        .pad("West")
        .wait(100)
        .shot(golden, "pad-viewer");
}

fn viewer(golden: &mut GoldenFrames) {
    let mut test = TestApp::launch("gomoku");
    for y in [20, 80, 140, 200] {
        for x in [20, 80, 140, 200] {
            test.click(x, y).wait(600);
            if !test.slot().is_running() {
                test.keys("V").wait(1500).shot(golden, "viewer-help");
                test.keys("Tab").shot(golden, "viewer-mark");
                test.click(182, 234).keys("Enter").glance();
                let mut test = TestApp::launch("mines");
                let replay = coached(GameId::default(), 3, 60_000).replay();
                test.keys("Esc").is_slow = true;
                test.watch(&*replay).wait(500).shot(golden, "loading").is_slow = false;
                test.settle().keys("Up").wait(1000).shot(golden, "viewer");
                return;
            }
        }
    }
    panic!("scattered stones should lose");
}

fn question(golden: &mut GoldenFrames) {
    let open = |text: &str| {
        let Document { content, assumption, .. } = read_any(text.as_bytes(), "").unwrap();
        let Content::Game(replay) = content else { panic!("it is a game") };
        TestApp::new(
            Stored::default(),
            Launch::Opened(Opened::Unsettled(SharedReplay(replay), assumption.unwrap())),
        )
    };
    open("(;RU[Pente];B[hh])").glance();
    let mut test = open("h8a1i8a3j9a5j10a7j8a9");
    assert!(test.keys("Down Down Enter").shot(golden, "question").is_at::<QuestionScreen>());
    test.click(160, 152);
    let shown = test.app.stack.showing(&test.app.state);
    assert_eq!(shown.unwrap().what.facts()["rule"], "caro");
}

fn statuses(golden: &mut GoldenFrames) {
    let mut test = TestApp::launch("tetris");
    test.keys("Left").wait(3000).keys("F1 F2");
    test.hear(StoreEvent::Captured("Pictures/arcade320-20260328-180000.png".into()));
    test.keys("M").shot(golden, "paused").wait(9000);
    test.keys("M").glance().wait(9000).keys("V").glance().wait(9000).keys("F9").glance().wait(9000);
    test.keys("Esc Down Down Down Enter").glance().wait(5000);
    test.hear(StoreEvent::Notice(Message::new(Text("app.forfeit"), &[&"it has stopped"])));
    test.glance().wait(9000);
    let tetris = GameId::known("tetris").any().parse_setup("mode=versus").unwrap();
    let mut against_a_rival = tetris.start(0, Some(Aid::Rival));
    against_a_rival.handle(Gesture::Press(LEFT), &mut Default::default());
    let stored = Stored { saves: vec![against_a_rival.replay()], ..Stored::default() };
    TestApp::new(stored, Launch::Home { seed: None }).glance();
    for fault in ["unwritable", "unreadable", "damaged", "newer", "unchanged", "wrong-setting"] {
        let key =
            Language::En.table().keys().find(|key| **key == format!("store.{fault}")).unwrap();
        let message = Message::new(Text(key), &[&"settings.toml", &3, &"no such key"]);
        test.hear(StoreEvent::Notice(message));
        test.glance().wait(9000);
    }

    let mut test = TestApp::launch("tetris");
    let (fresh, mut records) = (test.slot().session.replay(), Records::default());
    let header = ReplayHeader { score: Some(150), outcome: Some(Verdict::Lost), ..fresh.header() };
    records.add(&*fresh.setup(), &header, Date::default(), &a_name());
    test.hear(StoreEvent::Records(records));
    for place in [1, 2] {
        test.keys(if place == 1 { "Left Left Left Space Space" } else { "Enter Space" });
        while test.slot().is_running() {
            test.keys("Space");
        }
        let (game, mut records) = (test.archives().remove(0), Records::default());
        let header = ReplayHeader { score: Some(100_000), ..game.header() };
        records.add(&*game.setup(), &header, Date::default(), &a_name());
        test.hear(StoreEvent::Records(records));
        if place == 1 {
            test.wait(1300).shot(golden, "new-record")
        } else {
            test.wait(1300).shot(golden, "second-place")
        };
    }

    let mut test = TestApp::launch("gomoku");
    test.keys("F10").glance();
    test.app.note_frame(FrameStats { time: Duration::from_micros(120), was_presented: true });
    test.app.perf.as_mut().unwrap().last_answer =
        ThinkStats { time: Duration::from_millis(800), positions: 1_000_000 };
    test.wait(1000).shot(golden, "gauges");

    let mut test = TestApp::launch("mines");
    let (slot, out) = test.keys("F").app.state.slot_mut();
    slot.session.pass(crate::model::MAX_LENGTH, out);
    test.shot(golden, "as-long-as-a-replay-can-be");
}
