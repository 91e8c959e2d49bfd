//! One snake against another, at each level. The top one fights for the ground that it can reach first.

use crate::games::snake::rules::Garden;
use crate::model::{Direction, Random, Side, Strength};

type Id = u16;
const WALL: Id = Id::MAX;

/// In the units of [`Duel::worth`].
const CRASH: i32 = 100_000;
const SHUT_IN: i32 = 20_000;
const APPLE: i32 = 3000;
const STEP: i32 = 60;
const SPARE_APPLE: i32 = 300;
const WHOLE_BOARD: i32 = 900;
/// Heads this many steps apart can get in each other's way soon, and are searched deeper.
const CLOSE: u16 = 8;
/// Of 100 stretches of steps, by level: those in which a gentle snake goes straight on where it can.
const DAWDLES: [usize; 3] = [65, 45, 42];
const STRETCH: usize = 4;
/// Of 100 such stretches, those in which the first level does not even see what is ahead.
const BLIND: usize = 12;

/// The snake that decides is number 0.
pub struct Duel {
    exits: Vec<[Id; 4]>,
    /// The step at which each cell can be entered.
    free_at: Vec<u16>,
    apples: Vec<Id>,
    heads: [Id; 2],
    lengths: [u16; 2],
    heading: Direction,
    floor: i32,
    /// Kept between uses, as is the queue.
    reached: Vec<Option<Arrival>>,
    queue: Vec<Id>,
}

#[derive(Clone, Copy)]
struct Arrival {
    steps: u16,
    /// `None` if both get there at once.
    by: Option<usize>,
}

impl Duel {
    pub fn new(garden: &Garden, side: Side) -> Self {
        let (extent, snakes) =
            (garden.arena.extent(), [side, side.other()].map(|it| &garden.snakes[it as usize]));
        let id = |cell| extent.index(cell) as Id;
        let mut free_at = vec![0; extent.area()];
        // The other snake may eat, so its cells are given a step longer.
        for (snake, first) in snakes.iter().zip([1, 2]) {
            snake
                .body
                .iter()
                .rev()
                .zip(first..)
                .for_each(|(&cell, step)| free_at[extent.index(cell)] = step);
        }
        Self {
            exits: extent
                .cells()
                .map(|cell| Direction::ALL.map(|way| garden.arena.step(cell, way).map_or(WALL, id)))
                .collect(),
            free_at,
            apples: garden.apples.iter().map(|&cell| id(cell)).collect(),
            heads: snakes.map(|snake| id(snake.body[0])),
            lengths: snakes.map(|snake| snake.body.len() as u16),
            heading: snakes[0].heading,
            floor: garden.arena.floor().count() as i32,
            reached: vec![None; extent.area()],
            queue: Vec::new(),
        }
    }

    fn steps(&self, from: Id, at: u16) -> impl Iterator<Item = (Direction, Id)> + use<> {
        let is_free = |to: &Id| *to != WALL && self.free_at[usize::from(*to)] <= at;
        let open = self.exits[usize::from(from)].map(|to| Some(to).filter(is_free));
        Direction::ALL.into_iter().zip(open).filter_map(|(way, to)| Some((way, to?)))
    }

