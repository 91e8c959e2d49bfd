//! Share codes, described in `docs/sharing.md`.

use std::fmt;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

use super::{Challenge, Day, MAX_BYTES, MAX_FOREIGN_BYTES, restored, stripped};

const PREFIX: &str = "a320:";
const VERSION: u8 = 1;
const CHECK_BYTES: usize = 3;
/// A text is searched for no more beginnings of a code than this.
const MOST_TRIES: usize = 8;
/// Each stands for one byte from 128 on, so new ones go at the end.
const WORDS: &str = include_str!("../../assets/code-words.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Challenge {
        game: String,
        challenge: Challenge,
    },
    Daily {
        game: String,
        day: Day,
    },
    /// An `.a320` file.
    Replay(String),
    /// Another program's file, where a replay would not hold all of it.
    File {
        extension: String,
        bytes: Vec<u8>,
    },
}

/// A code's body, as postcard writes it. New kinds go at the end.
#[derive(Serialize, Deserialize)]
enum Packed {
    Challenge { seed: [u8; 8], words: Vec<u8> },
    Daily { day: u32, words: Vec<u8> },
    Replay { deflated: Vec<u8> },
    File { extension: String, deflated: Vec<u8> },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the code is cut short")]
    Cut,
    #[error("the code is cut short or changed: its check does not match")]
    Changed,
    #[error("the code is from a newer version of arcade320")]
    Newer,
    #[error("the code unpacks to more than the limit of {0} MiB")]
    TooLarge(usize),
    #[error("the code holds no valid game: {0}")]
    Invalid(String),
}

impl CodeError {
    pub fn invalid(cause: impl fmt::Display) -> Self {
        Self::Invalid(cause.to_string())
    }
}

fn words() -> impl Iterator<Item = &'static str> {
    WORDS.lines().map(|line| line.trim_matches('"'))
}

/// `text` is ASCII.
fn shorten(mut text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some(first) = text.bytes().next() {
        let known = (128..=255).zip(words()).filter(|(_, word)| text.starts_with(word));
        let (byte, length) = known
            .map(|(byte, word)| (byte, word.len()))
            .max_by_key(|it| it.1)
            .unwrap_or((first, 1));
        bytes.push(byte);
        text = &text[length..];
    }
    bytes
}

fn spell_out(bytes: &[u8]) -> Result<String, CodeError> {
    if bytes.len() > MAX_FOREIGN_BYTES / 16 {
        return Err(CodeError::TooLarge(MAX_FOREIGN_BYTES >> 20));
    }
    let each = bytes.iter().map(|&byte| match byte.checked_sub(128) {
        Some(index) => words().nth(index.into()).map(String::from).ok_or(CodeError::Newer),
        None => Ok(char::from(byte).into()),
    });
    each.collect()
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 9)
}

fn inflate(bytes: &[u8], limit: usize) -> Result<Vec<u8>, CodeError> {
    decompress_to_vec_with_limit(bytes, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge(limit >> 20),
        _ => CodeError::invalid("it does not unpack"),
    })
}

fn check(framed: &[u8]) -> [u8; CHECK_BYTES] {
    let [check @ .., _] = crc32fast::hash(framed).to_le_bytes();
    check
}

fn seal(version: u8, body: &[u8]) -> String {
    let mut framed = postcard::to_allocvec(&(version, body)).expect("it is plain data");
    framed.extend(check(&framed));
    PREFIX.to_owned() + &BASE32_NOPAD.encode(&framed)
}

/// A code gives its own length, so whatever follows it does no harm.
fn unseal(signs: &[u8]) -> Result<Vec<u8>, CodeError> {
    let take = |bytes: usize| {
        let signs = signs.get(..BASE32_NOPAD.encode_len(bytes)).ok_or(CodeError::Cut)?;
        BASE32_NOPAD.decode(signs).map_err(|_| CodeError::Changed)
    };
    let head = take(5)?;
    let ((version, length), rest) =
        postcard::take_from_bytes::<(u8, u32)>(&head).map_err(|_| CodeError::Changed)?;
    let start = head.len() - rest.len();
    let whole = take(start + length as usize + CHECK_BYTES)?;
    match whole.split_last_chunk() {
        Some((framed, &given)) if given == check(framed) && version > VERSION => {
            Err(CodeError::Newer)
        }
        Some((framed, &given)) if given == check(framed) => Ok(framed[start..].into()),
        _ => Err(CodeError::Changed),
    }
}

impl Code {
    pub const PREFIX: &str = PREFIX;

    /// `None` if nothing in `text` begins like one.
    pub fn find(text: &str) -> Option<Result<Self, CodeError>> {
        // What chat programs and mail put between a code's signs is never a letter or a digit.
        let signs = percent_encoding::percent_decode_str(text)
            .filter(|&sign| sign.is_ascii_alphanumeric() || sign == b':');
        let signs: Vec<_> = signs.map(|sign| sign.to_ascii_uppercase()).collect();
        let starts = signs
            .windows(PREFIX.len())
            .enumerate()
            .filter(|(_, it)| it.eq_ignore_ascii_case(PREFIX.as_bytes()));
        let tries = starts.take(MOST_TRIES).map(|(at, _)| unseal(&signs[at + PREFIX.len()..]));
        Some(tries.reduce(Result::or)?.and_then(|body| Self::unpack(&body)))
    }

    fn unpack(body: &[u8]) -> Result<Self, CodeError> {
        Ok(match postcard::from_bytes(body).map_err(|_| CodeError::Newer)? {
            Packed::Challenge { seed, words } => {
                let text = spell_out(&words)?;
                let (first, rest) = text.split_once(';').unwrap_or((&text, ""));
                let (game, setup) = first.split_once(' ').unwrap_or((first, ""));
                let actions = rest.split_terminator(';').map(String::from).collect();
                let challenge =
                    Challenge { setup: setup.into(), seed: u64::from_le_bytes(seed), actions };
                Self::Challenge { game: game.into(), challenge }
            }
            Packed::Daily { day, words } => Self::Daily {
                game: spell_out(&words)?,
                day: Day::numbered(day).ok_or(CodeError::invalid("there is no such day"))?,
            },
            Packed::Replay { deflated } => {
                let bare = String::from_utf8(inflate(&deflated, MAX_BYTES)?)
                    .map_err(CodeError::invalid)?;
                Self::Replay(restored(&bare).ok_or(CodeError::TooLarge(MAX_BYTES >> 20))?)
            }
            Packed::File { extension, deflated } => {
                Self::File { extension, bytes: inflate(&deflated, MAX_FOREIGN_BYTES)? }
            }
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let packed = match self {
            Self::Challenge { game, challenge: Challenge { setup, seed, actions } } => {
                let first = format!("{game} {setup}").trim_end().to_owned();
                let text = actions.iter().fold(first, |all, action| all + ";" + action);
                Packed::Challenge { seed: seed.to_le_bytes(), words: shorten(&text) }
            }
            Self::Daily { game, day } => Packed::Daily { day: day.number(), words: shorten(game) },
            Self::Replay(file) => Packed::Replay { deflated: deflate(stripped(file).as_bytes()) },
            Self::File { extension, bytes } => {
                Packed::File { extension: extension.clone(), deflated: deflate(bytes) }
            }
        };
        f.write_str(&seal(VERSION, &postcard::to_allocvec(&packed).expect("it is plain data")))
    }
}

/// A code around any body, which then gets past the check.
#[cfg(any(test, fuzzing))]
pub fn sealed_code(body: &[u8]) -> String {
    seal(VERSION, body)
}

#[cfg(test)]
#[path = "code_tests.rs"]
mod tests;
