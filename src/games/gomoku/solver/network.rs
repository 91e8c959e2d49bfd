//! The network of one rule, as the search runs it: the worth of a position, and the urge of a move.
//!
//! Each empty point adds a vector to the sum of its block of 4x4. The vector is the clipped sum of
//! two rows, one for each colour's profile there, so a move changes only the points on its lines.
//! The hidden layer sees the whole board's sum, and what each neighbourhood of 2x2 blocks has beyond
//! a threshold, which tells threats that are together from those that are apart. It gives the worth,
//! and a taste by which the points are ranked.

use std::sync::{Arc, OnceLock};

use strum::EnumCount;
use wide::{i16x8, i16x16, u16x16};

use super::layer::{Inputs, Layer, PARTS, Unit, whole};
use super::point::{LARGEST_SIDE, POINTS, Point, STRIDE};
use super::profile::Profile;
use super::weights::{Factors, HIDDEN, LANES, OFFSETS, Role, Weights};
use crate::games::gomoku::rules::{Rule, Stone};

/// A worth of this much multiplies the odds of winning by e.
const LOGIT: f32 = 200.0;

const BLOCK: usize = 4;
/// Along one side.
pub const BLOCKS: usize = LARGEST_SIDE / BLOCK;
/// A point lies in four neighbourhoods, so their sum is scaled down.
pub const EXCESS_SCALE: f32 = 0.5;

type Lanes = [i16; LANES];

/// For each block, its sum with each colour to move.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Sums([[Lanes; 2]; BLOCKS * BLOCKS]);

/// For when the profile's colour is to move, and for when it waits.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([Lanes; 2]);

struct Player {
    worths: Box<[Row; 4096]>,
    urges: Box<[Row; 4096]>,
    thresholds: u16x16,
    hidden: Layer<{ HIDDEN / 8 }>,
    output: Unit<{ HIDDEN / 8 }>,
    direct: Unit<{ LANES / 8 }>,
    /// For a free move, and for a defence.
    tastes: [Layer<{ LANES / 8 }>; 2],
    /// Likewise, by the difference from the last move and from the one before.
    nearness: [[[i16; 2 * POINTS]; 2]; 2],
}

/// Black's weights and White's, which are the same but for renju.
pub struct Network([Arc<Player>; 2]);

/// Each rule's network, made when it is first wanted.
pub struct Networks {
    factors: Box<Factors>,
    made: [OnceLock<Arc<Network>>; Rule::COUNT],
}

/// What the network makes of a position.
pub struct View {
    /// For the side to move.
    pub worth: i32,
    hidden: Inputs,
}

