//! Tetris.

mod career;
mod coach;
mod formats;
mod lessons;
mod options;
mod protocol;
mod rules;
#[cfg(test)]
pub mod screens;
mod sharing;
mod solver;
mod study;
mod view;
pub mod workloads;

pub use rules::Tetris;

use crate::model::{Format, Protocol, Study};
use crate::play::{Game, GameInfo, StudyKit};
use crate::sound::Tune;
use crate::text::Text;

impl Game for Tetris {
    type View = view::TetrisView;
    type Coach = coach::TetrisCoach;
    type Goal = lessons::TetrisGoal;
    const FORMATS: &'static [Format<Self>] = &[formats::FORMAT];
    const PROTOCOL: Option<Protocol<Self>> = Some(protocol::PROTOCOL);
    const STUDY: StudyKit = study::KIT;
    const INFO: GameInfo = GameInfo {
        name: "tetris",
        about: "Tetris: fill rows with falling pieces, in seven modes",
        title: Text("tetris.title"),
        blurb: Text("tetris.blurb"),
        daily: Text("tetris.daily"),
        emblem: &view::EMBLEM,
        tune: Tune(include_str!("../../../assets/music/tetris.txt")),
        is_quiet: false,
    };

    fn study(&self) -> Option<Study> {
        Some(formats::sheet::study_of(self))
    }
}

#[test]
fn conforms() {
    crate::play::conformance::check::<Tetris>();
}
