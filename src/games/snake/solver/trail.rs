//! Where a snake has been, and the invariant that keeps it alive.
//!
//! **The invariant:** the body keeps to the lanes, and neither of its two walks closes a loop. It
//! comes back to a block or corner only by the side through which it last left it.
//!
//! The sides that it crossed are then a forest of blocks, and the sides that it passed cut no block
//! off. So the forest extends to a spanning tree, whose outline is a cycle through every cell with
//! the body on it, and following that cycle can never lose. The coach takes another way to an apple
//! only after checking that it hits nothing and that the invariant holds once the apple is eaten.

use super::lanes::{Exit, Id, Lanes, NONE};

/// Counted in steps. The head is at time `now`, and the tail at `now - length + 1`.
pub type Time = i32;
const NEVER: Time = Time::MIN / 2;

#[derive(Clone, Copy)]
pub struct Visit {
    pub at: Time,
    /// The cell from which it was left.
    pub left_from: Id,
}

#[derive(Clone, Default)]
pub struct Trail {
    pub head: Id,
    pub now: Time,
    pub length: Time,
    /// 1 if the tail's cell may not be entered as the tail leaves it, else 0.
    pub tail_lag: Time,
    pub cells: Vec<Time>,
    pub vertices: Vec<Visit>,
}

impl Trail {
    /// `body` has the head first. Also says whether it keeps the invariant.
    pub fn of(lanes: &Lanes, body: &[Id], solid_tail: bool) -> (Self, bool) {
        let mut trail = Self {
            head: NONE,
            now: -1,
            length: body.len() as Time,
            tail_lag: solid_tail.into(),
            cells: vec![NEVER; lanes.cells.len()],
            vertices: vec![Visit { at: NEVER, left_from: NONE }; lanes.vertices],
        };
        let mut sound = true;
        for &cell in body.iter().rev() {
            sound &= trail.head == NONE || trail.may_go(lanes, cell, 0);
            trail.go(lanes, cell);
        }
        (trail, sound)
    }

    pub fn copy_from(&mut self, other: &Self) {
        (self.head, self.now, self.length, self.tail_lag) =
            (other.head, other.now, other.length, other.tail_lag);
        self.cells.clone_from(&other.cells);
        self.vertices.clone_from(&other.vertices);
    }

    #[inline]
    pub fn is_free(&self, cell: Id, at: Time) -> bool {
        self.cells[usize::from(cell)] + self.length + self.tail_lag <= at
    }

    #[inline]
    pub fn is_body(&self, cell: Id) -> bool {
        self.cells[usize::from(cell)] + self.length > self.now
    }

    /// Whether a step to `cell` keeps the invariant for the part of the body from `since` on.
    fn may_go(&self, lanes: &Lanes, cell: Id, since: Time) -> bool {
        let lane = lanes.at(self.head);
        let keeps = |exit: &Exit| {
            let visit = self.vertices[usize::from(exit.enters)];
            exit.enters == exit.leaves || visit.at < since || visit.left_from == lane.partner
        };
        lane.exits.iter().any(|exit| exit.to == cell && keeps(exit))
    }

    fn go(&mut self, lanes: &Lanes, cell: Id) {
        (self.now, self.head) = (self.now + 1, cell);
        self.cells[usize::from(cell)] = self.now;
        for vertex in [lanes.at(cell).block, lanes.at(cell).corner] {
            self.vertices[usize::from(vertex)] = Visit { at: self.now, left_from: cell };
        }
    }

    /// Follows `path`, and eats at its end. Returns false if that hits the body or breaks the invariant.
    pub fn dine(&mut self, lanes: &Lanes, path: &[Id]) -> bool {
        let since = self.now + path.len() as Time - self.length;
        for &cell in path {
            if !self.is_free(cell, self.now + 1) || !self.may_go(lanes, cell, since) {
                return false;
            }
            self.go(lanes, cell);
        }
        self.length += 1;
        true
    }

    /// One step along a cycle that holds the body. Of two, it takes the one of less `dislike`.
    pub fn crawl<T: Ord>(&mut self, lanes: &Lanes, dislike: impl Fn(Id) -> T) -> Option<Id> {
        let since = self.now + 1 - self.length;
        let exits =
            lanes.at(self.head).exits.map(|exit| exit.to).into_iter().filter(|&cell| cell != NONE);
        let open = exits
            .filter(|&cell| self.is_free(cell, self.now + 1) && self.may_go(lanes, cell, since));
        let cell = open.min_by_key(|&cell| dislike(cell))?;
        self.go(lanes, cell);
        Some(cell)
    }
}
