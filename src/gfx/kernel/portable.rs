//! The loops that every processor can run, in vectors that become SSE2, NEON or simd128.
//! A span's last vector overlaps the one before it.

use bytemuck::cast;
use wide::{i32x4, u16x8, u32x4};

use super::{Mix, Patch, Source, WIDTH};

const LANES: usize = 4;

#[inline(always)]
fn load(pixels: &[u32]) -> u32x4 {
    u32x4::from_array(*pixels.first_chunk().expect("a vector fits"))
}

#[inline(always)]
fn store(pixels: &mut [u32], vector: u32x4) {
    pixels[..LANES].copy_from_slice(vector.as_array());
}

/// By the top bit of each pixel of `key`.
#[inline(always)]
fn choose(key: u32x4, if_set: u32x4, if_clear: u32x4) -> u32x4 {
    let mask: u32x4 = cast(cast::<_, i32x4>(key) >> 31);
    if_set & mask | if_clear & !mask
}

/// As `dimmed` does.
#[inline(always)]
fn dim(under: u32x4, factor: u32x4) -> u32x4 {
    let factor: u16x8 = cast(factor | factor << 16);
    let scale = |channels: u32x4| -> u32x4 {
        let product =
            cast::<_, u16x8>(channels & u32x4::splat(0x00ff_00ff)) * factor + u16x8::splat(128);
        cast((product + (product >> 8)) >> 8)
    };
    scale(under) | scale(under >> 8) << 8
}

#[inline(always)]
pub fn mix(patch: &mut Patch, source: Source, mix: Mix) {
    let four = |source: &[u32], under: &[u32]| {
        let (source, under) = (load(source), load(under));
        let colour = source & u32x4::splat(0x00ff_ffff);
        match mix {
            Mix::Copy => colour,
            Mix::Masked => choose(source, colour, under),
            Mix::Stencil(colour) => choose(source, u32x4::splat(colour), under),
            Mix::Blend => colour + dim(under, !source >> 24),
        }
    };
    for (y, span) in patch.spans().enumerate() {
        let from = &source.pixels[y * source.stride..][..span.len()];
        let Some(end) = span.len().checked_sub(LANES) else {
            span.iter_mut().zip(from).for_each(|(pixel, &source)| *pixel = mix.one(source, *pixel));
            continue;
        };
        let last = four(&from[end..], &span[end..]);
        for (to, from) in
            span.as_chunks_mut::<LANES>().0.iter_mut().zip(from.as_chunks::<LANES>().0)
        {
            *to = four(from, to).to_array();
        }
        store(&mut span[end..], last);
    }
}

/// Pixels beside the patch may be written too, with the values that they have.
pub fn stamp(&mut Patch { ref mut rows, left, width }: &mut Patch, bits: &[u32], colour: u32) {
    for x in (left..left + width).step_by(LANES).map(|x| x.min(WIDTH - LANES)) {
        let own_bit = u32x4::from_array(
            [0, 1, 2, 3].map(|lane| 1_u32.unbounded_shl((x + lane).wrapping_sub(left) as u32)),
        );
        for (row, &bits) in rows.iter_mut().zip(bits) {
            let is_clear = (u32x4::splat(bits) & own_bit).simd_eq(u32x4::ZERO);
            let painted = load(&row[x..]) & is_clear | u32x4::splat(colour) & !is_clear;
            store(&mut row[x..], painted);
        }
    }
}
