//! A hint in words, a step at a time.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Cell, Facts};
use crate::text::{Language, Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    /// Where to look.
    Nudge,
    Reason,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintStep {
    pub says: Message,
    /// What the sentence is about.
    pub cells: Vec<Cell>,
    /// What it shows to be a danger: mines, holes, a trap.
    pub dangers: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The idea's name, if it has one.
    pub pattern: Option<Message>,
    /// By [`HintStage`].
    pub steps: [HintStep; 3],
}

impl HintStage {
    pub fn next(self) -> Option<Self> {
        [Self::Reason, Self::Move].get(self as usize).copied()
    }
}

impl std::ops::Index<HintStage> for Explanation {
    type Output = HintStep;

    fn index(&self, stage: HintStage) -> &HintStep {
        &self.steps[stage as usize]
    }
}

impl std::ops::IndexMut<HintStage> for Explanation {
    fn index_mut(&mut self, stage: HintStage) -> &mut HintStep {
        &mut self.steps[stage as usize]
    }
}

impl Explanation {
    /// The first two steps light `cells`, and the last has the `chosen` ones. Dangers show from the second on.
    pub fn new(
        pattern: Option<Message>,
        [nudge, reason, last]: [Message; 3],
        cells: Vec<Cell>,
        dangers: Vec<Cell>,
        chosen: Vec<Cell>,
    ) -> Self {
        let steps = [
            HintStep { says: nudge, cells: cells.clone(), dangers: Vec::new() },
            HintStep { says: reason, cells, dangers: dangers.clone() },
            HintStep { says: last, cells: chosen, dangers },
        ];
        Self { pattern, steps }
    }

    /// The keys of `hint --json`, in English.
    pub fn facts(&self) -> Facts {
        let step = |it: &HintStep| json!({"text": Language::En.say(&it.says), "cells": it.cells, "dangers": it.dangers});
        let pattern = self.pattern.as_ref().map(|name| Language::En.say(name));
        Facts::from_iter([
            ("pattern".into(), pattern.into()),
            ("steps".into(), self.steps.iter().map(step).collect()),
        ])
    }
}

/// A text with no values.
pub fn plainly(key: &'static str) -> Message {
    Text(key).into()
}
