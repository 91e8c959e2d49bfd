//! Spreads from the head along the lanes, by the steps that are likely to keep the invariant of `trail`.

use super::lanes::{Id, Lanes, NONE, RIM};
use super::trail::{Time, Trail, Visit};

const STEP: u32 = 8;
/// More than any one step can cost.
const BUCKETS: usize = 64;

#[derive(Clone, Copy)]
struct Label {
    cost: u32,
    at: Time,
    from: Id,
    rim: Visit,
}

#[derive(Default)]
pub struct Flood {
    labels: Vec<Label>,
    queue: Vec<Id>,
    buckets: Vec<Vec<Id>>,
}

impl Flood {
    fn start(&mut self, trail: &Trail) {
        let first =
            Label { cost: 0, at: trail.now, from: NONE, rim: trail.vertices[usize::from(RIM)] };
        self.labels.clear();
        self.labels.resize(trail.cells.len(), Label { cost: u32::MAX, ..first });
        self.labels[usize::from(trail.head)] = first;
    }

    /// The label after an exit of `cell`, and whether it comes to something that the body does not
    /// touch. What will have left the body by `arrival` does not count.
    #[inline(always)]
    fn step(
        &self,
        lanes: &Lanes,
        trail: &Trail,
        cell: Id,
        kind: usize,
        arrival: Time,
    ) -> Option<(Label, bool)> {
        let (lane, label) = (lanes.at(cell), self.labels[usize::from(cell)]);
        let (exit, at) = (lane.exits[kind], label.at + 1);
        if exit.to == NONE
            || self.labels[usize::from(exit.to)].cost <= label.cost
            || !trail.is_free(exit.to, at)
        {
            return None;
        }
        let visit =
            if exit.enters == RIM { label.rim } else { trail.vertices[usize::from(exit.enters)] };
        let is_fresh = visit.at < at.max(arrival) - trail.length;
        let goes_back = exit.enters == exit.leaves || visit.left_from == lane.partner;
        if !(is_fresh || goes_back || self.came_by(cell, lane.partner)) {
            return None;
        }
        let rim = if lanes.at(exit.to).corner == RIM {
            Visit { at, left_from: exit.to }
        } else {
            label.rim
        };
        Some((Label { cost: label.cost + STEP, at, from: cell, rim }, is_fresh))
    }

    #[inline]
    fn came_by(&self, mut cell: Id, earlier: Id) -> bool {
        let Some(wanted) = self.labels.get(usize::from(earlier)) else { return false };
        while self.labels[usize::from(cell)].cost > wanted.cost {
            cell = self.labels[usize::from(cell)].from;
        }
        cell == earlier
    }

    /// The mean number of steps to the cells that are free now. One that is out of reach counts as `far`.
    pub fn mean_distance(&mut self, lanes: &Lanes, trail: &Trail, arrival: Time, far: Time) -> f32 {
        self.start(trail);
        self.queue.clear();
        self.queue.push(trail.head);
        let free = lanes.cells.len() as Time - trail.length;
        let (mut next, mut missing, mut total) = (0, free, 0);
        while let Some(&cell) = self.queue.get(next).filter(|_| missing > 0) {
            next += 1;
            for kind in 0..2 {
                let to = lanes.at(cell).exits[kind].to;
                if self.labels.get(usize::from(to)).is_some_and(|label| label.cost == u32::MAX)
                    && let Some((label, _)) = self.step(lanes, trail, cell, kind, arrival)
                {
                    self.labels[usize::from(to)] = label;
                    self.queue.push(to);
                    if !trail.is_body(to) {
                        (missing, total) = (missing - 1, total + label.at - trail.now);
                    }
                }
            }
        }
        (total + missing * far) as f32 / free.max(1) as f32
    }

    /// The cheapest way to any of `apples`, which still has to be checked. `toll` adds eighths of a
    /// step for a cell, by the kind of exit and whether that comes to something fresh.
    pub fn path(
        &mut self,
        lanes: &Lanes,
        trail: &Trail,
        apples: &[Id],
        arrival: Time,
        toll: impl Fn(Id, usize, bool) -> u32,
    ) -> Option<Vec<Id>> {
        self.start(trail);
        self.buckets.resize_with(BUCKETS, Vec::new);
        self.buckets.iter_mut().for_each(Vec::clear);
        self.buckets[0].push(trail.head);
        let (mut waiting, mut cost) = (1, 0);
        while waiting > 0 {
            let Some(cell) = self.buckets[cost as usize % BUCKETS].pop() else {
                cost += 1;
                continue;
            };
            waiting -= 1;
            if self.labels[usize::from(cell)].cost != cost {
                continue;
            } else if apples.contains(&cell) {
                let back = std::iter::successors(Some(cell), |&cell| {
                    Some(self.labels[usize::from(cell)].from).filter(|&from| from != trail.head)
                });
                let mut path: Vec<Id> = back.collect();
                path.reverse();
                return Some(path);
            }
            for kind in 0..2 {
                let Some((mut label, is_fresh)) = self.step(lanes, trail, cell, kind, arrival)
                else {
                    continue;
                };
                let to = lanes.at(cell).exits[kind].to;
                label.cost += toll(to, kind, is_fresh);
                if label.cost < self.labels[usize::from(to)].cost {
                    self.labels[usize::from(to)] = label;
                    self.buckets[label.cost as usize % BUCKETS].push(to);
                    waiting += 1;
                }
            }
        }
        None
    }
}
