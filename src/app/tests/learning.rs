//! Lessons, puzzles and reviews, as a player meets them.

use std::any::Any;

use super::test_app::TestApp;
use crate::app::Launch;
use crate::app::screens::{ExerciseScreen, GameScreen, LearnScreen};
use crate::app::store::learning::{Change, Feat, Skill};
use crate::app::store::{Ledger, StoreRequest, Stored};
use crate::games::GameId;
use crate::gfx::has_glyph;
use crate::model::{Date, Puzzle, Stars};
use crate::play::{AnyAttempt, AppContext, Briefing};
use crate::testing::{GoldenFrames, TEXTS_CUT, glance, runner};
use crate::text::Text;

const MINUTE: u64 = 60_000;

impl TestApp {
    fn learning(game: &str) -> Self {
        Self::new(Stored::default(), Launch::Learn(GameId::known(game)))
    }

    fn attempt(&mut self) -> &mut dyn AnyAttempt {
        &mut *(self.app.stack.top_mut() as &mut dyn Any)
            .downcast_mut::<ExerciseScreen>()
            .expect("an exercise is open")
            .attempt
    }

    /// Follows the hints' moves without showing them.
    pub fn solve(&mut self) -> &mut Self {
        let (attempt, mut runner) = (self.attempt(), runner());
        let slips = attempt.standing().slips;
        assert!((0..3000).any(|_| {
            attempt.obey(&mut runner);
            attempt.standing().stars.is_some() || attempt.standing().slips > slips
        }));
        assert_eq!(attempt.standing().slips, slips, "a hint led to a slip");
        self.wait(1).wait(400)
    }

    fn skill(&self) -> &Skill {
        self.app.state.learning.of(self.app.state.game)
    }
}

#[test]
fn every_lesson_is_played_to_three_stars_and_its_words_fit() {
    let mut failed = Vec::new();
    for game in GameId::all() {
        let files = game.any().teacher().lessons();
        assert!(files.len() >= if game.name() == "snake" { 20 } else { 12 });
        for (index, file) in files.iter().enumerate() {
            assert_eq!(
                file.text
                    .text()
                    .chars()
                    .filter(|&sign| sign != '\n' && !has_glyph(sign))
                    .collect::<String>(),
                ""
            );
            let played = std::panic::catch_unwind(|| {
                let mut stored = Stored::default();
                for earlier in &files[..index] {
                    stored.learning.apply(&Change {
                        game,
                        date: Date::default(),
                        feat: Feat::Lesson { name: earlier.name, stars: Stars::One },
                    });
                }
                let mut test = TestApp::new(stored, Launch::Learn(game));
                test.glance();
                for stage in file.read().stages {
                    let controls = game.any().legends().iter().map(|it| it.controls[0].name);
                    assert!(stage.keys.iter().all(|key| controls.clone().any(|name| name == key)));
                    test.keys("Enter").glance().solve().glance();
                }
                assert_eq!(test.skill().stars[file.name], Stars::Three);
            });
            failed.extend(played.is_err().then_some(file.name));
        }
    }
    let cut = TEXTS_CUT.take();
    assert!(failed.is_empty() && cut.is_empty(), "failed: {failed:?}\ncut off: {cut:#?}");
}

#[test]
fn a_wrong_move_is_taken_back_and_costs_a_star() {
    let mut test = TestApp::learning("gomoku");
    let start = test.keys("Enter").wait(3000).picture();
    test.click(64, 56).wait(3000);
    assert_eq!(test.attempt().standing().slips, 1);
    // Only the crossed stone is new on the board.
    let changed = test
        .picture()
        .iter()
        .zip(&start)
        .enumerate()
        .filter(|(at, (a, b))| a != b && at % 320 < 240)
        .count();
    assert!((1..400).contains(&changed), "{changed}");
    test.solve().keys("Enter").solve();
    assert_eq!(test.skill().stars["five"], Stars::Two);
    assert!(test.requests().iter().any(|it| matches!(it, StoreRequest::Learn(_))));
    assert!(test.keys("Esc").is_at::<LearnScreen>());
}

#[test]
fn a_lesson_that_was_left_goes_on_at_its_stage_with_its_slips() {
    let mut test = TestApp::learning("gomoku");
    test.keys("Enter").click(64, 56).wait(3000).solve().keys("Enter Esc Enter").solve();
    assert_eq!(test.skill().stars["five"], Stars::Two);
    // Once it is complete, it begins afresh.
    test.keys("Esc Left Enter").solve();
    assert_eq!(test.skill().stars["five"], Stars::Two);
    assert_eq!(test.keys("Enter").solve().skill().stars["five"], Stars::Three);
}

#[test]
fn only_a_first_try_is_rated_and_a_miss_comes_back_ever_later_until_it_is_solved() {
    let mut test = TestApp::learning("mines");
    test.keys("Down Down Down Enter").solve();
    let risen = test.skill().rating.points;
    test.keys("Enter H").wait(10);
    let fallen = test.skill().rating.points;
    test.keys("R").solve();
    assert!(
        risen > crate::model::Rating::default().points
            && fallen < risen
            && test.skill().rating.points == fallen
    );
    test.keys("Esc Right Right");
    for (gap, keys) in [(10 * MINUTE, "Tab"), (20 * 60 * MINUTE, "Tab"), (68 * 60 * MINUTE, "Left")]
    {
        assert_eq!(test.wait(gap - MINUTE).keys("Enter").solve().keys("Esc").skill().pile.len(), 1);
        assert!(test.wait(MINUTE).keys("Enter").is_at::<ExerciseScreen>());
        test.keys(keys);
    }
    assert!(test.solve().skill().pile.is_empty());
}

