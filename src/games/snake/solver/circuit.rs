//! A cycle through every floor cell of a maze, and the ways that keep a snake on it.
//!
//! **The invariant:** from tail to head the body's cells come in the cycle's order, within one lap.
//! The cycle's next cell is then free, or is the tail's as it leaves, so following the cycle can
//! never lose. A short cut is safe if it goes forward and does not pass the tail.

use std::collections::VecDeque;

use super::lanes::{Id, NONE};
use crate::games::snake::rules::Arena;
use crate::model::{Cell, Random};

/// Many a maze has no such cycle, so the search gives up. Fresh tries do better than one long one.
const TRIES: usize = 200;
const STEPS_A_TRY: usize = 5000;

pub struct Circuit {
    cells: Vec<Cell>,
    /// By a cell's place in reading order: its place in `cells`.
    places: Vec<Id>,
    /// By place: the places one step away.
    exits: Vec<Vec<Id>>,
    arena: Arena,
}

/// Grows a path. Where its end is stuck, that is joined to an earlier neighbour, and the part after
/// the neighbour is turned about, which gives a new end (Pósa's rotation).
fn cycle(exits: &[Vec<Id>], floor: &[Id], random: &mut Random) -> Option<Vec<Id>> {
    let first = random.pick(floor);
    let (mut path, mut is_used) = (vec![first], vec![false; exits.len()]);

    is_used[usize::from(first)] = true;
    for _ in 0..STEPS_A_TRY {
        let near = &exits[usize::from(path[path.len() - 1])];
        let unused = |cell: &&Id| !is_used[usize::from(**cell)];
        let ways_on = |cell: &&Id| exits[usize::from(**cell)].iter().filter(unused).count();
        if let Some(&next) = near.iter().filter(unused).min_by_key(ways_on) {
            is_used[usize::from(next)] = true;
            path.push(next);
        } else if path.len() == floor.len() && near.contains(&path[0]) {
            return Some(path);
        } else {
            let pivot = random.pick(near);
            let after = path.iter().rposition(|&cell| cell == pivot)? + 1;
            path[if random.below(32) == 0 { 0 } else { after }..].reverse();
        }
    }
    None
}

impl Circuit {
    pub fn find(arena: &Arena) -> Option<Self> {
        let extent = arena.extent();
        let id = |cell| extent.index(cell) as Id;
        let exits = Vec::from_iter(
            extent.cells().map(|cell| Vec::from_iter(arena.exits(cell).map(|exit| id(exit.1)))),
        );
        let floor = Vec::from_iter(arena.floor().map(id));
        if floor.iter().any(|&cell| exits[usize::from(cell)].len() < 2) {
            return None;
        }
        let mut random = Random::default();
        let order = (0..TRIES).find_map(|_| cycle(&exits, &floor, &mut random))?;
        Some(Self::along(arena, order.into_iter().map(|id| extent.cell_at(id.into())).collect()))
    }

    fn along(arena: &Arena, cells: Vec<Cell>) -> Self {
        let extent = arena.extent();
        let mut places = vec![NONE; extent.area()];
        cells.iter().zip(0..).for_each(|(&cell, place)| places[extent.index(cell)] = place);
        let exits = cells
            .iter()
            .map(|&cell| arena.exits(cell).map(|exit| places[extent.index(exit.1)]).collect());
        Self { exits: exits.collect(), cells, places, arena: arena.clone() }
    }

    fn place(&self, cell: Cell) -> usize {
        self.places[self.arena.extent().index(cell)].into()
    }

    fn ahead(&self, from: usize, to: usize) -> usize {
        (to + self.cells.len() - from) % self.cells.len()
    }

    fn holds(&self, body: &VecDeque<Cell>) -> bool {
        let head = self.place(body[0]);
        body.iter().map(|&cell| self.ahead(self.place(cell), head)).is_sorted()
    }

    /// Turns the cycle about if `body` lies on it the other way. Returns whether it keeps the invariant.
    pub fn fit(&mut self, body: &VecDeque<Cell>) -> bool {
        if !self.holds(body) && self.holds(&body.iter().rev().copied().collect()) {
            *self = Self::along(&self.arena, self.cells.iter().rev().copied().collect());
        }
        self.holds(body)
    }

    /// The cells up to and with the next apple on the cycle. `body` has the head first.
    pub fn way(&self, body: &VecDeque<Cell>, apples: &[Cell], may_cut: bool) -> Option<Vec<Cell>> {
        let (count, start) = (self.cells.len(), self.place(body[0]));
        let end = apples.iter().map(|&apple| self.ahead(start, self.place(apple))).min()?;
        // The gaps that a short cut leaves cost a long snake more than the cut saves.
        let may_cut = may_cut && 2 * body.len() < count;
        let forward = |from: usize| {
            let exits = self.exits[(start + from) % count].iter();
            exits.map(|&to| self.ahead(start, to.into())).filter(move |&to| from < to && to <= end)
        };
        let mut steps = vec![0; end + 1];
        for from in (0..end).rev() {
            steps[from] = 1 + forward(from).map(|to| steps[to]).min()?;
        }
        let (mut body, mut at, mut way) = (body.clone(), 0, Vec::new());
        while at < end {
            let room = self.ahead(self.place(body[0]), self.place(body[body.len() - 1]));
            let cuts = forward(at).filter(|&to| may_cut && to - at < room);
            at = cuts.min_by_key(|&to| steps[to]).unwrap_or(at + 1);
            way.push(self.cells[(start + at) % count]);
            body.push_front(way[way.len() - 1]);
            body.pop_back();
        }
        Some(way)
    }
}
