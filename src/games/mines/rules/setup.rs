//! The board's size, its mines, and how a game begins.

use serde::{Deserialize, Serialize};

use crate::model::{Extent, Side, Strength, Switch};

/// The largest board that the screen shows whole. Files may hold larger ones.
pub const LARGEST: Extent = Extent::new(30, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
}

/// What is promised of the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Start {
    /// Its neighbours are safe too, if the mines leave room.
    Opening,
    Safe,
    /// An opening from which logic alone finishes the board.
    NoGuess,
    /// An opening at a cell that the seed chooses, wherever the click falls, so that the seed alone names the board.
    Seeded,
}

pub const TOP_HUNTER: u8 = 3;

/// Two sides take turns to look for the mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HuntSetup {
    /// Of the second side, where that is the coach.
    pub level: Strength,
    pub has_two_people: bool,
    /// How the coach plays the first side.
    pub coach: Strength,
    pub first: Side,
}

impl Default for HuntSetup {
    fn default() -> Self {
        Self {
            level: Strength(2),
            has_two_people: false,
            coach: Strength(TOP_HUNTER),
            first: Side::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesSetup {
    pub hunt: Option<HuntSetup>,
    pub extent: Extent,
    pub mines: u16,
    pub start: Start,
    pub left_chord: Switch,
    pub question_marks: Switch,
}

impl Default for MinesSetup {
    fn default() -> Self {
        let (left_chord, question_marks) = (Switch::Off, Switch::Off);
        Self {
            hunt: None,
            extent: Extent::new(9, 9),
            mines: 10,
            start: Start::Opening,
            left_chord,
            question_marks,
        }
    }
}

impl MinesSetup {
    pub fn at_level(self, level: Level) -> Self {
        match level {
            Level::Beginner => Self { extent: Extent::new(9, 9), mines: 10, ..self },
            Level::Intermediate => Self { extent: Extent::new(16, 16), mines: 40, ..self },
            Level::Expert => Self { extent: Extent::new(30, 16), mines: 99, ..self },
        }
    }

    /// A hunt needs many mines, and an odd number leaves no draw.
    pub fn hunting(self, hunts: bool) -> Self {
        match hunts {
            _ if hunts == self.hunt.is_some() => self,
            true => Self {
                hunt: Some(HuntSetup::default()),
                extent: Extent::new(16, 16),
                mines: 51,
                start: Start::Opening,
                ..self
            },
            false => Self { hunt: None, ..self.at_level(Level::Beginner) },
        }
    }

    /// That of the coach, if it is the opponent.
    pub fn hunter(self) -> Option<Strength> {
        self.hunt.filter(|hunt| !hunt.has_two_people).map(|hunt| hunt.level)
    }

    pub fn has_two_people(self) -> bool {
        self.hunt.is_some_and(|hunt| hunt.has_two_people)
    }

    pub fn level(self) -> Option<Level> {
        [Level::Beginner, Level::Intermediate, Level::Expert]
            .into_iter()
            .find(|&level| self.at_level(level) == self)
    }

    /// The most mines that a new game can have.
    pub fn most_mines(self) -> u16 {
        match self.start {
            Start::NoGuess => most_no_guess_mines(self.extent),
            Start::Opening | Start::Safe | Start::Seeded => (self.extent.area() - 1) as u16,
        }
    }

    /// Brings a setup that the menu has changed back within bounds.
    pub fn settle(&mut self) {
        self.extent.width = self.extent.width.clamp(5, LARGEST.width);
        self.extent.height = self.extent.height.clamp(5, LARGEST.height);
        self.mines = self.mines.clamp(1, self.most_mines());
    }
}

/// Up to this density a no-guess board is dealt quickly, wherever the first click falls.
pub fn most_no_guess_mines(extent: Extent) -> u16 {
    match extent.width.min(extent.height) {
        ..5 => 0,
        _ => ((extent.area() - 9) * 30 / 100) as u16,
    }
}
