//! The setup as flags and menu rows.

use super::rules::{GomokuSetup, SIZES, TOP_LEVEL};
use crate::model::{
    Flag, Setup, SetupOption, choice_option, number, number_option, players_option,
};
use crate::text::Text;

impl Setup for GomokuSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        choice_option!(rule, "rule", Text("gomoku.rule"), "freestyle, standard, renju or caro"),
        number_option!(
            level, 0..=TOP_LEVEL, by 1, "level", Text("setup.level"),
            "The opponent, from 0 (random) and 1 (gentle) to 8",
            if |setup: &Self| setup.has_computer
        ),
        number_option!(size, SIZES, by 1, "size", Text("setup.size"), "The board's side, 9 to 20"),
        choice_option!(side, "side", Text("gomoku.side"), "black or white. In swap2, black lays the first stones", if |setup: &Self| setup.has_computer),
        choice_option!(
            opening,
            "opening",
            Text("gomoku.opening"),
            "free, or swap2 for an even game"
        ),
        players_option!(has_computer, [("1", true), ("2", false)], "1, or 2 at one mouse"),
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
