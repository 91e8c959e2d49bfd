//! One side's matrix, and the rules that move its piece.

use serde::{Deserialize, Serialize};

use super::action::Stroke;
use super::classic::Classic;
use super::modern::Modern;
use super::position::{BoardEvent, Position};
use super::{Mode, TetrisSetup};
use crate::model::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mechanics {
    Modern(Modern),
    Classic(Classic),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub position: Position,
    pub mechanics: Mechanics,
}

impl Board {
    pub fn new(setup: TetrisSetup, seed: u64) -> Self {
        let mut position =
            Position::new(seed, if setup.mode == Mode::Dig { setup.dig_rows } else { 0 });
        if setup.mode == Mode::Classic {
            return Self {
                mechanics: Mechanics::Classic(Classic::new(&setup, &mut position)),
                position,
            };
        }
        let mut modern = Modern::new(setup);
        modern.spawn(&mut position, &mut Vec::new());
        Self { position, mechanics: Mechanics::Modern(modern) }
    }

    /// A copy to try keys on, which cannot tell what a player does not know.
    pub fn as_seen(&self) -> Self {
        let mechanics = match &self.mechanics {
            Mechanics::Classic(classic) => Mechanics::Classic(classic.as_seen()),
            modern => modern.clone(),
        };
        Self { position: self.position.as_seen(), mechanics }
    }

    pub fn level(&self) -> u32 {
        match &self.mechanics {
            Mechanics::Modern(modern) => modern.level(&self.position),
            Mechanics::Classic(classic) => classic.level(&self.position),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match &self.mechanics {
            Mechanics::Modern(modern) => modern.deadline(&self.position),
            Mechanics::Classic(classic) => Some(classic.deadline()),
        }
    }

    /// `now` must not be past the deadline.
    pub fn advance(&mut self, now: Millis, log: &mut Vec<BoardEvent>) {
        match &mut self.mechanics {
            Mechanics::Modern(modern) => modern.advance(&mut self.position, now, log),
            Mechanics::Classic(classic) if classic.deadline() == now => {
                classic.run_frame(&mut self.position, log)
            }
            Mechanics::Classic(_) => {}
        }
    }

    /// Returns false, having changed nothing, for a key that means nothing now.
    pub fn strike(&mut self, stroke: Stroke, log: &mut Vec<BoardEvent>) -> bool {
        match (&mut self.mechanics, stroke) {
            (_, Stroke::Tap(button)) => {
                let pressed = self.strike(Stroke::Press(button), log);
                self.strike(Stroke::Release(button), log);
                pressed
            }
            (_, Stroke::Charged(button)) if button.dx() == 0 => false,
            (Mechanics::Modern(modern), Stroke::Charged(button)) => {
                modern.press_charged(&mut self.position, button, log)
            }
            (Mechanics::Classic(classic), Stroke::Charged(button)) => classic.press_charged(button),
            (Mechanics::Modern(modern), Stroke::Press(button)) => {
                modern.press(&mut self.position, button, log)
            }
            (Mechanics::Modern(modern), Stroke::Release(button)) => {
                modern.release(&mut self.position, button, log)
            }
            (Mechanics::Classic(classic), Stroke::Press(button)) => classic.press(button),
            (Mechanics::Classic(classic), Stroke::Release(button)) => classic.release(button),
        }
    }

    pub fn holds_keys(&self) -> bool {
        match &self.mechanics {
            Mechanics::Modern(modern) => modern.holds_keys(),
            Mechanics::Classic(classic) => classic.holds_keys(),
        }
    }

    pub fn release_all(&mut self) {
        match &mut self.mechanics {
            Mechanics::Modern(modern) => modern.release_all(),
            Mechanics::Classic(classic) => classic.release_all(),
        }
    }
}
