//! Stand-ins for another program and for a clock.

use std::cell::Cell;
use std::collections::VecDeque;

use super::Millis;
use super::coach::Watch;
use super::rival::{Link, RivalFault};

/// The other end, with its lines written beforehand. An empty one is a silence.
pub struct Recital {
    to_say: VecDeque<String>,
    pub heard: Vec<String>,
}

impl Recital {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        Self { to_say: lines.map(|line| line.trim().into()).collect(), heard: Vec::new() }
    }
}

impl Link for Recital {
    fn send(&mut self, line: &str) -> Result<(), RivalFault> {
        self.heard.push(line.trim().into());
        Ok(())
    }

    fn receive(&mut self, _: Millis) -> Result<Option<String>, RivalFault> {
        let line = self.to_say.pop_front().ok_or(RivalFault::Gone)?;
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

/// A step of time passes whenever it is read.
pub struct Ticking {
    now: Cell<Millis>,
    step: Millis,
}

impl Ticking {
    pub fn by(step: Millis) -> Self {
        Self { now: Cell::new(0), step }
    }
}

impl Watch for Ticking {
    fn elapsed(&self) -> Millis {
        self.now.replace(self.now.get() + self.step)
    }

    fn cancelled(&self) -> bool {
        false
    }
}
