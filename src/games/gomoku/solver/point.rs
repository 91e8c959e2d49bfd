//! Points of the board as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, Sub};

use wide::u8x16;

use crate::model::Cell;

/// Rows are this far apart, which is enough that a difference of two points names their offset.
pub const STRIDE: usize = 32;
pub const LARGEST_SIDE: usize = 20;
pub const POINTS: usize = STRIDE * LARGEST_SIDE;
/// One step along each of the four lines through a point.
pub const STEPS: [i16; 4] = [1, STRIDE as i16, STRIDE as i16 + 1, 1 - STRIDE as i16];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(pub u16);

impl Point {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The result must be on the board.
    #[inline(always)]
    pub fn along(self, line: usize, steps: i16) -> Self {
        Self(self.0.wrapping_add_signed(STEPS[line] * steps))
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::new((self.index() % STRIDE) as u8, (self.index() / STRIDE) as u8)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self(u16::from(cell.y) * STRIDE as u16 + u16::from(cell.x))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points([u64; POINTS / 64]);

impl Points {
    /// The points whose byte is from `least` to `most`.
    #[inline(always)]
    pub fn within(bytes: &[u8; POINTS], least: u8, most: u8) -> Self {
        let (least, span) = (u8x16::splat(least), u8x16::splat(most - least));
        let mut points = Self::default();
        for (word, bytes) in points.0.iter_mut().zip(bytes.as_chunks::<64>().0) {
            for (part, &bytes) in bytes.as_chunks().0.iter().enumerate() {
                let above = u8x16::from_array(bytes) - least;
                *word |= u64::from(above.min(span).simd_eq(above).to_bitmask()) << (16 * part);
            }
        }
        points
    }

    #[inline(always)]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.0 % 64);
    }

    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.0 % 64);
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// In reading order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while bits == 0 {
                    word += 1;
                    bits = *self.0.get(word)?;
                }
                let point = Point(word as u16 * 64 + bits.trailing_zeros() as u16);
                bits &= bits - 1;
                Some(point)
            },
        )
    }

    #[inline(always)]
    fn combined(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = combine(*word, other);
        }
        self
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |one, other| one | other)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |one, other| one & other)
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |one, other| one & !other)
    }
}
