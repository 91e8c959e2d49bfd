//! Points and attack for a lock, with back-to-back and combos.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    None,
    Mini,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    pub lines: usize,
    pub spin: Spin,
    pub perfect: bool,
    pub back_to_back: bool,
    /// Clearing locks in a row before this one.
    pub combo: u32,
}

/// What one lock hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// Clearing locks in a row.
    pub combo: u32,
    pub after_difficult: bool,
}

impl Streak {
    #[inline(always)]
    pub fn record(&mut self, lines: usize, spin: Spin, perfect: bool) -> Clear {
        if lines == 0 {
            self.combo = 0;
            return Clear { lines, spin, perfect, back_to_back: false, combo: 0 };
        }
        let difficult = lines == 4 || spin != Spin::None;
        let clear = Clear {
            lines,
            spin,
            perfect,
            back_to_back: difficult && self.after_difficult,
            combo: self.combo,
        };
        *self = Self { combo: self.combo + 1, after_difficult: difficult };
        clear
    }
}

impl Clear {
    /// At level 1.
    pub fn points(self) -> u64 {
        let base = match self.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 1600, 0],
            Spin::Full => [400, 800, 1200, 1600, 0],
        }[self.lines];
        let bonus = match self.lines {
            _ if !self.perfect => 0,
            4 if self.back_to_back => 3200,
            lines => [0, 800, 1200, 1800, 2000][lines],
        };
        base * if self.back_to_back { 3 } else { 2 } / 2 + bonus + 50 * u64::from(self.combo)
    }

    /// The garbage lines that it would send. A perfect clear sends 10 in all.
    #[inline(always)]
    pub fn attack(self) -> u32 {
        const COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        let base =
            if self.spin == Spin::Full { [0, 2, 4, 6, 0] } else { [0, 0, 1, 2, 4] }[self.lines];
        if self.perfect {
            10
        } else {
            base + u32::from(self.back_to_back) + COMBO[self.combo.min(11) as usize]
        }
    }
}