#[test]
fn puzzles_follow_the_rating() {
    let mut test = TestApp::learning("tetris");
    let set = GameId::known("tetris").any().teacher().puzzles();
    let hardest = |test: &TestApp| {
        set.iter().filter(|it| test.skill().tried.contains(&it.task.id())).map(|it| it.rating).max()
    };
    let first = hardest(test.keys("Down Down Down Down Enter").solve()).unwrap();
    (0..12).for_each(|_| _ = test.keys("Enter").solve());
    assert!(test.skill().tried.len() == 13 && hardest(&test).unwrap() > first + 400);
}

#[test]
fn a_rush_ends_after_three_minutes_and_keeps_its_best() {
    let mut test = TestApp::learning("gomoku");
    test.keys("Down Down Down Right Enter").wait(9 * MINUTE);
    (0..4).for_each(|_| _ = test.solve().wait(100));
    test.wait(3 * MINUTE).click(19, 11).wait(3000);
    assert_eq!((test.skill().best_rush, test.attempt().standing().slips), (4, 0));
}

#[test]
fn any_task_is_set_up_or_refused_without_a_panic() {
    let mut random = crate::model::Random::new(1);
    for game in GameId::all().map(GameId::any) {
        let stages = game.teacher().lessons().iter().flat_map(|file| file.read().stages);
        for task in stages.map(|stage| stage.task).flat_map(|task| vec![task; 20]) {
            let mut texts = [task.start, task.goal].map(|text| text.chars().collect::<Vec<_>>());
            let text = &mut texts[usize::from(random.below(4) == 0)];
            let at = random.below(text.len());
            text.splice(
                at..=at,
                random.pick(&["", "0", "99", "/", " ", "é", "F", "z", ".", "*", "X"]).chars(),
            );
            let [start, goal] = texts.map(String::from_iter);
            if let Some(attempt) =
                game.teacher().attempt(&crate::model::Task { start, goal }, &*game.default_setup())
            {
                glance(|painter| attempt.draw(painter, AppContext::NONE, Briefing::NONE));
            }
        }
    }
}

pub fn screens(golden: &mut GoldenFrames) {
    for game in GameId::all() {
        let (mut test, name) = (TestApp::learning(game.name()), game.name());
        test.keys("Enter").shot(golden, &format!("lesson-{name}")).keys("H H").glance();
        while test.skill().stars.len() < 2 {
            test.solve().glance().keys("Enter").glance();
        }
        test.keys("Esc").shot(golden, &format!("learn-{name}"));
        for puzzle in game.any().teacher().puzzles().iter().filter_map(Puzzle::theme_name) {
            glance(|painter| _ = painter.width(puzzle));
        }
    }
    TestApp::learning("mines").keys("Enter").solve().keys("Enter Esc").shot(golden, "learn-begun");
    let mut test = TestApp::learning("tetris");
    test.keys("Down Down Down Enter")
        .shot(golden, "lesson-opener")
        .keys("Space")
        .wait(1000)
        .shot(golden, "lesson-slip");
    let mut test = TestApp::learning("mines");
    test.keys("Right Right Enter").solve().keys("Enter").solve().keys("Enter").glance();
    glance(|painter| _ = painter.width(Text("learn.be-quicker")));

    let mut test = TestApp::learning("gomoku");
    test.keys("Down Down Down")
        .glance()
        .keys("Enter")
        .glance()
        .solve()
        .shot(golden, "puzzle-solved");
    test.keys("Enter")
        .click(19, 11)
        .wait(1000)
        .shot(golden, "puzzle-slip")
        .keys("Esc Right")
        .glance();
    for solved in [1, 0] {
        test.keys("Enter").glance();
        (0..solved).for_each(|_| _ = test.solve().wait(100).glance());
        (0..3).for_each(|_| _ = test.click(229, 221).wait(1500).glance());
    }
    test.shot(golden, "rush-over").keys("Esc Right").glance().keys("Enter").glance().keys("Esc");
    TestApp::learning("snake").keys("Down Down Down Down Enter").glance();
    TestApp::learning("mines")
        .keys("Down Down Right Right Right Right Enter")
        .click(140, 88)
        .wait(1000)
        .shot(golden, "lesson-unlucky");
    test.wait(10 * MINUTE)
        .glance()
        .keys("Enter")
        .glance()
        .keys("H")
        .solve()
        .glance()
        .keys("Enter")
        .solve()
        .glance();

    let mut test = TestApp::launch("tetris");
    test.keys(&["Space"; 14].join(" ")).wait(2000).is_slow = true;
    test.keys("L").glance().is_slow = false;
    assert!(test.settle().wait(10).shot(golden, "second-try").is_at::<ExerciseScreen>());
    let skipped = (1..=3).find(|_| test.keys("Tab").is_at::<GameScreen>());
    assert_eq!(skipped, Some(test.skill().pile.len()));
    let mut test = TestApp::launch("mines size=5x5 mines=1");
    test.keys("Space").wait(2000).keys("L").wait(10).glance();

    let (mut stored, game) = (Stored::default(), GameId::default());
    let feat = Feat::Missed(Puzzle::new("", 0, "nonsense", String::new()));
    stored.learning.apply(&Change { game, date: Date::default(), feat });
    TestApp::new(stored, Launch::Learn(game))
        .wait(10 * MINUTE)
        .keys("Down Down Down Right Right Enter")
        .glance();
}
