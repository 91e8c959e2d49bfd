//! A plane of 16 rows in one AVX2 register, and of 32 rows in two.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Kernel, Plane, Stack};

/// Gives the kernel back if this processor cannot run it.
pub fn run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn vectorised<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Low, Tall>()
    }
    if crate::cpu::has(crate::cpu::Vectors::Avx2) {
        // SAFETY: the processor has just been asked.
        Ok(unsafe { vectorised(kernel) })
    } else {
        Err(kernel)
    }
}

/// Both are private, so that only `run` can bring them into use.
#[derive(Clone, Copy)]
struct Low(__m256i);
#[derive(Clone, Copy)]
struct Tall([Low; 2]);

macro_rules! avx2 {
    ($work:expr) => {
        // SAFETY: these planes are used only after `run` has found AVX2, no pointer is involved,
        // and the casts are between plain integers.
        unsafe { $work }
    };
}

impl Plane for Low {
    const ROWS: u32 = 16;

    #[inline(always)]
    fn empty_cells(stack: &Stack) -> Self {
        let [a, b, c, d, e, f, g, h, i, j] =
            avx2!(std::mem::transmute::<[u32; 10], [i32; 10]>(stack.0));
        Self(avx2!({
            let left = _mm256_srli_epi32::<16>(_mm256_setr_epi32(-1, -1, a, b, g, h, i, j));
            let right = _mm256_srli_epi32::<16>(_mm256_setr_epi32(c, d, e, f, -1, -1, -1, -1));
            _mm256_xor_si256(_mm256_packus_epi32(left, right), _mm256_set1_epi8(-1))
        }))
    }

    #[inline(always)]
    fn repeat(bits: u32) -> Self {
        Self(avx2!(_mm256_set1_epi16(bits as i16)))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        Self(avx2!({
            let (lanes, rows) = (self.0, _mm_cvtsi32_si128(dy.abs().into()));
            let (lower, upper) = (
                _mm256_permute2x128_si256::<0x08>(lanes, lanes),
                _mm256_permute2x128_si256::<0x81>(lanes, lanes),
            );
            let across = match dx {
                0 => lanes,
                1 => _mm256_alignr_epi8::<14>(lanes, lower),
                2 => _mm256_alignr_epi8::<12>(lanes, lower),
                3.. => _mm256_alignr_epi8::<10>(lanes, lower),
                -1 => _mm256_alignr_epi8::<2>(upper, lanes),
                -2 => _mm256_alignr_epi8::<4>(upper, lanes),
                ..=-3 => _mm256_alignr_epi8::<6>(upper, lanes),
            };
            if dy >= 0 { _mm256_srl_epi16(across, rows) } else { _mm256_sll_epi16(across, rows) }
        }))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let [a, b, c, _] = avx2!(std::mem::transmute::<__m256i, [u64; 4]>(self.0));
        [a, b, c]
    }
}

/// The even lanes and the odd ones are in a register each, at 32 bits a lane.
impl Plane for Tall {
    const ROWS: u32 = 32;

    #[inline(always)]
    fn empty_cells(stack: &Stack) -> Self {
        let [a, b, c, d, e, f, g, h, i, j] = stack.0;
        let lanes = |[a, b, c, d, e]: [u32; 5]| {
            Low(avx2!(_mm256_setr_epi32(
                0, !a as i32, !b as i32, !c as i32, !d as i32, !e as i32, 0, 0
            )))
        };
        Self([lanes([a, c, e, g, i]), lanes([b, d, f, h, j])])
    }

    #[inline(always)]
    fn repeat(bits: u32) -> Self {
        Self([Low(avx2!(_mm256_set1_epi32(bits as i32))); 2])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self([self.0[0].and(other.0[0]), self.0[1].and(other.0[1])])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self([self.0[0].or(other.0[0]), self.0[1].or(other.0[1])])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self([self.0[0].without(other.0[0]), self.0[1].without(other.0[1])])
    }

    #[inline(always)]
    fn sum(self, Self([even, odd]): Self) -> Self {
        Self(avx2!([
            Low(_mm256_add_epi32(self.0[0].0, even.0)),
            Low(_mm256_add_epi32(self.0[1].0, odd.0))
        ]))
    }

    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        let [even, odd] = if dx % 2 == 0 { self.0 } else { [self.0[1], self.0[0]] };
        Self([even.moved_as_wide((dx + 1) >> 1, dy), odd.moved_as_wide(dx >> 1, dy)])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0].or(self.0[1]).is_empty()
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let [Low(even), Low(odd)] = self.0;
        let (first, second) =
            avx2!((_mm256_unpacklo_epi32(even, odd), _mm256_unpackhi_epi32(even, odd)));
        let [first, second] =
            avx2!(std::mem::transmute::<[__m256i; 2], [[u64; 4]; 2]>([first, second]));
        [first[0], first[1], second[0], second[1], first[2], first[3]]
    }
}

impl Low {
    /// As eight lanes of 32 bits. What goes round at the ends is wall, and so empty.
    #[inline(always)]
    fn moved_as_wide(self, lanes: i8, dy: i8) -> Self {
        Self(avx2!({
            let order = _mm256_sub_epi32(
                _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
                _mm256_set1_epi32(lanes.into()),
            );
            let (across, rows) =
                (_mm256_permutevar8x32_epi32(self.0, order), _mm_cvtsi32_si128(dy.abs().into()));
            if dy >= 0 { _mm256_srl_epi32(across, rows) } else { _mm256_sll_epi32(across, rows) }
        }))
    }
}
