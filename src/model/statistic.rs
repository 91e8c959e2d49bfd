//! What is measured of each game for the history and its charts.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Clock, Language, Text, Words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statistic {
    /// In the history and in `stats`, so it never changes.
    pub key: &'static str,
    pub label: Text,
    pub unit: Unit,
    pub role: Role,
    pub weakness: Option<Weakness>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Whole,
    Decimal,
    /// From 0 to 1, shown in percent.
    Share,
    Milliseconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    MoreIsBetter,
    LessIsBetter,
    /// 1 if the game was lost in this way, and else 0.
    Loss,
    /// Games that have it are also charted on their own.
    Apart,
    /// The best score is shown for each of its values.
    Difficulty,
    /// The opponent's rating, from which the player's follows.
    Opponent,
}

/// When a statistic is worth a word from the coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weakness {
    /// A mean that costs the player nothing, and one that costs a great deal.
    pub fine: f64,
    pub bad: f64,
    pub says: Text,
    pub lesson: &'static str,
}

impl Statistic {
    pub const fn new(key: &'static str, label: &'static str, unit: Unit, role: Role) -> Self {
        Self { key, label: Text(label), unit, role, weakness: None }
    }

    pub const fn taught_by(
        self,
        lesson: &'static str,
        [fine, bad]: [f64; 2],
        says: &'static str,
    ) -> Self {
        Self { weakness: Some(Weakness { fine, bad, says: Text(says), lesson }), ..self }
    }
}

/// One game's values, by their statistics' keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures(BTreeMap<String, f64>);

impl Figures {
    /// A value that is no number, such as a rate over no time, is left out.
    pub fn set(&mut self, statistic: Statistic, value: impl Into<f64>) {
        self.0.extend(Some((statistic.key.into(), value.into())).filter(|it| it.1.is_finite()));
    }

    pub fn reaches(&self, statistic: Statistic, least: f64) -> bool {
        self.0.get(statistic.key).is_some_and(|&value| value >= least)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(key, &value)| (key.as_str(), value))
    }
}

#[derive(Clone, Copy)]
pub struct Amount {
    pub unit: Unit,
    pub value: f64,
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (value, millis) = (self.value, self.value as u64);
        match self.unit {
            Unit::Whole => write!(f, "{value:.0}"),
            Unit::Decimal => write!(f, "{value:.*}", if value < 10.0 { 2 } else { 1 }),
            Unit::Share => write!(f, "{:.0}%", 100.0 * value),
            Unit::Milliseconds => write!(f, "{}.{}", Clock::rough(millis), millis / 100 % 10),
        }
    }
}

impl Words for Amount {
    fn write(&self, language: Language, out: &mut String) {
        format_args!("{self}").write(language, out);
    }
}
