//! The usual kinds of option: a named choice, and a number in a range.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantArray;

use super::Expected;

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

pub(crate) use {choice_option, number_option};
