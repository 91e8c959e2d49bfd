//! The inner loops of the blitter, for any processor. `avx2` and `avx512` have some of them again.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::cell::Cell;

use super::{Point, Size, WIDTH};

/// How a sprite's pixel, premultiplied `0xAARRGGBB`, meets the pixel under it.
#[derive(Clone, Copy, Debug)]
pub enum Mix {
    Copy,
    /// Where the sprite is at least half opaque.
    Masked,
    /// The same, in one colour.
    Stencil(u32),
    Blend,
}

/// Some columns of some rows of the canvas. The columns lie within a row.
pub struct Patch<'a> {
    pub rows: &'a mut [[u32; WIDTH]],
    pub left: usize,
    pub width: usize,
}

/// The pixels of a sprite, from those that meet a patch's corner.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub pixels: &'a [u32],
    pub stride: usize,
}

/// Multiplies the three colour channels by `factor / 255`, rounding to the nearest.
#[inline]
pub fn dimmed(pixel: u32, factor: u32) -> u32 {
    let scale = |pair: u32| {
        let product = pair * factor + 0x0080_0080;
        ((product + ((product >> 8) & 0x00ff_00ff)) >> 8) & 0x00ff_00ff
    };
    scale(pixel & 0x00ff_00ff) | scale((pixel >> 8) & 0xff) << 8
}

impl Mix {
    /// It has no branch on the pixels, so it vectorises.
    #[inline(always)]
    pub fn one(self, source: u32, under: u32) -> u32 {
        let mask = (source as i32 >> 31) as u32;
        match self {
            Self::Copy => source & 0x00ff_ffff,
            Self::Masked => source & mask & 0x00ff_ffff | under & !mask,
            Self::Stencil(colour) => colour & mask | under & !mask,
            Self::Blend => (source & 0x00ff_ffff) + dimmed(under, 255 - (source >> 24)),
        }
    }
}

/// Fills by a few wide stores that may overlap, which beats a loop on the short spans of a frame.
#[inline(always)]
pub fn fill_span(span: &mut [u32], colour: u32) {
    #[inline(always)]
    fn ends<const N: usize>(span: &mut [u32], colour: u32) {
        span.first_chunk_mut::<N>().into_iter().for_each(|chunk| *chunk = [colour; N]);
        span.last_chunk_mut::<N>().into_iter().for_each(|chunk| *chunk = [colour; N]);
    }
    match span.len() {
        0..2 => ends::<1>(span, colour),
        2..4 => ends::<2>(span, colour),
        4..8 => ends::<4>(span, colour),
        8..16 => ends::<8>(span, colour),
        16..32 => ends::<16>(span, colour),
        32..64 => ends::<32>(span, colour),
        _ => {
            ends::<8>(span, colour);
            // The stores between the ends are aligned, so that none straddles two cache lines.
            let skip = span.as_ptr().addr().wrapping_neg() % 32 / 4;
            let (blocks, _) = span[skip..].as_chunks_mut::<32>();
            blocks.iter_mut().for_each(|block| *block = [colour; 32]);
            span.last_chunk_mut().into_iter().for_each(|chunk| *chunk = [colour; 32]);
        }
    }
}

