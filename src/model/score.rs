//! What a game is ranked by.

use serde::{Deserialize, Serialize};

use super::Unit;
use crate::text::{Clock, Language, Text, Words};

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Points,
    Time,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub measure: Measure,
    pub value: u64,
}

impl Measure {
    pub fn unit(self) -> Unit {
        if self == Self::Time { Unit::Milliseconds } else { Unit::Whole }
    }

    pub fn beats(self, score: u64, other: u64) -> bool {
        match self {
            Self::Points => score > other,
            Self::Time | Self::Moves => score < other,
        }
    }
}

impl Words for Score {
    fn write(&self, language: Language, out: &mut String) {
        match self.measure {
            Measure::Points => self.value.write(language, out),
            Measure::Time => Clock::exact(self.value).write(language, out),
            Measure::Moves => Text("game.moves").with(&[&self.value]).write(language, out),
        }
    }
}
