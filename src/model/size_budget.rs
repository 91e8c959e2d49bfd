//! The limits of a replay's file.

use std::fmt::{self, Display, Write};

use super::{Millis, Timed};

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

    pub fn after<A: Display>(actions: &[Timed<A>]) -> Self {
        let mut room = Self::default();
        actions.iter().for_each(|action| room.take(action));
        room
    }

    pub fn take<A: Display>(&mut self, action: &Timed<A>) {
        writeln!(self, "{} {} #0000", action.at, action.what).expect("counting cannot fail");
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
