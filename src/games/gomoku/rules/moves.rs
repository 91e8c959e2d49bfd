//! What each action does to the game.

use super::{Action, Cause, Event, Gomoku, Line, Refusal, Stage, is_alike};
use crate::model::{Cell, Events, Outcome};

impl Gomoku {
    fn end(&mut self, outcome: Outcome, events: &mut Events<Self>) {
        self.progress.end(outcome, Event::Ended(outcome), events);
    }

    pub(super) fn end_by(&mut self, cause: Cause, events: &mut Events<Self>) {
        self.cause = Some(cause);
        self.end(
            if cause == Cause::Agreement {
                Outcome::Draw
            } else {
                Outcome::Won(self.actor().other())
            },
            events,
        );
    }

    /// For an empty point.
    pub fn check_opening(&self, cell: Cell) -> Result<(), Refusal> {
        let centre = self.setup.extent().centre();
        match self.stage() {
            Stage::Placing { reach: Some(reach) } if cell.reach_to(centre) > reach => {
                Err(Refusal::OutOfBounds)
            }
            Stage::Keeping if !self.offers.contains(&cell) => Err(Refusal::OutOfBounds),
            Stage::Offering { .. } if is_alike(&self.moves, cell, &self.offers) => {
                Err(Refusal::Alike)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn go_on(
        &mut self,
        action: Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        match action {
            _ if self.progress.is_over() => return Err(Refusal::Over),
            Action::Place(_) if self.question.is_some() => return Err(Refusal::Untimely),
            Action::Place(cell) => return self.place(cell, events),
            Action::Pass if self.stage() == Stage::Playing => {
                self.progress.tell(Event::Passed, events);
                let is_second = self.passes.last() == Some(&self.moves.len());
                self.passes.push(self.moves.len());
                self.find_forbidden();
                if is_second {
                    self.end_by(Cause::Agreement, events);
                }
            }
            Action::OfferDraw if self.may_offer_draw() => {
                (self.draw_offered_at, self.question) =
                    (Some(self.turn_count()), Some(Stage::Answering));
                self.progress.tell(Event::Asked, events);
            }
            Action::Agree if self.question == Some(Stage::Consenting) => return self.undo(events),
            Action::Agree if self.question.is_some() => self.end_by(Cause::Agreement, events),
            Action::Decline if let Some(question) = self.question.take() => {
                self.progress.tell(Event::Declined(question), events)
            }
            Action::Resign => self.end_by(Cause::Resignation, events),
            Action::Pick(pick) if self.stage().picks().contains(&pick) => {
                self.progress.tell(Event::Picked(pick, self.actor()), events);
                self.picks.push(pick);
            }
            Action::Forfeit => self.end(Outcome::Won(self.actor().other()), events),
            _ => return Err(Refusal::Untimely),
        }
        Ok(())
    }

    fn place(&mut self, cell: Cell, events: &mut Events<Self>) -> Result<(), Refusal> {
        let (stone, rule) = (self.to_move(), self.setup.rule);
        match self.setup.extent().contains(cell).then(|| self.stones[cell]) {
            _ if !self.stage().picks().is_empty() => return Err(Refusal::MustPick),
            None => return Err(Refusal::OffBoard),
            Some(Some(_)) => return Err(Refusal::Taken),
            Some(None) => rule
                .foul(&self.stones, cell, stone)
                .map_or(Ok(()), |foul| Err(Refusal::Foul(foul)))?,
        }
        self.check_opening(cell)?;
        if let Stage::Offering { .. } = self.stage() {
            self.offers.push(cell);
            self.progress.tell(Event::Offered, events);
            return Ok(());
        }
        let lines = Line::all(rule, &self.stones, cell, stone);
        self.stones[cell] = Some(stone);
        self.moves.push(cell);
        self.winning_line = lines
            .iter()
            .find(|line| line.wins())
            .map(|line| line.cells(line.run()).collect())
            .unwrap_or_default();
        self.find_forbidden();
        self.progress.tell(Event::Placed(stone), events);
        let longest = lines.iter().map(|line| line.run().len()).max().unwrap_or(0);
        if !self.winning_line.is_empty() {
            self.end(Outcome::Won(self.owner(stone)), events);
        } else if self.moves.len() + self.forbidden.len() == self.setup.extent().area() {
            self.end(Outcome::Draw, events);
        } else if longest >= 5 {
            self.progress.tell(if longest > 5 { Event::Overline } else { Event::ShutIn }, events);
        }
        Ok(())
    }

    pub(super) fn find_forbidden(&mut self) {
        let is_foul =
            |&cell: &Cell| self.setup.rule.foul(&self.stones, cell, self.to_move()).is_some();
        let may_foul = self.setup.rule.has_fouls(self.to_move()) && self.winning_line.is_empty();
        let empty = may_foul.then(|| self.stones.cells_where(Option::is_none));
        self.forbidden = empty.into_iter().flatten().filter(is_foul).collect();
    }
}
