//! Charts, medals, names and the pace.

use std::path::Path;

use super::test_app::TestApp;
use crate::app::input::{Data, Input};
use crate::app::screens::{ExerciseScreen, GameScreen, NameScreen, ProgressScreen, ViewerScreen};
use crate::app::store::memory::Memory;
use crate::app::store::profile::ProfileChange;
use crate::app::store::records::Records;
use crate::app::store::tests::open_on;
use crate::app::store::{Storage, StoreEvent, StoreRequest};
use crate::app::{HostEvent, Launch};
use crate::games::GameId;
use crate::gfx::Rect;
use crate::model::{
    Achievement, Aid, Amount, Budget, Date, Lead, Millis, ReplayHeader, Switch, Verdict, Weakness,
};
use crate::play::{Medal, draw_lead};
use crate::testing::{GoldenFrames, glance};
use crate::text::Message;
use crate::ui::Style;
use crate::workloads::Coached;

const HOUR: i64 = 3_600_000;

fn playing(game: &str) -> Launch {
    Launch::Game {
        game: GameId::known(game),
        options: Vec::new(),
        has_engine: false,
        first_to: None,
        seed: None,
    }
}

/// Stores games of the coach's as the player's own, some hours apart.
fn play(memory: &Memory, game: &str, setup: &str, count: u64, longest: Millis) {
    let mut store = open_on(memory.clone(), Path::new("")).0;
    for seed in 0..count {
        memory.contents().millis += HOUR * (seed * seed % 7 * (seed % 3) * 7) as i64;
        store.perform(StoreRequest::Archive(
            Coached::new(game, setup, seed, None).unassisted(longest),
        ));
    }
}

fn top_out(test: &mut TestApp, first: &str) {
    test.keys(first);
    while test.slot().is_running() {
        test.keys("Space");
    }
    test.wait(1500);
}

pub fn screens(golden: &mut GoldenFrames) {
    let memory = Memory::default();
    memory.contents().millis = 498_000 * HOUR;
    TestApp::on(&memory, playing("mines")).keys("P").glance().keys("Space").glance();
    play(&memory, "mines", "size=5x5 mines=1", 3, 9000);
    play(&memory, "mines", "level=intermediate start=safe", 70, 600_000);
    play(&memory, "tetris", "mode=classic", 1, 60_000);
    play(&memory, "tetris", "mode=ultra", 1, 9000);
    play(&memory, "tetris", "mode=dig", 3, 600_000);
    play(&memory, "tetris", "mode=sprint", 4, 600_000);
    play(&memory, "snake", "size=15x15 grace=on", 3, 90_000);
    play(&memory, "gomoku", "level=2 coach=2", 8, 600_000);
    let mut test = TestApp::on(&memory, Launch::Home { seed: None });
    test.shot(golden, "home-with-medals").keys("P").shot(golden, "progress").keys("Down Down");
    for name in ["spread", "days", "bbbv", "endings"] {
        test.keys("Right Down").shot(golden, &format!("progress-{name}")).keys("Up");
    }
    test.keys("Right Down Left").glance().keys("Up Up Up Right").glance();
    test.keys("Right").glance();
    for _ in GameId::all() {
        for _ in 0..4 {
            test.keys("Up Up Up Down");
            (0..7).for_each(|_| _ = test.keys("Right").glance());
            test.keys("Down");
            (0..20).for_each(|_| _ = test.keys("Right").glance());
            test.keys("Up Up Right");
        }
        test.keys("Tab");
    }
    test.keys("Space Down").shot(golden, "medals");
    for _ in GameId::all() {
        (0..10).for_each(|_| _ = test.glance().keys("Down"));
        for row in ["Right", "Left Left Left Down", "Left Left Left Down"] {
            test.keys(row).glance();
            (0..3).for_each(|_| _ = test.keys("Right").glance());
        }
        test.keys("Tab");
    }
    test.keys("F2 G").shot(golden, "modes-with-medals").keys("PgUp Right Enter");
    (0..5).for_each(|_| _ = test.keys("Space").wait(700).glance());
    test.shot(golden, "pace-tetris");
    glance(|painter| draw_lead(painter, Rect::new(0, 0, 72, 13), Lead::Time(100_000)));
    test.app.state.begin(
        GameId::default()
            .any()
            .parse_setup("level=intermediate start=safe")
            .unwrap()
            .start(3, None),
    );
    test.keys("Space").wait(2000).shot(golden, "pace-mines");
    let weaknesses = GameId::all()
        .flat_map(|game| game.any().statistics())
        .filter_map(|it| Some((it.unit, it.weakness?)));
    for (unit, Weakness { says, bad, .. }) in weaknesses {
        let says = Message::new(says, &[&Amount { unit, value: bad.abs() }]);
        glance(|painter| painter.whole_passage(Rect::new(0, 0, 244, 23), Style::BODY, &says));
    }
    let memory = Memory::default();
    let mut test = TestApp::on(&memory, playing("tetris"));
    top_out(&mut test, "H Space");
    test.keys("P").glance().keys("Esc Enter");
    top_out(&mut test, "Space");
    test.keys("Enter");
    top_out(&mut test, "Left Left Left Space Right Right Right Space");
    test.keys("Enter")
        .input(Input::Data(Data::Typed("Lan".into())))
        .shot(golden, "name")
        .keys("Enter");
    memory.contents().files.retain(|path, _| !path.starts_with("replays"));
    memory.append_line(Path::new("history.txt"), "torn").unwrap();
    assert_eq!(test.keys("P Down Down Down Enter").notices().len(), 2);
    test.app.hear(HostEvent::Store(StoreEvent::Records(
        open_on(holding_a_win(), Path::new("")).1.records,
    )));
    test.app.state.change_profile(ProfileChange::Earned {
        game: GameId::default(),
        achievement: Achievement::REGULAR,
        date: Date::default(),
    });
    assert_eq!(
        test.notices(),
        ["★ Diamond medal: Beginner · No guessing", "★ Achievement: Regular"]
    );
}

