//! The rules of Minesweeper.

mod action;
mod clicking;
mod hunt;
#[cfg(test)]
mod hunt_tests;
mod layout;
mod measures;
mod mouse;
mod position;
mod report;
mod setup;
#[cfg(test)]
pub mod tests;

pub use action::{Action, Spot};
pub use hunt::Hunt;
pub use layout::Layout;
pub use measures::Measures;
pub use mouse::{Buttons, Click, Pressed};
pub use position::{Position, Promise, Tile};
pub use report::{Clicks, Report};
use serde::{Deserialize, Serialize};
pub use setup::*;

use crate::model::{
    Cell, Controller, Events, Grid, History, Measure, Millis, MouseChange, Outcome, Progress,
    Random, Rules, Side, Strength, Switch, Verdict,
};

/// So many cells may be covered again by a game's undos, which bounds the work of its replay.
const MOST_UNDONE: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Pointed(Spot),
    Opened {
        cells: usize,
    },
    Marked(Cell),
    /// A click that counts, and has changed nothing.
    Wasted,
    /// With the cell that was clicked, which for a chord is another.
    Exploded {
        mine: Cell,
        clicked: Cell,
    },
    Cleared(Cell),
    /// The end of a hunt.
    Decided(Outcome),
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("it is the other side's turn")]
    OthersTurn,
    #[error("the cell is off the board")]
    OffBoard,
    #[error("there is nothing to do on that cell")]
    NoEffect,
    #[error("the mines have not been laid")]
    NoLayout,
    #[error("the layout does not fit this game")]
    WrongLayout,
    #[error("only a fatal click can be undone")]
    NothingToUndo,
    #[error("past the limit of a million cells undone")]
    TooMuchUndone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minesweeper {
    pub setup: MinesSetup,
    pub hunt: Option<Hunt>,
    seed: u64,
    layout: Option<Layout>,
    tiles: Grid<Tile>,
    opened: usize,
    flags: usize,
    buttons: Buttons,
    pointer: Option<Spot>,
    clicks: Clicks,
    /// The last right press changed nothing, so a chord that grows from it takes its count back.
    idle_right: bool,
    started_at: Option<Millis>,
    progress: Progress,
    /// The cells that a fatal click opened.
    history: History<Vec<Cell>, 1>,
    undone: usize,
}

impl Minesweeper {
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn buttons(&self) -> Buttons {
        self.buttons
    }

    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    pub fn pointer(&self) -> Option<Spot> {
        self.pointer
    }

    pub fn has_started(&self) -> bool {
        self.started_at.is_some()
    }

    /// Mines less flags. It goes negative.
    pub fn counter(&self) -> i64 {
        i64::from(self.setup.mines) - self.flags as i64
    }

    /// The cell that any first click opens, until then, if the seed chooses it.
    pub fn seeded_cell(&self) -> Option<Cell> {
        let (extent, applies) =
            (self.setup.extent, self.setup.start == Start::Seeded && !self.has_started());
        // The mines take their draws from the seed itself.
        applies.then(|| extent.cell_at(Random::new(!self.seed).below(extent.area())))
    }

    /// Those beside `cell` that lie on no mine.
    pub fn wrong_flags(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_wrong = |&near: &Cell| {
            self.tiles[near] == Tile::Flag
                && self.layout.as_ref().is_some_and(|it| !it.is_mine(near))
        };
        self.setup.extent.around(cell).filter(is_wrong)
    }

    /// Returns whether the cell took a mark.
    fn mark(&mut self, cell: Cell, events: &mut Events<Self>) -> bool {
        let next = match self.tiles[cell] {
            Tile::Covered => Tile::Flag,
            Tile::Flag if self.setup.question_marks == Switch::On => Tile::Question,
            Tile::Flag | Tile::Question => Tile::Covered,
            Tile::Open(_) | Tile::Hit => return false,
        };
        self.flags = self.flags + usize::from(next == Tile::Flag)
            - usize::from(self.tiles[cell] == Tile::Flag);
        self.tiles[cell] = next;
        self.progress.tell(Event::Marked(cell), events);
        true
    }

    fn open(&mut self, mut cells: Vec<Cell>, clicked: Option<Cell>, events: &mut Events<Self>) {
        let (Some(layout), Some(&first)) = (&self.layout, cells.first()) else { return };
        self.started_at.get_or_insert(self.progress.now);
        let (mut opened, mut hit) = (Vec::new(), None);
        while let Some(cell) = cells.pop() {
            if self.tiles[cell].can_open() {
                self.tiles[cell] = layout.number(cell).map_or(Tile::Hit, Tile::Open);
                opened.push(cell);
                self.opened += usize::from(!layout.is_mine(cell));
                match self.tiles[cell] {
                    Tile::Open(0) => cells.extend(self.setup.extent.around(cell)),
                    Tile::Hit => hit = Some(cell),
                    _ => {}
                }
            }
        }
        if let Some(cell) = hit {
            self.history.record(opened);
            self.end(
                Outcome::Failed,
                Event::Exploded { mine: cell, clicked: clicked.unwrap_or(cell) },
                events,
            );
        } else if self.opened + usize::from(self.setup.mines) == self.setup.extent.area()
            && self.hunt.is_none()
        {
            layout.mines().for_each(|mine| self.tiles[mine] = Tile::Flag);
            self.flags = self.setup.mines.into();
            self.end(Outcome::Won(Side::First), Event::Cleared(first), events);
        } else {
            self.progress.tell(Event::Opened { cells: opened.len() }, events);
        }
    }

