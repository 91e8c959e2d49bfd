//! The search's board. A move updates only the points on its four lines, and can be taken back.

use std::sync::{Arc, LazyLock};

use super::network::{Network, Networks, Sums, View};
use super::point::{LARGEST_SIDE, POINTS, Point, Points};
use super::profile::{Profile, Profiles, Threat};
use super::shape::{Shape, Shapes, mark};
use super::threat_counts::ThreatCounts;
use crate::cpu::vectorised;
use crate::games::gomoku::rules::{REACH, Rule, Stone, Stones};
use crate::model::{Cell, Extent, Grid, Random};

/// What is the same about a point in every game.
struct PointFacts {
    keys: [u64; 2],
    /// Where a stone here makes moves worth trying.
    near: Points,
    /// The points that can share a five with it.
    star: Points,
}

static SITES: LazyLock<Vec<PointFacts>> = LazyLock::new(|| {
    let (extent, mut random) =
        (Extent::new(LARGEST_SIDE as u8, LARGEST_SIDE as u8), Random::new(5));
    let site = |index| {
        let around = |square: i32, rays: i32| {
            let offsets = (-rays..=rays).flat_map(|dx| (-rays..=rays).map(move |dy| [dx, dy]));
            let within = |&[dx, dy]: &[i32; 2]| {
                dx.abs().max(dy.abs()) <= square || dx * dy == 0 || dx.abs() == dy.abs()
            };
            let cell = |[dx, dy]: [i32; 2]| extent.offset(Point(index).cell(), dx, dy);
            offsets.filter(within).filter_map(cell).map(Point::from).collect()
        };
        PointFacts {
            keys: [0; 2].map(|_| random.next_u64()),
            near: around(2, 3),
            star: around(0, 4),
        }
    };
    (0..POINTS as u16).map(site).collect()
});

/// What each colour would make on a point. A taken point has nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// A nibble for each line, Black's four first.
    shapes: u32,
    pub profiles: [Profile; 2],
}

impl Spot {
    #[inline(always)]
    pub fn shape(self, stone: Stone, line: usize) -> Shape {
        Shape::of_nibble(self.shapes >> (16 * stone as usize + 4 * line))
    }

    #[inline(always)]
    pub fn threat(self, stone: Stone) -> Threat {
        self.profiles[stone as usize].threat()
    }

