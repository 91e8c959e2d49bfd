//! The cursor of a game on a grid.

use serde::{Deserialize, Serialize};

use super::Control;
use crate::model::{Cell, Extent};

/// Under the pointer, or where the keys have moved it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct GridCursor(pub Option<Cell>);

impl GridCursor {
    /// Shows the cursor, in the centre at first, and moves it if `control` is an arrow.
    pub fn press(&mut self, control: Control, extent: Extent) -> Cell {
        let from = self.0.unwrap_or(extent.centre());
        *self.0.insert(control.direction.and_then(|way| extent.step(from, way)).unwrap_or(from))
    }
}
