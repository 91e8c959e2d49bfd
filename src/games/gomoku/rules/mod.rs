//! The rules of Gomoku.

mod judge;
#[cfg(test)]
pub mod tests;

use std::fmt;
use std::str::FromStr;

pub use judge::{Foul, Line, Rule, Stone, Stones};
use serde::Serialize;

use super::setup::{GomokuSetup, TOP_LEVEL};
use crate::engine::grid::{Cell, Grid};
use crate::engine::rules::{Aid, Ending, Events, Measure, Outcome, Rules, Side, Unreadable};
use crate::engine::{Millis, Random, Timed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The next stone, whoever plays it.
    Place(Cell),
    /// Back to a person's last turn, and on again.
    Undo,
    Redo,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl FromStr for Action {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        Ok(match text {
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            cell => Self::Place(cell.parse()?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Stone),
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
}

pub struct Position {
    pub rule: Rule,
    pub stones: Stones,
    pub to_move: Stone,
    pub level: u8,
    /// For the choices that the coach makes by chance.
    pub luck: Random,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    pub setup: GomokuSetup,
    seed: u64,
    pub stones: Stones,
    pub moves: Vec<Cell>,
    /// The next to be played again is last.
    undone: Vec<Cell>,
    /// The points that the side to move may not play.
    pub forbidden: Vec<Cell>,
    /// The stones that won, in order along their line.
    pub winning_line: Vec<Cell>,
    now: Millis,
    ending: Option<Ending>,
}

#[derive(Serialize)]
pub struct Report {
    size: u8,
    moves: Vec<Cell>,
    winner: Option<Stone>,
}

impl Gomoku {
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn to_move(&self) -> Stone {
        Stone::after(self.moves.len())
    }

    pub fn winner(&self) -> Option<Stone> {
        self.winning_line.first().and_then(|&cell| self.stones[cell])
    }

    fn place(&mut self, cell: Cell, events: &mut Events<Self>) -> Result<(), Refusal> {
        let (stone, rule) = (self.to_move(), self.setup.rule);
        match self.setup.extent().contains(cell).then(|| self.stones[cell]) {
            _ if self.ending.is_some() => return Err(Refusal::Over),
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
        // With two people the result is told from Black's side.
        let ours = if self.setup.has_computer() { self.setup.side } else { Stone::Black };
        let outcome = match self.winner() {
            Some(winner) => Some(if winner == ours { Outcome::Won } else { Outcome::Lost }),
            None => (self.moves.len() + self.forbidden.len() == self.setup.extent().area())
                .then_some(Outcome::Draw),
        };
        self.ending = outcome.map(|outcome| Ending { outcome, at: self.now });
        let in_vain = lines.iter().map(|line| line.run().len()).max().filter(|&run| run >= 5);
        let result = outcome
            .map(Event::Ended)
            .or(in_vain.map(|run| if run > 5 { Event::Overline } else { Event::ShutIn }));
        events.extend(
            [Event::Placed(stone)]
                .into_iter()
                .chain(result)
                .map(|what| Timed { at: self.now, what }),
        );
        Ok(())
    }

    fn find_forbidden(&mut self) {
        let is_foul =
            |&cell: &Cell| self.setup.rule.foul(&self.stones, cell, self.to_move()).is_some();
        self.forbidden = self
            .stones
            .cells_where(Option::is_none)
            .filter(|_| self.winning_line.is_empty())
            .filter(is_foul)
            .collect();
    }

    fn undo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        let own = (0..self.moves.len())
            .rfind(|&index| self.setup.owner(Stone::after(index)) == Side::Player);
        for cell in self.moves.drain(own.ok_or(Refusal::NoMove)?..).rev() {
            self.stones[cell] = None;
            self.undone.push(cell);
        }
        (self.winning_line, self.ending) = (Vec::new(), None);
        self.find_forbidden();
        events.push(Timed { at: self.now, what: Event::Undone });
        Ok(())
    }

    fn redo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        self.undone.last().ok_or(Refusal::NoMove)?;
        while let Some(cell) = self.undone.pop() {
            self.place(cell, events)?;
            if self.turn(Side::Opponent).is_none() {
                break;
            }
        }
        Ok(())
    }
}

impl Rules for Gomoku {
    type Setup = GomokuSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Sight = Position;
    type Report = Report;

    fn new(setup: &GomokuSetup, seed: u64) -> Self {
        let (stones, [moves, undone, forbidden, winning_line]) =
            (Grid::filled(setup.extent(), None), Default::default());
        Self {
            setup: *setup,
            seed,
            stones,
            moves,
            undone,
            forbidden,
            winning_line,
            now: 0,
            ending: None,
        }
    }

    fn advance(&mut self, now: Millis, _: &mut Events<Self>) {
        self.now = now;
    }

    fn apply(&mut self, action: &Action, events: &mut Events<Self>) -> Result<(), Refusal> {
        match *action {
            Action::Place(cell) => self.place(cell, events).map(|()| self.undone.clear()),
            Action::Undo => self.undo(events),
            Action::Redo => self.redo(events),
        }
    }

    fn aid(action: &Action) -> Option<Aid> {
        (*action == Action::Undo).then_some(Aid::Undo)
    }

    fn turn(&self, side: Side) -> Option<u64> {
        (side == self.setup.owner(self.to_move()) && self.ending.is_none())
            .then_some(self.moves.len() as u64)
    }

    fn sight(&self, side: Side) -> Position {
        let level = if side == Side::Opponent { self.setup.level } else { TOP_LEVEL };
        let luck = Random::new(self.seed ^ (self.moves.len() as u64) << 48);
        Position {
            rule: self.setup.rule,
            stones: self.stones.clone(),
            to_move: self.to_move(),
            level,
            luck,
        }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn clock(&self) -> Millis {
        self.ending.map_or(self.now, |ending| ending.at)
    }

    fn score(&self) -> Option<u64> {
        let has_won = self.setup.has_computer() && self.winner() == Some(self.setup.side);
        has_won.then_some(self.moves.len().div_ceil(2) as u64)
    }

    fn measure(_: &GomokuSetup) -> Measure {
        Measure::Moves
    }

    fn report(&self) -> Report {
        Report { size: self.setup.size, moves: self.moves.clone(), winner: self.winner() }
    }
}
