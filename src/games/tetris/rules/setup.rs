//! The mode, its options, and the player's handling.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::model::{Millis, Side, Strength, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Classic,
    Practice,
    Versus,
}

/// In Versus, one side sends only a share of its garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
pub enum Handicap {
    #[strum(serialize = "left-25")]
    Left25,
    #[strum(serialize = "left-50")]
    Left50,
    #[strum(serialize = "left-75")]
    Left75,
    #[strum(serialize = "off")]
    Off,
    #[strum(serialize = "right-75")]
    Right75,
    #[strum(serialize = "right-50")]
    Right50,
    #[strum(serialize = "right-25")]
    Right25,
}

impl Handicap {
    pub fn quarters(self, side: Side) -> u32 {
        let from_own_end =
            if side == Side::First { self as u32 } else { Self::Right25 as u32 - self as u32 };
        (from_own_end + 1).min(4)
    }
}

/// Each is the [`Strength`] of its place, from 1. The whole ones up to 5 are frozen, for the records' sake.
pub const BOT_LEVELS: [&str; 12] =
    ["0.5", "1", "1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5", "6", "7"];
/// Level 5, whose search is the coach's own.
pub const USUAL_BEST: Strength = Strength(10);

pub fn bot_named(level: &str) -> Option<Strength> {
    BOT_LEVELS.iter().position(|&it| it == level).map(|place| Strength(place as u8 + 1))
}

/// In milliseconds, but for the factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub das: u16,
    /// 0 goes straight to the wall.
    pub arr: u16,
    /// Times gravity. `None` goes straight to the floor.
    pub soft_drop: Option<u8>,
    pub das_cut: u16,
    pub das_cancel: Switch,
    pub initial: Switch,
    pub drop_guard: u16,
}

impl Default for Handling {
    fn default() -> Self {
        let (das_cancel, initial) = (Switch::Off, Switch::On);
        Self {
            das: 167,
            arr: 33,
            soft_drop: Some(20),
            das_cut: 0,
            das_cancel,
            initial,
            drop_guard: 100,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TetrisSetup {
    pub mode: Mode,
    /// `None` is the mode's own default.
    pub level: Option<u8>,
    /// In Versus, where it takes the place of `level`.
    pub bot: Option<Strength>,
    /// How the coach plays the first side, if not as well as it can.
    pub coach: Option<Strength>,
    pub has_two_people: bool,
    pub handicap: Handicap,
    pub endless: Switch,
    pub dig_rows: u8,
    pub gravity: Switch,
    pub retry_faults: Switch,
    pub piece_cap: Option<u32>,
    pub handling: Handling,
    pub second_handling: Handling,
    /// Whether Classic has the NES's first fall and its first rise from levels 26 to 29.
    pub nes_timing: Switch,
}

impl Default for TetrisSetup {
    fn default() -> Self {
        Self {
            mode: Mode::Marathon,
            level: None,
            bot: None,
            coach: None,
            has_two_people: false,
            handicap: Handicap::Off,
            second_handling: Handling::default(),
            endless: Switch::Off,
            dig_rows: 10,
            gravity: Switch::Off,
            retry_faults: Switch::Off,
            piece_cap: None,
            handling: Handling::default(),
            nes_timing: Switch::Off,
        }
    }
}

const ULTRA_TIME: Millis = 120_000;

impl TetrisSetup {
    pub fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// For the second board.
    pub fn for_second(&self) -> Self {
        Self {
            handling: if self.has_two_people { self.second_handling } else { Handling::default() },
            ..*self
        }
    }

    /// The bot of Versus, or else the one whose pace the coach keeps.
    pub fn bot(&self) -> Strength {
        if self.has_bot() { self.bot.unwrap_or(Strength(4)) } else { USUAL_BEST }
    }

    pub fn has_bot(&self) -> bool {
        self.is(Mode::Versus) && !self.has_two_people
    }

    pub fn levels(&self) -> Option<RangeInclusive<u8>> {
        match self.mode {
            Mode::Marathon => Some(1..=20),
            Mode::Classic => Some(0..=29),

            _ => None,
        }
    }

    /// The level to start at.
    pub fn level(&self) -> u8 {
        self.level.unwrap_or(match self.mode {
            Mode::Classic => 0,

            _ => 1,
        })
    }

    pub fn goal_lines(&self) -> Option<u32> {
        match self.mode {
            Mode::Marathon if self.endless == Switch::Off => Some(150),
            Mode::Sprint => Some(40),
            _ => None,
        }
    }

    pub fn time_limit(&self) -> Option<Millis> {
        (self.mode == Mode::Ultra).then_some(ULTRA_TIME)
    }

    pub fn is(&self, mode: Mode) -> bool {
        self.mode == mode
    }
}
