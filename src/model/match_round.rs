//! A round's place in its match, which its replay carries.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{Outcome, ParseError, Side, Strength};

pub const MOST_WINS: u8 = 99;
/// In characters.
pub const LONGEST_NAME: usize = 12;

/// A replay's lines have no letter case, so capitals are escaped too.
const ESCAPED: &AsciiSet = &{
    let (mut set, mut letter) = (NON_ALPHANUMERIC.add(b'A'), b'A');
    while letter < b'Z' {
        letter += 1;
        set = set.add(letter);
    }
    set
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Seat {
    Person(String),
    Coach(Strength),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRound {
    /// By [`Side`], as are the wins.
    pub seats: [Seat; 2],
    pub first_to: u8,
    /// From 1.
    pub number: u32,
    /// Before this round.
    pub wins: [u8; 2],
}

impl Seat {
    /// Whatever the letter case of a name.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Person(own), Self::Person(other)) => own.to_lowercase() == other.to_lowercase(),
            _ => self == other,
        }
    }
}

impl MatchRound {
    pub fn first(seats: [Seat; 2], first_to: u8) -> Self {
        Self { seats, first_to, number: 1, wins: [0; 2] }
    }

    pub fn wins_after(&self, outcome: Option<Outcome>) -> [u8; 2] {
        Side::BOTH
            .map(|side| self.wins[side as usize] + u8::from(outcome == Some(Outcome::Won(side))))
    }

    /// Of the match, if this outcome decides it.
    pub fn winner(&self, outcome: Option<Outcome>) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wins_after(outcome)[side as usize] >= self.first_to)
    }

    /// After the deciding round, the first of a rematch.
    pub fn next(&self, outcome: Option<Outcome>) -> Self {
        match self.winner(outcome) {
            Some(_) => Self::first(self.seats.clone(), self.first_to),
            None => Self {
                number: self.number.saturating_add(1),
                wins: self.wins_after(outcome),
                ..self.clone()
            },
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person(name) => utf8_percent_encode(name, ESCAPED).fmt(f),
            Self::Coach(Strength(level)) => write!(f, "coach:{level}"),
        }
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(level) = text.strip_prefix("coach:") {
            return Ok(Self::Coach(Strength(level.parse()?)));
        }
        let name = percent_decode_str(text).decode_utf8().map_err(|_| ParseError)?;
        let is_fit =
            (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
        is_fit.then(|| Self::Person(name.into())).ok_or(ParseError)
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        seat.to_string()
    }
}

impl TryFrom<String> for Seat {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "expected a name or a coach's level")
    }
}

impl fmt::Display for MatchRound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seats: [left, right], first_to, number, wins: [won, lost] } = self;
        write!(f, "first-to={first_to} round={number} wins={won}-{lost} left={left} right={right}")
    }
}

impl FromStr for MatchRound {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = text.split(' ');
        let mut value = |name| words.next().and_then(|it| it.strip_prefix(name)).ok_or(ParseError);
        let (first_to, number) = (value("first-to=")?.parse()?, value("round=")?.parse()?);
        let (won, lost) = value("wins=")?.split_once('-').ok_or(ParseError)?;
        let (wins, seats) =
            ([won.parse()?, lost.parse()?], [value("left=")?.parse()?, value("right=")?.parse()?]);
        let is_open = first_to <= MOST_WINS && number > 0 && wins.iter().all(|&won| won < first_to);
        (is_open && words.next().is_none())
            .then_some(Self { seats, first_to, number, wins })
            .ok_or(ParseError)
    }
}

#[test]
fn any_name_survives_a_line_in_lower_case_and_a_decided_match_is_refused() {
    for name in ["Ann", "coach:3", "李 #1 %41", "Đức=ơ"] {
        let round = MatchRound::first([Seat::Person(name.into()), Seat::Coach(Strength(3))], 2);
        assert_eq!(round.to_string().to_ascii_lowercase().parse().ok(), Some(round));
    }
    let line =
        |wins| format!("first-to=2 round=3 wins={wins} left=a right=b").parse::<MatchRound>();
    assert!(line("1-1").is_ok() && line("2-0").is_err() && line("0-255").is_err());
}
