//! A game's lessons and puzzles, with its type hidden.

use std::marker::PhantomData;
use std::sync::Arc;

use super::{AnyAttempt, AnyReplay, AnySetup, Attempt, Game};
use crate::model::{
    Facts, Goal, LessonFile, Options, Puzzle, Task, VerifiedReplay, never_on_a_page,
};

pub trait AnyTeacher {
    fn lessons(&self) -> &'static [LessonFile];
    /// The easiest first.
    fn puzzles(&self) -> Vec<Puzzle>;
    /// With the preferences of `own`, such as the handling.
    fn attempt(&self, task: &Task, own: &dyn AnySetup) -> Option<Box<dyn AnyAttempt>>;
    /// The play that leads to its start.
    fn start(&self, task: &Task) -> Option<Arc<dyn AnyReplay>>;
    /// The keys of `puzzles --json`.
    fn facts(&self, puzzle: &Puzzle) -> Option<Facts>;
}

pub struct TeacherOf<G>(pub PhantomData<G>);

impl<G: Game> AnyTeacher for TeacherOf<G> {
    fn lessons(&self) -> &'static [LessonFile] {
        G::Goal::LESSONS
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        Puzzle::read_set(&G::Goal::PUZZLES()).collect()
    }

    fn attempt(&self, task: &Task, own: &dyn AnySetup) -> Option<Box<dyn AnyAttempt>> {
        Some(Box::new(Attempt::<G>::new(task, &own.line(Options::Preferences))?))
    }

    fn start(&self, task: &Task) -> Option<Arc<dyn AnyReplay>> {
        Some(Arc::new(VerifiedReplay::new(G::Goal::read(task)?.0).ok()?))
    }

    fn facts(&self, Puzzle { task, theme, rating }: &Puzzle) -> Option<Facts> {
        never_on_a_page!();
        let (replay, goal) = G::Goal::read(task)?;
        let start = VerifiedReplay::new(replay).ok()?;
        let asked = crate::text::Language::En.say(goal.asks(&start.end));
        let mut all = crate::model::facts(serde_json::json!({
            "id": task.id(), "theme": theme, "rating": rating, "goal": asked, "position": start.encode(None),
        }));
        all.extend(goal.facts(&start.end));
        Some(all)
    }
}
