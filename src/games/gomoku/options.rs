//! The setup as flags and menu rows.

use super::rules::{GomokuSetup, SIZES, TOP_LEVEL, TimeControl};
use crate::model::{
    Expected, Flag, Setup, SetupOption, SetupRow, Shown, Switch, choice_option, cycled, number,
    number_option, players_option,
};
use crate::text::Text;

const fn clock(minutes: u8, increment: u8) -> Option<TimeControl> {
    Some(TimeControl { minutes, increment })
}

const CLOCKS: [Option<TimeControl>; 7] =
    [None, clock(1, 1), clock(3, 2), clock(5, 3), clock(10, 5), clock(20, 10), clock(60, 30)];

impl Setup for GomokuSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        choice_option!(rule, "rule", Text("gomoku.rule"), "freestyle, standard, renju or caro"),
        number_option!(
            level, 0..=TOP_LEVEL, by 1, "level", Text("setup.level"),
            "The opponent, from 0 (random) and 1 (gentle) to 8",
            if |setup: &Self| setup.has_computer
        ),
        number_option!(size, SIZES, by 1, "size", Text("setup.size"), "The board's side, 9 to 20"),
        choice_option!(side, "side", Text("gomoku.side"), "black or white. In swap2, black lays the first stones", if |setup: &Self| setup.has_sides()),
        choice_option!(
            opening,
            "opening",
            Text("gomoku.opening"),
            "free, or for an even game swap2, soosorv-8 or taraguchi-10"
        ),
        SetupOption {
            flag: Flag::new(
                "clock",
                "M+S",
                "Minutes for each side and seconds added a move, such as 5+3, or off",
            ),
            get: |setup| setup.clock.map(|it| format!("{}+{}", it.minutes, it.increment)),
            set: |setup, text| {
                let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
                let clock = number(minutes, 1..=180).ok().zip(number(increment, 0..=180).ok());
                setup.clock = clock.map(|(minutes, increment)| TimeControl { minutes, increment });
                (clock.is_some() || text == "off")
                    .then_some(())
                    .ok_or(Expected("off, or 1 to 180 minutes + 0 to 180 seconds".into()))
            },
            rows: &[SetupRow {
                label: Text("gomoku.clock"),
                show: |setup| {
                    Some(
                        setup.clock.map_or(Shown::Choice("off"), |it| {
                            Shown::Sum(it.minutes, it.increment)
                        }),
                    )
                },
                step: |setup, by| setup.clock = cycled(&CLOCKS, &setup.clock, by),
            }],
        },
        players_option!(has_computer, [("1", true), ("2", false)], "1, or 2 at one mouse"),
        SetupOption {
            get: |setup| setup.asks_for_undo().then(|| "agreed".into()),
            ..choice_option!(undo, "undo", Text("keys.undo"), "Between two people: free, or agreed for only by the other's leave", if |setup: &Self| !setup.has_computer)
        },
        SetupOption {
            flag: Flag { is_internal: true, ..Flag::new("keep-sides", "", "") },
            rows: &[],
            ..choice_option!(keeps_sides, "", Text("gomoku.side"), "", if |setup: &Self| !setup.has_computer && setup.keeps_sides == Switch::On)
        },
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