    /// With both colours' shapes in one line replaced.
    #[inline(always)]
    fn reshaped(self, line: usize, both: u32, [black, white]: [&Profiles; 2]) -> Self {
        const NIBBLES: u32 = 0x000f_000f;
        let shapes =
            self.shapes & !(NIBBLES << (4 * line)) | ((both | both << 12) & NIBBLES) << (4 * line);
        Self {
            shapes,
            profiles: [black[usize::from(shapes as u16)], white[(shapes >> 16) as usize]],
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Change {
    point: Point,
    old: Spot,
}

/// The spots that one move changed.
#[derive(Clone)]
struct Changes {
    list: [Change; 1 + 8 * REACH],
    count: usize,
}

/// What else taking a move back needs.
#[derive(Clone, Copy)]
struct Step {
    point: Point,
    is_valued: bool,
    counts: [ThreatCounts; 2],
    near: Points,
}

#[derive(Clone)]
pub struct Board {
    pub rule: Rule,
    pub(super) network: Arc<Network>,
    pub stones: Stones,
    pub to_move: Stone,
    pub key: u64,
    pub empty: Points,
    pub near: Points,
    shapes: Shapes,
    profiles: [&'static Profiles; 2],
    lines: [u64; 128],
    spots: [Spot; POINTS],
    /// Each colour's threat on each point, again, so that many are compared at once.
    threats: [[u8; POINTS]; 2],
    counts: [ThreatCounts; 2],
    /// The present ones, after those that each valued move replaced.
    sums: Vec<Sums>,
    steps: Vec<Step>,
    /// One for each step, and spare ones.
    changes: Vec<Changes>,
}

/// Which of the board's lines this is, and where in it the point's two bits are.
#[inline(always)]
fn place_in(point: Point, line: usize) -> (usize, u32) {
    const SIDE: usize = LARGEST_SIDE;
    let Cell { x, y } = point.cell();
    let (x, y) = (usize::from(x), usize::from(y));
    let (index, along) =
        [(y, x), (SIDE + x, y), (3 * SIDE - 1 + x - y, x), (4 * SIDE + x + y, x)][line];
    (index % 128, 2 * (along + REACH) as u32)
}

#[inline(always)]
fn note_threats(threats: &mut [[u8; POINTS]; 2], point: Point, profiles: [Profile; 2]) {
    for colour in 0..2 {
        threats[colour][point.index()] = profiles[colour].rank() as u8;
    }
}

impl Board {
    pub fn new(rule: Rule, extent: Extent, networks: &Networks) -> Self {
        let mut board = Self {
            rule,
            network: networks.of(rule),
            stones: Grid::filled(extent, None),
            to_move: Stone::Black,
            key: 0,
            empty: extent.cells().map(Point::from).collect(),
            near: Points::default(),
            shapes: Shapes::of(rule),
            profiles: [Stone::Black, Stone::White]
                .map(|stone| Profile::table(rule.has_fouls(stone))),
            lines: [u64::MAX; 128],
            spots: [Spot::default(); POINTS],
            threats: [[0; POINTS]; 2],
            counts: Default::default(),
            sums: vec![Sums::default()],
            steps: Vec::with_capacity(extent.area()),
            changes: Vec::new(),
        };
        for (point, line) in board.empty.iter().flat_map(|point| (0..4).map(move |n| (point, n))) {
            let (index, shift) = place_in(point, line);
            board.lines[index] &= !(3 << shift);
        }
        for point in board.empty.iter() {
            let (old, new) = (Spot::default(), board.spot_afresh(point));
            board.spots[point.index()] = new;
            note_threats(&mut board.threats, point, new.profiles);
            ThreatCounts::replace(&mut board.counts, old.profiles, new.profiles);
            board.network.updater(&mut board.sums[0])(point, old.profiles, new.profiles);
        }
        board
    }

    #[inline(always)]
    pub fn spot(&self, point: Point) -> &Spot {
        &self.spots[point.index()]
    }

    #[inline(always)]
    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        self.counts[stone as usize].has(threat)
    }

    #[inline(always)]
    pub fn with(&self, stone: Stone, threat: Threat) -> Points {
        if !self.has(stone, threat) {
            return Points::default();
        }
        Points::within(&self.threats[stone as usize], threat as u8, threat as u8)
    }

    /// With `Suspect`, which may hold a four.
    #[inline(always)]
    pub fn fours(&self, stone: Stone) -> Points {
        Points::within(
            &self.threats[stone as usize],
            Threat::Suspect as u8,
            Threat::Unstoppable as u8,
        )
    }

    #[inline(always)]
    pub fn has_fours(&self, stone: Stone) -> bool {
        self.counts[stone as usize].has_any(Threat::Suspect, Threat::Unstoppable)
    }

    pub fn star(point: Point) -> Points {
        SITES[point.index()].star
    }

    pub fn key_after(&self, point: Point) -> u64 {
        !(self.key ^ SITES[point.index()].keys[self.to_move as usize])
    }

    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// The move made `back` moves before the last.
    pub fn recent(&self, back: usize) -> Option<Point> {
        self.steps.iter().nth_back(back).map(|step| step.point)
    }

    /// The last first. A corner stands for one that has not been made.
    pub fn last_two(&self) -> [Point; 2] {
        [0, 1].map(|back| self.recent(back).unwrap_or_default())
    }

    pub fn view(&self) -> View {
        let Extent { width, height } = self.stones.extent();
        vectorised(
            #[inline(always)]
            || {
                self.network.view(
                    &self.sums[self.sums.len() - 1],
                    self.to_move,
                    width.max(height).into(),
                )
            },
        )
    }

    /// Whether the side to move may play on this empty point.
    #[inline(always)]
    pub fn allows(&self, point: Point) -> bool {
        match self.spot(point).threat(self.to_move) {
            Threat::Foul => false,
            Threat::Suspect => self.rule.foul(&self.stones, point.cell(), self.to_move).is_none(),
            _ => true,
        }
    }

    /// Calls `visit` with each empty point within reach of `point` in one line, and with the shape
    /// that `stone` would make at `point` if `placed` stood there.
    #[inline(always)]
    pub fn suppose(
        &self,
        (point, line): (Point, usize),
        placed: Stone,
        stone: Stone,
        mut visit: impl FnMut(Point, Shape),
    ) {
        let (window, reach) = (self.window(point, line), self.shapes.reach);
        let mut empty = self.shapes.empty_slots(window);
        while empty != 0 {
            let slot = empty.trailing_zeros();
            empty &= empty - 1;
            let shape = self.shapes.one(window | mark(placed) << slot, stone);
            visit(point.along(line, (slot / 2) as i16 - reach as i16), shape);
        }
    }

    /// The threat of `stone` at `point` if its shape in one line were another.
    #[inline(always)]
    pub fn threat_with(&self, point: Point, stone: Stone, line: usize, shape: Shape) -> Threat {
        let shapes = (self.spot(point).shapes >> (16 * stone as usize)) as u16;
        let shapes = shapes & !(15 << (4 * line)) | (shape as u16) << (4 * line);
        self.profiles[stone as usize][usize::from(shapes)].threat()
    }

    pub fn play(&mut self, point: Point) {
        vectorised(
            #[inline(always)]
            || self.place::<true>(point),
        );
    }

    /// Quicker, but `view` is wrong until the move is taken back.
    pub fn play_unvalued(&mut self, point: Point) {
        vectorised(
            #[inline(always)]
            || self.place::<false>(point),
        );
    }

    /// Gives the move to the other side, to set up a position that is not a game.
    pub fn pass(&mut self) {
        (self.to_move, self.key) = (self.to_move.other(), !self.key);
    }

    pub fn undo(&mut self) {
        let Step { point, is_valued, counts, near } =
            self.steps.pop().expect("a move has been played");
        self.pass();
        self.toggle(point);
        (self.counts, self.near) = (counts, near);
        self.sums.truncate(self.sums.len() - usize::from(is_valued));
        self.stones[point.cell()] = None;
        let Changes { list, count } = &self.changes[self.steps.len()];
        for &Change { point, old } in &list[..*count] {
            self.spots[point.index()] = old;
            note_threats(&mut self.threats, point, old.profiles);
        }
    }

    #[inline(always)]
    fn place<const VALUED: bool>(&mut self, point: Point) {
        let (moves, old) = (self.steps.len(), *self.spot(point));
        self.steps.push(Step { point, is_valued: VALUED, counts: self.counts, near: self.near });
        self.stones[point.cell()] = Some(self.to_move);
        self.near = self.near | SITES[point.index()].near;
        self.toggle(point);
        self.pass();
        if self.changes.len() == moves {
            self.changes.push(Changes { list: [Change::default(); _], count: 0 });
        }
        let (shapes, profiles, changes) = (self.shapes, self.profiles, &mut self.changes[moves]);
        // The empty points of all four lines in one set, since each loop's end is mispredicted.
        let (mut windows, mut empty) = ([0; 4], 0);
        for (line, window) in windows.iter_mut().enumerate() {
            let (index, shift) = place_in(point, line);
            *window = self.lines[index].rotate_right(shift.wrapping_sub(4 * shapes.reach));
            let slots = u64::from(shapes.empty_slots(*window >> (2 * shapes.reach)));
            empty |= slots << (32 * (line / 2) + line % 2);
        }
        changes.list[0] = Change { point, old };
        changes.count = 1 + empty.count_ones() as usize;
        self.spots[point.index()] = Spot::default();
        // The look-ups are made first, with no branch on them, so that they overlap.
        for change in &mut changes.list[1..changes.count] {
            let bit = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let (line, slot) = (bit / 32 * 2 + bit % 2, bit & 30);
            let point = point.along(line, (slot / 2) as i16 - shapes.reach as i16);
            let spot = &mut self.spots[point.index()];
            *change = Change { point, old: *spot };
            *spot = spot.reshaped(line, shapes.both(windows[line] >> slot), profiles);
        }
        if VALUED {
            self.sums.extend_from_within(self.sums.len() - 1..);
        }
        let sums = self.sums.last_mut().expect("the first stay");
        let (mut counts, mut update) = (self.counts, self.network.updater(sums));
        for &Change { point, old } in &changes.list[..changes.count] {
            let new = self.spots[point.index()].profiles;
            note_threats(&mut self.threats, point, new);
            ThreatCounts::replace(&mut counts, old.profiles, new);
            if VALUED {
                update(point, old.profiles, new);
            }
        }
        self.counts = counts;
    }

    /// Puts down or lifts a stone of the side to move.
    #[inline(always)]
    fn toggle(&mut self, point: Point) {
        self.empty.toggle(point);
        self.key ^= SITES[point.index()].keys[self.to_move as usize];
        for line in 0..4 {
            let (index, shift) = place_in(point, line);
            self.lines[index] ^= mark(self.to_move) << shift;
        }
    }

    pub(super) fn spot_afresh(&self, point: Point) -> Spot {
        (0..4).fold(Spot::default(), |spot, line| {
            spot.reshaped(line, self.shapes.both(self.window(point, line)), self.profiles)
        })
    }

    #[inline(always)]
    fn window(&self, point: Point, line: usize) -> u64 {
        let (index, shift) = place_in(point, line);
        self.lines[index] >> (shift - 2 * self.shapes.reach)
    }
}
