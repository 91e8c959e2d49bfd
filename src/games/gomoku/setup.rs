//! The rule, the board, and who plays which colour.

use super::rules::{Rule, Stone};
use crate::engine::grid::Extent;
use crate::engine::rules::Side;
use crate::engine::setup::{Setup, SetupOption, choice_option, number_option};
use crate::text::Text;

pub const TOP_LEVEL: u8 = 2;
pub const SIZES: std::ops::RangeInclusive<u8> = 9..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Players {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GomokuSetup {
    pub rule: Rule,
    pub size: u8,
    pub level: u8,
    pub side: Stone,
    pub players: Players,
}

impl Default for GomokuSetup {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            size: 15,
            level: 1,
            side: Stone::Black,
            players: Players::One,
        }
    }
}

impl GomokuSetup {
    pub fn extent(&self) -> Extent {
        Extent::new(self.size, self.size)
    }

    pub fn has_computer(&self) -> bool {
        self.players == Players::One
    }

    pub fn owner(&self, stone: Stone) -> Side {
        if self.has_computer() && stone != self.side { Side::Opponent } else { Side::Player }
    }
}

impl Setup for GomokuSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        choice_option!(rule, "rule", Text("gomoku.rule"), "freestyle, standard, renju or caro"),
        number_option!(
            level, 0..=TOP_LEVEL, by 1, "level", Text("setup.level"),
            "The opponent: 0 plays at random, 1 wins and blocks, 2 also looks ahead",
            if Self::has_computer
        ),
        number_option!(size, SIZES, by 1, "size", Text("setup.size"), "The board's side, 9 to 20"),
        choice_option!(side, "side", Text("gomoku.side"), "black or white", if Self::has_computer),
        choice_option!(players, "players", Text("setup.players"), "1, or 2 at one mouse"),
    ];
}
