//! Tetris.

mod coach;
mod rules;
#[cfg(test)]
pub mod screens;
mod view;

pub use rules::Tetris;

use crate::engine::{Game, Marquee};
use crate::text::Text;

impl Game for Tetris {
    type View = view::TetrisView;
    type Coach = coach::TetrisCoach;
    const MARQUEE: Marquee = Marquee {
        name: "tetris",
        about: "Tetris: clear 150 lines as the pieces fall faster",
        title: Text("tetris.title"),
        blurb: Text("tetris.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::engine::conformance::check::<Tetris>();
}
