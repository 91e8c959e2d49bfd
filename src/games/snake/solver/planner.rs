//! Finds a way to an apple that keeps the invariant of `trail`. Of several, it takes the one that is
//! short and leaves the free ground near and in one piece, for the apples to come.

use super::exposure::{Exposure, outline};
use super::flood::Flood;
use super::lanes::{Id, Lanes};
use super::trail::{Time, Trail};

// These were tuned on 30x30, on seeds below 1,000.
/// One search is made with each. A repeat can differ, since each search refines the time of arrival.
const SHYNESS: [Shyness; 8] = [
    Shyness { fresh: [0, 0], exposed: 12 },
    Shyness { fresh: [0, 0], exposed: 12 },
    Shyness { fresh: [0, 0], exposed: 32 },
    Shyness { fresh: [8, 4], exposed: 0 },
    Shyness { fresh: [0, 0], exposed: 3 },
    Shyness { fresh: [24, 0], exposed: 0 },
    Shyness { fresh: [0, 16], exposed: 0 },
    Shyness { fresh: [0, 0], exposed: 12 },
];
/// Steps along the cycle before looking again for a shorter way.
const CRAWL: usize = 2;
/// About how many steps the next apple will take.
const NEXT_MEAL: Time = 20;
/// What a step of mean distance, and a side of outline, cost later.
const DISTANCE_COST: f32 = 1.4;
const OUTLINE_COST: f32 = 1.2;

/// What a search dislikes, in eighths of a step.
#[derive(Clone, Copy)]
struct Shyness {
    /// Coming to a corner, and to a block, that the body does not touch.
    fresh: [u32; 2],
    /// A cell in the open.
    exposed: u32,
}

#[derive(Default)]
pub struct Planner {
    flood: Flood,
    exposure: Exposure,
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
                let dislike = |cell| (!apples.contains(&cell), self.exposure.of(cell));
                crawled.push(trail.crawl(lanes, dislike)?);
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
            Time::from(head.x.abs_diff(apple.x)) + Time::from(head.y.abs_diff(apple.y))
        } else {
            0
        };
        self.exposure.survey(lanes.extent, trail, trail.now + steps);
        let (mut tried, mut best) = (Vec::new(), None::<(f32, usize)>);
        for shyness in SHYNESS {
            let toll = |cell, kind: usize, is_fresh| {
                u32::from(is_fresh) * shyness.fresh[kind]
                    + self.exposure.of(cell) * shyness.exposed / Exposure::MOST
            };
            let path = match self.flood.path(lanes, trail, apples, trail.now + steps, toll) {
                Some(path) => path,
                None if tried.is_empty() => break,
                None => continue,
            };
            steps = (steps + 3 * path.len() as Time) / 4;
            if !tried.contains(&path) {
                let cost = self.cost(lanes, trail, &path);
                if let Some(cost) = cost.filter(|&cost| best.is_none_or(|best| cost < best.0)) {
                    best = Some((cost, tried.len()));
                }
                tried.push(path);
            }
        }
        best.map(|(_, index)| tried.swap_remove(index))
    }

    /// In steps, with those that it is likely to cost later. `None` if it breaks the invariant.
    fn cost(&mut self, lanes: &Lanes, trail: &Trail, path: &[Id]) -> Option<f32> {
        self.after.copy_from(trail);
        self.after.dine(lanes, path).then(|| {
            let (after, far) = (&self.after, NEXT_MEAL + self.after.length / 7);
            let next = self.flood.mean_distance(lanes, after, after.now + NEXT_MEAL, far);
            path.len() as f32 + DISTANCE_COST * next + OUTLINE_COST * outline(lanes.extent, after)
        })
    }
}
