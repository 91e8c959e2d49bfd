//! What an action comes to as a click, and how it is counted.

use super::{Action, Click, Clicks, Event, Minesweeper, Refusal, Spot, Tile};
use crate::model::{Cell, Events, Random, Switch};

impl Minesweeper {
    /// The click that `action` would complete, and its cell.
    pub fn click_of(&self, action: &Action) -> Option<(Click, Cell)> {
        let (click, cell) = match *action {
            Action::Open(cell) => (Click::Open, cell),
            Action::Flag(cell) => (Click::Flag, cell),
            Action::Chord(cell) => (Click::MiddleChord, cell),
            Action::Mouse(change, spot) => {
                (self.buttons.change_of(change)?, spot.cell(self.setup.extent)?)
            }
            _ => return None,
        };
        let tile = self.setup.extent.contains(cell).then(|| self.tiles[cell])?;
        match (self.seeded_cell(), click) {
            (Some(first), Click::Open) if tile.can_open() => return Some((click, first)),
            // A flag there would bar every start.
            (Some(first), Click::Flag) if first == cell => return None,
            _ => {}
        }
        let chords =
            click == Click::Open && self.setup.left_chord == Switch::On && tile.number().is_some();
        Some((if chords { Click::MiddleChord } else { click }, cell))
    }

    /// The covered cells that `action` would open, before any flood.
    pub fn targets(&self, action: &Action) -> Vec<Cell> {
        let extent = self.setup.extent;
        let mut cells = match self.click_of(action) {
            Some((Click::Open, cell)) => vec![cell],
            Some((Click::Chord | Click::MiddleChord, cell)) => {
                let flags =
                    extent.around(cell).filter(|&near| self.tiles[near] == Tile::Flag).count();
                extent
                    .around(cell)
                    .filter(|_| self.tiles[cell] == Tile::Open(flags as u8))
                    .collect()
            }
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.tiles[cell].can_open());
        cells
    }

    /// The cell that `action` would open before any mine is laid, and the draws to lay them by.
    pub fn first_click(&self, action: &Action) -> Option<(Cell, Random)> {
        let targets = self.layout.is_none().then(|| self.targets(action))?;
        Some((*targets.first()?, Random::new(self.seed)))
    }

    pub(super) fn play(
        &mut self,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        let (on_board, targets) = (self.click_of(action), self.targets(action));
        if self.layout.is_none() && !targets.is_empty() {
            return Err(Refusal::NoLayout);
        }
        let (click, spot) = match (action, on_board) {
            (&Action::Mouse(change, spot), _) => {
                let click = self.buttons.change(change);
                (on_board.map(|(click, _)| click).or(click), spot)
            }
            (_, Some((Click::Flag, cell))) if self.tiles[cell].number().is_none() => {
                (Some(Click::Flag), Spot::middle_of(cell))
            }
            (_, Some((click, cell))) if !targets.is_empty() => (Some(click), Spot::middle_of(cell)),
            (_, Some(_)) => return Err(Refusal::NoEffect),
            (_, None) => return Err(Refusal::OffBoard),
        };
        let spot = self.seeded_cell().filter(|_| !targets.is_empty()).map_or(spot, Spot::middle_of);
        self.pointer = Some(spot);
        self.progress.tell(Event::Pointed(spot), events);
        let cell = on_board.map(|(_, cell)| cell);
        match click {
            Some(Click::Open) => self.clicks.left += 1,
            Some(Click::Flag) => {
                self.clicks.right += 1;
                self.idle_right = !cell.is_some_and(|cell| self.mark(cell, events));
            }
            Some(click) => {
                self.clicks.double += u32::from(cell.is_some());
                if click == Click::Chord && std::mem::take(&mut self.idle_right) {
                    self.clicks.right = self.clicks.right.saturating_sub(1);
                }
            }
            None => self.idle_right &= self.buttons.any_down(),
        }
        let is_idle = if click == Some(Click::Flag) { self.idle_right } else { targets.is_empty() };
        // A right press on a number is mostly the start of a chord.
        let may_chord = click == Some(Click::Flag) && matches!(action, Action::Mouse(..));
        if click.is_some() && cell.is_some() && is_idle && !may_chord && self.has_started() {
            self.progress.tell(Event::Wasted, events);
        }
        self.open(targets, cell, events);
        if !self.has_started() && self.flags == 0 {
            self.clicks = Clicks::default();
        }
        Ok(())
    }
}
