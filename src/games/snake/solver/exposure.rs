//! How much of the body lies against free ground. The less, the more that ground is in one piece.
//!
//! A cell of the body counts by how long it will stay: fully at the head, and hardly at the tail.

use super::lanes::Id;
use super::trail::{Time, Trail};
use crate::model::Extent;

/// The cover that the head or the rim gives to a cell beside it.
const FULL: i32 = 32;

/// For each cell, how far it is from having cover on two sides.
#[derive(Default)]
pub struct Exposure {
    /// With a border all round, for the rim.
    cover: Vec<i32>,
    cells: Vec<u32>,
}

impl Exposure {
    /// That of a cell in the open.
    pub const MOST: u32 = 2 * FULL as u32;

    /// As it will be at the time `at`.
    pub fn survey(&mut self, extent: Extent, trail: &Trail, at: Time) {
        let (width, gone) = (usize::from(extent.width), at - trail.length);
        let (stride, scale) = (width + 2, FULL as f32 / trail.length as f32);
        self.cover.clear();
        self.cover.resize(stride + 1, FULL);
        for row in trail.cells.chunks(width) {
            self.cover.extend(row.iter().map(|at| ((at - gone).max(0) as f32 * scale) as i32));
            self.cover.extend([FULL; 2]);
        }
        self.cover.resize(self.cover.len() + stride, FULL);
        self.cells.clear();
        for y in 0..usize::from(extent.height) {
            let [above, left, right, below] = [1, stride, stride + 2, 2 * stride + 1]
                .map(|start| &self.cover[y * stride + start..][..width]);
            let open = |x: usize| 2 * FULL - above[x] - left[x] - right[x] - below[x];
            self.cells.extend((0..width).map(|x| open(x).max(0) as u32));
        }
    }

    #[inline]
    pub fn of(&self, cell: Id) -> u32 {
        self.cells[usize::from(cell)]
    }
}

/// In sides of cells. One between two parts of the body counts for the time that it will be bare.
pub fn outline(extent: Extent, trail: &Trail) -> f32 {
    let (width, gone) = (usize::from(extent.width), trail.now - trail.length);
    let side = |(&one, &other): (&Time, &Time)| (one.max(gone) - other.max(gone)).abs();
    let sides = |one: &[Time], other: &[Time]| one.iter().zip(other).map(side).sum::<Time>();
    let across: Time = trail.cells.chunks(width).map(|row| sides(row, &row[1..])).sum();
    (across + sides(&trail.cells, &trail.cells[width..])) as f32 / trail.length as f32
}
