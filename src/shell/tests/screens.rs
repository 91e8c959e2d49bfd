//! A tour of every screen, against the golden frames.

use std::time::Duration;

use super::rig::Rig;
use crate::engine::input::{Gesture, LEFT};
use crate::engine::replay::{Date, Header};
use crate::engine::rules::{Aid, Outcome};
use crate::engine::setup::Options;
use crate::games::GameId;
use crate::shell::gauges::{Frame, Thought};
use crate::shell::records::Records;
use crate::shell::{Listing, News, Opening, ReplayName, Stored};
use crate::testing::{Album, TEXTS_CUT, TEXTS_USED, coached};
use crate::text::{Language, Message, Text};

#[test]
fn the_screens_match_the_golden_frames_and_show_every_text_whole() {
    let album = &mut Album::default();
    crate::games::screens(album);
    home_and_menus(album);
    setups();
    Rig::launch("snake").keys("Esc Down Down Down Enter").wait(6000).shot(album, "coached");
    lists(album);
    viewer(album);
    statuses(album);
    let (used, cut) = (TEXTS_USED.take(), TEXTS_CUT.take());
    let mut unseen: Vec<_> =
        Language::En.table().keys().filter(|key| !used.contains(*key)).collect();
    unseen.sort();
    std::mem::take(album).close();
    assert!(cut.is_empty() && unseen.is_empty(), "cut off: {cut:#?}\nnever shown: {unseen:?}");
}

fn home_and_menus(album: &mut Album) {
    let mut rig = Rig::home();
    rig.wait(2500).shot(album, "home");
    rig.keys("F2 Left Esc").shot(album, "menu");
    rig.keys("Up Up Enter").wait(9000).shot(album, "home-with-a-game-paused");
    for _ in GameId::all() {
        rig.keys("Down").glance().keys("Esc").glance().keys("Esc");
    }
    rig.keys("F2 Esc Down Down Down Down Down Enter Tab - - Left Space Up")
        .wait(300)
        .shot(album, "handling");
    rig.keys("Tab = = = Tab").glance().keys("Esc").glance().wait(9000);
    rig.keys("F1 Esc Down Down Enter Right Right").shot(album, "menu-new-game");
    rig.keys("Esc Down Down Enter Down Space").shot(album, "menu-keys-waiting");
    rig.keys("M").shot(album, "menu-keys");
    for _ in GameId::all() {
        for _ in 0..45 {
            rig.keys("Down").glance();
        }
        rig.keys("Tab");
    }
    rig.shell.hear(News::NoSpeaker);
    rig.keys("Esc Down Down Down Enter").shot(album, "menu-settings");
    for _ in 0..8 {
        for _ in 0..4 {
            rig.keys("Right").glance();
        }
        rig.keys("Down");
    }
}

/// Every value of every row of the new-game page, under each value of its first row.
fn setups() {
    for game in GameId::all() {
        let mut rig = Rig::launch(game.name());
        rig.keys("Esc Down Down Enter");
        let mut setup = game.cabinet().default_setup();
        let first = setup.line(Options::All);
        loop {
            rig.shell.settings.remember(game, setup.boxed());
            rig.glance();
            rig.keys("PgUp PgUp");
            for row in setup.rows(Options::All) {
                let mut stepped = setup.boxed();
                for _ in 0..12 {
                    stepped = stepped.stepped(row.id, 1);
                    rig.shell.settings.remember(game, stepped.boxed());
                    rig.glance();
                }
                rig.shell.settings.remember(game, setup.boxed());
                rig.glance().keys("Down");
            }
            let next = setup.stepped(0, 1);
            if [&first, &setup.line(Options::All)].contains(&&next.line(Options::All)) {
                break;
            }
            setup = next;
        }
    }
}

