//! The 320x240 buffer, with fills and lines.

use super::{Point, Rect};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

/// A colour as `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

#[derive(Clone)]
pub struct Canvas {
    pub(super) rows: Box<[[u32; WIDTH]; HEIGHT]>,
    /// Always inside `SCREEN`.
    pub(super) clip: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        let rows = vec![[0; WIDTH]; HEIGHT].try_into().expect("the length is HEIGHT");
        Self { rows, clip: SCREEN }
    }
}

impl Canvas {
    pub fn rows(&self) -> &[[u32; WIDTH]; HEIGHT] {
        &self.rows
    }

    #[cfg(test)]
    pub fn pixels(&self) -> &[u32] {
        self.rows.as_flattened()
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.rows.copy_from_slice(&*other.rows);
    }

    /// Confines drawing to `area`, and returns the area that held before.
    pub fn set_clip(&mut self, area: Rect) -> Rect {
        std::mem::replace(&mut self.clip, area.intersect(SCREEN))
    }

    /// Fills the whole buffer, whatever the clip.
    pub fn clear(&mut self, colour: Rgb) {
        self.rows.as_flattened_mut().fill(colour.0);
    }

    #[inline]
    pub fn dot(&mut self, at: Point, colour: Rgb) {
        if self.clip.contains(at) {
            self.rows[at.y as usize][at.x as usize] = colour.0;
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        self.spans(area).for_each(|(_, span)| span.fill(colour.0));
    }

    /// Lays `colour` over `area` with an opacity of `alpha` in 255.
    pub fn fill_alpha(&mut self, area: Rect, colour: Rgb, alpha: u8) {
        let source = premultiplied(colour, alpha);
        for (_, span) in self.spans(area) {
            span.iter_mut().for_each(|pixel| *pixel = over(source, *pixel));
        }
    }

    /// Fills every other pixel: half opacity without a new colour.
    pub fn fill_checker(&mut self, area: Rect, colour: Rgb) {
        for (start, span) in self.spans(area) {
            let first = ((start.x + start.y) & 1) as usize;
            span.iter_mut().skip(first).step_by(2).for_each(|pixel| *pixel = colour.0);
        }
    }

    /// A one-pixel frame just inside `area`.
    pub fn outline(&mut self, area: Rect, colour: Rgb) {
        if area.is_empty() {
            return;
        }
        let (top, left) = (area.band(0, 1), area.column(0, 1));
        for side in [top, area.band(area.h - 1, 1), left, area.column(area.w - 1, 1)] {
            self.fill(side, colour);
        }
    }

    /// A line with both ends included. Only its visible stretch is walked.
    pub fn line(&mut self, from: Point, to: Point, colour: Rgb) {
        let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let along = |point: Point| if steep { Point::new(point.y, point.x) } else { point };
        let (a, b) = (along(from), along(to));
        let (a, b) = if a.x <= b.x { (a, b) } else { (b, a) };
        let run = (i128::from(b.x) - i128::from(a.x)).max(1);
        let rise = i128::from(b.y) - i128::from(a.y);
        for x in a.x.max(0)..=b.x.min(SCREEN.w) {
            let gone = i128::from(x) - i128::from(a.x);
            let y = i128::from(a.y) + (2 * gone * rise + run).div_euclid(2 * run);
            self.dot(along(Point::new(x, y as i32)), colour);
        }
    }

    /// Draws `source` at half size, each pixel the `mix` of the four that it stands for.
    pub fn shrink(&mut self, at: Point, source: &Canvas, mix: impl Fn([u32; 4]) -> u32) {
        for (start, span) in self.spans(Rect::new(at.x, at.y, SCREEN.w / 2, SCREEN.h / 2)) {
            let (x, y) = (2 * (start.x - at.x) as usize, 2 * (start.y - at.y) as usize);
            let upper = source.rows[y][x..].chunks_exact(2);
            let lower = source.rows[y + 1][x..].chunks_exact(2);
            for (pixel, (upper, lower)) in span.iter_mut().zip(upper.zip(lower)) {
                *pixel = mix([upper[0], upper[1], lower[0], lower[1]]);
            }
        }
    }

    /// The visible part of `area`, row by row, each with the place of its first pixel.
    #[inline]
    pub(super) fn spans(&mut self, area: Rect) -> impl Iterator<Item = (Point, &mut [u32])> {
        let area = area.intersect(self.clip);
        let area = if area.is_empty() { Rect::default() } else { area };
        let rows = &mut self.rows[area.y as usize..area.bottom() as usize];
        rows.iter_mut().zip(area.y..).map(move |(row, y)| {
            (Point::new(area.x, y), &mut row[area.x as usize..area.right() as usize])
        })
    }
}

/// Multiplies the three colour channels by `factor / 255`, rounding to the nearest.
#[inline]
fn dimmed(pixel: u32, factor: u32) -> u32 {
    let scale = |pair: u32| {
        let product = pair * factor + 0x0080_0080;
        ((product + ((product >> 8) & 0x00ff_00ff)) >> 8) & 0x00ff_00ff
    };
    scale(pixel & 0x00ff_00ff) | scale((pixel >> 8) & 0xff) << 8
}

pub(super) fn premultiplied(colour: Rgb, alpha: u8) -> u32 {
    u32::from(alpha) << 24 | dimmed(colour.0, alpha.into())
}

/// A premultiplied `source` laid over an opaque pixel.
#[inline]
pub(super) fn over(source: u32, under: u32) -> u32 {
    (source & 0x00ff_ffff) + dimmed(under, 255 - (source >> 24))
}
