//! Gomoku.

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

pub use rules::Gomoku;

use crate::model::{Format, Openings, Protocol, Study};
use crate::play::{Game, GameInfo, StudyKit};
use crate::sound::Tune;
use crate::text::Text;

impl Game for Gomoku {
    type View = view::GomokuView;
    type Coach = coach::GomokuCoach;
    type Goal = lessons::GomokuGoal;
    const FORMATS: &'static [Format<Self>] = formats::FORMATS;
    const LIBRARIES: &'static [&'static str] = formats::LIBRARIES;
    const STUDY: StudyKit = study::KIT;
    const PROTOCOL: Option<Protocol<Self>> = Some(protocol::PROTOCOL);
    const OPENINGS: Option<Openings<Self>> = Some(coach::openings::OPENINGS);
    const RESULT_FACTS: &'static [&'static str] = &["rule", "finished", "winner", "stated_result"];
    const INFO: GameInfo = GameInfo {
        name: "gomoku",
        about: "Gomoku: five in a row, under four sets of rules",
        title: Text("gomoku.title"),
        blurb: Text("gomoku.blurb"),
        daily: Text("gomoku.daily"),
        emblem: &view::EMBLEM,
        tune: Tune(include_str!("../../../assets/music/gomoku.txt")),
        is_quiet: true,
    };

    fn study(&self) -> Option<Study> {
        Some(formats::study_of(self))
    }
}

#[test]
fn conforms() {
    crate::play::conformance::check::<Gomoku>();
}