impl Patch<'_> {
    #[inline(always)]
    fn spans(&mut self) -> impl Iterator<Item = &mut [u32]> {
        let columns = self.left..self.left + self.width;
        self.rows.iter_mut().map(move |row| &mut row[columns.clone()])
    }

    #[inline(always)]
    pub fn fill(self, colour: u32) {
        // The width is looked at once, and not on each row.
        #[inline(always)]
        fn ends<const N: usize>(Patch { rows, left, width }: Patch, colour: u32) {
            for row in rows {
                row[left..][..N].fill(colour);
                row[left + width - N..][..N].fill(colour);
            }
        }
        if self.width == 1 {
            return ends::<1>(self, colour);
        }
        crate::cpu::vectorised(
            #[inline(always)]
            move || match self.width {
                ..=4 => ends::<2>(self, colour),
                5..=8 => ends::<4>(self, colour),
                9..=16 => ends::<8>(self, colour),
                17..=32 => ends::<16>(self, colour),
                _ => {
                    for row in self.rows {
                        fill_span(&mut row[self.left..][..self.width], colour);
                    }
                }
            },
        );
    }

    #[inline(always)]
    pub fn mix(mut self, source: Source, mix: Mix) {
        #[cfg(target_arch = "x86_64")]
        if avx512::mix(&mut self, source, mix) || avx2::mix(&mut self, source, mix) {
            return;
        }
        portable::mix(&mut self, source, mix);
    }

    /// For rows that are one run of bits each. It never has to read the canvas.
    #[inline(always)]
    pub fn stamp_runs(self, bits: &[u32], colour: u32) {
        #[cfg(target_arch = "x86_64")]
        if crate::cpu::has(crate::cpu::Vectors::Avx512) {
            return self.stamp(bits, colour);
        }
        crate::cpu::vectorised(
            #[inline(always)]
            move || {
                for (row, &bits) in self.rows.iter_mut().zip(bits) {
                    let start = self.left + bits.trailing_zeros() as usize % 32;
                    fill_span(&mut row[start..][..bits.count_ones() as usize], colour);
                }
            },
        );
    }

    /// Paints where a bit is set. Bit 0 of each row is the patch's left column, and no bit lies
    /// past its right one.
    #[inline(always)]
    pub fn stamp(mut self, bits: &[u32], colour: u32) {
        #[cfg(target_arch = "x86_64")]
        if avx512::stamp(&mut self, bits, colour) || avx2::stamp(&mut self, bits, colour) {
            return;
        }
        portable::stamp(&mut self, bits, colour);
    }
}

/// Copies `size` pixels of `rows` from one place to another that does not overlap it.
#[inline(always)]
pub fn copy_within(rows: &mut [[u32; WIDTH]], from: Point, to: Point, size: Size) {
    let ([from_x, to_x, width], [from_y, to_y, height]) =
        ([from.x, to.x, size.w].map(|x| x as usize), [from.y, to.y, size.h].map(|y| y as usize));
    if (4..=16).contains(&width) {
        // As cells, since the two places may share rows.
        let rows = Cell::from_mut(rows).as_slice_of_cells();
        let pairs = rows[from_y..][..height].iter().zip(&rows[to_y..][..height]);
        crate::cpu::vectorised(
            #[inline(always)]
            move || match width {
                ..8 => copy_ends::<4>(pairs, from_x, to_x, width),
                _ => copy_ends::<8>(pairs, from_x, to_x, width),
            },
        );
    } else if width == WIDTH {
        rows.copy_within(from_y..from_y + height, to_y);
    } else {
        let pixels = rows.as_flattened_mut();
        for y in 0..height {
            let from = (from_y + y) * WIDTH + from_x;
            pixels.copy_within(from..from + width, (to_y + y) * WIDTH + to_x);
        }
    }
}

/// For a `width` of `N` to twice that. A length that is known here needs no call.
#[inline(always)]
fn copy_ends<'a, const N: usize>(
    pairs: impl Iterator<Item = (&'a Cell<[u32; WIDTH]>, &'a Cell<[u32; WIDTH]>)>,
    from_x: usize,
    to_x: usize,
    width: usize,
) {
    for (from, to) in pairs {
        let from = &from.as_array_of_cells()[from_x..][..width];
        let to = &to.as_array_of_cells()[to_x..][..width];
        for x in [0, width - N] {
            let pixels: [u32; N] = std::array::from_fn(|at| from[x..][..N][at].get());
            to[x..][..N].iter().zip(pixels).for_each(|(to, pixel)| to.set(pixel));
            if width == N {
                break;
            }
        }
    }
}