fn holding_a_win() -> Memory {
    let memory = Memory::default();
    play(&memory, "mines", "start=no-guess", 9, 60_000);
    memory
}

#[test]
fn a_point_opens_its_replay_and_the_coach_leads_to_a_lesson() {
    let memory = Memory::default();
    let mut test = TestApp::on(&memory, playing("snake"));
    (0..3).for_each(|_| _ = test.keys("Up").wait(3000).keys("Enter"));
    assert!(test.keys("P Down Down Down Left Enter").is_at::<ViewerScreen>());
    assert!(test.keys("Esc").is_at::<ProgressScreen>() && test.keys("L").is_at::<ExerciseScreen>());
    let hedges = GameId::known("snake")
        .any()
        .teacher()
        .lessons()
        .iter()
        .find(|it| it.name == "hedges")
        .unwrap();
    let start =
        GameId::known("snake").any().teacher().start(&hedges.read().stages[0].task).unwrap();
    assert_eq!(test.with_held("Ctrl", "C").copied(), start.code().to_string());
}

#[test]
fn a_medal_follows_its_mark_and_help_earns_nothing() {
    let game = GameId::known("tetris");
    let (sprint, date) = (&game.any().cards()[1], Date::default());
    let setup = game.any().parse_setup(sprint.setup).unwrap();
    for (time, aid, medal) in [
        (180_001, None, None),
        (180_000, None, Some(Medal::Bronze)),
        (49_000, None, Some(Medal::Gold)),
        (29_000, None, Some(Medal::Diamond)),
        (29_000, Some(Aid::Hint), None),
    ] {
        let mut records = Records::default();
        let header = ReplayHeader {
            outcome: Some(Verdict::Won),
            score: Some(time),
            ..setup.start(0, aid).replay().header()
        };
        records.add(&*setup, &header, date, &super::test_app::a_name());
        assert_eq!(records.medal(game, sprint), medal);
    }
    let mut coached = Coached::new("tetris", "mode=ultra", 1, None);
    let own = coached.unassisted(120_000);
    let names: Vec<_> = own.summary(&Budget::STEADY).earned.iter().map(|it| it.name()).collect();
    assert!(
        ["spin-double", "back-to-back"].iter().all(|name| names.contains(name))
            && !names.contains(&"patient"),
        "{names:?}"
    );
    let mut helped = own.resume();
    helped.add_aid(Aid::Hint);
    assert_eq!(helped.replay().summary(&Budget::STEADY).earned, []);
    let stored = open_on(holding_a_win(), Path::new("")).1;
    assert!(stored.profile.of(GameId::default()).achievements.contains_key("first-clear"));
    assert_eq!(GameId::all().map(|game| game.any().achievements().len()).sum::<usize>(), 40);
}

#[test]
fn the_name_is_asked_once_and_every_record_carries_it() {
    let memory = Memory::default();
    let mut test = TestApp::on(&memory, playing("tetris"));
    top_out(&mut test, "Space");
    assert!(test.keys("Enter").is_at::<GameScreen>());
    top_out(&mut test, "Left Left Left Space Right Right Right Space");
    assert!(test.keys("Enter M").is_at::<NameScreen>());
    test.input(Input::Data(Data::Typed(" =\"Mây\"\u{1b}x".into())))
        .keys("Back")
        .pad("Right South North");
    top_out(test.keys("Enter"), "Space");
    let stored = open_on(memory, Path::new("")).1;
    assert_eq!(
        Vec::from_iter(stored.records.entries().map(|it| it.name.as_deref())),
        [Some("=\"Mây\"B"); 3]
    );
    assert!(stored.settings.general.sound == Switch::On && stored.profile.name.is_some());
}
