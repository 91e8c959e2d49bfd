//! The hunt: a mine that is opened is won and keeps the turn, and the majority wins.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Minesweeper, Refusal, Spot, Tile};
use crate::model::{Cell, Events, Outcome, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    pub to_move: Side,
    /// By side, as is each one's last click.
    pub found: [Vec<Cell>; 2],
    pub last: [Option<Cell>; 2],
}

impl Hunt {
    pub fn new(first: Side) -> Self {
        Self { to_move: first, found: Default::default(), last: [None; 2] }
    }

    pub fn counts(&self) -> [usize; 2] {
        self.found.each_ref().map(Vec::len)
    }
}

impl Minesweeper {
    /// The mines that win a hunt.
    pub fn majority(&self) -> usize {
        usize::from(self.setup.mines) / 2 + 1
    }

    pub(super) fn hunt_by(
        &mut self,
        side: Side,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        let (cell, is_mine) = match (action, self.targets(action).first(), &self.layout) {
            (Action::Open(_), Some(&cell), Some(layout)) => (cell, layout.is_mine(cell)),
            (Action::Open(_), Some(_), None) => return Err(Refusal::NoLayout),
            _ => return Err(Refusal::NoEffect),
        };
        let majority = self.majority();
        let hunt =
            self.hunt.as_mut().filter(|hunt| hunt.to_move == side).ok_or(Refusal::OthersTurn)?;
        hunt.last[side as usize] = Some(cell);
        self.progress.tell(Event::Pointed(Spot::middle_of(cell)), events);
        if !is_mine {
            hunt.to_move = side.other();
            self.open(vec![cell], None, events);
            return Ok(());
        }
        hunt.found[side as usize].push(cell);
        let counts = hunt.counts();
        (self.tiles[cell], self.flags) = (Tile::Hit, self.flags + 1);
        self.started_at.get_or_insert(self.progress.now);
        self.progress.tell(Event::Marked(cell), events);
        if counts[side as usize] == majority || self.counter() == 0 {
            let outcome = if counts[0] == counts[1] { Outcome::Draw } else { Outcome::Won(side) };
            self.end(outcome, Event::Decided(outcome), events);
        }
        Ok(())
    }
}
