//! The time, the ending and the events, which every game keeps in the same way.

use serde::{Deserialize, Serialize};

use super::{Millis, Outcome, Timed, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub at: Millis,
}

impl Ending {
    pub fn verdict(self) -> Verdict {
        self.outcome.verdict()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub now: Millis,
    pub ending: Option<Ending>,
}

impl Progress {
    pub fn is_over(self) -> bool {
        self.ending.is_some()
    }

    pub fn tell<E>(self, what: E, events: &mut Vec<Timed<E>>) {
        events.push(Timed { at: self.now, what });
    }

    pub fn end<E>(&mut self, outcome: Outcome, what: E, events: &mut Vec<Timed<E>>) {
        self.ending = Some(Ending { outcome, at: self.now });
        self.tell(what, events);
    }

    /// It stops at the end.
    pub fn clock(self) -> Millis {
        self.ending.map_or(self.now, |ending| ending.at)
    }
}
