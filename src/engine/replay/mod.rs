//! A game as its setup, seed and timed actions. This is a save, a replay and a record's proof.

mod format;

use std::collections::BTreeSet;
use std::fmt::{self, Display, Write};

pub use format::{Date, Header, Reader, ReplayError, write};

use super::rules::{Aid, Rules};
use super::{Millis, Timed};

/// The limits of a file. A game that reaches either is stopped, so every file written can be read.
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_LENGTH: Millis = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay<R: Rules> {
    pub setup: R::Setup,
    pub seed: u64,
    pub aids: BTreeSet<Aid>,
    pub actions: Vec<Timed<R::Action>>,
    /// The play time at its end.
    pub length: Millis,
}

/// An action that the rules turned down.
#[derive(Debug)]
pub struct Illegal {
    pub index: usize,
    pub cause: String,
}

impl<R: Rules> Replay<R> {
    pub fn new(setup: R::Setup, seed: u64) -> Self {
        Self { setup, seed, aids: BTreeSet::new(), actions: Vec::new(), length: 0 }
    }

    /// Plays it into a fresh game. `before` sees each action's number with the state that it meets.
    pub fn walk(&self, mut before: impl FnMut(usize, &R)) -> Result<R, Illegal> {
        let (mut game, mut events) = (R::new(&self.setup, self.seed), Vec::new());
        for (index, action) in self.actions.iter().enumerate() {
            game.advance(action.at, &mut events);
            before(index, &game);
            let applied = game.apply(&action.what, &mut events);
            applied.map_err(|refusal| Illegal { index, cause: refusal.to_string() })?;
            events.clear();
        }
        game.advance(self.length, &mut events);
        Ok(game)
    }
}

/// Counts the bytes that a game's actions will take in its file.
#[derive(Default)]
pub struct Room {
    used: usize,
}

impl Room {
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

impl Write for Room {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.used += text.len();
        Ok(())
    }
}
