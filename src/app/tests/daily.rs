//! The daily challenges.

use super::test_app::TestApp;
use crate::app::store::Storage;
use crate::app::store::memory::Memory;
use crate::app::store::profile::{DailyResult, DailyTry, ProfileChange};
use crate::app::{Launch, Opened};
use crate::games::{GameId, read_any};
use crate::gfx::Rect;
use crate::model::{Achievement, DailyStart, Day, stripped};
use crate::testing::{GoldenFrames, glance};
use crate::ui::Style;

const DAY: i64 = 24 * 3_600_000;

fn on_a_day() -> (Memory, Day) {
    let memory = Memory::default();
    memory.contents().millis = 20_816 * DAY + DAY / 2;
    let today = Day::of(memory.date());
    (memory, today)
}

fn result(test: &TestApp, day: Day) -> Option<DailyResult> {
    test.app.state.daily_try(test.app.state.game, day).map(|it| it.result)
}

#[test]
fn no_released_days_challenge_changes() {
    let first = Day("2026-12-01".parse().unwrap()).number();
    let sums = GameId::all().map(|game| {
        let start = |day| match game.any().daily(day) {
            DailyStart::Puzzle(puzzle) => game
                .any()
                .teacher()
                .start(&puzzle.task)
                .map(|_| format!("{:?}", puzzle.task))
                .unwrap(),
            DailyStart::Game(challenge) => {
                let start = game.any().set_up(&challenge).unwrap();
                assert_eq!(game.any().day_of(&*start.setup(), challenge.seed), Some(day));
                let file = stripped(&start.encode(None));
                format!("{challenge:?} {}", file.split_once("length").unwrap().1)
            }
        };
        crc32fast::hash(
            (first..first + 800)
                .filter_map(Day::numbered)
                .map(start)
                .collect::<String>()
                .as_bytes(),
        )
    });
    assert_eq!(Vec::from_iter(sums), [516995765, 1453334283, 782468207, 3431987247]);
}

#[test]
fn only_the_first_try_on_the_day_counts_and_days_in_a_row_make_a_streak() {
    let ((memory, mut today), snake) = (on_a_day(), GameId::known("snake"));
    let crash = |test: &mut TestApp| {
        test.keys("Up Right").wait(60_000);
        assert!(test.slot().is_over());
    };
    for streak in 1..=7 {
        today = Day::of(memory.date());
        let mut test = TestApp::on(&memory, Launch::Opened(Opened::Daily(snake, today)));
        assert!(!test.slot().session.is_assisted() && result(&test, today).is_none());
        crash(&mut test);
        let honours = test.app.state.profile.of(snake);
        assert_eq!(
            (honours.streak(today), honours.has(Achievement::REGULAR)),
            (streak, streak == 7)
        );
        test.app.state.profile.name = Some(String::new());
        assert!(test.keys("R").slot().day.is_none());
        assert!(
            TestApp::on(&memory, Launch::Opened(Opened::Daily(snake, today)))
                .slot()
                .session
                .is_assisted()
        );
        memory.contents().millis += DAY;
    }
    let tomorrow = Day::of(memory.date());
    let mut test = TestApp::on(&memory, Launch::Opened(Opened::Daily(snake, today)));
    assert!(
        test.slot().session.is_assisted() && test.app.state.profile.of(snake).streak(tomorrow) == 7
    );

    // A try that is restarted is spent.
    test = TestApp::on(&memory, Launch::Opened(Opened::Daily(snake, tomorrow)));
    crash(test.keys("Up Right").wait(200).keys("R"));
    assert_eq!(result(&test, tomorrow), Some(DailyResult::Unfinished));
    let later = Day::numbered(tomorrow.number() + 1).unwrap();
    test = TestApp::on(&memory, Launch::Opened(Opened::Daily(snake, later)));
    crash(&mut test);
    assert_eq!((result(&test, later), test.app.state.profile.of(snake).streak(later)), (None, 0));
}

#[test]
fn a_daily_board_is_hidden_until_its_clock_runs_and_goes_on_after_a_quit() {
    let ((memory, today), mines) = (on_a_day(), GameId::default());
    let mut test = TestApp::on(&memory, Launch::Opened(Opened::Daily(mines, today)));
    assert!(
        test.wait(5000).slot().is_hidden()
            && test.slot().session.replay().facts()["bbbv_solved"] == 1
    );
    test.keys("Q").wait(4000).keys("Esc");
    drop(test);
    let mut test = TestApp::on(&memory, Launch::Opened(Opened::Daily(mines, today)));
    assert!(!test.slot().session.is_assisted() && test.slot().session.now() == 4000);
    test.keys("Esc Down Down Down Enter").wait(100_000);
    assert_eq!(result(&test, today), Some(DailyResult::Helped));
    let text = test.with_held("Ctrl", "C").copied();
    assert_eq!(
        (text.lines().count(), read_any(text.as_bytes(), "").unwrap().day),
        (4, Some(today))
    );
}

pub fn screens(golden: &mut GoldenFrames) {
    let (memory, today) = on_a_day();
    let mut test = TestApp::on(&memory, Launch::Home { seed: None });
    test.keys("D S").notices();
    test.keys("Enter").shot(golden, "daily-mines").notices();
    test.keys("Q")
        .keys(&["Space Right"; 9].join(" "))
        .keys(&["Space Down"; 9].join(" "))
        .wait(2000)
        .notices();

    test.keys("Esc Up Up Enter D Up Enter").shot(golden, "daily-gomoku").solve().glance();
    assert_eq!(result(&test, today), Some(DailyResult::Won));
    test.keys("Enter Enter").glance().keys("Esc Down Enter").glance().keys("Esc Up Up Enter D");
    for (game, back, result, score) in [
        ("tetris", 0, DailyResult::Won, Some(41_250)),
        ("tetris", 1, DailyResult::Lost, None),
        ("tetris", 2, DailyResult::Won, None),
        ("snake", 0, DailyResult::Lost, Some(320)),
    ] {
        let (game, day) = (GameId::known(game), today.and_before().nth(back).unwrap());
        test.app.state.change_profile(ProfileChange::Daily {
            game,
            day,
            tried: DailyTry { result, score },
        });
    }
    test.shot(golden, "daily").keys("S").notices();
    TestApp::on(&memory, Launch::Home { seed: None }).keys("D Down Down Enter").wait(9000).glance();
    for result in [DailyResult::Unfinished, DailyResult::Lost] {
        glance(|painter| {
            painter.text(
                Rect::new(0, 0, 180, 13),
                Style::BODY,
                DailyTry { result, score: None }.words(GameId::known("gomoku"), today),
            )
        });
    }
}
