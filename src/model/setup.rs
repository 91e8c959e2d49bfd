//! A game declares its setup once. Flags, menu rows, the line in a replay and the key in the
//! records all come from that declaration.

use std::fmt::Debug;

use super::{Extent, Malformed};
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

    /// With every correction of the rules, which a released replay does not get.
    fn for_new_game(self) -> Self {
        self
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
        Self::default().with(assignments(line))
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

pub fn assignments(line: &str) -> Vec<Assignment<'_>> {
    line.split_whitespace().map(Assignment::from).collect()
}

/// The option in which a setup holds the second player's matters of taste.
pub const SECOND_TASTES: &str = "second-tastes";

/// A setup's line as the value of one option.
pub fn nested(line: &str) -> String {
    line.replace(' ', ",").replace('=', ":")
}

pub fn unnested(value: &str) -> String {
    value.replace(',', " ").replace(':', "=")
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
    /// It is only written in files, and is no flag of the command line.
    pub is_internal: bool,
    /// Flags that cannot be given together with this one.
    pub excludes: &'static [&'static str],
    /// Makes a value of a file's text, if the flag may name a file.
    pub from_file: Option<FileReader>,
}

pub type FileReader = fn(&str) -> Result<String, Malformed>;

impl Flag {
    pub const fn new(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            value_name,
            help,
            ranked: true,
            is_internal: false,
            excludes: &[],
            from_file: None,
        }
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
    Sum(u8, u8),
    /// Of an opponent.
    Name(Text),
}

impl Words for Shown {
    fn write(&self, language: Language, out: &mut String) {
        match *self {
            Self::Choice(name) => Label(name).write(language, out),
            Self::Name(name) => name.write(language, out),
            Self::Number(number) => number.write(language, out),
            Self::Sum(first, second) => format_args!("{first}+{second}").write(language, out),
            Self::Extent(extent) => format_args!("{extent}").write(language, out),
        }
    }
}
