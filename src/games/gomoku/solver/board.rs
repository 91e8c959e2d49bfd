//! The search's board. A move updates only the points on its four lines, and can be taken back.

use std::sync::{Arc, LazyLock};

use super::network::{LANES, Lanes, Network};
use super::point::{LARGEST_SIDE, POINTS, Point, Points};
use super::profile::{Profile, Profiles, Threat};
use super::shape::{Shape, Shapes, mark};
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

/// The points of each colour with each threat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Threats {
    points: [[Points; 16]; 2],
    counts: [[i16; 16]; 2],
}

impl Threats {
    #[inline(always)]
    fn change(&mut self, point: Point, old: Spot, new: Spot) {
        for colour in 0..2 {
            let (old, new) = (old.profiles[colour].rank(), new.profiles[colour].rank());
            if old != new {
                self.points[colour][old].toggle(point);
                self.points[colour][new].toggle(point);
                self.counts[colour][old] -= 1;
                self.counts[colour][new] += 1;
            }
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
    sums: [Lanes; 2],
    near: Points,
}

#[derive(Clone)]
pub struct Board {
    pub rule: Rule,
    pub network: Arc<Network>,
    pub stones: Stones,
    pub to_move: Stone,
    pub key: u64,
    pub empty: Points,
    pub near: Points,
    shapes: Shapes,
    profiles: [&'static Profiles; 2],
    lines: [u64; 128],
    spots: [Spot; POINTS],
    threats: Threats,
    sums: [Lanes; 2],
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

impl Board {
    pub fn new(rule: Rule, extent: Extent, network: Arc<Network>) -> Self {
        let mut board = Self {
            rule,
            network,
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
            threats: Threats::default(),
            sums: [[0; LANES]; 2],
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
            board.threats.change(point, old, new);
            board.network.replace(&mut board.sums, old.profiles, new.profiles);
        }
        board
    }

    #[inline(always)]
    pub fn spot(&self, point: Point) -> Spot {
        self.spots[point.index()]
    }

    #[inline(always)]
    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        self.threats.counts[stone as usize][threat as usize] > 0
    }

    #[inline(always)]
    pub fn with(&self, stone: Stone, threat: Threat) -> Points {
        self.threats.points[stone as usize][threat as usize]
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

    /// The network's opinion, for the side to move.
    pub fn worth(&self) -> i32 {
        vectorised(
            #[inline(always)]
            || self.network.worth(&self.sums[self.to_move as usize]),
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

    /// Quicker, but `worth` is wrong until the move is taken back.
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
        let Step { point, sums, near } = self.steps.pop().expect("a move has been played");
        self.pass();
        self.toggle(point);
        (self.sums, self.near, self.stones[point.cell()]) = (sums, near, None);
        let Changes { list, count } = &self.changes[self.steps.len()];
        for &Change { point, old } in &list[..*count] {
            let new = std::mem::replace(&mut self.spots[point.index()], old);
            self.threats.change(point, new, old);
        }
    }

    #[inline(always)]
    fn place<const VALUED: bool>(&mut self, point: Point) {
        let (moves, old) = (self.steps.len(), std::mem::take(&mut self.spots[point.index()]));
        self.steps.push(Step { point, sums: self.sums, near: self.near });
        self.stones[point.cell()] = Some(self.to_move);
        self.near = self.near | SITES[point.index()].near;
        self.toggle(point);
        self.pass();
        if self.changes.len() == moves {
            self.changes.push(Changes { list: [Change::default(); _], count: 0 });
        }
        let (shapes, profiles, changes) = (self.shapes, self.profiles, &mut self.changes[moves]);
        changes.list[0] = Change { point, old };
        let mut count = 1;
        // The look-ups are made first, with no branch on them, so that they overlap.
        for line in 0..4 {
            let (index, shift) = place_in(point, line);
            let (bits, start) = (self.lines[index], shift - 2 * shapes.reach);
            let mut empty = shapes.empty_slots(bits >> start);
            while empty != 0 {
                let slot = empty.trailing_zeros();
                empty &= empty - 1;
                let point = point.along(line, (slot / 2) as i16 - shapes.reach as i16);
                let both = shapes.both(bits >> (start + slot - 2 * shapes.reach));
                let spot = &mut self.spots[point.index()];
                changes.list[count] = Change { point, old: *spot };
                *spot = spot.reshaped(line, both, profiles);
                count += 1;
            }
        }
        changes.count = count;
        let (mut sums, network) = (self.sums, &*self.network);
        for change in changes.list[..count].iter().filter(|_| VALUED) {
            let new = self.spots[change.point.index()];
            network.replace(&mut sums, change.old.profiles, new.profiles);
        }
        self.sums = sums;
        for &Change { point, old } in &changes.list[..count] {
            self.threats.change(point, old, self.spots[point.index()]);
        }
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
