//! Where the buttons were in the last picture.

use std::cell::{Cell, RefCell};

use crate::gfx::{Point, Rect};
use crate::play::{BoardPlace, Legend, Target};

#[derive(Default)]
pub struct Regions {
    drawn: RefCell<Vec<(Rect, Target)>>,
    /// The prompts, while a finger is in use.
    pub offers: RefCell<Vec<Legend>>,
    pub board: Cell<Option<BoardPlace>>,
    /// An input has come since, and may have moved them.
    pub is_stale: Cell<bool>,
}

impl Regions {
    pub fn clear(&self) {
        self.drawn.borrow_mut().clear();
        self.offers.borrow_mut().clear();
        self.board.set(None);
    }

    pub fn add(&self, area: Rect, target: Target) {
        self.drawn.borrow_mut().push((area, target));
    }

    pub fn at(&self, point: Point) -> Option<Target> {
        self.drawn.borrow().iter().rfind(|(area, _)| area.contains(point)).map(|drawn| drawn.1)
    }
}
