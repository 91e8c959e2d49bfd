//! Outside engines: our coach speaking their protocol, and one of them as the opponent.

use std::sync::Arc;

use super::Millis;
use super::coach::{Budget, Plan, Watch};
use super::rules::Rules;

/// How long an engine may take over an answer that needs no thought.
pub const PATIENCE: Millis = 5000;

/// Why a rival forfeits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RivalFault {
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
    fn send(&mut self, line: &str) -> Result<(), RivalFault>;

    /// `None` if no line came within `wait`.
    fn receive(&mut self, wait: Millis) -> Result<Option<String>, RivalFault>;

    /// Stops or restarts the other program, where that can be done, so that it thinks only on
    /// its own time.
    fn set_resting(&mut self, _resting: bool) {}
}

/// The first line that `read` takes, within `wait`.
pub fn expect<T>(
    link: &mut dyn Link,
    watch: &dyn Watch,
    wait: Millis,
    mut read: impl FnMut(&str) -> Option<T>,
) -> Result<T, RivalFault> {
    let end = watch.elapsed() + wait;
    loop {
        let left = end.checked_sub(watch.elapsed()).ok_or(RivalFault::Silent)?;
        if let Some(answer) = read(&link.receive(left)?.ok_or(RivalFault::Silent)?) {
            return Ok(answer);
        }
    }
}

/// Starts the rival, once for each game.
pub type Launcher = Arc<dyn Fn() -> Result<Box<dyn Link>, RivalFault> + Send + Sync>;

/// The game's side of the conversation.
pub trait Client<R: Rules>: Send {
    /// Whether its engines think while it is not their turn, and so must be stopped.
    fn ponders(&self) -> bool {
        false
    }

    fn plan(
        &mut self,
        link: &mut dyn Link,
        sight: &R::Sight,
        budget: &Budget,
    ) -> Result<Plan<R::Action>, RivalFault>;
}

/// Answers as an engine, until told to quit or the link closes.
pub type Server = fn(&mut dyn Link, &dyn Watch) -> Result<(), RivalFault>;

pub struct Protocol<R: Rules> {
    pub server: Server,
    pub client: fn() -> Box<dyn Client<R>>,
    pub forfeit: R::Action,
    /// The setup option that a game against a rival needs, as `name=value`.
    pub needs: &'static str,
    /// How an engine's file name must begin, where managers pass no arguments.
    pub program_prefix: Option<&'static str>,
}

/// An outside engine in one game.
pub struct Rival<R: Rules> {
    pub launcher: Launcher,
    pub client: Box<dyn Client<R>>,
    pub link: Option<Box<dyn Link>>,
}

impl<R: Rules> Rival<R> {
    pub fn plan(
        &mut self,
        sight: &R::Sight,
        budget: &Budget,
    ) -> Result<Plan<R::Action>, RivalFault> {
        let mut link = self.link.take().map_or_else(|| (self.launcher)(), Ok)?;
        link.set_resting(false);
        let plan = self.client.plan(&mut *link, sight, budget)?;
        link.set_resting(self.client.ponders());
        self.link = Some(link);
        Ok(plan)
    }
}
