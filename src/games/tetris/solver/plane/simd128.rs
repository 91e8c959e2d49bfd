//! A plane of 16 rows in two of WebAssembly's vectors, and of 32 rows in four.

use std::arch::wasm32::*;

use super::{MARGIN, Plane};
use crate::games::tetris::solver::stack::Stack;

pub type Low = Vectors<2>;
pub type Tall = Vectors<4>;

/// Sixteen lanes of `N` bytes.
#[derive(Clone, Copy)]
pub struct Vectors<const N: usize>([v128; N]);

/// The sixteen bytes from `start` on, of two vectors end to end.
#[inline(always)]
fn window(low: v128, high: v128, start: usize) -> v128 {
    macro_rules! from {
        ($($n:literal)*) => {
            match start {
                $($n => u16x8_shuffle::<{ $n / 2 }, { $n / 2 + 1 }, { $n / 2 + 2 }, { $n / 2 + 3 }, { $n / 2 + 4 }, { $n / 2 + 5 }, { $n / 2 + 6 }, { $n / 2 + 7 }>(low, high),)*
                _ => low,
            }
        };
    }
    from!(2 4 6 8 10 12 14)
}

impl<const N: usize> Vectors<N> {
    #[inline(always)]
    fn combined(mut self, other: Self, combine: impl Fn(v128, v128) -> v128) -> Self {
        for place in 0..N {
            self.0[place] = combine(self.0[place], other.0[place]);
        }
        self
    }
}

impl<const N: usize> Plane for Vectors<N> {
    const ROWS: u32 = 8 * N as u32;

    #[inline(always)]
    fn empty_cells(stack: &Stack) -> Self {
        let lane = |lane: usize| stack.0.get(lane.wrapping_sub(MARGIN)).map_or(0, |column| !column);
        let four =
            |first: usize| u32x4(lane(first), lane(first + 1), lane(first + 2), lane(first + 3));
        let mut plane = Self::repeat(0);
        for place in 0..N {
            plane.0[place] = match N {
                2 => u16x8_narrow_i32x4(
                    u32x4_shr(four(8 * place), 16),
                    u32x4_shr(four(8 * place + 4), 16),
                ),
                _ => four(4 * place),
            };
        }
        plane
    }

    #[inline(always)]
    fn repeat(bits: u32) -> Self {
        Self([if N == 2 { u16x8_splat(bits as u16) } else { u32x4_splat(bits) }; N])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.combined(other, |a, b| v128_and(a, b))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.combined(other, |a, b| v128_or(a, b))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combined(other, |a, b| v128_andnot(a, b))
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        self.combined(other, |a, b| if N == 2 { u16x8_add(a, b) } else { u32x4_add(a, b) })
    }

    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        let at = |place: usize| self.0.get(place).copied().unwrap_or(u64x2_splat(0));
        let (bytes, rows, mut moved) =
            (N * usize::from(dx.unsigned_abs()), dy.unsigned_abs().into(), self);
        for place in 0..N {
            let across = match dx {
                1.. => window(at(place.wrapping_sub(1)), at(place), 16 - bytes),
                _ => window(at(place), at(place + 1), bytes),
            };
            moved.0[place] = match (N, dy) {
                (2, 0..) => u16x8_shr(across, rows),
                (2, _) => u16x8_shl(across, rows),
                (_, 0..) => u32x4_shr(across, rows),
                _ => u32x4_shl(across, rows),
            };
        }
        moved
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !v128_any_true(self.0.into_iter().fold(u64x2_splat(0), |all, it| v128_or(all, it)))
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        Words(self.0.map(|it| [u64x2_extract_lane::<0>(it), u64x2_extract_lane::<1>(it)]))
    }
}

/// The last four lanes are wall, and are left out.
struct Words<const N: usize>([[u64; 2]; N]);

impl<const N: usize> AsRef<[u64]> for Words<N> {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        &self.0.as_flattened()[..N * 3 / 2]
    }
}
