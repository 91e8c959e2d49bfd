//! Minesweeper.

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
pub mod workloads;

pub use rules::Minesweeper;
use rules::{Action, MinesSetup};
use solver::no_guess_layout;

use crate::model::{Budget, Format, Study};
use crate::play::{Game, GameInfo, StudyKit};
use crate::sound::Tune;
use crate::text::Text;

impl Game for Minesweeper {
    type View = view::MinesView;
    type Coach = coach::MinesCoach;
    type Goal = lessons::MinesGoal;
    const FORMATS: &'static [Format<Self>] = formats::FORMATS;
    const STUDY: StudyKit = study::KIT;
    const INFO: GameInfo = GameInfo {
        name: "mines",
        about: "Minesweeper: open every cell that hides no mine",
        title: Text("mines.title"),
        blurb: Text("mines.blurb"),
        daily: Text("mines.daily"),
        emblem: &view::EMBLEM,
        tune: Tune(include_str!("../../../assets/music/mines.txt")),
        is_quiet: true,
    };

    fn study(&self) -> Option<Study> {
        formats::drawing::Drawing::of(self).study()
    }

    fn counts_wins(setup: &MinesSetup) -> bool {
        !setup.has_two_people()
    }

    fn deal(&self, action: &Action, budget: &Budget) -> Option<Action> {
        let (MinesSetup { extent, mines, .. }, (first, mut random)) =
            (self.setup, self.first_click(action)?);
        no_guess_layout(extent, mines.into(), first, &mut random, budget).map(Action::Lay)
    }
}

#[test]
fn conforms() {
    crate::play::conformance::check::<Minesweeper>();
}
