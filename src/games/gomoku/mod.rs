//! Gomoku.

mod coach;
mod rules;
#[cfg(test)]
pub mod screens;
mod view;

pub use rules::Gomoku;

use crate::engine::{Game, Marquee};
use crate::text::Text;

impl Game for Gomoku {
    type View = view::GomokuView;
    type Coach = coach::GomokuCoach;
    const MARQUEE: Marquee = Marquee {
        name: "gomoku",
        about: "Gomoku: five in a row against the computer",
        title: Text("gomoku.title"),
        blurb: Text("gomoku.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::engine::conformance::check::<Gomoku>();
}
