//! The rules of Gomoku.

mod action;
mod judge;
mod moves;
mod opening;
#[cfg(test)]
mod opening_tests;
mod position;
mod report;
mod setup;
mod symmetry;
#[cfg(test)]
pub mod tests;
mod undo;

pub use action::Action;
pub use judge::{Foul, Line, REACH, Rule, Run, Stone, Stones};
use opening::Procedure;
pub use opening::{Pick, Stage};
pub use position::Position;
pub use report::Report;
use serde::{Deserialize, Serialize};
pub use setup::*;
pub use symmetry::{OpeningName, is_alike};

use crate::model::{
    Cell, Controller, Events, Grid, History, Measure, Millis, Outcome, Progress, Random, Rules,
    Side, Strength,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Stone),
    Picked(Pick, Side),
    /// A run of five or more that this rule does not count.
    Overline,
    ShutIn,
    Offered,
    Passed,
    /// For a draw or an undo.
    Asked,
    Declined(Stage),
    Undone,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is taken")]
    Taken,
    #[error("renju forbids Black {0}")]
    Foul(Foul),
    #[error("there is no move to take back or play again")]
    NoMove,
    #[error("a colour must be picked first")]
    MustPick,
    #[error("the opening does not allow that point")]
    OutOfBounds,
    #[error("a point like it has been offered")]
    Alike,
    #[error("that cannot be done now")]
    Untimely,
}

/// Why a game ended with no five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Time,
    Resignation,
    Agreement,
}

/// A move of the computer's costs it this much, however long it really thinks.
pub const COMPUTERS_TIME: Millis = 350;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gomoku {
    pub setup: GomokuSetup,
    seed: u64,
    pub stones: Stones,
    pub moves: Vec<Cell>,
    /// Each as the number of stones before it.
    passes: Vec<usize>,
    picks: Vec<Pick>,
    /// Of fifth stones.
    pub offers: Vec<Cell>,
    /// The turns at which a draw was last offered and an undo last asked for. Each is once a turn.
    draw_offered_at: Option<usize>,
    undo_asked_at: Option<usize>,
    /// What waits for its answer: [`Stage::Answering`] or [`Stage::Consenting`].
    question: Option<Stage>,
    /// On the clocks of whoever laid the first stone, and of the other.
    time_left: [Millis; 2],
    pub cause: Option<Cause>,
    history: History<Action, { usize::MAX }>,
    /// The points that the side to move may not play.
    pub forbidden: Vec<Cell>,
    /// The stones that won, in order along their line.
    pub winning_line: Vec<Cell>,
    progress: Progress,
}

impl Gomoku {
    pub fn to_move(&self) -> Stone {
        Stone::after(self.turn_count())
    }

    fn turn_count(&self) -> usize {
        self.moves.len() + self.passes.len()
    }

    /// `None` is a pass.
    pub fn turns(&self) -> impl Iterator<Item = Option<Cell>> {
        let (mut moves, mut passes) = (self.moves.iter(), self.passes.iter().peekable());
        std::iter::from_fn(move || match passes.next_if_eq(&&(self.moves.len() - moves.len())) {
            Some(_) => Some(None),
            None => moves.next().map(|&cell| Some(cell)),
        })
    }

    /// How many fifth stones are to be offered, once that has been said.
    pub fn fifths(&self) -> Option<u8> {
        self.picks
            .iter()
            .find_map(|&pick| if let Pick::Fifths(count) = pick { Some(count) } else { None })
    }

    pub fn has_passes(&self) -> bool {
        !self.passes.is_empty()
    }

    pub fn may_offer_draw(&self) -> bool {
        self.stage() == Stage::Playing && self.draw_offered_at != Some(self.turn_count())
    }

    pub fn opening_name(&self) -> Option<OpeningName> {
        let applies = self.setup.rule == Rule::Renju && self.passes.iter().all(|&after| after > 2);
        OpeningName::of(self.setup.extent(), &self.moves).filter(|_| applies)
    }

    fn procedure(&self) -> Procedure<'_> {
        Procedure::of(self.setup.opening, &self.picks, self.moves.len(), self.offers.len())
    }

    /// The colour of whoever must act.
    pub fn acting_colour(&self) -> Stone {
        let own = if self.question == Some(Stage::Answering) {
            self.to_move().other()
        } else {
            self.to_move()
        };
        self.procedure().duty.map_or(own, |duty| duty.of)
    }

    fn clock_of(&self, colour: Stone) -> usize {
        usize::from(colour != self.procedure().opener)
    }

    /// `None` in a game with no clock.
    pub fn time_left(&self, colour: Stone) -> Option<Millis> {
        self.setup.clock.map(|_| self.time_left[self.clock_of(colour)])
    }

    pub fn stage(&self) -> Stage {
        self.procedure().duty.map_or(self.question.unwrap_or(Stage::Playing), |duty| duty.stage)
    }

    /// The first side's. Of two people who do not keep their sides, the first is whoever has Black.
    pub fn players_colour(&self) -> Stone {
        match self.procedure().opener {
            _ if !self.setup.has_sides() => Stone::Black,
            Stone::Black => self.setup.side,
            Stone::White => self.setup.side.other(),
        }
    }

    pub fn owner(&self, stone: Stone) -> Side {
        if stone == self.players_colour() { Side::First } else { Side::Second }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.setup.has_computer && side == Side::Second
    }

    pub fn waits_for_person(&self) -> bool {
        !self.progress.is_over() && !self.is_computer(self.actor())
    }

    pub fn actor(&self) -> Side {
        self.owner(self.acting_colour())
    }

    pub fn winner(&self) -> Option<Stone> {
        let Outcome::Won(side) = self.progress.ending?.outcome else { return None };
        Some(if side == Side::First {
            self.players_colour()
        } else {
            self.players_colour().other()
        })
    }
}

