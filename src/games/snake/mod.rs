//! Snake.

mod coach;
mod maze;
mod rules;
#[cfg(test)]
pub mod screens;
mod setup;
mod view;

pub use rules::Snake;

use crate::engine::{Game, Marquee};
use crate::text::Text;

impl Game for Snake {
    type View = view::SnakeView;
    type Coach = coach::SnakeCoach;
    const MARQUEE: Marquee = Marquee {
        name: "snake",
        about: "Snake: eat, grow, and keep clear of the walls and yourself",
        title: Text("snake.title"),
        blurb: Text("snake.blurb"),
        emblem: &view::EMBLEM,
    };
}

#[test]
fn conforms() {
    crate::engine::conformance::check::<Snake>();
}