/// Gives the urges of one position's moves.
pub struct Taste<'a> {
    own: usize,
    rows: [&'a [Row; 4096]; 2],
    lanes: [i16x8; 2],
    nearness: [&'a [i16; POINTS]; 2],
}

/// The same under every symmetry of the board, and the same for all that are far.
pub fn offset_kind(difference: isize) -> usize {
    let dy = (difference + STRIDE as isize / 2).div_euclid(STRIDE as isize);
    let [dx, dy] = [difference - dy * STRIDE as isize, dy].map(isize::unsigned_abs);
    if dx.max(dy) > 5 { OFFSETS - 1 } else { 6 * dx.max(dy) + dx.min(dy) }
}

/// Of winning, as the network learns it.
pub fn chance_of(worth: i32) -> f32 {
    1.0 / (1.0 + (-worth as f32 / LOGIT).exp())
}

/// Across and down.
#[inline(always)]
pub fn block_of(point: Point) -> [usize; 2] {
    [point.index() % STRIDE / BLOCK, point.index() / STRIDE / BLOCK]
}

#[inline(always)]
fn clipped_sum(one: Lanes, other: Lanes) -> i16x16 {
    (i16x16::from_array(one) + i16x16::from_array(other)).max(i16x16::splat(0))
}

impl Sums {
    /// The sum over the first `N` blocks each way, and that of each neighbourhood's excess.
    #[inline(always)]
    fn pool<const N: usize>(&self, to_move: Stone, thresholds: u16x16) -> [u16x16; 2] {
        let none = u16x16::splat(0);
        let (mut total, mut excess) = (none, none);
        let mut above = [none; BLOCKS + 1];
        for y in 0..N + 1 {
            let mut left = none;
            for (x, above) in above[..N + 1].iter_mut().enumerate() {
                let is_inside = x < N && y < N;
                let block = if is_inside {
                    bytemuck::cast(self.0[BLOCKS * y + x][to_move as usize])
                } else {
                    none
                };
                let (pair, square) = (left + block, left + block + *above);
                excess = excess.saturating_add(square.saturating_sub(thresholds));
                // These cover the board once.
                if x % 2 == 1 && y % 2 == 1 {
                    total = total.saturating_add(square);
                }
                (left, *above) = (block, pair);
            }
        }
        [total, excess]
    }
}

impl Player {
    fn new(Weights { rows, head }: &Weights) -> Self {
        let table = |part: fn(&super::weights::Row) -> [[f32; LANES]; 2]| {
            let mut table =
                Vec::from_iter(rows.iter().map(|row| Row(part(row).map(|lanes| lanes.map(whole)))));
            table.resize(4096, table[0]);
            table.try_into().ok().expect("one for each")
        };
        let by_difference = |urges: [f32; OFFSETS]| {
            std::array::from_fn(|at| whole(urges[offset_kind(at as isize - POINTS as isize)]))
        };
        Self {
            worths: table(|row| row.worth),
            urges: table(|row| row.urge),
            thresholds: u16x16::from_array(
                head.thresholds.map(|threshold| whole(threshold.max(0.0)) as u16),
            ),
            hidden: Layer::new(
                |input, unit| {
                    head.hidden[input][unit] * if input < LANES { 1.0 } else { EXCESS_SCALE }
                },
                |unit| head.bias[unit],
            ),
            output: Unit::new(&head.output),
            direct: Unit::new(&head.direct),
            tastes: head
                .taste_bias
                .map(|bias| Layer::new(|unit, lane| head.taste[unit][lane], |lane| bias[lane])),
            nearness: head.nearness.map(|both| both.map(by_difference)),
        }
    }
}

impl Networks {
    pub fn new(factors: Box<Factors>) -> Self {
        Self { factors, made: Default::default() }
    }

    pub fn of(&self, rule: Rule) -> Arc<Network> {
        let make = || Arc::new(Network::new(&self.factors, rule));
        Arc::clone(self.made[rule as usize].get_or_init(make))
    }
}

impl Network {
    fn new(factors: &Factors, rule: Rule) -> Self {
        let player = |role| Arc::new(Player::new(&factors.weights(role)));
        let [black, white] = Role::both(rule);
        let first = player(black);
        Self([Arc::clone(&first), if white == black { first } else { player(white) }])
    }

    /// Gives a function that updates `sums` after a point's profiles have changed.
    #[inline(always)]
    pub fn updater(&self, sums: &mut Sums) -> impl FnMut(Point, [Profile; 2], [Profile; 2]) {
        let tables = [&*self.0[0].worths, &*self.0[1].worths];
        #[inline(always)]
        move |point, old, new| {
            let [x, y] = block_of(point);
            let sums = &mut sums.0[BLOCKS * y + x];
            let (gone, come) = (share(tables, old), share(tables, new));
            for colour in 0..2 {
                sums[colour] =
                    (i16x16::from_array(sums[colour]) + (come[colour] - gone[colour])).to_array();
            }
        }
    }

    #[inline(always)]
    pub fn view(&self, sums: &Sums, to_move: Stone, side: usize) -> View {
        let player = &*self.0[to_move as usize];
        let pooled = if side <= LARGEST_SIDE - BLOCK {
            sums.pool::<{ BLOCKS - 1 }>(to_move, player.thresholds)
        } else {
            sums.pool::<BLOCKS>(to_move, player.thresholds)
        };
        let most = u16x16::splat(i16::MAX as u16);
        let inputs = [pooled[0].min(most), pooled[1].min(most)];
        let mut hidden = player.hidden.apply(&bytemuck::cast(inputs));
        for units in &mut hidden {
            *units = units.max(i16x8::splat(0));
        }
        let logit = player.output.apply(hidden) + player.direct.apply(bytemuck::cast(inputs[0]));
        View { worth: logit * LOGIT as i32 / PARTS as i32, hidden: bytemuck::cast(hidden) }
    }

    /// `recent` has the last move first.
    #[inline(always)]
    pub fn taste(
        &self,
        view: &View,
        to_move: Stone,
        is_defending: bool,
        recent: [Point; 2],
    ) -> Taste<'_> {
        let (own, kind) = (to_move as usize, usize::from(is_defending));
        let Player { tastes, nearness, urges, .. } = &*self.0[own];
        let around = |back: usize| {
            let urges = &nearness[kind][back][POINTS - recent[back].index()..];
            urges.first_chunk().expect("there is room for it")
        };
        Taste {
            own,
            rows: [urges, &self.0[1 - own].urges],
            lanes: tastes[kind].apply(&view.hidden),
            nearness: [around(0), around(1)],
        }
    }
}

/// What a point with these profiles adds to the sum for each colour to move.
#[inline(always)]
fn share(tables: [&[Row; 4096]; 2], [black, white]: [Profile; 2]) -> [i16x16; 2] {
    let (Row(black), Row(white)) = (&tables[0][black.number()], &tables[1][white.number()]);
    [clipped_sum(black[0], white[1]), clipped_sum(white[0], black[1])]
}

impl Taste<'_> {
    #[inline(always)]
    pub fn urge(&self, point: Point, profiles: &[Profile; 2]) -> i32 {
        let moving = &self.rows[0][profiles[self.own % 2].number()].0[0];
        let waiting = &self.rows[1][profiles[1 - self.own % 2].number()].0[1];
        let [moving, waiting]: [[i16x8; 2]; 2] = bytemuck::cast([*moving, *waiting]);
        let half = |n: usize| (moving[n] + waiting[n]).max(i16x8::splat(0)).dot(self.lanes[n]);
        let at = point.index();
        ((half(0) + half(1)).reduce_add() >> (PARTS as i32).ilog2())
            + i32::from(self.nearness[0][at] + self.nearness[1][at])
    }
}