fn lists(album: &mut Album) {
    let mut rig = Rig::launch("mines");
    rig.keys("Esc Down Down Down Down Down Enter").glance().keys("Esc Down Enter");
    rig.shell.hear(News::Replays(Vec::new()));
    rig.glance();
    let (mut records, mut listings) = (Records::default(), Vec::new());
    for (game, n) in GameId::all().flat_map(|game| (0..16).map(move |n| (game, n))) {
        let setup = game.cabinet().default_setup();
        let date = Date::parse_from_rfc3339(&format!("2026-03-{:02}T18:{:02}:00Z", 28 - n, 3 * n))
            .unwrap();
        let outcome =
            [Some(Outcome::Won), Some(Outcome::Lost), None, Some(Outcome::Draw)].get(n as usize);
        let outcome = outcome.copied().unwrap_or(Some(Outcome::Won));
        let score = Some(9000 + n * 7919 % 5000).filter(|_| n > 3);
        let fresh = setup.start(0, Some(Aid::Hint).filter(|_| n == 5)).recording().header();
        let header = Header { date: Some(date), outcome, score, clock: 65_000, ..fresh };
        let name = ReplayName::try_from(format!("{n}.a320")).unwrap();
        records.add(&*setup, &header, date, &name);
        listings.push(Listing { name, game, header, kept: n % 3 == 1 });
    }
    rig.shell.hear(News::Records(records));
    rig.shell.hear(News::Replays(listings));
    rig.keys("Down")
        .shot(album, "menu-replays")
        .keys("Esc Up Enter Down")
        .shot(album, "menu-records");
    for _ in GameId::all() {
        rig.keys("Tab").glance();
    }
    rig.keys("Esc Up Up Up Enter").glance();
}

fn viewer(album: &mut Album) {
    let mut rig = Rig::launch("gomoku");
    for y in [20, 80, 140, 200] {
        for x in [20, 80, 140, 200] {
            rig.click(x, y).wait(600);
            if !rig.shell.table().is_running() {
                rig.keys("V")
                    .wait(1500)
                    .shot(album, "viewer-help")
                    .keys("Tab")
                    .shot(album, "viewer-mark");
                rig.click(182, 234).keys("Enter").glance();
                let mut rig = Rig::launch("mines");
                rig.shell.watch(coached(GameId::default(), 3, 60_000).recording());
                rig.keys("Up").wait(1000).shot(album, "viewer");
                return;
            }
        }
    }
    panic!("scattered stones should lose");
}

fn statuses(album: &mut Album) {
    let mut rig = Rig::launch("tetris");
    rig.keys("Left").wait(3000).keys("F1 F2");
    rig.shell.hear(News::Captured("Pictures/arcade320-20260328-180000.png".into()));
    rig.keys("M").shot(album, "paused").wait(9000).keys("M").glance().keys("V").glance().wait(9000);
    rig.keys("Esc Down Down Down Enter").glance().wait(5000);
    rig.shell.hear(News::Notice(Message::new(Text("shell.forfeit"), &[&"it has stopped"])));
    rig.glance().wait(9000);
    let tetris = GameId::named("tetris").unwrap().cabinet().parse_setup("mode=versus").unwrap();
    let mut against_a_rival = tetris.start(0, Some(Aid::Rival));
    against_a_rival.handle(Gesture::Press(LEFT), &mut Default::default());
    Rig::new(
        Stored { saves: vec![against_a_rival.recording()], ..Stored::default() },
        Opening::Home { seed: None },
    )
    .glance();
    for fault in ["unwritable", "unreadable", "damaged", "newer", "unchanged", "wrong-setting"] {
        let key =
            Language::En.table().keys().find(|key| **key == format!("store.{fault}")).unwrap();
        rig.shell
            .hear(News::Notice(Message::new(Text(key), &[&"settings.toml", &3, &"no such key"])));
        rig.glance().wait(9000);
    }

    let mut rig = Rig::launch("tetris");
    for place in [1, 2] {
        rig.keys(if place == 1 { "Left Left Left Space Space" } else { "Enter Space" });
        while rig.shell.table().is_running() {
            rig.keys("Space");
        }
        let (game, mut records) = (rig.archives().remove(0), Records::default());
        let header = Header { score: Some(100_000), ..game.header() };
        records.add(
            &*game.setup(),
            &header,
            Date::default(),
            &"a.a320".to_owned().try_into().unwrap(),
        );
        rig.shell.hear(News::Records(records));
        if place == 1 {
            rig.wait(800).shot(album, "new-record")
        } else {
            rig.glance()
        };
    }

    let mut rig = Rig::launch("gomoku");
    rig.keys("F10").glance();
    rig.shell.note_frame(Frame { time: Duration::from_micros(120), was_presented: true });
    rig.shell
        .hear(News::Thought(Thought { time: Duration::from_millis(800), positions: 1_000_000 }));
    rig.wait(1000).shot(album, "gauges");

    let mut rig = Rig::launch("mines");
    rig.keys("F")
        .shell
        .table_mut()
        .session
        .pass(crate::engine::replay::MAX_LENGTH, &mut Default::default());
    rig.shot(album, "as-long-as-a-replay-can-be");
}
