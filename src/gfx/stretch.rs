//! Enlargement by a fraction. Each canvas pixel covers the same area, and only a window pixel that
//! lies across an edge is a mix, so the picture stays sharp and even.

use super::{Canvas, HEIGHT, Rect, WIDTH};

/// The canvas pixel in which a window pixel begins, and the 256ths of it that lie in the next.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    first: usize,
    spill: u32,
}

impl Source {
    fn of(at: i32, picture: Rect) -> Self {
        let (start, height) = (at as usize * HEIGHT, picture.h as usize);
        let (first, beyond) = (start / height, (start % height + HEIGHT).saturating_sub(height));
        Self { first, spill: (256 * beyond / HEIGHT) as u32 }
    }

    #[inline]
    fn mix(self, pixel: impl Fn(usize) -> u32) -> u32 {
        if self.spill == 0 {
            return pixel(self.first);
        }
        let (a, b) = (pixel(self.first), pixel(self.first + 1));
        let blend =
            |mask: u32| (((a & mask) * (256 - self.spill) + (b & mask) * self.spill) >> 8) & mask;
        blend(0x00ff_00ff) | blend(0x0000_ff00)
    }
}

/// Draws `part` of `picture`, which must lie wholly in `target`.
pub fn stretch(canvas: &Canvas, picture: Rect, part: Rect, target: &mut [u32], stride: usize) {
    let columns: Vec<_> = (part.x..part.right()).map(|x| Source::of(x, picture)).collect();
    let mut above = None;
    for y in part.y..part.bottom() {
        let source = Source::of(y, picture);
        let start = (picture.y + y) as usize * stride + (picture.x + part.x) as usize;
        if above.replace(source) == Some(source) {
            target.copy_within(start - stride..start - stride + columns.len(), start);
            continue;
        }
        let row: [u32; WIDTH] = std::array::from_fn(|x| source.mix(|y| canvas.rows()[y][x]));
        for (pixel, column) in target[start..].iter_mut().zip(&columns) {
            *pixel = column.mix(|x| row[x]);
        }
    }
}
