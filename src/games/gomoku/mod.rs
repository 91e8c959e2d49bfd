//! Gomoku.

mod bot;
mod coach;
mod formats;
mod gomocup;
mod rules;
#[cfg(test)]
pub mod screens;
mod setup;
mod view;
pub mod workloads;

pub use rules::Gomoku;

use crate::engine::format::Format;
use crate::engine::rival::Protocol;
use crate::engine::series::Openings;
use crate::engine::{Game, Marquee};
use crate::text::Text;

impl Game for Gomoku {
    type View = view::GomokuView;
    type Coach = coach::GomokuCoach;
    const FORMATS: &'static [Format<Self>] = formats::FORMATS;
    const PROTOCOL: Option<Protocol<Self>> = Some(gomocup::PROTOCOL);
    const OPENINGS: Option<Openings<Self>> = Some(coach::openings::OPENINGS);
    const MARQUEE: Marquee = Marquee {
        name: "gomoku",
        about: "Gomoku: five in a row, under four sets of rules",
        title: Text("gomoku.title"),
        blurb: Text("gomoku.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::engine::conformance::check::<Gomoku>();
}
