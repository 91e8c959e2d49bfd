//! Minesweeper.

mod coach;
mod formats;
mod rules;
#[cfg(test)]
pub mod screens;
mod setup;
mod view;
pub mod workloads;

pub use rules::Minesweeper;

use crate::engine::format::Format;
use crate::engine::{Game, Marquee};
use crate::text::Text;

impl Game for Minesweeper {
    type View = view::MinesView;
    type Coach = coach::MinesCoach;
    const FORMATS: &'static [Format<Self>] = formats::FORMATS;
    const MARQUEE: Marquee = Marquee {
        name: "mines",
        about: "Minesweeper: open every cell that hides no mine",
        title: Text("mines.title"),
        blurb: Text("mines.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::engine::conformance::check::<Minesweeper>();
}
