//! The board: floor, walls, portals and edges.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Direction, Extent, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    Floor,
    Wall,
    /// A snake that goes in comes out beyond the twin, heading the same way.
    Portal {
        twin: Cell,
        number: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Edges {
    Wall,
    Wrap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub head: Cell,
    pub heading: Direction,
}

impl Start {
    /// Head first, and cut short by the edge.
    pub fn body(self, extent: Extent, length: usize) -> Vec<Cell> {
        std::iter::successors(Some(self.head), |&cell| extent.step(cell, self.heading.opposite()))
            .take(length)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    pub ground: Arc<Grid<Ground>>,
    pub edges: Edges,
}

impl Arena {
    pub fn extent(&self) -> Extent {
        self.ground.extent()
    }

    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.ground.cells_where(|&ground| ground == Ground::Floor)
    }

    /// The floor cell that a step leads to, or `None` for a wall.
    pub fn step(&self, mut cell: Cell, way: Direction) -> Option<Cell> {
        // There are nine portals at most, so a longer chain is a loop.
        for _ in 0..20 {
            let (x, y, Extent { width, height }) =
                (i32::from(cell.x) + way.dx(), i32::from(cell.y) + way.dy(), self.extent());
            let wrapped =
                || self.extent().cell(x.rem_euclid(width.into()), y.rem_euclid(height.into()));
            let next = self
                .extent()
                .cell(x, y)
                .or_else(|| wrapped().filter(|_| self.edges == Edges::Wrap))?;
            match self.ground[next] {
                Ground::Floor => return Some(next),
                Ground::Wall => return None,
                Ground::Portal { twin, .. } => cell = twin,
            }
        }
        None
    }

    /// The floor that cannot be reached from `start`.
    pub fn unreached(&self, start: Cell) -> Vec<Cell> {
        let (mut reached, mut open) = (Grid::filled(self.extent(), false), vec![start]);
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut reached[cell], true) {
                open.extend(self.exits(cell).map(|(_, next)| next));
            }
        }
        self.floor().filter(|&cell| !reached[cell]).collect()
    }

    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.step(cell, way)?)))
    }
}