    /// Spreads from `heads` after step `now`. Returns how many cells each reaches first.
    fn spread(&mut self, heads: &[Id], now: u16) -> [i32; 2] {
        self.reached.fill(None);
        self.queue.clear();
        for (by, &head) in heads.iter().enumerate() {
            self.reached[usize::from(head)] = Some(Arrival { steps: 0, by: Some(by) });
            self.queue.push(head);
        }
        let (mut next, mut ground) = (0, [0; 2]);
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            let Some(Arrival { steps, by: Some(by) }) = self.reached[usize::from(cell)] else {
                continue;
            };
            ground[by] += 1;
            for to in self.exits[usize::from(cell)] {
                match self.reached.get_mut(usize::from(to)) {
                    Some(arrival @ None) if self.free_at[usize::from(to)] <= now + steps + 1 => {
                        *arrival = Some(Arrival { steps: steps + 1, by: Some(by) });
                        self.queue.push(to);
                    }
                    Some(Some(first)) if first.steps > steps && first.by != Some(by) => {
                        first.by = None
                    }
                    _ => {}
                }
            }
        }
        ground
    }

    fn apples_of(&self, snake: usize) -> impl Iterator<Item = i32> {
        let arrivals = self.apples.iter().filter_map(|&apple| self.reached[usize::from(apple)]);
        arrivals.filter(move |it| it.by == Some(snake)).map(|it| it.steps.into())
    }

    /// By the shortest way to an apple. A `careful` snake also keeps out of pockets.
    fn chase(&mut self, is_careful: bool, dawdles: bool) -> Option<Direction> {
        let contested: Vec<_> = self.steps(self.heads[1], 1).map(|it| it.1).collect();
        let best = self.steps(self.heads[0], 1).max_by_key(|&(way, to)| {
            let [room, _] = self.spread(&[to], 1);
            let room =
                if is_careful { room.min(2 * i32::from(self.lengths[0])) } else { room.min(4) };
            let is_straight = way == self.heading;
            (
                room,
                !contested.contains(&to),
                dawdles && is_straight,
                self.apples_of(0).min().map(|steps| -steps),
                is_straight,
            )
        });
        best.map(|it| it.0)
    }

    /// For snake 0, after step `now`.
    fn worth(&mut self, now: u16) -> i32 {
        let ground = self.spread(&self.heads.clone(), now);
        let want = |snake: usize| {
            let need = i32::from(self.lengths[snake]) + 2;
            SHUT_IN * (need - ground[snake]).max(0) / need
        };
        let nearest = self
            .apples_of(0)
            .min()
            .map_or(0, |steps| (APPLE - STEP * (steps + i32::from(now))).max(1));
        let spare = self.apples_of(0).count() as i32 - self.apples_of(1).count() as i32;
        nearest + SPARE_APPLE * spare + WHOLE_BOARD * (ground[0] - ground[1]) / self.floor + want(1)
            - want(0)
    }

    /// The worth of a step to `to`, if the other snake saw it coming. It stops once that is at most `floor`.
    fn step_worth(&mut self, to: Id, now: u16, last: u16, floor: i32, ceiling: i32) -> i32 {
        let mut least = CRASH - i32::from(now);
        for (_, theirs) in self.steps(self.heads[1], now) {
            // Both would crash, which is a draw.
            let worth = if theirs == to {
                -CRASH / 4
            } else {
                self.after([to, theirs], now, last, floor, ceiling.min(least))
            };
            least = least.min(worth);
            if least <= floor {
                break;
            }
        }
        least
    }

    fn after(&mut self, heads: [Id; 2], now: u16, last: u16, floor: i32, ceiling: i32) -> i32 {
        let (before, apples) = (std::mem::replace(&mut self.heads, heads), self.apples.clone());
        let old = [0, 1].map(|snake| {
            std::mem::replace(
                &mut self.free_at[usize::from(heads[snake])],
                now + self.lengths[snake] + 1,
            )
        });
        let eats = |snake: usize| i32::from(apples.contains(&heads[snake]));
        let meal =
            eats(0) * (APPLE + 2 * SPARE_APPLE - STEP * i32::from(now)) - eats(1) * SPARE_APPLE;
        self.apples.retain(|apple| !heads.contains(apple));
        let rest = if now == last {
            self.worth(now)
        } else {
            let mut best = i32::from(now) - CRASH;
            for (_, to) in self.steps(heads[0], now + 1) {
                best = best.max(self.step_worth(
                    to,
                    now + 1,
                    last,
                    best.max(floor - meal),
                    ceiling - meal,
                ));
                if best >= ceiling - meal {
                    break;
                }
            }
            best
        };
        (self.heads, self.apples) = (before, apples);
        heads.into_iter().zip(old).for_each(|(head, old)| self.free_at[usize::from(head)] = old);
        meal + rest
    }

    /// `depth` is in steps, for when the heads are close.
    fn fight(&mut self, depth: u16) -> Option<Direction> {
        self.spread(&[self.heads[0]], 0);
        let is_close = self.exits[usize::from(self.heads[1])].iter().any(|&near| {
            self.reached
                .get(usize::from(near))
                .copied()
                .flatten()
                .is_some_and(|it| it.steps < CLOSE)
        });
        let (last, mut best) = (if is_close { depth } else { 1 }, (None, -2 * CRASH));
        for (way, to) in self.steps(self.heads[0], 1) {
            let worth = self.step_worth(to, 1, last, best.1 - 1, 2 * CRASH)
                + i32::from(way == self.heading);
            if worth > best.1 {
                best = (Some(way), worth);
            }
        }
        best.0
    }

    /// `None` to go straight on, which may be fatal. Its luck follows from the position, so a pause
    /// changes nothing.
    pub fn choose(mut self, Strength(level): Strength, hunger: usize) -> Option<Direction> {
        let signs = [self.lengths[0], (hunger / STRETCH) as u16]
            .into_iter()
            .chain(self.apples.iter().copied());
        let mut luck =
            Random::new(signs.fold(0, |sum: u64, sign| sum.rotate_left(11) ^ u64::from(sign)));
        let dawdles = DAWDLES
            .get(usize::from(level.max(1)) - 1)
            .is_some_and(|&share| luck.below(100) < share);
        match level {
            ..=1 if dawdles && luck.below(100) < BLIND => None,
            3 if !dawdles => self.fight(1),
            ..=3 => self.chase(level > 1, dawdles),
            _ => self.fight(3),
        }
    }
}
