//! Second tries: at the moments of one game, or at the puzzles of the pile that are due.

use super::series::Series;
use crate::app::state::State;
use crate::app::store::learning::Feat;
use crate::model::{Mark, Moment, Puzzle, Task};
use crate::play::Briefing;
use crate::text::{Text, Words};

pub struct MistakeSeries {
    title: Text,
    puzzles: Vec<Puzzle>,
    /// One for each puzzle of a review.
    marks: Vec<Mark>,
    index: usize,
    is_clean: bool,
    /// They are not due yet, so nothing changes in the pile.
    is_early: bool,
}

impl MistakeSeries {
    pub fn review(moments: Vec<Moment>) -> Self {
        let (puzzles, marks) = moments.into_iter().map(|it| (it.puzzle, it.mark)).unzip();
        Self { title: Text("results.review"), marks, ..Self::pile(puzzles) }
    }

    pub fn rehearsal(puzzles: Vec<Puzzle>) -> Self {
        Self { is_early: true, ..Self::pile(puzzles) }
    }

    pub fn pile(puzzles: Vec<Puzzle>) -> Self {
        Self {
            title: Text("learn.pile"),
            puzzles,
            marks: Vec::new(),
            index: 0,
            is_clean: false,
            is_early: false,
        }
    }
}

impl Series for MistakeSeries {
    fn task(&self) -> &Task {
        &self.puzzles[self.index].task
    }

    fn mark(&self) -> Option<&Mark> {
        self.marks.get(self.index)
    }

    fn tried(&mut self, is_clean: bool, state: &mut State) {
        self.is_clean = is_clean;
        if self.is_early {
            return;
        }
        state.note(if is_clean { Feat::Mastered } else { Feat::Missed }(
            self.puzzles[self.index].clone(),
        ));
    }

    fn advance(&mut self, _: &mut State) -> bool {
        let has_more = self.index + 1 < self.puzzles.len();
        self.index += usize::from(has_more);
        has_more
    }

    fn brief(&self, _: &State, is_solved: bool, show: &mut dyn FnMut(Briefing)) {
        let again = self.mark().map(|mark| [&mark.says as &dyn Words]);
        let again = again.as_ref().map(|says| Text("learn.try-again").with(says));
        let words: &dyn Words = match (is_solved, &again) {
            _ if self.is_early => &Text("learn.early"),
            (true, _) if self.is_clean => &Text("learn.mastered"),
            (true, _) => &Text("learn.comes-back"),
            (false, Some(again)) => again,
            (false, None) => &Text("learn.missed-before"),
        };
        let progress = &format_args!("{} / {}", self.index + 1, self.puzzles.len());
        show(Briefing { title: &self.title, progress, words, ..Briefing::NONE });
    }
}
