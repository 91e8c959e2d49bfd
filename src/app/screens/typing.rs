//! Typing a number into a row of a setup.

use crate::model::{Millis, Options, Shown};
use crate::play::{AnySetup, Key};

/// After this long, a digit begins a new number.
const PATIENCE: Millis = 1500;

pub struct Typing {
    /// As it was before the first digit, so that the 1 of 16 squeezes no other row.
    start: Box<dyn AnySetup>,
    row: usize,
    typed: u32,
    at: Millis,
}

/// What a row shows, if that is a number.
pub fn number(setup: &dyn AnySetup, row: usize) -> Option<u32> {
    match setup.rows(Options::All).into_iter().find(|other| other.id == row)?.value {
        Shown::Number(number) => Some(number),
        Shown::Extent(extent) => Some(extent.width.into()),

        _ => None,
    }
}

impl Typing {
    /// `None` if `key` types nothing here.
    pub fn go_on(
        so_far: Option<Self>,
        setup: &dyn AnySetup,
        row: usize,
        key: Key,
        at: Millis,
    ) -> Option<Self> {
        // A row of numbers may end in a word, such as "Instant".
        let shown = number(setup, row).or_else(|| number(&*setup.stepped(row, -1), row))?;
        let so_far = so_far.filter(|it| it.row == row && at < it.at + PATIENCE);
        let typed = match key.digit() {
            Some(digit) => so_far.as_ref().map_or(0, |it| it.typed % 100) * 10 + digit,
            None if key == Key::named("Back") => so_far.as_ref().map_or(shown, |it| it.typed) / 10,
            None => return None,
        };
        Some(Self { start: so_far.map_or_else(|| setup.boxed(), |it| it.start), row, typed, at })
    }

    pub fn whole(setup: &dyn AnySetup, row: usize, typed: u16) -> Self {
        Self { start: setup.boxed(), row, typed: typed.into(), at: 0 }
    }

    /// With the nearest value that the row allows.
    pub fn setup(&self) -> Box<dyn AnySetup> {
        let distance =
            |setup: &dyn AnySetup| number(setup, self.row).map(|it| it.abs_diff(self.typed));
        let mut setup = self.start.boxed();
        // A row's steps need not be ones, nor even.
        while let Some(nearer) =
            [1, -1].map(|by| setup.stepped(self.row, by)).into_iter().find(|it| {
                distance(&**it).is_some_and(|new| distance(&*setup).is_none_or(|old| new < old))
            })
        {
            setup = nearer;
        }
        setup
    }
}
