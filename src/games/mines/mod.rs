//! Minesweeper.

mod coach;
mod formats;
mod options;
mod rules;
#[cfg(test)]
pub mod screens;
mod solver;
mod view;
pub mod workloads;

pub use rules::Minesweeper;

use crate::model::Format;
use crate::play::{Game, GameInfo};
use crate::text::Text;

impl Game for Minesweeper {
    type View = view::MinesView;
    type Coach = coach::MinesCoach;
    const FORMATS: &'static [Format<Self>] = formats::FORMATS;
    const INFO: GameInfo = GameInfo {
        name: "mines",
        about: "Minesweeper: open every cell that hides no mine",
        title: Text("mines.title"),
        blurb: Text("mines.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::play::conformance::check::<Minesweeper>();
}
