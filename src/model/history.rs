//! Undo and redo. A game says what one step is, and how to go back over it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// Holds the last `DEPTH` steps, and those that have been undone since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History<T, const DEPTH: usize> {
    steps: VecDeque<T>,
    done: usize,
}

impl<T, const DEPTH: usize> Default for History<T, DEPTH> {
    fn default() -> Self {
        Self { steps: VecDeque::new(), done: 0 }
    }
}

impl<T, const DEPTH: usize> History<T, DEPTH> {
    pub fn record(&mut self, step: T) {
        self.forget_undone();
        if self.done == DEPTH {
            self.steps.pop_front();
        }
        self.steps.push_back(step);
        self.done = self.steps.len();
    }

    pub fn forget_undone(&mut self) {
        self.steps.truncate(self.done);
    }

    /// How many steps can be undone.
    pub fn done(&self) -> usize {
        self.done
    }

    pub fn last(&self) -> Option<&T> {
        self.steps.get(self.done.checked_sub(1)?)
    }

    pub fn undo(&mut self) -> Option<&T> {
        self.done = self.done.checked_sub(1)?;
        self.steps.get(self.done)
    }

    pub fn redo(&mut self) -> Option<&T> {
        self.steps.get(self.done).inspect(|_| self.done += 1)
    }
}