    fn end(&mut self, outcome: Outcome, event: Event, events: &mut Events<Self>) {
        self.buttons = Buttons::default();
        self.progress.end(outcome, event, events);
    }

    fn undo(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        if self.undone > MOST_UNDONE {
            return Err(Refusal::TooMuchUndone);
        }
        let cells = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        let stood_still = self.progress.now - self.progress.clock();
        self.started_at = self.started_at.map(|start| start + stood_still);
        (self.progress.ending, self.undone) = (None, self.undone + cells.len());
        for &cell in cells {
            self.opened -= usize::from(self.tiles[cell] != Tile::Hit);
            self.tiles[cell] = Tile::Covered;
        }
        self.progress.tell(Event::Undone, events);
        Ok(())
    }

    fn lay(&mut self, layout: &Layout) -> Result<(), Refusal> {
        let fits = layout.extent() == self.setup.extent
            && layout.mines().count() == usize::from(self.setup.mines);
        if self.layout.is_some() || !fits {
            return Err(Refusal::WrongLayout);
        }
        self.layout = Some(layout.clone());
        Ok(())
    }
}

impl Rules for Minesweeper {
    type Setup = MinesSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = Position;
    type Report = Report;
    const UNDO: Option<Action> = Some(Action::Undo);

    fn new(setup: &MinesSetup, seed: u64) -> Self {
        Self {
            setup: *setup,
            hunt: setup.hunt.map(|hunt| Hunt::new(hunt.first)),
            seed,
            layout: None,
            tiles: Grid::filled(setup.extent, Tile::Covered),
            opened: 0,
            flags: 0,
            buttons: Buttons::default(),
            pointer: None,
            clicks: Clicks::default(),
            idle_right: false,
            started_at: None,
            progress: Progress::default(),
            history: History::default(),
            undone: 0,
        }
    }

    fn advance(&mut self, now: Millis, _: &mut Events<Self>) {
        self.progress.now = now;
    }

    fn controllers(setup: &MinesSetup) -> [Option<Controller>; 2] {
        [
            Some(Controller::OWNER),
            setup.hunt.map(|_| setup.hunter().map_or(Controller::OWNER, Controller::Coach)),
        ]
    }

    fn stand_in(setup: &MinesSetup) -> Strength {
        setup.hunt.map_or(Strength::BEST, |hunt| hunt.coach)
    }

    fn implied_side(&self, _: &Action) -> Side {
        self.hunt.as_ref().map_or(Side::First, |hunt| hunt.to_move)
    }

    fn apply(
        &mut self,
        side: Side,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Undo => self.undo(events),
            _ if self.progress.is_over() => Err(Refusal::Over),
            Action::Lay(layout) => self.lay(layout),
            _ if self.hunt.is_some() => self.hunt_by(side, action, events),
            Action::Release => {
                (self.buttons, self.idle_right) = (Buttons::default(), false);
                Ok(())
            }
            Action::Mouse(MouseChange::Move, spot) if self.pointer == Some(*spot) => {
                Err(Refusal::NoEffect)
            }
            _ => self.play(action, events),
        }
    }

    fn prelude(&self, action: &Action) -> Option<Action> {
        let (MinesSetup { extent, mines, start, .. }, (first, mut random)) =
            (self.setup, self.first_click(action)?);
        // In a hunt the first click may find a mine like any other.
        let first =
            if self.hunt.is_some() { extent.cell_at(random.below(extent.area())) } else { first };
        let opening = start != Start::Safe && self.hunt.is_none();
        (start != Start::NoGuess)
            .then(|| Action::Lay(Layout::random(extent, mines.into(), first, opening, &mut random)))
    }

    fn needs_dealer(&self, action: &Action) -> bool {
        self.setup.start == Start::NoGuess && self.first_click(action).is_some()
    }

    fn same_deal(&self) -> Option<Action> {
        self.layout.clone().filter(|_| self.hunt.is_none()).map(Action::Lay)
    }

    /// A file brings a layout and no seed.
    fn is_from_file(&self) -> bool {
        self.seed == 0 && self.layout.is_some() && self.hunt.is_none()
    }

    fn format_version(setup: &MinesSetup) -> u32 {
        if setup.start == Start::Seeded || setup.hunt.is_some() { 2 } else { 1 }
    }

    fn release(&self) -> Option<Action> {
        self.buttons.any_down().then_some(Action::Release)
    }

    fn turn(&self, side: Side) -> Option<u64> {
        let found = self.hunt.as_ref().map_or(0, |_| self.flags);
        (side == self.implied_side(&Action::Release) && !self.progress.is_over())
            .then_some((self.opened + found) as u64)
    }

    fn observe(&self, _: Side) -> Position {
        let anywhere =
            if self.setup.start == Start::Safe { Promise::Safe } else { Promise::Opening };
        let promise = self
            .seeded_cell()
            .map(Promise::OpeningAt)
            .or(self.layout.is_none().then_some(anywhere));
        Position {
            tiles: self.tiles.clone(),
            mines: self.setup.mines,
            promise: promise.filter(|_| self.hunt.is_none()),
            is_hunt: self.hunt.is_some(),
        }
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn clock(&self) -> Millis {
        self.started_at.map_or(0, |start| self.progress.clock() - start)
    }

    fn score(&self) -> Option<u64> {
        self.progress
            .ending
            .filter(|ending| ending.verdict() == Verdict::Won && self.hunt.is_none())
            .map(|_| self.clock())
    }

    fn measure(_: &MinesSetup) -> Measure {
        Measure::Time
    }

    fn report(&self) -> Report {
        Report::of(self)
    }
}
