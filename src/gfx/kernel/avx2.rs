//! The loops of `kernel` that the compiler does not vectorise well by itself. Each returns false,
//! having done nothing, where it cannot run.
//!
//! A span's last vector overlaps the one before it, since AVX2's masked stores are slow on AMD.
//! The compiler would make one of a load, a choice and a store at one address, so the address that
//! is loaded goes through `black_box`.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::hint::black_box;
use std::mem::transmute;

use super::{Mix, Patch, Source, WIDTH};
use crate::cpu::{Vectors, has};

#[inline(always)]
pub fn mix(patch: &mut Patch, source: Source, mix: Mix) -> bool {
    let (left, width) = (patch.left, patch.width);
    let able = width >= 4 && has(Vectors::Avx2);
    if able {
        // SAFETY: the processor has just been asked.
        unsafe {
            match mix {
                Mix::Copy => copy(patch.rows, left, width, source),
                Mix::Masked => masked(patch.rows, left, width, source),
                Mix::Stencil(colour) => stencil(patch.rows, left, width, source, colour),
                Mix::Blend => blend(patch.rows, left, width, source),
            }
        }
    }
    able
}

#[inline(always)]
pub fn stamp(patch: &mut Patch, bits: &[u32], colour: u32) -> bool {
    let able = has(Vectors::Avx2);
    if able {
        // SAFETY: the processor has just been asked.
        unsafe { stamp_rows(patch.rows, patch.left, patch.width, bits, colour) };
    }
    able
}

type Rows = [[u32; WIDTH]];

#[target_feature(enable = "avx2")]
fn without_alpha(pixels: __m256i) -> __m256i {
    _mm256_and_si256(pixels, _mm256_set1_epi32(0x00ff_ffff))
}

/// By the top bit of each pixel of `key`.
#[target_feature(enable = "avx2")]
fn choose(key: __m256i, if_set: __m256i, if_clear: __m256i) -> __m256i {
    let (if_set, if_clear) = (_mm256_castsi256_ps(if_set), _mm256_castsi256_ps(if_clear));
    _mm256_castps_si256(_mm256_blendv_ps(if_clear, if_set, _mm256_castsi256_ps(key)))
}

#[target_feature(enable = "avx2")]
fn copy(rows: &mut Rows, left: usize, width: usize, source: Source) {
    each(rows, left, width, source, |source, _| without_alpha(source));
}

#[target_feature(enable = "avx2")]
fn masked(rows: &mut Rows, left: usize, width: usize, source: Source) {
    each(rows, left, width, source, |source, under| choose(source, without_alpha(source), under));
}

#[target_feature(enable = "avx2")]
fn stencil(rows: &mut Rows, left: usize, width: usize, source: Source, colour: u32) {
    let colour = _mm256_set1_epi32(colour as i32);
    each(rows, left, width, source, |source, under| choose(source, colour, under));
}

#[target_feature(enable = "avx2")]
fn blend(rows: &mut Rows, left: usize, width: usize, source: Source) {
    // A product plus 128, times 257, has the rounded 255th of that product in its high half.
    let dim = |channels, factor| {
        let product =
            _mm256_add_epi16(_mm256_mullo_epi16(channels, factor), _mm256_set1_epi16(128));
        _mm256_mulhi_epu16(product, _mm256_set1_epi16(257))
    };
    let alpha_twice = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1,
    ));
    each(rows, left, width, source, |source, under| {
        let low_bytes = _mm256_set1_epi16(255);
        let factor = _mm256_xor_si256(_mm256_shuffle_epi8(source, alpha_twice), low_bytes);
        let red_and_blue = dim(_mm256_and_si256(under, low_bytes), factor);
        let green = _mm256_slli_epi16::<8>(dim(_mm256_srli_epi16::<8>(under), factor));
        _mm256_add_epi32(without_alpha(source), _mm256_or_si256(red_and_blue, green))
    });
}

#[inline]
#[target_feature(enable = "avx2")]
fn each(
    rows: &mut Rows,
    left: usize,
    width: usize,
    source: Source,
    mix: impl Fn(__m256i, __m256i) -> __m256i,
) {
    let Some(last_row) = rows.len().checked_sub(1) else { return };
    assert!((4..=WIDTH).contains(&width) && left <= WIDTH - width);
    assert!(last_row * source.stride + width <= source.pixels.len());
    let (source_start, start) = (source.pixels.as_ptr(), rows.as_mut_ptr().cast::<u32>());
    let span =
        |y| (source_start.wrapping_add(y * source.stride), start.wrapping_add(y * WIDTH + left));
    // SAFETY: by the assertions, both pointers of each span are good for `width` pixels, and every
    // access below lies within those.
    unsafe {
        let load = |at: *const u32, x: usize| _mm256_loadu_si256(at.add(x).cast());
        let zero = black_box(0);
        let store = |to: *mut u32, x: usize, pixels| _mm256_storeu_si256(to.add(x).cast(), pixels);
        // As a closure this would be too large to be inlined.
        macro_rules! spans {
            ($starts:expr) => {
                for y in 0..last_row + 1 {
                    let (from, to) = span(y);
                    let last = mix(load(from, width - 8), load(to, width - 8));
                    for step in 0..$starts {
                        store(to, 8 * step, mix(load(from, 8 * step), load(to, 8 * step + zero)));
                    }
                    store(to, width - 8, last);
                }
            };
        }
        match width {
            ..=8 => {
                let ends =
                    |at: *const u32| _mm256_loadu2_m128i(at.add(width - 4).cast(), at.cast());
                for y in 0..last_row + 1 {
                    let (from, to) = span(y);
                    let mixed = mix(ends(from), ends(to));
                    _mm256_storeu2_m128i(to.add(width - 4).cast(), to.cast(), mixed);
                }
            }
            9..=16 => spans!(1),
            17..=24 => spans!(2),
            _ => spans!((width - 1) / 8),
        }
    }
}

/// Pixels beside the patch may be written too, with the values that they have.
#[target_feature(enable = "avx2")]
fn stamp_rows(rows: &mut Rows, left: usize, width: usize, bits: &[u32], colour: u32) {
    let colour = _mm256_set1_epi32(colour as i32);
    for start in (0..width.div_ceil(8)).map(|step| left + 8 * step) {
        let x = start.min(WIDTH - 8);
        let read_at = black_box(x).min(WIDTH - 8);
        // Each lane brings its own bit to the top. A shift past 31 leaves nothing.
        let first = _mm256_set1_epi32(31 + left as i32 - x as i32);
        let shifts = _mm256_sub_epi32(first, _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        for (row, &bits) in rows.iter_mut().zip(bits) {
            let key = _mm256_sllv_epi32(_mm256_set1_epi32(bits as i32), shifts);
            let under: [u32; 8] = *row[read_at..].first_chunk().expect("it is 8 from the end");
            let pixels: &mut [u32; 8] = row[x..].first_chunk_mut().expect("x is 8 from the end");
            // SAFETY: both types are 32 bytes, of which every value is valid.
            *pixels = unsafe {
                let under = transmute::<[u32; 8], __m256i>(under);
                transmute::<__m256i, [u32; 8]>(choose(key, colour, under))
            };
        }
    }
}
