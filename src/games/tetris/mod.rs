//! Tetris.

mod bot;
mod coach;
mod fumen;
mod rules;
#[cfg(test)]
pub mod screens;
mod setup;
mod tbp;
mod view;
pub mod workloads;

pub use rules::Tetris;

use crate::engine::format::Format;
use crate::engine::rival::Protocol;
use crate::engine::{Game, Marquee};
use crate::text::Text;

impl Game for Tetris {
    type View = view::TetrisView;
    type Coach = coach::TetrisCoach;
    const FORMATS: &'static [Format<Self>] = &[fumen::format::FORMAT];
    const PROTOCOL: Option<Protocol<Self>> = Some(tbp::PROTOCOL);
    const MARQUEE: Marquee = Marquee {
        name: "tetris",
        about: "Tetris: fill rows with falling pieces, in seven modes",
        title: Text("tetris.title"),
        blurb: Text("tetris.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::engine::conformance::check::<Tetris>();
}
