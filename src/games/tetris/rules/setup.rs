//! The mode, its options, and the player's handling.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::model::{Millis, Switch};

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
    pub endless: Switch,
    pub dig_rows: u8,
    pub gravity: Switch,
    pub retry_faults: Switch,
    pub piece_cap: Option<u32>,
    pub handling: Handling,
    /// Whether Classic has the NES's first fall and its first rise from levels 26 to 29.
    pub nes_timing: Switch,
}

impl Default for TetrisSetup {
    fn default() -> Self {
        Self {
            mode: Mode::Marathon,
            level: None,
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

    /// The opponent's board does not take the player's handling.
    pub fn for_bot(&self) -> Self {
        Self { handling: Handling::default(), ..*self }
    }

    pub fn levels(&self) -> Option<RangeInclusive<u8>> {
        match self.mode {
            Mode::Marathon => Some(1..=20),
            Mode::Classic => Some(0..=29),
            Mode::Versus => Some(1..=5),
            _ => None,
        }
    }

    /// The level to start at or, in Versus, the bot's.
    pub fn level(&self) -> u8 {
        self.level.unwrap_or(match self.mode {
            Mode::Classic => 0,
            Mode::Versus => 2,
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
