//! The ways in which a command ends early.

use std::fmt::Display;
use std::io;

use crate::app::store::cause;
use crate::desktop::PlayError;
use crate::model::SetupError;

pub enum Failure {
    /// Bad arguments: exit 2.
    Usage(String),
    /// A bad file, or anything else: exit 1.
    Other(String),
    /// Whoever was reading has had enough.
    ClosedPipe,
}

impl Failure {
    pub fn of(file: impl Display, cause: impl Display) -> Self {
        Self::Other(format!("{file}: {cause}"))
    }

    pub fn io(file: impl Display) -> impl FnOnce(io::Error) -> Self {
        |error| match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::of(file, cause(&error)),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Setup(error) => error.into(),
            other => Self::Other(other.to_string()),
        }
    }
}
