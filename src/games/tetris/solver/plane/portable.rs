//! A plane of 16 rows in two vectors of 128 bits, and of 32 rows in four. They become SSE2, NEON or simd128.

use bytemuck::cast;
use wide::{u16x8, u32x4};

use super::{MARGIN, Plane};
use crate::games::tetris::solver::stack::Stack;

pub type Low = Vectors<2>;
pub type Tall = Vectors<4>;

/// Sixteen lanes of `N` bytes.
#[derive(Clone, Copy)]
pub struct Vectors<const N: usize>([u32x4; N]);

/// The eight halfwords from `start` on, of two vectors end to end. The compiler makes one shuffle of it.
#[inline(always)]
fn window(low: u32x4, high: u32x4, start: usize) -> u32x4 {
    let both: [u16; 16] = cast([low, high]);
    cast(*both[start..].first_chunk::<8>().expect("it starts in the first"))
}

#[inline(always)]
fn halves(vector: u32x4) -> u16x8 {
    cast(vector)
}

/// `$each` for every vector, written out: the compiler takes far longer over so many loops.
macro_rules! vectors {
    (|$place:ident| $each:expr) => {{
        let mut all = [u32x4::ZERO; N];
        {
            let $place = 0;
            all[$place] = $each;
        }
        {
            let $place = 1;
            all[$place] = $each;
        }
        if N == 4 {
            {
                let $place = N - 2;
                all[$place] = $each;
            }
            {
                let $place = N - 1;
                all[$place] = $each;
            }
        }
        Self(all)
    }};
}

impl<const N: usize> Plane for Vectors<N> {
    const ROWS: u32 = 8 * N as u32;

    #[inline(always)]
    fn empty_cells(stack: &Stack) -> Self {
        let mut lanes = [0; 16];
        lanes[MARGIN..][..stack.0.len()].copy_from_slice(&stack.0.map(|column| !column));
        let (low, tall): ([u32x4; 2], [u32x4; 4]) =
            (cast(lanes.map(|lane| (lane >> 16) as u16)), cast(lanes));
        vectors!(|place| if N == 2 { low[place] } else { tall[place] })
    }

    #[inline(always)]
    fn repeat(bits: u32) -> Self {
        Self([u32x4::splat(if N == 2 { (bits & 0xffff) * 0x1_0001 } else { bits }); N])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        vectors!(|place| self.0[place] & other.0[place])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        vectors!(|place| self.0[place] | other.0[place])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        vectors!(|place| self.0[place] & !other.0[place])
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        vectors!(|place| match N {
            2 => cast(halves(self.0[place]) + halves(other.0[place])),
            _ => self.0[place] + other.0[place],
        })
    }

    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        let at = |place: usize| if place < N { self.0[place] } else { u32x4::ZERO };
        let (shift, rows) = (N / 2 * usize::from(dx.unsigned_abs()), u32::from(dy.unsigned_abs()));
        let Self(across) = match dx {
            0 => self,
            1.. => {
                vectors!(|place| window(at(usize::wrapping_sub(place, 1)), at(place), 8 - shift))
            }
            _ => vectors!(|place| window(at(place), at(place + 1), shift)),
        };
        match (N, dy) {
            (_, 0) => Self(across),
            (2, 1..) => vectors!(|place| cast(halves(across[place]) >> rows)),
            (2, _) => vectors!(|place| cast(halves(across[place]) << rows)),
            (_, 1..) => vectors!(|place| across[place] >> rows),
            _ => vectors!(|place| across[place] << rows),
        }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[N - 2] | self.0[N - 1] == u32x4::ZERO
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        self
    }
}

/// The last four lanes are wall, and are left out.
impl<const N: usize> AsRef<[u64]> for Vectors<N> {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        &bytemuck::cast_slice(&self.0)[..N * 3 / 2]
    }
}
