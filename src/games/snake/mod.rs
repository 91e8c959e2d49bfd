//! Snake.

mod career;
mod coach;
mod formats;
mod lessons;
mod options;
mod rules;
#[cfg(test)]
pub mod screens;
mod sharing;
mod solver;
mod study;
mod view;

pub use rules::Snake;

use crate::model::{Format, Study};
use crate::play::{Game, GameInfo, StudyKit};
use crate::sound::Tune;
use crate::text::Text;

impl Game for Snake {
    type View = view::SnakeView;
    type Coach = coach::SnakeCoach;
    type Goal = lessons::SnakeGoal;
    const FORMATS: &'static [Format<Self>] = &[formats::MAZE];
    const STUDY: StudyKit = study::KIT;
    const INFO: GameInfo = GameInfo {
        name: "snake",
        about: "Snake: eat, grow, and keep clear of the walls and yourself",
        title: Text("snake.title"),
        blurb: Text("snake.blurb"),
        daily: Text("snake.daily"),
        emblem: &view::EMBLEM,
        tune: Tune(include_str!("../../../assets/music/snake.txt")),
        is_quiet: false,
    };

    fn study(&self) -> Option<Study> {
        Some(study::of(&self.setup))
    }
}

#[test]
fn conforms() {
    crate::play::conformance::check::<Snake>();
}
