//! Outside engines: our coach speaking their protocol, and one of them as the opponent.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Budget, Millis, Plan, Rules, ThinkClock};

/// How long an engine may take over an answer that needs no thought.
pub const REPLY_TIME: Millis = 5000;

/// Why a rival forfeits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum EngineFault {
    #[error("it could not be started: {0}")]
    Absent(String),
    #[error("it has stopped")]
    Gone,
    #[error("it did not answer in time")]
    Silent,
    #[error("it refused the game: {0}")]
    Refused(String),
    #[error("it gave no legal move")]
    Illegal,
}

/// Lines of text to and from another program.
pub trait Link: Send {
    fn send(&mut self, line: &str) -> Result<(), EngineFault>;

    /// `None` if no line came within `wait`.
    fn receive(&mut self, wait: Millis) -> Result<Option<String>, EngineFault>;

    /// Stops or restarts the other program, where that can be done, so that it thinks only on
    /// its own time.
    fn set_resting(&mut self, _resting: bool) {}

    /// Tells the other program to end, and gives it a second to do so.
    fn part(&mut self, farewell: &str) {
        self.set_resting(false);
        if self.send(farewell).is_ok() {
            let _ = (0..100).try_for_each(|_| self.receive(10).map(drop));
        }
    }
}

/// The first line that `read` takes, within `wait`.
pub fn expect<T>(
    link: &mut dyn Link,
    clock: &dyn ThinkClock,
    wait: Millis,
    mut read: impl FnMut(&str) -> Option<T>,
) -> Result<T, EngineFault> {
    let end = clock.elapsed() + wait;
    loop {
        let left = end.checked_sub(clock.elapsed()).ok_or(EngineFault::Silent)?;
        if let Some(answer) = read(&link.receive(left)?.ok_or(EngineFault::Silent)?) {
            return Ok(answer);
        }
    }
}

/// Starts the rival, once for each game.
pub type Launcher = Arc<dyn Fn() -> Result<Box<dyn Link>, EngineFault> + Send + Sync>;

/// The game's side of the conversation.
pub trait Client<R: Rules>: Send {
    /// Whether its engines think while it is not their turn, and so must be stopped.
    fn ponders(&self) -> bool {
        false
    }

    fn plan(
        &mut self,
        link: &mut dyn Link,
        observation: &R::Observation,
        budget: &Budget,
    ) -> Result<Plan<R::Action>, EngineFault>;
}

/// Answers as an engine, until told to quit or the link closes.
pub type Server = fn(&mut dyn Link, &dyn ThinkClock) -> Result<(), EngineFault>;

pub struct Protocol<R: Rules> {
    pub server: Server,
    pub client: fn() -> Box<dyn Client<R>>,
    pub forfeit: R::Action,
    /// The line that tells an engine to end.
    pub farewell: &'static str,
    /// The setup option that a game against a rival needs, as `name=value`.
    pub needs: &'static str,
    /// How an engine's file name must begin, where managers pass no arguments.
    pub program_prefix: Option<&'static str>,
}
