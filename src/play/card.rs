//! The ways to play a game, as its page of cards shows them.

use super::Marks;
use crate::gfx::{Rect, Size, Sprite};
use crate::model::{Assignment, assignments};
use crate::text::Text;
use crate::ui::{Art, Painter};

#[derive(Clone, Copy)]
pub struct Card {
    pub name: Text,
    pub about: Text,
    /// How it differs from the default setup.
    pub setup: &'static str,
    pub picture: Picture,
    pub marks: Marks,
}

#[derive(Clone, Copy)]
pub enum Picture {
    /// In signs that the game's view knows.
    Scene(&'static str),
    /// An opponent: a sheet of portraits, weakest first, and its place there.
    Portrait(&'static Art, u8),
}

impl Card {
    pub const fn scene(
        name: &'static str,
        about: &'static str,
        setup: &'static str,
        scene: &'static str,
    ) -> Self {
        Self {
            name: Text(name),
            about: Text(about),
            setup,
            picture: Picture::Scene(scene),
            marks: Marks::None,
        }
    }

    /// With the scores that its medals take.
    pub const fn marked(self, scores: [u32; 4]) -> Self {
        Self { marks: Marks::Scores(scores), ..self }
    }

    pub const fn for_wins(self) -> Self {
        Self { marks: Marks::Wins, ..self }
    }

    pub fn assignments(&self) -> impl Iterator<Item = Assignment<'static>> {
        assignments(self.setup).into_iter()
    }

    pub fn portrait(&self, painter: &Painter) -> Option<Sprite<'static>> {
        let Picture::Portrait(art, place) = self.picture else { return None };
        Some(painter.sheet(art).cell(Size::new(32, 32), place.into(), 0))
    }

    pub fn draw_portrait(&self, painter: &mut Painter, area: Rect) {
        if let Some(portrait) = self.portrait(painter) {
            painter.canvas.masked(area.centred(32, 32).corner(), portrait);
        }
    }

    /// The opponents from the one that a setup's `line` has on, whatever its other options are.
    pub fn opponents_from(
        cards: &'static [Self],
        line: &str,
    ) -> impl Iterator<Item = &'static Self> {
        let is_current =
            |card: &&Self| card.setup.split(' ').all(|part| line.split(' ').any(|it| it == part));
        let opponents = cards.iter().filter(|card| matches!(card.picture, Picture::Portrait(..)));
        opponents.skip_while(move |card| !is_current(card))
    }
}

/// The card of the opponent whose texts are `opponent.NAME` and `character.NAME`.
macro_rules! opponent {
    ($name:literal, $setup:literal, $art:expr, $place:literal) => {
        $crate::play::Card {
            name: $crate::text::Text(concat!("opponent.", $name)),
            about: $crate::text::Text(concat!("character.", $name)),
            setup: $setup,
            picture: $crate::play::Picture::Portrait($art, $place),
            marks: $crate::play::Marks::Wins,
        }
    };
}

pub(crate) use opponent;
