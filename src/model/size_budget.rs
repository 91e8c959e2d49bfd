//! The limits of a replay's file.

use std::fmt::{self, Write};

use super::{Millis, Recorded, Rules, action_line};

/// The limits of a file. A game that reaches either is stopped, so every file written can be read.
pub const MAX_BYTES: usize = 16 << 20;

pub const MAX_LENGTH: Millis = 24 * 60 * 60 * 1000;

/// Counts the bytes that a game's actions will take in its file.
#[derive(Default)]
pub struct SizeBudget {
    used: usize,
}

impl SizeBudget {
    /// For the header, the last action, and an editor that adds a CR to every line.
    const RESERVE: usize = 2 << 20;

    pub fn after<R: Rules>(actions: &[Recorded<R::Action>]) -> Self {
        let mut room = Self::default();
        actions.iter().for_each(|action| room.take::<R>(action));
        room
    }

    pub fn take<R: Rules>(&mut self, action: &Recorded<R::Action>) {
        writeln!(self, "{} #0000", action_line::<R>(action)).expect("counting cannot fail");
    }

    pub fn is_spent(&self) -> bool {
        self.used > MAX_BYTES - Self::RESERVE
    }
}

impl Write for SizeBudget {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.used += text.len();
        Ok(())
    }
}