impl Rules for Gomoku {
    type Setup = GomokuSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = Position;
    type Report = Report;
    const UNDO: Option<Action> = Some(Action::Undo);
    const REDO: Option<Action> = Some(Action::Redo);

    fn new(setup: &GomokuSetup, seed: u64) -> Self {
        Self {
            setup: *setup,
            seed,
            stones: Grid::filled(setup.extent(), None),
            moves: Vec::new(),
            picks: Vec::new(),
            passes: Vec::new(),
            offers: Vec::new(),
            draw_offered_at: None,
            question: None,
            undo_asked_at: None,
            time_left: [setup.clock.map_or(0, |clock| Millis::from(clock.minutes) * 60_000); 2],
            cause: None,
            history: History::default(),
            forbidden: Vec::new(),
            winning_line: Vec::new(),
            progress: Progress::default(),
        }
    }

    /// Two people share the mouse.
    fn controllers(setup: &GomokuSetup) -> [Option<Controller>; 2] {
        let second = setup.has_computer.then_some(Controller::Coach(Strength(setup.level)));
        [Some(Controller::OWNER), second.or(Some(Controller::OWNER))]
    }

    fn stand_in(setup: &GomokuSetup) -> Strength {
        Strength(setup.coach)
    }

    fn implied_side(&self, _: &Action) -> Side {
        self.actor()
    }

    fn format_version(setup: &GomokuSetup) -> u32 {
        let is_new_pair = setup.asks_for_undo() || setup.has_sides() && !setup.has_computer;
        if setup.clock.is_some() || setup.opening.is_renjus() || is_new_pair { 2 } else { 1 }
    }

    fn action_version(action: &Action) -> u32 {
        use Action::*;
        if matches!(action, Pass | Resign | OfferDraw | Agree | Decline) { 2 } else { 1 }
    }

    fn advance(&mut self, now: Millis, events: &mut Events<Self>) {
        if let Some(deadline) = self.deadline() {
            self.progress.now = now.min(deadline);
            self.time_left[self.clock_of(self.acting_colour())] = deadline - self.progress.now;
            if deadline <= now {
                self.end_by(Cause::Time, events);
            }
        }
        self.progress.now = now;
    }

    fn deadline(&self) -> Option<Millis> {
        self.setup.clock.filter(|_| !self.progress.is_over())?;
        Some(self.progress.now + self.time_left(self.acting_colour())?)
    }

    fn patience(&self, asked: Millis) -> Millis {
        self.setup.clock.map_or(Millis::MAX, |_| asked + COMPUTERS_TIME)
    }

    fn apply(
        &mut self,
        side: Side,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Undo if self.setup.asks_for_undo() => self.ask_for_undo(events),
            Action::Redo if self.setup.asks_for_undo() => Err(Refusal::NoMove),
            Action::Undo => self.undo(events),
            Action::Redo => self.redo(events),
            _ if self.turn(side.other()).is_some() => Err(Refusal::Untimely),
            Action::Forfeit
            | Action::Resign
            | Action::OfferDraw
            | Action::Agree
            | Action::Decline => self.go_on(*action, events).map(|()| self.history.forget_undone()),
            action => {
                let clock = self.clock_of(self.acting_colour());
                self.go_on(action, events)?;
                self.history.record(action);
                self.undo_asked_at = None;
                if clock != self.clock_of(self.acting_colour()) {
                    self.time_left[clock] +=
                        self.setup.clock.map_or(0, |it| Millis::from(it.increment) * 1000);
                }
                Ok(())
            }
        }
    }

    fn turn(&self, side: Side) -> Option<u64> {
        (side == self.actor() && !self.progress.is_over())
            .then_some((self.turn_count() + self.picks.len() + self.offers.len()) as u64)
    }

    fn observe(&self, _: Side) -> Position {
        Position {
            rule: self.setup.rule,
            extent: self.setup.extent(),
            turns: self.turns().collect(),
            opening: self.setup.opening,
            stage: self.stage(),
            offers: self.offers.clone(),
            fifths: self.fifths(),
            luck: Random::new(self.seed ^ (self.moves.len() as u64) << 48),
        }
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn score(&self) -> Option<u64> {
        let has_won = self.setup.has_computer && self.winner() == Some(self.players_colour());
        has_won.then_some(self.moves.len().div_ceil(2) as u64)
    }

    fn measure(_: &GomokuSetup) -> Measure {
        Measure::Moves
    }

    fn report(&self) -> Report {
        Report::of(self)
    }
}
