//! A lesson's stages, and then the next lesson's.

use super::series::{Manner, Series};
use crate::app::state::{Bookmark, State};
use crate::app::store::learning::Feat;
use crate::model::{Lesson, LessonFile, Stars, Task};
use crate::play::{Briefing, Standing};
use crate::sound::Cue;
use crate::text::{Text, Words};

pub struct LessonSeries {
    /// From the present one on.
    files: &'static [LessonFile],
    lesson: Lesson,
    stage: usize,
    /// Slips and hints.
    faults: u32,
    stars: Option<Stars>,
}

impl LessonSeries {
    pub fn new(files: &'static [LessonFile], state: &State) -> Self {
        let Bookmark { stage, faults, .. } = state.bookmark(files[0].name);
        Self { files, lesson: files[0].read(), stage, faults, stars: None }
    }
}

impl Series for LessonSeries {
    fn task(&self) -> &Task {
        &self.lesson.stages[self.stage].task
    }

    fn note(&mut self, standing: Standing, state: &mut State) {
        let Some(most) = standing.stars else { return };
        self.faults += standing.slips + standing.hints;
        let (lesson, stage) = (self.files[0].name, self.stage + 1);
        let is_complete = stage == self.lesson.stages.len();
        state.bookmarks[state.game.index()] =
            (!is_complete).then_some(Bookmark { lesson, stage, faults: self.faults });
        if is_complete {
            let stars = most.min(match self.faults {
                0 => Stars::Three,
                1..=2 => Stars::Two,
                _ => Stars::One,
            });
            self.stars = Some(stars);
            state.out.cues.extend((stars == Stars::Three).then_some(Cue::RECORD));
            state.note(Feat::Lesson { name: lesson, stars });
        }
    }

    fn advance(&mut self, state: &mut State) -> bool {
        match self.stars {
            None => self.stage += 1,
            Some(_) if self.files.len() == 1 => return false,
            Some(_) => *self = Self::new(&self.files[1..], state),
        }
        true
    }

    fn manner(&self) -> Manner {
        Manner::InOrder
    }

    fn brief(&self, state: &State, is_solved: bool, show: &mut dyn FnMut(Briefing)) {
        let (stage, count) = (&self.lesson.stages[self.stage], self.lesson.stages.len());
        let words: &dyn Words = match (self.stars, &stage.says) {
            (Some(Stars::Three), _) => &Text("learn.flawless"),
            (Some(_), _) if self.faults == 0 => &Text("learn.be-quicker"),
            (Some(_), _) => &Text("learn.be-cleaner"),
            (None, Some(words)) => words,
            (None, None) => &Text("learn.practice"),
        };
        let is_named = |legend: &crate::play::Legend| {
            stage.keys.iter().any(|name| name == legend.controls[0].name)
        };
        let keys: Vec<_> = state
            .game
            .any()
            .legends()
            .iter()
            .copied()
            .filter(|it| !is_solved && is_named(it))
            .collect();
        let progress = format_args!("{} / {count}", self.stage + 1);
        show(Briefing {
            title: &self.lesson.title,
            progress: if count > 1 { &progress } else { &"" },
            words,
            outcome: self.stars.map(|_| &Text("learn.complete") as _),
            stars: self.stars,
            keys: &keys,
            ..Briefing::NONE
        });
    }
}
