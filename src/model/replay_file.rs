//! The `.a320` text format, described in `docs/files.md`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::{self, Display, Write};
use std::iter::Zip;
use std::ops::RangeFrom;
use std::str::{FromStr, Lines};

use chrono::SecondsFormat;
use serde::{Deserialize, Serialize};

use super::{
    Aid, MAX_BYTES, MAX_FOREIGN_BYTES, MAX_LENGTH, MatchRound, Millis, Recorded, Replay, Rules,
    Verdict, action_line, filled_lines, parse_action,
};

const SIGNATURE: [&str; 2] = ["arcade320", "replay"];
const VERSION: u32 = 2;
const LONGEST_HEADER_LINE: usize = 4 << 10;
/// An action may hold a whole file of another program, spelt out at twice its length.
const LONGEST_ACTION: usize = 2 * MAX_FOREIGN_BYTES + LONGEST_HEADER_LINE;

pub type Date = chrono::DateTime<chrono::FixedOffset>;

/// What a file says of its game, ahead of the actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayHeader {
    pub game: String,
    pub setup: String,
    pub seed: u64,
    pub round: Option<MatchRound>,
    pub date: Option<Date>,
    pub aids: BTreeSet<Aid>,
    pub outcome: Option<Verdict>,
    pub clock: Millis,
    pub score: Option<u64>,
    pub length: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ReplayError {
    #[error("not an arcade320 replay")]
    Foreign,
    #[error(
        "replay format {0} is from a newer version of arcade320; this one reads up to format {VERSION}"
    )]
    Newer(u32),
    #[error("larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the reading was cancelled")]
    Cancelled,
    #[error("line {number}: {cause}")]
    Line { number: usize, cause: String },
}

impl ReplayError {
    pub fn at(number: usize, cause: impl Display) -> Self {
        Self::Line { number, cause: cause.to_string() }
    }
}

/// A CRC-32 of every line so far. It sees neither letter case nor spacing.
#[derive(Default)]
struct Check(crc32fast::Hasher);

impl Check {
    fn add(&mut self, tidy_line: &str) -> u16 {
        self.0.update(tidy_line.as_bytes());
        self.0.update(b"\n");
        self.0.clone().finalize() as u16
    }
}

fn tidy(line: &str, into: &mut String) {
    into.clear();
    for word in line.split_whitespace() {
        into.extend([if into.is_empty() { "" } else { " " }, word]);
    }
    into.make_ascii_lowercase();
}

pub fn write_replay<R: Rules>(header: &ReplayHeader, replay: &Replay<R>) -> String {
    let Replay { setup, actions, .. } = replay;
    let version = actions
        .iter()
        .map(|it| R::action_version(&it.what))
        .chain(header.round.as_ref().map(|_| 2))
        .fold(R::format_version(setup), u32::max);
    let mut text = format!("{} {version}\n", SIGNATURE.join(" "));
    let (mut check, mut tidied) = (Check::default(), String::new());
    let mut line = |content: fmt::Arguments| {
        let start = text.len();
        text.write_fmt(content).expect("writing to a string cannot fail");
        tidy(&text[start..], &mut tidied);
        writeln!(text, " #{:04x}", check.add(&tidied)).expect("writing to a string cannot fail");
    };
    let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".into());
    let aids = header.aids.iter().map(|&aid| <&str>::from(aid).to_owned());
    let date = header.date.map(|date| date.to_rfc3339_opts(SecondsFormat::Millis, false));
    line(format_args!("game {}", header.game));
    line(format_args!("setup {}", header.setup));
    line(format_args!("seed {}", header.seed));
    header.round.iter().for_each(|round| line(format_args!("match {round}")));
    line(format_args!("date {}", or_none(date)));
    line(format_args!("aids {}", or_none(aids.reduce(|all, aid| all + " " + &aid))));
    line(format_args!("result {}", header.outcome.map_or("none", Into::into)));
    line(format_args!("clock {}", header.clock));
    line(format_args!("score {}", or_none(header.score.map(|score| score.to_string()))));
    line(format_args!("length {}", header.length));
    actions.iter().for_each(|action| line(format_args!("{}", action_line::<R>(action))));
    line(format_args!("end"));
    text
}

/// A file of these lines, with their checks. `None` past the limit of its size.
fn sealed<'a>(mut lines: impl Iterator<Item = Cow<'a, str>>) -> Option<String> {
    let (mut check, mut tidied) = (Check::default(), String::new());
    let mut text = lines.next().unwrap_or_default().into_owned() + "\n";
    for line in lines {
        tidy(&line, &mut tidied);
        writeln!(text, "{tidied} #{:04x}", check.add(&tidied))
            .ok()
            .filter(|()| text.len() <= MAX_BYTES)?;
    }
    Some(text)
}

pub fn without_checks(text: &str) -> impl Iterator<Item = &str> {
    filled_lines(text)
        .map(|(_, line)| line.rsplit_once('#').map_or(line, |parts| parts.0).trim_end())
}

/// An action's line with another time.
fn retimed(line: &str, change: impl FnOnce(Millis) -> Millis) -> Cow<'_, str> {
    let action = line.split_once(' ').and_then(|(at, rest)| Some((parsed(at)?, rest)));
    action.map_or(line.into(), |(at, rest)| format!("{} {rest}", change(at)).into())
}

/// A file with no checks and with each time counted from the last, which packs well.
pub fn stripped(file: &str) -> String {
    let mut last = 0;
    let lines =
        without_checks(file).map(|line| retimed(line, |at| at - std::mem::replace(&mut last, at)));
    lines.collect::<Vec<_>>().join("\n")
}

