//! The loops of `kernel` that gain from masked stores, with which they need not read the canvas.
//! Each returns false, having done nothing, where it cannot run.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Mix, Patch, Source, WIDTH};
use crate::cpu::{Vectors, has};

const LANES: usize = 16;

#[inline(always)]
pub fn mix(patch: &mut Patch, source: Source, mix: Mix) -> bool {
    // What is kept of a sprite's pixel, and what is added to that.
    let (kept, added) = match mix {
        Mix::Masked => (0x00ff_ffff, 0),
        Mix::Stencil(colour) => (0, colour),
        Mix::Copy | Mix::Blend => return false,
    };
    let able = has(Vectors::Avx512);
    if able {
        // SAFETY: the processor has just been asked.
        unsafe { where_opaque(patch.rows, patch.left, patch.width, source, [kept, added]) };
    }
    able
}

#[inline(always)]
pub fn stamp(patch: &mut Patch, bits: &[u32], colour: u32) -> bool {
    let able = has(Vectors::Avx512);
    if able {
        // SAFETY: the processor has just been asked.
        unsafe { stamp_rows(patch.rows, patch.left, patch.width, bits, colour) };
    }
    able
}

/// The first column of each vector in a span, and its lanes that lie in the span.
#[inline(always)]
fn strips(width: usize) -> impl Iterator<Item = (usize, __mmask16)> {
    let starts = (0..width.div_ceil(LANES)).map(|strip| strip * LANES);
    starts.map(move |x| (x, u16::MAX >> (x + LANES).saturating_sub(width)))
}

#[target_feature(enable = "avx512f,avx512dq")]
fn where_opaque(
    rows: &mut [[u32; WIDTH]],
    left: usize,
    width: usize,
    source: Source,
    paint: [u32; 2],
) {
    let Some(last_row) = rows.len().checked_sub(1) else { return };
    assert!(width <= WIDTH && left <= WIDTH - width);
    assert!(last_row * source.stride + width <= source.pixels.len());
    let (kept, added) = (_mm512_set1_epi32(paint[0] as i32), _mm512_set1_epi32(paint[1] as i32));
    for (x, lanes) in strips(width) {
        for (y, row) in rows.iter_mut().enumerate() {
            // SAFETY: only `lanes` are touched, and by the assertions they lie in both rows.
            unsafe {
                let from = source.pixels.as_ptr().add(y * source.stride + x);
                let pixels = _mm512_maskz_loadu_epi32(lanes, from.cast());
                let painted = _mm512_or_si512(_mm512_and_si512(pixels, kept), added);
                let to = row.as_mut_ptr().add(left + x);
                _mm512_mask_storeu_epi32(to.cast(), _mm512_movepi32_mask(pixels), painted);
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512dq")]
fn stamp_rows(rows: &mut [[u32; WIDTH]], left: usize, width: usize, bits: &[u32], colour: u32) {
    assert!(width <= u32::BITS as usize && left <= WIDTH - width);
    let colour = _mm512_set1_epi32(colour as i32);
    for (x, lanes) in strips(width) {
        for (row, &bits) in rows.iter_mut().zip(bits) {
            // SAFETY: only `lanes` are touched, and by the assertion they lie in the row.
            unsafe {
                let to = row.as_mut_ptr().add(left + x);
                _mm512_mask_storeu_epi32(to.cast(), (bits >> x) as u16 & lanes, colour);
            }
        }
    }
}
