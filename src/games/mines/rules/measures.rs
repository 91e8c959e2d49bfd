//! How much work a board is: 3BV, openings, islands and ZiNi.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Layout;
use crate::model::{Cell, Grid, Order};

/// A board cut into its openings and its lone numbers.
pub struct Measures<'a> {
    layout: &'a Layout,
    /// Each is a connected group of zeros.
    openings: Vec<Vec<Cell>>,
    opening_of: Grid<Option<usize>>,
    /// Safe cells that are not zero and touch no zero.
    lone: Grid<bool>,
}

/// The connected groups of the marked cells.
fn groups(mut marked: Grid<bool>) -> Vec<Vec<Cell>> {
    let (extent, mut groups) = (marked.extent(), Vec::new());
    for first in extent.cells() {
        if std::mem::take(&mut marked[first]) {
            let (mut group, mut done) = (vec![first], 0);
            while let Some(&cell) = group.get(done) {
                group.extend(extent.around(cell).filter(|&near| std::mem::take(&mut marked[near])));
                done += 1;
            }
            groups.push(group);
        }
    }
    groups
}

impl<'a> Measures<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let extent = layout.extent();
        let zero = |cell| layout.number(cell) == Some(0);
        let openings = groups(Grid::from_fn(extent, zero));
        let mut opening_of = Grid::filled(extent, None);
        for (index, opening) in openings.iter().enumerate() {
            opening.iter().for_each(|&cell| opening_of[cell] = Some(index));
        }
        let lone = |cell| !layout.is_mine(cell) && !zero(cell) && !extent.around(cell).any(zero);
        Self { layout, openings, opening_of, lone: Grid::from_fn(extent, lone) }
    }

    pub fn openings(&self) -> usize {
        self.openings.len()
    }

    pub fn islands(&self) -> usize {
        groups(self.lone.clone()).len()
    }

    /// The fewest left clicks that clear the board.
    pub fn bbbv(&self) -> usize {
        self.solved(|_| true)
    }

    /// The part of the 3BV that is done.
    pub fn solved(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let openings =
            self.openings.iter().filter(|opening| opening.iter().all(|&cell| is_open(cell)));
        openings.count() + self.lone.cells_where(|&lone| lone).filter(|&cell| is_open(cell)).count()
    }

    /// The clicks of a greedy player who knows the layout and may flag and chord.
    pub fn zini(&self) -> usize {
        let extent = self.layout.extent();
        let mut greedy = Greedy {
            measures: self,
            done: Grid::filled(extent, false),
            gains: Grid::filled(extent, -1),
            queue: BTreeSet::new(),
        };
        extent.cells().for_each(|cell| greedy.rescore(cell));
        let mut by_column: Vec<Cell> = extent.cells().collect();
        by_column.order();
        let mut plain = by_column
            .into_iter()
            .filter(|&cell| self.lone[cell] || self.opening_of[cell].is_some());
        let mut clicks = 0;
        loop {
            if let Some(&(_, cell)) = greedy.queue.first() {
                clicks += usize::from(greedy.finish(cell)) + 1;
                let flags = extent
                    .around(cell)
                    .filter(|&near| greedy.finish(near) && self.layout.is_mine(near));
                clicks += flags.count();
            } else if plain.any(|cell| greedy.finish(cell)) {
                clicks += 1;
            } else {
                return clicks;
            }
        }
    }
}

struct Greedy<'a> {
    measures: &'a Measures<'a>,
    /// Opened or flagged.
    done: Grid<bool>,
    /// The clicks that a chord on each number would save.
    gains: Grid<i32>,
    /// The chords that lose nothing: best first, then by column.
    queue: BTreeSet<(Reverse<i32>, Cell)>,
}

impl Greedy<'_> {
    /// Opens or flags a cell. Returns false if that was already done.
    fn finish(&mut self, cell: Cell) -> bool {
        if self.done[cell] {
            return false;
        }
        let extent = self.done.extent();
        let mut cells = vec![cell];
        if let Some(opening) = self.measures.opening_of[cell] {
            cells.extend(
                self.measures.openings[opening].iter().flat_map(|&zero| extent.around(zero)),
            );
        }
        cells.retain(|&cell| !std::mem::replace(&mut self.done[cell], true));
        for cell in cells {
            extent.around(cell).chain([cell]).for_each(|near| self.rescore(near));
        }
        true
    }

    fn rescore(&mut self, cell: Cell) {
        let Measures { layout, opening_of, lone, .. } = self.measures;
        if layout.number(cell).is_none_or(|number| number == 0) {
            return;
        }
        let mut gain = -1 - i32::from(!self.done[cell] && !lone[cell]);
        let mut openings = Vec::new();
        for near in layout.extent().around(cell).filter(|&near| !self.done[near]) {
            gain += i32::from(lone[near]) - i32::from(layout.is_mine(near));
            openings.extend(opening_of[near].filter(|opening| !openings.contains(opening)));
        }
        gain += openings.len() as i32;
        self.queue.remove(&(Reverse(std::mem::replace(&mut self.gains[cell], gain)), cell));
        if gain >= 0 {
            self.queue.insert((Reverse(gain), cell));
        }
    }
}