/// Undoes [`stripped`].
pub fn restored(bare: &str) -> Option<String> {
    // Each line gains a check of six bytes.
    if bare.len() + 6 * bare.bytes().filter(|&byte| byte == b'\n').count() > MAX_BYTES {
        return None;
    }
    let mut now: Millis = 0;
    sealed(bare.lines().map(|line| {
        retimed(line, |gap| {
            now = now.saturating_add(gap);
            now
        })
    }))
}

/// Mends the checks of an edited file.
#[cfg(any(test, fuzzing))]
pub fn resealed(text: &str) -> String {
    sealed(without_checks(text).map(Cow::from)).unwrap_or_default()
}

/// Reads a file in order: the header, then the actions.
pub struct ReplayReader<'a> {
    lines: Zip<RangeFrom<usize>, Lines<'a>>,
    check: Check,
    /// The current line, tidied and without its check.
    line: String,
    number: usize,
    intact: bool,
    /// Where the header's lines were, for errors that are found later.
    pub game_line: usize,
    pub setup_line: usize,
    pub result_line: usize,
}

impl<'a> ReplayReader<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReplayError> {
        let mut lines = (1..).zip(text.lines());
        let (number, first) =
            lines.find(|(_, line)| !line.trim().is_empty()).ok_or(ReplayError::Foreign)?;
        let mut words = first.split_whitespace();
        if !SIGNATURE
            .iter()
            .all(|part| words.next().is_some_and(|word| word.eq_ignore_ascii_case(part)))
        {
            return Err(ReplayError::Foreign);
        }
        match words.next().and_then(|version| version.parse().ok()) {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => return Err(ReplayError::Newer(version)),
            _ => return Err(ReplayError::at(number, "expected the format's version")),
        }
        let (check, line) = (Check::default(), String::new());
        Ok(Self {
            lines,
            check,
            line,
            number,
            intact: true,
            game_line: 0,
            setup_line: 0,
            result_line: 0,
        })
    }

    pub fn header(&mut self) -> Result<ReplayHeader, ReplayError> {
        let game = self.field("game", |name| Some(name.to_owned()))?;
        self.game_line = self.number;
        let setup = self.field("setup", |line| Some(line.to_owned()))?;
        self.setup_line = self.number;
        let seed = self.field("seed", parsed)?;
        let mut ahead = self.lines.clone().filter_map(|(_, line)| line.split_whitespace().next());
        let is_round = ahead.next().is_some_and(|word| word.eq_ignore_ascii_case("match"));
        let round = is_round.then(|| self.field("match", parsed)).transpose()?;
        let date =
            self.field("date", |text| optional(text, |text| Date::parse_from_rfc3339(text).ok()))?;
        let aids = self
            .field("aids", |text| optional(text, |text| text.split(' ').map(parsed).collect()))?;
        let outcome = self.field("result", |text| optional(text, parsed))?;
        self.result_line = self.number;
        let clock = self.field("clock", parsed)?;
        let score = self.field("score", |text| optional(text, parsed))?;
        let length = self.field("length", parsed);
        if self.line.strip_prefix("length ").and_then(parsed::<Millis>) > Some(MAX_LENGTH) {
            return Err(self.error("longer than the limit of 24 hours of play"));
        }
        Ok(ReplayHeader {
            game,
            setup,
            seed,
            round,
            date,
            aids: aids.unwrap_or_default(),
            outcome,
            clock,
            score,
            length: length?,
        })
    }

    /// The next action, or `None` at the closing line.
    pub fn action<R: Rules>(
        &mut self,
        game: &R,
    ) -> Result<Option<Recorded<R::Action>>, ReplayError> {
        self.next_line(LONGEST_ACTION)?;
        self.verify()?;
        if self.line == "end" {
            return match self.lines.find(|(_, line)| !line.trim().is_empty()) {
                Some((number, _)) => Err(ReplayError::at(number, "there is text after the end")),
                None => Ok(None),
            };
        }
        let read = self.line.split_once(' ').and_then(|(at, text)| {
            let (side, what) = parse_action(game, text)?;
            Some(Recorded { at: parsed(at)?, side, what })
        });
        read.map(Some).ok_or_else(|| self.error("not an action of this game"))
    }

    pub fn error(&self, cause: impl Display) -> ReplayError {
        ReplayError::at(self.number, cause)
    }

    fn next_line(&mut self, longest: usize) -> Result<(), ReplayError> {
        let next = self.lines.find(|(_, line)| !line.trim().is_empty());
        let (number, line) =
            next.ok_or_else(|| self.error("the file is cut short after this line"))?;
        if line.len() > longest {
            let cause = format_args!("longer than the limit of {} KiB", longest >> 10);
            return Err(ReplayError::at(number, cause));
        }
        let (content, check) = line.rsplit_once('#').unwrap_or((line, ""));
        tidy(content, &mut self.line);
        let (check, expected) = (check.trim(), self.check.add(&self.line));
        self.intact = check.len() == 4 && u16::from_str_radix(check, 16) == Ok(expected);
        self.number = number;
        Ok(())
    }

    fn verify(&self) -> Result<(), ReplayError> {
        let cause = "the check does not match: the file was edited or cut here";
        if self.intact { Ok(()) } else { Err(self.error(cause)) }
    }

    fn field<T>(&mut self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, ReplayError> {
        self.next_line(LONGEST_HEADER_LINE)?;
        self.verify()?;
        let (found, value) = self.line.split_once(' ').unwrap_or((&self.line, ""));
        let value = Some(value).filter(|_| found == name).and_then(read);
        value.ok_or_else(|| self.error(format_args!("expected a valid \"{name}\"")))
    }
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// `Some(None)` for the word "none".
fn optional<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text == "none" { Some(None) } else { read(text).map(Some) }
}
