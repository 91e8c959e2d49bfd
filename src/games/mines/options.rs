//! The setup as flags and menu rows.

use strum::VariantArray;

use super::rules::{LARGEST, Level, MinesSetup};
use crate::model::{
    Choice, Expected, Extent, Flag, Setup, SetupError, SetupOption, SetupRow, Shown, choice_option,
    climbed, nudged, number,
};
use crate::text::Text;

/// A menu row for one of the board's numbers.
macro_rules! board_row {
    ($label:expr, $($field:ident).+) => {
        SetupRow {
            label: $label,
            show: |setup| Some(Shown::Number(setup.$($field).+.into())),
            step: |setup, by| {
                setup.$($field).+ = nudged(setup.$($field).+, by, 0..=!0);
                setup.settle();
            },
        }
    };
}

impl Setup for MinesSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        SetupOption {
            flag: Flag {
                excludes: &["size", "mines"],
                ..Flag::new(
                    "level",
                    "NAME",
                    "beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (30x16, 99)",
                )
            },
            get: |setup| setup.level().map(|level| level.name().into()),
            set: |setup, text| Level::named(text).map(|level| *setup = setup.at_level(level)),
            rows: &[SetupRow {
                label: Text("setup.level"),
                show: |setup| Some(Shown::Choice(setup.level().map_or("custom", Choice::name))),
                step: |setup, by| {
                    *setup = setup.at_level(
                        setup
                            .level()
                            .map_or(Level::Beginner, |level| climbed(Level::VARIANTS, &level, by)),
                    );
                },
            }],
        },
        SetupOption {
            flag: Flag::new("size", "WxH", "A custom board, up to 30x24"),
            get: |setup| setup.level().is_none().then(|| setup.extent.to_string()),
            set: |setup, text| {
                let extent = text.parse().ok().filter(|extent: &Extent| extent.area() > 0);
                setup.extent =
                    extent.ok_or_else(|| Expected(format!("WIDTHxHEIGHT, up to {LARGEST}")))?;
                setup.mines = (setup.extent.area() / 6).max(1) as u16;
                Ok(())
            },
            rows: &[
                board_row!(Text("setup.width"), extent.width),
                board_row!(Text("setup.height"), extent.height),
            ],
        },
        SetupOption {
            flag: Flag::new(
                "mines",
                "N",
                "The mines of a custom board [default: a sixth of its cells]",
            ),
            get: |setup| setup.level().is_none().then(|| setup.mines.to_string()),
            set: |setup, text| number(text, 0..=u16::MAX).map(|mines| setup.mines = mines),
            rows: &[board_row!(Text("mines.mines"), mines)],
        },
        SetupOption {
            rows: &[SetupRow {
                label: Text("mines.start"),
                show: |setup| Some(Shown::Choice(setup.start.name())),
                step: |setup, by| {
                    setup.start = setup.start.stepped(by);
                    setup.settle();
                },
            }],
            ..choice_option!(
                start,
                "start",
                Text("mines.start"),
                "The first click: opening, safe, no-guess, or seeded for one board to a seed"
            )
        },
        choice_option!(
            left_chord,
            "left-chord",
            Text("mines.left-chord"),
            "A left click on a number chords: off or on"
        )
        .preference(),
        choice_option!(
            question_marks,
            "question-marks",
            Text("mines.question-marks"),
            "A second right click leaves a ?: off or on"
        )
        .preference(),
    ];

    fn check(&self) -> Result<(), SetupError> {
        let Self { extent, mines, .. } = *self;
        match usize::from(mines) <= extent.area() {
            true => Ok(()),
            false => {
                Err(SetupError::Conflict(format!("{mines} mines do not fit a {extent} board")))
            }
        }
    }

    fn check_new(&self) -> Result<(), SetupError> {
        let (Self { extent, mines, .. }, most) = (*self, self.most_mines());
        let fault = if extent.width > LARGEST.width || extent.height > LARGEST.height {
            format!("size cannot be {extent}: the largest board is {LARGEST}")
        } else if usize::from(mines) == extent.area() {
            format!("{mines} mines leave no safe cell on a {extent} board")
        } else if mines == 0 {
            "a board needs at least one mine".into()
        } else if most == 0 {
            "a no-guess board is at least 5x5".into()
        } else if mines > most {
            format!(
                "{mines} mines are too dense for a no-guess board: {extent} takes at most {most}"
            )
        } else {
            return Ok(());
        };
        Err(SetupError::Conflict(fault))
    }
}
