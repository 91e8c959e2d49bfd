//! How a game is played by two.

use super::{Card, Control, HINT, Key, Legend};
use crate::gfx::Rect;
use crate::model::{Player, Seat, Side, Strength};
use crate::text::{Language, Text, Words};
use crate::ui::{Colour, Painter};

/// Setups are spelt as on a [`Card`].
#[derive(Clone, Copy)]
pub struct Pairing {
    /// What makes a game one for two people, and one against the coach.
    pub people: &'static str,
    pub coach: &'static str,
    /// The weakest first. Each is one [`Strength`] above the last.
    pub opponents: &'static [Card],
    pub weakest: Strength,
    /// Those that the lobby offers.
    pub options: &'static [&'static str],
    /// The rounds of a match take these in turn.
    pub turns: Option<[&'static str; 2]>,
    /// By [`Side`]. With none, the two take turns at the same keys.
    pub keys: Option<[KeySet; 2]>,
    /// Where two take turns under other rules than one plays by.
    pub in_turn: Option<InTurn>,
    pub colours: [Colour; 2],
}

/// One player's half of the keyboard.
#[derive(Clone, Copy)]
pub struct KeySet {
    pub twins: &'static [Twin],
    pub legends: &'static [Legend],
}

#[derive(Clone, Copy)]
pub struct Twin {
    /// What is bound.
    pub key: Control,
    /// What the view is told.
    pub does: Control,
}

impl Twin {
    /// The left player has the usual key for it.
    pub const HINT: Self = Self::of(HINT, "right-hint", &[Key::named(";")], Player::Two);

    pub const fn of(
        does: Control,
        name: &'static str,
        keys: &'static [Key],
        player: Player,
    ) -> Self {
        Self { key: Control { player, ..Control::new(name, does.label, keys).by_place() }, does }
    }
}

/// Of two people who have given none.
pub const NAMELESS: [Text; 2] = [Text("match.first"), Text("match.second")];

#[derive(Clone, Copy)]
pub enum Name<'a> {
    Given(&'a str),
    Fixed(Text),
}

impl Words for Name<'_> {
    fn write(&self, language: Language, out: &mut String) {
        match self {
            Self::Given(name) => out.push_str(name),
            Self::Fixed(text) => text.write(language, out),
        }
    }
}

impl Pairing {
    pub fn opponent(&self, Strength(level): Strength) -> Option<&'static Card> {
        self.opponents.get(usize::from(level.checked_sub(self.weakest.0)?))
    }

    pub fn card(&self, seat: &Seat) -> Option<&'static Card> {
        if let Seat::Coach(strength) = *seat { self.opponent(strength) } else { None }
    }

    pub fn name<'a>(&self, seat: &'a Seat) -> Name<'a> {
        match seat {
            Seat::Person(name) => Name::Given(name),
            Seat::Coach(_) => {
                Name::Fixed(self.card(seat).map_or(Text("match.coach"), |card| card.name))
            }
        }
    }

    /// In the middle of `area`: an opponent's portrait, or else a face in the side's colour.
    pub fn draw_face(&self, painter: &mut Painter, area: Rect, side: Side, card: Option<&Card>) {
        if let Some(card) = card {
            return card.draw_portrait(painter, area);
        }
        let face = area.centred(28, 28);
        painter.disc(face, Colour::Ink);
        painter.disc(face.inset(1, 1), Colour::White);
        painter.disc(face.inset(2, 2), self.colours[side as usize]);
        // Each looks towards the other.
        let glance = 2 - 2 * side as i32;
        for eye in [7, 16].map(|x| face.band(8, 7).column(x, 5)) {
            painter.rounded(eye, Colour::White);
            painter.fill(eye.band(2, 4).column(glance, 3), Colour::Ink);
        }
        for (x, y, w) in [(8, 18, 2), (18, 18, 2), (9, 20, 10)] {
            painter.fill(face.band(y, 2).column(x, w), Colour::Ink);
        }
    }
}

#[derive(Clone, Copy)]
pub struct InTurn {
    pub rule: Text,
    pub legends: &'static [Legend],
}
