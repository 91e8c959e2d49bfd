//! The setup as flags and menu rows.

use super::rules::{Mode, TetrisSetup};
use crate::model::{
    Choice, Flag, Setup, SetupError, SetupOption, SetupRow, Shown, Switch, choice_option, climbed,
    nudged, number, number_option,
};
use crate::text::Text;

const SOFT_DROPS: [Option<u8>; 8] =
    [Some(2), Some(6), Some(10), Some(15), Some(20), Some(30), Some(40), None];

const AUTOPLAY_PIECES: u32 = 1000;

impl Setup for TetrisSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        SetupOption {
            rows: &[SetupRow {
                label: Text("tetris.mode"),
                show: |setup| Some(Shown::Choice(setup.mode.name())),
                step: |setup, by| (setup.mode, setup.level, setup.piece_cap) = (setup.mode.stepped(by), None, None),
            }],
            ..choice_option!(mode, "mode", Text("tetris.mode"), "marathon, sprint, ultra, dig, classic, practice or versus")
        },
        SetupOption {
            flag: Flag::new("level", "N", "Marathon's first level (1 to 20), Classic's (0 to 29), or the bot in Versus (1 to 5)"),
            get: |setup| setup.levels().map(|_| setup.level().to_string()),
            set: |setup, text| number(text, 0..=29).map(|level| setup.level = Some(level)),
            rows: &[SetupRow {
                label: Text("setup.level"),
                show: |setup| setup.levels().map(|_| Shown::Number(setup.level().into())),
                step: |setup, by| setup.level = setup.levels().map(|levels| nudged(setup.level(), by, levels)),
            }],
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
