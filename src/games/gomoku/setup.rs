//! The rule, the board, and who plays which colour.

use super::rules::{Rule, Stone};
use crate::engine::grid::Extent;
use crate::engine::setup::{Flag, Setup, SetupOption, choice_option, number, number_option};
use crate::text::Text;

pub const TOP_LEVEL: u8 = 8;
pub const SIZES: std::ops::RangeInclusive<u8> = 9..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Players {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Free,
    Swap2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GomokuSetup {
    pub rule: Rule,
    pub size: u8,
    pub level: u8,
    /// In swap2, Black lays the first stones.
    pub side: Stone,
    pub opening: Opening,
    /// The level at which the coach plays the player's side.
    pub coach: u8,
    pub players: Players,
}

impl Default for GomokuSetup {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            size: 15,
            level: 3,
            side: Stone::Black,
            opening: Opening::Free,
            coach: TOP_LEVEL,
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
}

impl Setup for GomokuSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        choice_option!(rule, "rule", Text("gomoku.rule"), "freestyle, standard, renju or caro"),
        number_option!(
            level, 0..=TOP_LEVEL, by 1, "level", Text("setup.level"),
            "The opponent, from 0 (random) and 1 (gentle) to 8",
            if Self::has_computer
        ),
        number_option!(size, SIZES, by 1, "size", Text("setup.size"), "The board's side, 9 to 20"),
        choice_option!(side, "side", Text("gomoku.side"), "black or white. In swap2, black lays the first stones", if Self::has_computer),
        choice_option!(
            opening,
            "opening",
            Text("gomoku.opening"),
            "free, or swap2 for an even game"
        ),
        choice_option!(players, "players", Text("setup.players"), "1, or 2 at one mouse"),
        SetupOption::<Self> {
            flag: Flag::new(
                "coach",
                "N",
                "The level at which the coach plays your side, as in autoplay",
            ),
            get: |setup| (setup.coach != TOP_LEVEL).then(|| setup.coach.to_string()),
            set: |setup, text| number(text, 0..=TOP_LEVEL).map(|level| setup.coach = level),
            rows: &[],
        }
        .preference(),
    ];
}
