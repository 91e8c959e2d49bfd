//! A field, and the rules that move its piece.

use super::action::Stroke;
use super::classic::Classic;
use super::field::{Field, Happening};
use super::modern::Modern;
use crate::engine::Millis;
use crate::games::tetris::setup::{Mode, TetrisSetup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pilot {
    Modern(Modern),
    Classic(Classic),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    pub field: Field,
    pub pilot: Pilot,
}

impl Well {
    pub fn new(setup: TetrisSetup, seed: u64) -> Self {
        let mut field = Field::new(seed, if setup.mode == Mode::Dig { setup.dig_rows } else { 0 });
        if setup.mode == Mode::Classic {
            return Self { pilot: Pilot::Classic(Classic::new(setup.level(), &mut field)), field };
        }
        let mut modern = Modern::new(setup);
        modern.spawn(&mut field, &mut Vec::new());
        Self { field, pilot: Pilot::Modern(modern) }
    }

    /// A copy to try keys on, which cannot tell what a player does not know.
    pub fn as_seen(&self) -> Self {
        let pilot = match &self.pilot {
            Pilot::Classic(classic) => Pilot::Classic(classic.as_seen()),
            modern => modern.clone(),
        };
        Self { field: self.field.as_seen(), pilot }
    }

    pub fn level(&self) -> u32 {
        match &self.pilot {
            Pilot::Modern(modern) => modern.level(&self.field),
            Pilot::Classic(classic) => classic.level(&self.field),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match &self.pilot {
            Pilot::Modern(modern) => modern.deadline(&self.field),
            Pilot::Classic(classic) => Some(classic.deadline()),
        }
    }

    /// `now` must not be past the deadline.
    pub fn advance(&mut self, now: Millis, log: &mut Vec<Happening>) {
        match &mut self.pilot {
            Pilot::Modern(modern) => modern.advance(&mut self.field, now, log),
            Pilot::Classic(classic) if classic.deadline() == now => {
                classic.run_frame(&mut self.field, log)
            }
            Pilot::Classic(_) => {}
        }
    }

    /// Returns false, having changed nothing, for a key that means nothing now.
    pub fn strike(&mut self, stroke: Stroke, log: &mut Vec<Happening>) -> bool {
        match (&mut self.pilot, stroke) {
            (_, Stroke::Tap(button)) => {
                let pressed = self.strike(Stroke::Press(button), log);
                self.strike(Stroke::Release(button), log);
                pressed
            }
            (Pilot::Modern(modern), Stroke::Press(button)) => {
                modern.press(&mut self.field, button, log)
            }
            (Pilot::Modern(modern), Stroke::Release(button)) => {
                modern.release(&mut self.field, button, log)
            }
            (Pilot::Classic(classic), Stroke::Press(button)) => classic.press(button),
            (Pilot::Classic(classic), Stroke::Release(button)) => classic.release(button),
        }
    }

    pub fn holds_keys(&self) -> bool {
        match &self.pilot {
            Pilot::Modern(modern) => modern.holds_keys(),
            Pilot::Classic(classic) => classic.holds_keys(),
        }
    }

    pub fn release_all(&mut self) {
        match &mut self.pilot {
            Pilot::Modern(modern) => modern.release_all(),
            Pilot::Classic(classic) => classic.release_all(),
        }
    }
}
