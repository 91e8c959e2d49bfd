//! A game declares its setup once. Flags, menu rows, the line in a replay and the key in the
//! records all come from that declaration.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantArray;

use super::format::Malformed;
use super::grid::Extent;
use crate::text::{Label, Language, Text, Words};

pub trait Setup: Clone + Default + PartialEq + Debug + Send + Sync + 'static {
    const OPTIONS: &'static [SetupOption<Self>];

    /// Checks the options against each other, once all are set.
    fn check(&self) -> Result<(), SetupError> {
        Ok(())
    }

    /// Refuses what a file may hold but a new game may not ask for.
    fn check_new(&self) -> Result<(), SetupError> {
        Ok(())
    }

    /// With a limit on a game that a coach could play for ever.
    fn for_autoplay(self) -> Self {
        self
    }

    /// This setup with some options changed, by name.
    fn with<'a>(
        mut self,
        values: impl IntoIterator<Item = Assignment<'a>>,
    ) -> Result<Self, SetupError> {
        for Assignment { name, value } in values {
            let option =
                Self::OPTIONS.iter().find(|option| option.flag.name.eq_ignore_ascii_case(name));
            let option = option.ok_or_else(|| SetupError::Unknown(name.into()))?;
            (option.set)(&mut self, &value.to_lowercase()).map_err(|Expected(expected)| {
                SetupError::Value { name: option.flag.name, value: value.into(), expected }
            })?;
        }
        self.check().map(|()| self)
    }

    /// Reads a line such as `level=expert start=safe`. Missing options take their defaults.
    fn parse(line: &str) -> Result<Self, SetupError> {
        Self::default().with(line.split_whitespace().map(Assignment::from))
    }

    fn line(&self, options: Options) -> String {
        let assignments = Self::OPTIONS.iter().filter(|option| options.include(&option.flag));
        let assignments = assignments
            .filter_map(|option| Some(format!("{}={}", option.flag.name, (option.get)(self)?)));
        assignments.collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

impl<'a> From<&'a str> for Assignment<'a> {
    fn from(text: &'a str) -> Self {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        Self { name, value }
    }
}

/// Which options a line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Options {
    All,
    /// Those that give a setup its own records.
    Ranked,
    /// The rest: matters of taste, which carry over from game to game.
    Preferences,
}

impl Options {
    pub fn include(self, flag: &Flag) -> bool {
        self == Self::All || flag.ranked == (self == Self::Ranked)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there is no option {0:?}")]
    Unknown(String),
    #[error("{name} cannot be {value:?}: expected {expected}")]
    Value { name: &'static str, value: String, expected: String },
    #[error("{0}")]
    Conflict(String),
}

/// What a refused value should have been.
#[derive(Debug)]
pub struct Expected(pub String);

#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
    pub ranked: bool,
    /// Flags that cannot be given together with this one.
    pub excludes: &'static [&'static str],
    /// Makes a value of a file's text, if the flag may name a file.
    pub from_file: Option<FileReader>,
}

pub type FileReader = fn(&str) -> Result<String, Malformed>;

impl Flag {
    pub const fn new(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self { name, value_name, help, ranked: true, excludes: &[], from_file: None }
    }
}

pub struct SetupOption<S: 'static> {
    pub flag: Flag,
    /// `None` where the option does not apply.
    pub get: fn(&S) -> Option<String>,
    pub set: fn(&mut S, &str) -> Result<(), Expected>,
    pub rows: &'static [SetupRow<S>],
}

impl<S> SetupOption<S> {
    pub const fn preference(self) -> Self {
        Self { flag: Flag { ranked: false, ..self.flag }, ..self }
    }
}

