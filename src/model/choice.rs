//! The usual kinds of option: a named choice, and a number in a range.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Expected;

/// An enum whose variants are picked by name.
pub trait Choice: VariantArray + Into<&'static str> + Copy + PartialEq {
    fn name(self) -> &'static str {
        self.into()
    }

    fn named(name: &str) -> Result<Self, Expected> {
        named_in(Self::VARIANTS.iter().map(|&choice| (choice.name(), choice)), name)
    }

    fn stepped(self, by: i32) -> Self {
        cycled(Self::VARIANTS, &self, by)
    }
}

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Choice for T {}

pub fn named_in<T>(
    table: impl IntoIterator<Item = (&'static str, T)> + Clone,
    name: &str,
) -> Result<T, Expected> {
    let found = table.clone().into_iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    let names = || table.into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
    found.map(|(_, value)| value).ok_or_else(|| Expected(format!("one of {}", names())))
}

pub fn name_in<T: PartialEq, const N: usize>(
    table: [(&'static str, T); N],
    value: &T,
) -> &'static str {
    table.iter().find(|(_, other)| other == value).map_or("", |(name, _)| name)
}

/// The item `by` places on from `current`, going round at the ends.
pub fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, by: i32) -> T {
    let place = items.iter().position(|item| item == current).unwrap_or(0);
    items[(place as i32 + by).rem_euclid(items.len() as i32) as usize].clone()
}

/// The same for items that are in order of size, which stop at the ends.
pub fn climbed<T: Clone + PartialEq>(items: &[T], current: &T, by: i32) -> T {
    let place = items.iter().position(|item| item == current).unwrap_or(0);
    items[place.saturating_add_signed(by as isize).min(items.len() - 1)].clone()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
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
        $crate::model::SetupOption::<Self> {
            flag: $crate::model::Flag::new($name, "NAME", $help),
            get: |setup| {
                $(if !$applies(setup) { return None; })?
                Some($crate::model::Choice::name(setup.$($field).+).into())
            },
            set: |setup, text| {
                setup.$($field).+ = $crate::model::Choice::named(text)?;
                Ok(())
            },
            rows: &[$crate::model::SetupRow {
                label: $label,
                show: |setup| {
                    $(if !$applies(setup) { return None; })?
                    let name = $crate::model::Choice::name(setup.$($field).+);
                    Some($crate::model::Shown::Choice(name))
                },
                step: |setup, by| {
                    setup.$($field).+ = $crate::model::Choice::stepped(setup.$($field).+, by)
                },
            }],
        }
    };
}

/// Declares the option of who plays, from a table of its values' names.
macro_rules! players_option {
    ($field:ident, $table:expr, $help:literal) => {
        $crate::model::SetupOption::<Self> {
            flag: $crate::model::Flag::new("players", "NAME", $help),
            get: |setup| Some($crate::model::name_in($table, &setup.$field).into()),
            set: |setup, text| $crate::model::named_in($table, text).map(|it| setup.$field = it),
            rows: &[$crate::model::SetupRow {
                label: $crate::text::Text("setup.players"),
                show: |setup| {
                    let name = $crate::model::name_in($table, &setup.$field);
                    Some($crate::model::Shown::Choice(name))
                },
                step: |setup, by| {
                    setup.$field = $crate::model::cycled(&$table.map(|it| it.1), &setup.$field, by)
                },
            }],
        }
    };
}

/// Declares an option that is one whole number in a range, with its menu row.
macro_rules! number_option {
    ($($field:ident).+, $range:expr, by $step:literal, $name:literal, $label:expr, $help:literal $(, if $applies:expr)?) => {
        $crate::model::SetupOption::<Self> {
            flag: $crate::model::Flag::new($name, "N", $help),
            get: |setup| {
                $(if !$applies(setup) { return None; })?
                Some(setup.$($field).+.to_string())
            },
            set: |setup, text| {
                setup.$($field).+ = $crate::model::number(text, $range)?;
                Ok(())
            },
            rows: &[$crate::model::SetupRow {
                label: $label,
                show: |setup| {
                    $(if !$applies(setup) { return None; })?
                    Some($crate::model::Shown::Number(setup.$($field).+.into()))
                },
                step: |setup, by| {
                    setup.$($field).+ = $crate::model::nudged(setup.$($field).+, by * $step, $range)
                },
            }],
        }
    };
}

pub(crate) use choice_option;
pub(crate) use number_option;
pub(crate) use players_option;
