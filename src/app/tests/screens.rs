//! A tour of every screen, against the golden frames.

use std::time::Duration;

use super::test_app::{TestApp, a_name};
use crate::app::perf_overlay::{FrameStats, ThinkStats};
use crate::app::screens::QuestionScreen;
use crate::app::store::records::Records;
use crate::app::store::{Listing, ReplayName, StoreEvent, Stored};
use crate::app::{HostEvent, Launch};
use crate::games::{GameId, read_any};
use crate::model::{Aid, Date, Options, ReplayHeader, Verdict};
use crate::play::{Content, Document, Gesture, LEFT};
use crate::testing::{GoldenFrames, TEXTS_CUT, TEXTS_USED, coached};
use crate::text::{Language, Message, Text};

#[test]
fn the_screens_match_the_golden_frames_and_show_every_text_whole() {
    let golden = &mut GoldenFrames::default();
    crate::games::screens(golden);
    home_and_menus(golden);
    setups();
    TestApp::launch("snake").keys("Esc Down Down Down Enter").wait(6000).shot(golden, "coached");
    lists(golden);
    viewer(golden);
    statuses(golden);
    question(golden);
    let (used, cut) = (TEXTS_USED.take(), TEXTS_CUT.take());
    let mut unseen: Vec<_> =
        Language::En.table().keys().filter(|key| !used.contains(*key)).collect();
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
    test.keys("F2 Esc Down Down Down Down Down Enter Tab - - Left Space Up")
        .wait(300)
        .shot(golden, "handling");
    test.keys("Tab = = = Tab").glance().keys("Esc").glance().wait(9000);
    test.keys("F1 Esc Down Down Enter Right Right").shot(golden, "menu-new-game");
    test.keys("Esc Down Down Enter Down Space").shot(golden, "menu-keys-waiting");
    test.keys("M").shot(golden, "menu-keys");
    for _ in GameId::all() {
        for _ in 0..45 {
            test.keys("Down").glance();
        }
        test.keys("Tab");
    }
    test.app.hear(HostEvent::Speaker { is_found: false });
    test.keys("Esc Down Down Down Enter").shot(golden, "menu-settings");
    for _ in 0..8 {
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
        test.keys("Esc Down Down Enter");
        let mut setup = game.any().default_setup();
        let first = setup.line(Options::All);
        loop {
            test.app.state.settings.remember(game, setup.boxed());
            test.glance();
            test.keys("PgUp PgUp");
            for row in setup.rows(Options::All) {
                let mut stepped = setup.boxed();
                for _ in 0..12 {
                    stepped = stepped.stepped(row.id, 1);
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
    test.keys("Esc Up Up Up Enter").glance();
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
        TestApp::new(Stored::default(), Launch::Unsettled(replay, assumption.unwrap()))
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
    test.keys("M").glance().keys("V").glance().wait(9000).keys("F9").glance().wait(9000);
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
            test.wait(800).shot(golden, "new-record")
        } else {
            test.glance()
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
