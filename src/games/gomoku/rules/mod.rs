//! The rules of Gomoku.

mod judge;
mod setup;
mod swap;
#[cfg(test)]
pub mod tests;

pub use judge::{Foul, Line, REACH, Rule, Run, Stone, Stones};
pub use setup::*;
pub use swap::{Pick, SwapStage};

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::{
    Cell, Controller, Events, Extent, Grid, History, Measure, Millis, Outcome, ParseError,
    Progress, Random, Rules, Side, Strength,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The next stone, whoever plays it.
    Place(Cell),
    Pick(Pick),
    /// Back to a person's last turn, and on again.
    Undo,
    Redo,
    /// The side to move loses: an outside engine by a fault, or Black by a file's last move, a foul.
    Forfeit,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Pick(pick) => pick.fmt(f),
            Self::Forfeit => f.write_str("forfeit"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(match text {
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "forfeit" => Self::Forfeit,
            cell if cell.contains(',') => Self::Place(cell.parse()?),
            pick => Self::Pick(pick.parse()?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Stone),
    Picked(Pick, Side),
    /// A run of five or more that this rule does not count.
    Overline,
    ShutIn,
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
    #[error("that cannot be done now")]
    Untimely,
}

#[derive(Serialize, Deserialize)]
pub struct Position {
    pub rule: Rule,
    pub extent: Extent,
    pub moves: Vec<Cell>,
    pub stage: SwapStage,
    /// For the choices that the coach makes by chance.
    pub luck: Random,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gomoku {
    pub setup: GomokuSetup,
    seed: u64,
    pub stones: Stones,
    pub moves: Vec<Cell>,
    picks: Vec<Pick>,
    history: History<Action, { usize::MAX }>,
    /// The points that the side to move may not play.
    pub forbidden: Vec<Cell>,
    /// The stones that won, in order along their line.
    pub winning_line: Vec<Cell>,
    progress: Progress,
}

#[derive(Serialize)]
pub struct Report {
    rule: &'static str,
    size: u8,
    moves: Vec<Cell>,
    winner: Option<Stone>,
}

impl Gomoku {
    pub fn to_move(&self) -> Stone {
        Stone::after(self.moves.len())
    }

    pub fn stage(&self) -> SwapStage {
        match self.setup.opening {
            Opening::Free => SwapStage::Playing,
            Opening::Swap2 => SwapStage::of(&self.picks, self.moves.len()),
        }
    }

    /// The first side's. Of two people, the first is whoever has Black.
    pub fn players_colour(&self) -> Stone {
        match swap::openers_colour(&self.picks) {
            _ if !self.setup.has_computer => Stone::Black,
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
        self.owner(match (self.stage(), self.picks.is_empty()) {
            (SwapStage::Playing, _) => self.to_move(),
            (SwapStage::Laying { .. }, true) | (SwapStage::Picking { .. }, false) => Stone::Black,
            (SwapStage::Picking { .. }, true) | (SwapStage::Laying { .. }, false) => Stone::White,
        })
    }

    pub fn winner(&self) -> Option<Stone> {
        let Outcome::Won(side) = self.progress.ending?.outcome else { return None };
        Some(if side == Side::First {
            self.players_colour()
        } else {
            self.players_colour().other()
        })
    }

    fn end(&mut self, outcome: Outcome, events: &mut Events<Self>) {
        self.progress.end(outcome, Event::Ended(outcome), events);
    }

    fn go_on(&mut self, action: Action, events: &mut Events<Self>) -> Result<(), Refusal> {
        match action {
            _ if self.progress.is_over() => return Err(Refusal::Over),
            Action::Place(cell) => return self.place(cell, events),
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

    fn find_forbidden(&mut self) {
        let is_foul =
            |&cell: &Cell| self.setup.rule.foul(&self.stones, cell, self.to_move()).is_some();
        let may_foul = self.setup.rule.has_fouls(self.to_move()) && self.winning_line.is_empty();
        let empty = may_foul.then(|| self.stones.cells_where(Option::is_none));
        self.forbidden = empty.into_iter().flatten().filter(is_foul).collect();
    }

    fn undo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        let mut earlier = Self { winning_line: Vec::new(), ..self.clone() };
        earlier.progress.ending = None;
        loop {
            match *earlier.history.undo().ok_or(Refusal::NoMove)? {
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

    fn redo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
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

    fn advance(&mut self, now: Millis, _: &mut Events<Self>) {
        self.progress.now = now;
    }

    fn apply(
        &mut self,
        side: Side,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Undo => self.undo(events),
            Action::Redo => self.redo(events),
            _ if self.turn(side.other()).is_some() => Err(Refusal::Untimely),
            Action::Forfeit => self.go_on(*action, events).map(|()| self.history.forget_undone()),
            action => self.go_on(action, events).map(|()| self.history.record(action)),
        }
    }

    fn turn(&self, side: Side) -> Option<u64> {
        (side == self.actor() && !self.progress.is_over())
            .then_some((self.moves.len() + self.picks.len()) as u64)
    }

    fn observe(&self, _: Side) -> Position {
        Position {
            rule: self.setup.rule,
            extent: self.setup.extent(),
            moves: self.moves.clone(),
            stage: self.stage(),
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
        let GomokuSetup { rule, size, .. } = self.setup;
        Report { rule: rule.into(), size, moves: self.moves.clone(), winner: self.winner() }
    }
}
