//! Stand-ins for another program and for a clock.

use std::cell::Cell;
use std::collections::VecDeque;

use super::{EngineFault, Link, Millis, ThinkClock};

/// The other end, with its lines written beforehand. An empty one is a silence.
pub struct ScriptedLink {
    to_say: VecDeque<String>,
    pub heard: Vec<String>,
}

impl ScriptedLink {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        Self { to_say: lines.map(|line| line.trim().into()).collect(), heard: Vec::new() }
    }
}

impl Link for ScriptedLink {
    fn send(&mut self, line: &str) -> Result<(), EngineFault> {
        self.heard.push(line.trim().into());
        Ok(())
    }

    fn receive(&mut self, _: Millis) -> Result<Option<String>, EngineFault> {
        let line = self.to_say.pop_front().ok_or(EngineFault::Gone)?;
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

/// A step of time passes whenever it is read.
pub struct SteppingClock {
    now: Cell<Millis>,
    step: Millis,
}

impl SteppingClock {
    pub fn by(step: Millis) -> Self {
        Self { now: Cell::new(0), step }
    }
}

impl ThinkClock for SteppingClock {
    fn elapsed(&self) -> Millis {
        self.now.replace(self.now.get() + self.step)
    }

    fn cancelled(&self) -> bool {
        false
    }
}
