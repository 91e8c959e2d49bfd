//! Puzzles near the player's rating, without end.

use super::series::Series;
use crate::app::state::State;
use crate::app::store::learning::{Feat, Skill};
use crate::model::{Order, Puzzle, Random, Task};
use crate::play::Briefing;
use crate::text::Text;

/// Puzzles are taken from this far below the rating, so that most are solved.
const EASING: i64 = 100;
const NEAREST: usize = 40;

pub struct RatedSeries {
    set: Vec<Puzzle>,
    puzzle: Puzzle,
    /// The rating before its last change.
    rating: i64,
}

/// It depends only on what has been tried, so leaving the page is no way round a hard one.
fn pick(set: &[Puzzle], skill: &Skill, draw: u64) -> Puzzle {
    // While the rating is still a guess, it is better to begin gently.
    let aim = skill.rating.shown() - EASING - (skill.rating.deviation as i64 - 150).max(0) * 3 / 2;
    let mut near: Vec<_> = set.iter().collect();
    near.order_by_key(|it| (skill.tried.contains(&it.task.id()), aim.abs_diff(it.rating.into())));
    let untried =
        near.iter().take(NEAREST).filter(|it| !skill.tried.contains(&it.task.id())).count();
    let (count, seed) =
        if untried == 0 { (NEAREST, draw) } else { (untried, skill.tried.len() as u64) };
    Random::new(seed).pick(&near[..count]).clone()
}

impl RatedSeries {
    pub fn new(set: Vec<Puzzle>, state: &State) -> Self {
        let skill = state.learning.of(state.game);
        Self { puzzle: pick(&set, skill, state.now), rating: skill.rating.shown(), set }
    }
}

impl Series for RatedSeries {
    fn task(&self) -> &Task {
        &self.puzzle.task
    }

    fn tried(&mut self, is_solved: bool, state: &mut State) {
        self.rating = state.learning.of(state.game).rating.shown();
        state.note(Feat::Tried { puzzle: self.puzzle.clone(), is_solved });
        if !is_solved {
            state.note(Feat::Missed(self.puzzle.clone()));
        }
    }

    fn advance(&mut self, state: &mut State) -> bool {
        *self = Self { rating: self.rating, ..Self::new(std::mem::take(&mut self.set), state) };
        true
    }

    fn brief(&self, state: &State, is_solved: bool, show: &mut dyn FnMut(Briefing)) {
        let rating = state.learning.of(state.game).rating.shown();
        let (changed, plain) =
            (format_args!("{rating} ({:+})", rating - self.rating), format_args!("{rating}"));
        let theme = self.puzzle.theme_name().unwrap_or(Text("learn.puzzles"));
        let skill = state.learning.of(state.game);
        let is_new = skill.stars.is_empty() && skill.tried.is_empty();
        let (about, asked) = (
            Text("learn.theme-was"),
            Text(if is_new { "learn.lessons-first" } else { "learn.difficulty" }),
        );
        show(Briefing {
            title: &Text("learn.puzzles"),
            progress: &Text("learn.you").with(&[if rating == self.rating {
                &plain
            } else {
                &changed
            }]),
            words: &if is_solved { about } else { asked }
                .with(&[&u32::from(self.puzzle.rating), &theme]),
            ..Briefing::NONE
        });
    }
}
