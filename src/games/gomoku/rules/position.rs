//! What both sides see.

use serde::{Deserialize, Serialize};

use super::{Opening, Rule, Stage, Stone, Stones};
use crate::model::{Cell, Extent, Grid, Random};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub rule: Rule,
    pub extent: Extent,
    /// Black's first. `None` is a pass.
    pub turns: Vec<Option<Cell>>,
    pub opening: Opening,
    pub stage: Stage,
    /// How many fifth stones are to be offered, once that has been said, and those that have been.
    pub fifths: Option<u8>,
    pub offers: Vec<Cell>,
    /// For the choices that the coach makes by chance.
    pub luck: Random,
}

impl Position {
    pub fn new(rule: Rule, extent: Extent, turns: Vec<Option<Cell>>) -> Self {
        Self {
            rule,
            extent,
            turns,
            opening: Opening::Free,
            stage: Stage::Playing,
            fifths: None,
            offers: Vec::new(),
            luck: Random::new(0),
        }
    }

    pub fn to_move(&self) -> Stone {
        Stone::after(self.turns.len())
    }

    pub fn moves(&self) -> Vec<Cell> {
        self.turns.iter().flatten().copied().collect()
    }

    pub fn stones(&self) -> Stones {
        let mut stones = Grid::filled(self.extent, None);
        for (index, turn) in self.turns.iter().enumerate() {
            turn.iter().for_each(|&cell| stones[cell] = Some(Stone::after(index)));
        }
        stones
    }
}
