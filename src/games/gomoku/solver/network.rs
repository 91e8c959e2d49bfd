//! The learnt weights: a small network for the worth of a position, and scores that order moves.
//!
//! Each empty point adds a vector to a running sum. The vector is the clipped sum of two rows, one
//! for each colour's profile there, so a move changes only the points on its lines. One hidden
//! layer turns the sum into a worth.

use super::point::{POINTS, Point, STRIDE};
use super::profile::{PROFILES, Profile};

pub const LANES: usize = 16;
pub const HIDDEN: usize = 32;
pub type Lanes = [i16; LANES];

/// A worth of this much multiplies the odds of winning by e.
pub const LOGIT: f32 = 200.0;
/// Every weight is stored as a little-endian `i16` of this many parts.
pub const PARTS: f32 = 256.0;
/// The head's weights are finer.
pub const HEAD_PARTS: f32 = 4096.0;

/// Moves are ordered by one of several sets of urges.
#[derive(Clone, Copy)]
pub enum OrderingSet {
    Behind,
    Level,
    Ahead,
    Defending,
}

pub const MOODS: usize = 4;

/// A profile's row: lanes for the side to move and for the other, then likewise its urges.
pub const ROW: usize = 2 * (LANES + MOODS);
/// A row of hidden weights for each lane, then the biases, the output, and the lanes' own output.
pub const HEAD: usize = (LANES + 2) * HIDDEN + LANES;
/// Offsets between two moves fall into this many kinds.
pub const OFFSETS: usize = 36;
/// Each mood has a table of offsets from the last move, and one from the move before.
pub const NEARNESS: usize = 2 * MOODS * OFFSETS;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row {
    moving: Lanes,
    waiting: Lanes,
}

/// What orders the moves in one mood.
pub struct MoveWeights {
    /// By the mover's profile on a point, and by the other side's.
    pub profiles: [[i16; 4096]; 2],
    /// By the difference from the last move, and from the one before.
    nearness: [[i16; 2 * POINTS]; 2],
}

impl MoveWeights {
    /// For each point, its urge for how it lies to `to`, which was played `back` moves ago.
    #[inline(always)]
    pub fn nearness(&self, back: usize, to: Point) -> &[i16; POINTS] {
        self.nearness[back][POINTS - to.index()..].first_chunk().expect("there is room for it")
    }
}

pub struct Network {
    rows: Box<[Row; 4096]>,
    head: [f32; HEAD],
    urges: Vec<MoveWeights>,
}

/// The same under every symmetry of the board, and the same for all that are far.
pub fn offset_kind(difference: isize) -> usize {
    let dy = (difference + STRIDE as isize / 2).div_euclid(STRIDE as isize);
    let [dx, dy] = [difference - dy * STRIDE as isize, dy].map(isize::unsigned_abs);
    if dx.max(dy) > 5 { OFFSETS - 1 } else { 6 * dx.max(dy) + dx.min(dy) }
}

impl Network {
    /// The file holds the rows, the head, and the tables of nearness.
    pub fn decode(bytes: &[u8]) -> Self {
        let weights: Vec<_> =
            bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        assert_eq!(weights.len(), PROFILES * ROW + HEAD + NEARNESS, "the weights do not fit");
        let (table, rest) = weights.split_at(PROFILES * ROW);
        let (head, nearness) = rest.split_at(HEAD);
        let weight = |number: usize, column| table.get(number * ROW + column).copied().unwrap_or(0);
        let row = |number| {
            let lanes = |start: usize| std::array::from_fn(|lane| weight(number, start + lane));
            Row { moving: lanes(0), waiting: lanes(LANES) }
        };
        let urges = |ordering: usize| MoveWeights {
            profiles: [2 * LANES + ordering, 2 * LANES + MOODS + ordering]
                .map(|column| std::array::from_fn(|number| weight(number, column))),
            nearness: [2 * ordering * OFFSETS, (2 * ordering + 1) * OFFSETS].map(|start| {
                std::array::from_fn(|at| {
                    nearness[start + offset_kind(at as isize - POINTS as isize)]
                })
            }),
        };
        Self {
            rows: (0..4096).map(row).collect::<Vec<_>>().try_into().ok().expect("one for each"),
            head: std::array::from_fn(|index| f32::from(head[index]) / HEAD_PARTS),
            urges: (0..MOODS).map(urges).collect(),
        }
    }

    /// Updates the sum for each colour to move, after a point's profiles have changed.
    #[inline(always)]
    pub fn replace(&self, sums: &mut [Lanes; 2], old: [Profile; 2], new: [Profile; 2]) {
        let (gone, come) = (self.share(old), self.share(new));
        for colour in 0..2 {
            for lane in 0..LANES {
                let difference = come[colour][lane].wrapping_sub(gone[colour][lane]);
                sums[colour][lane] = sums[colour][lane].wrapping_add(difference);
            }
        }
    }

    /// What a point with these profiles adds to the sum for each colour to move.
    #[inline(always)]
    fn share(&self, [black, white]: [Profile; 2]) -> [Lanes; 2] {
        let (black, white) = (&self.rows[black.number()], &self.rows[white.number()]);
        let (mut for_black, mut for_white) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            for_black[lane] = black.moving[lane].wrapping_add(white.waiting[lane]).max(0);
            for_white[lane] = white.moving[lane].wrapping_add(black.waiting[lane]).max(0);
        }
        [for_black, for_white]
    }

    /// For the side to move. Summed in a fixed order, so every processor gets the same figure.
    #[inline(always)]
    pub fn worth(&self, sum: &Lanes) -> i32 {
        let (rows, direct) = self.head.as_chunks::<HIDDEN>();
        let mut inputs = [0.0; LANES];
        for lane in 0..LANES {
            inputs[lane] = f32::from(sum[lane]) / PARTS;
        }
        let mut hidden = rows[LANES];
        for (row, input) in rows.iter().zip(inputs) {
            for unit in 0..HIDDEN {
                hidden[unit] += row[unit] * input;
            }
        }
        // Kept from the optimiser, here and below, which would otherwise narrow the loops.
        let mut hidden = std::hint::black_box(hidden);
        for unit in 0..HIDDEN {
            hidden[unit] = if hidden[unit] > 0.0 { hidden[unit] } else { 0.0 };
            hidden[unit] *= rows[LANES + 1][unit];
        }
        let mut parts = [0.0; LANES];
        for lane in 0..LANES {
            parts[lane] = hidden[lane] + hidden[LANES + lane] + inputs[lane] * direct[lane];
        }
        let parts = std::hint::black_box(parts);
        let pairs: [f32; 4] = std::array::from_fn(|n| parts[4 * n..][..4].iter().sum());
        (pairs.iter().sum::<f32>() * LOGIT) as i32
    }

    pub fn urges(&self, ordering: OrderingSet) -> &MoveWeights {
        &self.urges[ordering as usize]
    }
}