/// A row of the new-game menu.
pub struct SetupRow<S> {
    pub label: Text,
    /// `None` hides the row.
    pub show: fn(&S) -> Option<Shown>,
    /// Moves to the next value (1) or the one before (-1). The setup stays valid.
    pub step: fn(&mut S, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Choice(&'static str),
    Number(u32),
    Extent(Extent),
}

impl Words for Shown {
    fn write(&self, language: Language, out: &mut String) {
        match *self {
            Self::Choice(name) => Label(name).write(language, out),
            Self::Number(number) => number.write(language, out),
            Self::Extent(extent) => format_args!("{extent}").write(language, out),
        }
    }
}

/// An enum whose variants are picked by name.
pub trait Choice: VariantArray + Into<&'static str> + Copy + PartialEq {
    fn name(self) -> &'static str {
        self.into()
    }

    fn named(name: &str) -> Result<Self, Expected> {
        let found = Self::VARIANTS.iter().find(|choice| choice.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::VARIANTS.iter().map(|choice| choice.name()).collect();
            Expected(format!("one of {}", names.join(", ")))
        })
    }

    fn stepped(self, by: i32) -> Self {
        cycled(Self::VARIANTS, &self, by)
    }
}

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Choice for T {}

/// The item `by` places on from `current`, going round at the ends.
pub fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, by: i32) -> T {
    let place = items.iter().position(|item| item == current).unwrap_or(0);
    items[(place as i32 + by).rem_euclid(items.len() as i32) as usize].clone()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    #[default]
    Off,
    On,
}

impl From<bool> for Switch {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

pub fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, Expected>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Expected(format!("a number from {} to {}", range.start(), range.end())))
}

/// `value + by`, held within `range`.
pub fn nudged<T: Into<i64> + TryFrom<i64> + Copy>(
    value: T,
    by: i32,
    range: RangeInclusive<T>,
) -> T {
    let moved =
        (value.into() + i64::from(by)).clamp((*range.start()).into(), (*range.end()).into());
    moved.try_into().unwrap_or(value)
}

/// Declares an option that is one [`Choice`] field, with its menu row.
macro_rules! choice_option {
    ($($field:ident).+, $name:literal, $label:expr, $help:literal $(, if $applies:expr)?) => {
        $crate::engine::setup::SetupOption::<Self> {
            flag: $crate::engine::setup::Flag::new($name, "NAME", $help),
            get: |setup| {
                $(if !$applies(setup) { return None; })?
                Some($crate::engine::setup::Choice::name(setup.$($field).+).into())
            },
            set: |setup, text| {
                setup.$($field).+ = $crate::engine::setup::Choice::named(text)?;
                Ok(())
            },
            rows: &[$crate::engine::setup::SetupRow {
                label: $label,
                show: |setup| {
                    $(if !$applies(setup) { return None; })?
                    let name = $crate::engine::setup::Choice::name(setup.$($field).+);
                    Some($crate::engine::setup::Shown::Choice(name))
                },
                step: |setup, by| {
                    setup.$($field).+ = $crate::engine::setup::Choice::stepped(setup.$($field).+, by)
                },
            }],
        }
    };
}

/// Declares an option that is one whole number in a range, with its menu row.
macro_rules! number_option {
    ($($field:ident).+, $range:expr, by $step:literal, $name:literal, $label:expr, $help:literal $(, if $applies:expr)?) => {
        $crate::engine::setup::SetupOption::<Self> {
            flag: $crate::engine::setup::Flag::new($name, "N", $help),
            get: |setup| {
                $(if !$applies(setup) { return None; })?
                Some(setup.$($field).+.to_string())
            },
            set: |setup, text| {
                setup.$($field).+ = $crate::engine::setup::number(text, $range)?;
                Ok(())
            },
            rows: &[$crate::engine::setup::SetupRow {
                label: $label,
                show: |setup| {
                    $(if !$applies(setup) { return None; })?
                    Some($crate::engine::setup::Shown::Number(setup.$($field).+.into()))
                },
                step: |setup, by| {
                    setup.$($field).+ = $crate::engine::setup::nudged(setup.$($field).+, by * $step, $range)
                },
            }],
        }
    };
}

pub(crate) use {choice_option, number_option};
