//! Finds a short way to an apple that keeps the invariant of `trail`. It likes to hug the body,
//! which leaves the free ground in one piece for the apples to come.

use super::lanes::{Id, Lanes, NONE, RIM};
use super::trail::{Time, Trail, Visit};

// These were tuned on 30x30, on seeds below 100.
const STEP: u32 = 8;
/// The extra cost of coming to a corner, and to a block, that the body does not touch.
const FRESH: [u32; 2] = [8, 4];
const SEARCHES: usize = 2;
/// Steps along the cycle before looking again for a shorter way.
const CRAWL: usize = 2;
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
struct Flood {
    labels: Vec<Label>,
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

    /// The cheapest way to any of `apples`, which still has to be checked.
    fn path(
        &mut self,
        lanes: &Lanes,
        trail: &Trail,
        apples: &[Id],
        arrival: Time,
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
            for (kind, extra) in FRESH.into_iter().enumerate() {
                let Some((mut label, is_fresh)) = self.step(lanes, trail, cell, kind, arrival)
                else {
                    continue;
                };
                let to = lanes.at(cell).exits[kind].to;
                label.cost += u32::from(is_fresh) * extra;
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

#[derive(Default)]
pub struct Planner {
    flood: Flood,
    after: Trail,
}

impl Planner {
    /// The cells up to and with an apple. `None` only if `start` does not keep the invariant.
    pub fn plan(&mut self, lanes: &Lanes, start: &Trail, apples: &[Id]) -> Option<Vec<Id>> {
        let (mut trail, mut crawled) = (start.clone(), Vec::new());
        // The limit is for a body that does not keep the invariant, where an apple may never come.
        while crawled.len() < 3 * lanes.cells.len() {
            if let Some(path) = self.best_path(lanes, &trail, apples) {
                return Some([crawled, path].concat());
            }
            for _ in 0..CRAWL {
                crawled.push(trail.crawl(lanes, |cell| apples.contains(&cell))?);
                if apples.contains(&trail.head) {
                    return Some(crawled);
                }
            }
        }
        Some(crawled)
    }

    /// The later the arrival, the more of the body is gone by then, so a way that has been found
    /// may show that a shorter one is allowed.
    fn best_path(&mut self, lanes: &Lanes, trail: &Trail, apples: &[Id]) -> Option<Vec<Id>> {
        let [head, apple] = [trail.head, apples[0]].map(|cell| lanes.extent.cell_at(cell.into()));
        let mut steps = if apples.len() == 1 {
            usize::from(head.x.abs_diff(apple.x)) + usize::from(head.y.abs_diff(apple.y))
        } else {
            0
        };
        let mut best = None::<Vec<Id>>;
        for _ in 0..SEARCHES {
            let path = self.flood.path(lanes, trail, apples, trail.now + steps as Time);
            let Some(path) = path else { break };
            let is_settled = path.len() <= steps + 4;
            steps = (steps + 3 * path.len()) / 4;
            self.after.copy_from(trail);
            if best.as_ref().is_none_or(|best| path.len() < best.len())
                && self.after.dine(lanes, &path)
            {
                best = Some(path);
            }
            if is_settled {
                break;
            }
        }
        best
    }
}
