//! The setup as flags and menu rows.

use strum::VariantArray;

use super::rules::{HuntSetup, LARGEST, Level, MinesSetup, Start, TOP_HUNTER};
use crate::model::{
    Choice, Expected, Extent, Flag, Setup, SetupError, SetupOption, SetupRow, Shown, Side,
    Strength, choice_option, climbed, cycled, name_in, named_in, nudged, number,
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

const MODES: [(&str, bool); 2] = [("solo", false), ("hunt", true)];
const PLAYERS: [(&str, bool); 2] = [("cpu", false), ("2", true)];
const SIDES: [(&str, Side); 2] = [("left", Side::First), ("right", Side::Second)];

fn hunt(setup: &mut MinesSetup) -> Result<&mut HuntSetup, Expected> {
    setup.hunt.as_mut().ok_or_else(|| Expected("--mode hunt with it".into()))
}

fn hunter(level: &str) -> Result<Strength, Expected> {
    number(level, 1..=TOP_HUNTER).map(Strength)
}

impl Setup for MinesSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        SetupOption {
            flag: Flag::new(
                "mode",
                "NAME",
                "solo, or hunt: two take turns to find the mines, on 16x16 with 51",
            ),
            get: |setup| setup.hunt.map(|_| "hunt".into()),
            set: |setup, text| named_in(MODES, text).map(|hunts| *setup = setup.hunting(hunts)),
            rows: &[],
        },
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
                show: |setup| setup.hunt.is_none().then(|| Shown::Choice(setup.start.name())),
                step: |setup, by| {
                    setup.start = setup.start.stepped(by);
                    setup.settle();
                },
            }],
            ..choice_option!(
                start,
                "start",
                Text("mines.start"),
                "The first click: opening, safe, no-guess, or seeded for one board to a seed", if |setup: &Self| setup.hunt.is_none())
        },
        SetupOption {
            flag: Flag::new("players", "NAME", "In a hunt: cpu, or 2 at one mouse"),
            get: |setup| setup.hunt.map(|hunt| name_in(PLAYERS, &hunt.has_two_people).into()),
            set: |setup, text| {
                named_in(PLAYERS, text)
                    .and_then(|two| hunt(setup).map(|hunt| hunt.has_two_people = two))
            },
            rows: &[SetupRow {
                label: Text("setup.players"),
                show: |setup| {
                    Some(Shown::Choice(
                        setup.hunt.map_or("1", |hunt| name_in(PLAYERS, &hunt.has_two_people)),
                    ))
                },
                step: |setup, by| {
                    let two = cycled(
                        &[None, Some(true), Some(false)],
                        &setup.hunt.map(|hunt| hunt.has_two_people),
                        by,
                    );
                    *setup = setup.hunting(two.is_some());
                    setup.hunt = setup
                        .hunt
                        .zip(two)
                        .map(|(hunt, has_two_people)| HuntSetup { has_two_people, ..hunt });
                },
            }],
        },
        SetupOption {
            flag: Flag::new("opponent", "N", "The coach's level in a hunt, 1 to 3"),
            get: |setup| setup.hunter().map(|level| level.0.to_string()),
            set: |setup, text| {
                hunter(text).and_then(|level| hunt(setup).map(|hunt| hunt.level = level))
            },
            rows: &[SetupRow {
                label: Text("setup.opponent"),
                show: |setup| setup.hunter().map(|level| Shown::Number(level.0.into())),
                step: |setup, by| {
                    setup
                        .hunt
                        .iter_mut()
                        .for_each(|hunt| hunt.level.0 = nudged(hunt.level.0, by, 1..=TOP_HUNTER))
                },
            }],
        },
        SetupOption::<Self> {
            flag: Flag::new("first", "NAME", "Who starts a hunt: left or right"),
            get: |setup| setup.hunt.map(|hunt| name_in(SIDES, &hunt.first).into()),
            set: |setup, text| {
                named_in(SIDES, text).and_then(|side| hunt(setup).map(|hunt| hunt.first = side))
            },
            rows: &[],
        },
        SetupOption::<Self> {
            flag: Flag::new(
                "coach",
                "N",
                "The level at which the coach hunts for you, as in autoplay",
            ),
            get: |setup| {
                setup
                    .hunt
                    .filter(|hunt| hunt.coach.0 != TOP_HUNTER)
                    .map(|hunt| hunt.coach.0.to_string())
            },
            set: |setup, text| {
                hunter(text).and_then(|level| hunt(setup).map(|hunt| hunt.coach = level))
            },
            rows: &[],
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
            true if self.hunt.is_some() && self.start != Start::Opening => {
                Err(SetupError::Conflict("a hunt promises nothing of the first click".into()))
            }
            true if self.hunt.is_some() => self.check_new(),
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
