//! What the readers of text and files share.

/// Text that is not the action or value that was expected.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseError;

impl From<std::num::ParseIntError> for ParseError {
    fn from(_: std::num::ParseIntError) -> Self {
        Self
    }
}

impl From<strum::ParseError> for ParseError {
    fn from(_: strum::ParseError) -> Self {
        Self
    }
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("offset {0}: {1}")]
    Offset(usize, String),
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("{0}")]
    Whole(String),
}

/// The lines that hold anything, trimmed, each with its number from 1.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}
