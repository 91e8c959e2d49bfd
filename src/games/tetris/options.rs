//! The setup as flags and menu rows.

use super::rules::{BOT_LEVELS, Handicap, Mode, TetrisSetup, bot_named};
use crate::model::{
    Choice, Expected, Flag, Options, SECOND_TASTES, Setup, SetupError, SetupOption, SetupRow,
    Shown, Strength, Switch, choice_option, climbed, nested, nudged, number, number_option,
    players_option, unnested,
};
use crate::text::Text;

const SOFT_DROPS: [Option<u8>; 8] =
    [Some(2), Some(6), Some(10), Some(15), Some(20), Some(30), Some(40), None];

const AUTOPLAY_PIECES: u32 = 1000;

fn bot(level: &str) -> Result<Strength, Expected> {
    bot_named(level).ok_or_else(|| Expected(format!("one of {}", BOT_LEVELS.join(", "))))
}

fn bot_name(Strength(place): Strength) -> &'static str {
    BOT_LEVELS[usize::from(place) - 1]
}

impl Setup for TetrisSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        SetupOption {
            rows: &[SetupRow {
                label: Text("tetris.mode"),
                show: |setup| Some(Shown::Choice(setup.mode.name())),
                step: |setup, by| *setup = Self { mode: setup.mode.stepped(by), level: None, piece_cap: None, has_two_people: false, ..*setup },
            }],
            ..choice_option!(mode, "mode", Text("tetris.mode"), "marathon, sprint, ultra, dig, classic, practice or versus")
        },
        SetupOption {
            flag: Flag::new("level", "N", "Marathon's first level (1 to 20), Classic's (0 to 29), or the bot in Versus (0.5 to 5 by halves, 6 or 7)"),
            get: |setup| setup.levels().map(|_| setup.level().to_string()).or_else(|| setup.has_bot().then(|| bot_name(setup.bot()).into())),
            set: |setup, text| match setup.mode {
                Mode::Versus => bot(text).map(|bot| setup.bot = Some(bot)),
                _ => number(text, 0..=29).map(|level| setup.level = Some(level)),
            },
            rows: &[SetupRow {
                label: Text("setup.level"),
                show: |setup| setup.levels().map(|_| Shown::Number(setup.level().into())).or(setup.has_bot().then_some(Shown::Number(setup.bot().0.into()))),
                step: |setup, by| match setup.levels() {
                    Some(levels) => setup.level = Some(nudged(setup.level(), by, levels)),
                    None => setup.bot = Some(Strength(nudged(setup.bot().0, by, 1..=BOT_LEVELS.len() as u8))),
                },
            }],
        },
        SetupOption {
            get: |setup| setup.has_two_people.then(|| "2".into()),
            rows: &[],
            ..players_option!(has_two_people, [("1", false), ("cpu", false), ("2", true)], "In Versus: 1 against the bot, or 2 at one keyboard or with pads")
        },
        SetupOption {
            get: |setup| (setup.is(Mode::Versus) && setup.handicap != Handicap::Off).then(|| setup.handicap.name().into()),
            ..choice_option!(handicap, "handicap", Text("tetris.handicap"), "In Versus, the percent of its garbage that a side sends: off, left-75, left-50, left-25, right-75, right-50 or right-25", if |setup: &Self| setup.is(Mode::Versus))
        },
        choice_option!(endless, "endless", Text("tetris.endless"), "Marathon goes on past 150 lines: off or on", if |setup: &Self| setup.is(Mode::Marathon)),
        number_option!(dig_rows, 1..=100, by 1, "rows", Text("tetris.rows"), "The garbage rows of Dig, 1 to 100", if |setup: &Self| setup.is(Mode::Dig)),
        choice_option!(gravity, "gravity", Text("tetris.gravity"), "Gravity in Practice: off or on", if |setup: &Self| setup.is(Mode::Practice)),
        choice_option!(retry_faults, "retry", Text("tetris.retry"), "Practice takes a piece back after a finesse fault: off or on", if |setup: &Self| setup.is(Mode::Practice)),
        SetupOption {
            flag: Flag::new("pieces", "N", "End in a draw after N pieces [default in autoplay: 1000 where there is no goal]"),
            get: |setup| setup.piece_cap.map(|cap| cap.to_string()),
            set: |setup, text| number(text, 1..=1_000_000).map(|cap| setup.piece_cap = Some(cap)),
            rows: &[],
        },
        number_option!(handling.das, 1..=500, by 1, "das", Text("tetris.das"), "Milliseconds before a held key repeats").preference(),
        number_option!(handling.arr, 0..=200, by 1, "arr", Text("tetris.arr"), "Milliseconds between repeats; 0 goes straight to the wall").preference(),
        SetupOption::<Self> {
            flag: Flag::new("soft-drop", "N", "Soft drop as a multiple of gravity, 1 to 99, or instant"),
            get: |setup| Some(setup.handling.soft_drop.map_or("instant".into(), |factor| factor.to_string())),
            set: |setup, text| {
                setup.handling.soft_drop = if text == "instant" { None } else { Some(number(text, 1..=99)?) };
                Ok(())
            },
            rows: &[SetupRow {
                label: Text("tetris.soft-drop-speed"),
                show: |setup| Some(setup.handling.soft_drop.map_or(Shown::Choice("instant"), |factor| Shown::Number(factor.into()))),
                step: |setup, by| setup.handling.soft_drop = climbed(&SOFT_DROPS, &setup.handling.soft_drop, by),
            }],
        }
        .preference(),
        number_option!(handling.das_cut, 0..=500, by 1, "das-cut", Text("tetris.das-cut"), "Milliseconds without repeats after a new piece, or a turn at the wall").preference(),
        choice_option!(handling.das_cancel, "das-cancel", Text("tetris.das-cancel"), "A change of direction starts the delay again: off or on").preference(),
        choice_option!(handling.initial, "initial", Text("tetris.initial"), "Turn and hold keys pressed between pieces act on the next: on or off").preference(),
        number_option!(handling.drop_guard, 0..=500, by 10, "drop-guard", Text("tetris.drop-guard"), "Milliseconds without a hard drop after a piece locks by itself").preference(),
        SetupOption::<Self> {
            flag: Flag { is_internal: true, ..Flag::new(SECOND_TASTES, "", "") },
            get: |setup| (setup.has_two_people && setup.second_handling != Self::default().handling).then(|| nested(&Self { handling: setup.second_handling, ..Self::default() }.line(Options::Preferences))),
            set: |setup, text| Self::parse(&unnested(text)).map(|it| setup.second_handling = it.handling).map_err(|_| Expected("a handling".into())),
            rows: &[],
        }
        .preference(),
        SetupOption::<Self> {
            flag: Flag::new("coach", "N", "The bot's level at which the coach plays your side of Versus, as in autoplay"),
            get: |setup| setup.coach.filter(|_| setup.is(Mode::Versus)).map(|bot| bot_name(bot).into()),
            set: |setup, text| bot(text).map(|bot| setup.coach = Some(bot)),
            rows: &[],
        }
        .preference(),
        SetupOption {
            flag: Flag { is_internal: true, ..Flag::new("nes-timing", "NAME", "") },
            rows: &[],
            ..choice_option!(nes_timing, "", Text("tetris.mode"), "", if |setup: &Self| setup.is(Mode::Classic) && setup.nes_timing == Switch::On)
        }
        .preference(),
    ];

    fn for_new_game(self) -> Self {
        Self { nes_timing: self.is(Mode::Classic).into(), ..self }
    }

    fn check(&self) -> Result<(), SetupError> {
        let mode = self.mode.name();
        match (self.level, self.levels()) {
            _ if self.has_two_people && !self.is(Mode::Versus) => {
                Err(SetupError::Conflict("two players need --mode versus".into()))
            }
            (Some(_), None) => Err(SetupError::Conflict(format!("{mode} has no levels"))),
            (Some(level), Some(levels)) if !levels.contains(&level) => {
                Err(SetupError::Conflict(format!(
                    "level cannot be {level}: {mode} has levels {} to {}",
                    levels.start(),
                    levels.end()
                )))
            }
            _ => Ok(()),
        }
    }

    fn for_autoplay(self) -> Self {
        let has_end = self.goal_lines().is_some() || self.is(Mode::Ultra) || self.is(Mode::Dig);
        Self { piece_cap: self.piece_cap.or((!has_end).then_some(AUTOPLAY_PIECES)), ..self }
    }
}
