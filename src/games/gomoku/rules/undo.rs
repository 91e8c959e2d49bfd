//! Taking moves back, and playing them again.

use super::{Action, Cause, Event, Gomoku, Refusal, Stage};
use crate::model::{Events, Rules, Side};

impl Gomoku {
    pub(super) fn undo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        if self.cause == Some(Cause::Time) {
            return Err(Refusal::Over);
        }
        let mut earlier = Self {
            winning_line: Vec::new(),
            cause: None,
            question: None,
            undo_asked_at: None,
            draw_offered_at: None,
            ..self.clone()
        };
        earlier.progress.ending = None;
        loop {
            match *earlier.history.undo().ok_or(Refusal::NoMove)? {
                Action::Pass => _ = earlier.passes.pop(),
                Action::Place(cell) if earlier.stones[cell].is_none() => _ = earlier.offers.pop(),
                Action::Place(cell) => {
                    earlier.stones[cell] = None;
                    earlier.moves.pop();
                }
                _ => _ = earlier.picks.pop(),
            }
            if earlier.waits_for_person() {
                break;
            }
        }
        *self = earlier;
        self.find_forbidden();
        self.progress.tell(Event::Undone, events);
        Ok(())
    }

    pub(super) fn ask_for_undo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        let turn = Some(self.turn_count());
        match self.stage() {
            _ if self.progress.is_over() => Err(Refusal::Over),
            Stage::Playing if self.turn_count() > 0 && self.undo_asked_at != turn => {
                (self.undo_asked_at, self.question) = (turn, Some(Stage::Consenting));
                self.progress.tell(Event::Asked, events);
                Ok(())
            }
            _ => Err(Refusal::Untimely),
        }
    }

    pub(super) fn redo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        let mut next = Some(*self.history.redo().ok_or(Refusal::NoMove)?);
        while let Some(action) = next {
            self.go_on(action, events)?;
            next = self
                .turn(Side::Second)
                .filter(|_| self.setup.has_computer)
                .and_then(|_| self.history.redo().copied());
        }
        Ok(())
    }
}
