//! The 320x240 buffer, with fills and lines.

use std::num::NonZeroU8;

use super::kernel::{Mix, Patch, Source, copy_within, dimmed};
use super::{HEIGHT, Point, Rect, SCREEN, Size, WIDTH};
use crate::cpu::widely_vectorised;

/// A colour as `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

/// Each row begins a cache line.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Rows(pub [[u32; WIDTH]; HEIGHT]);

#[derive(Clone)]
pub struct Canvas {
    pub(super) rows: Box<Rows>,
    /// Always inside `SCREEN`.
    pub(super) clip: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { rows: Box::new(Rows([[0; WIDTH]; HEIGHT])), clip: SCREEN }
    }
}

impl Canvas {
    pub fn rows(&self) -> &[[u32; WIDTH]; HEIGHT] {
        &self.rows.0
    }

    pub fn pixels(&self) -> &[u32] {
        self.rows.0.as_flattened()
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.rows.0.copy_from_slice(&other.rows.0);
    }

    /// Confines drawing to `area`, and returns the area that held before.
    pub fn set_clip(&mut self, area: Rect) -> Rect {
        let area = Some(area.intersect(SCREEN)).filter(|area| !area.is_empty());
        std::mem::replace(&mut self.clip, area.unwrap_or_default())
    }

    /// Fills the whole buffer, whatever the clip.
    pub fn clear(&mut self, colour: Rgb) {
        widely_vectorised(
            #[inline(always)]
            || self.rows.0.as_flattened_mut().fill(colour.0),
        );
    }

    #[inline]
    pub fn dot(&mut self, at: Point, colour: Rgb) {
        let Rect { x, y, w, h } = self.clip;
        if (x..x + w).contains(&at.x) && (y..y + h).contains(&at.y) {
            self.rows.0[at.y as usize][at.x as usize] = colour.0;
        }
    }

    /// A dot at the corner of `area`, and at every `pitch` pixels across and down it.
    pub fn lattice(&mut self, area: Rect, pitch: NonZeroU8, colour: Rgb) {
        let Some((skipped, Patch { rows, left, width })) = self.patch(area) else { return };
        let pitch = usize::from(pitch.get());
        let [x, y] = [skipped.x, skipped.y].map(|gone| (pitch - gone as usize % pitch) % pitch);
        for row in rows.iter_mut().skip(y).step_by(pitch) {
            let span = row[left..][..width].get_mut(x..).unwrap_or_default();
            span.iter_mut().step_by(pitch).for_each(|pixel| *pixel = colour.0);
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        if let Some((_, patch)) = self.patch(area) {
            patch.fill(colour.0);
        }
    }

    /// Paints the set bits of `rows`, whose bit 0 is at `at.x`, and of which `width` may be set.
    #[inline]
    pub fn stamp(&mut self, at: Point, width: u8, rows: &[u32], colour: Rgb) {
        let area = Rect::new(at.x, at.y, width.min(32).into(), rows.len().min(32) as i32);
        let Some((skipped, patch)) = self.patch(area) else { return };
        let rows = &rows[skipped.y as usize..];
        if patch.width == usize::from(width) {
            return patch.stamp(rows, colour.0);
        }
        let (mut cut, shown) = ([0; 32], u32::MAX >> (32 - patch.width));
        cut.iter_mut().zip(rows).for_each(|(cut, bits)| *cut = bits >> skipped.x & shown);
        patch.stamp(&cut, colour.0);
    }

    /// Copies what the canvas shows in `from` to `to`. Both must lie wholly within the clip, and
    /// apart; returns false if they do not.
    #[inline(always)]
    pub fn repeat(&mut self, from: Rect, to: Point) -> bool {
        let Rect { x, y, w, h } = self.clip;
        // The clip is small, so nothing overflows once the sides have passed.
        let is_shown = |at: Point| {
            (x..=x + w - from.w).contains(&at.x) && (y..=y + h - from.h).contains(&at.y)
        };
        let can_copy = !from.is_empty()
            && is_shown(from.corner())
            && is_shown(to)
            && ((from.x - to.x).abs() >= from.w || (from.y - to.y).abs() >= from.h);
        if !can_copy {
            return false;
        }
        copy_within(&mut self.rows.0, from.corner(), to, Size::new(from.w, from.h));
        true
    }

    /// Lays `colour` over `area` with an opacity of `alpha` in 255.
    pub fn fill_alpha(&mut self, area: Rect, colour: Rgb, alpha: u8) {
        if let Some((_, patch)) = self.patch(area) {
            let pixels = &[premultiplied(colour, alpha); WIDTH];
            patch.mix(Source { pixels, stride: 0 }, Mix::Blend);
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
        let (run, rise) =
            ((i64::from(b.x) - i64::from(a.x)).max(1), i64::from(b.y) - i64::from(a.y));
        let first = a.x.max(0);
        // The height is `y` and `rest` parts of `2 * run`, and is rounded by starting half way.
        let start =
            i128::from(i64::from(first) - i64::from(a.x)) * i128::from(2 * rise) + i128::from(run);
        let mut y = i64::from(a.y).wrapping_add(start.div_euclid((2 * run).into()) as i64);
        let mut rest = start.rem_euclid((2 * run).into()) as i64;
        for x in first..=b.x.min(SCREEN.w) {
            self.dot(along(Point::new(x, y as i32)), colour);
            rest += 2 * rise;
            let carry = i64::from(rest >= 2 * run) - i64::from(rest < 0);
            (y, rest) = (y + carry, rest - carry * 2 * run);
        }
    }

    /// Draws `source` at half size, each pixel the `mix` of the four that it stands for.
    pub fn shrink(&mut self, at: Point, source: &Canvas, mix: impl Fn([u32; 4]) -> u32) {
        for (start, span) in self.spans(Rect::new(at.x, at.y, SCREEN.w / 2, SCREEN.h / 2)) {
            let (x, y) = (2 * (start.x - at.x) as usize, 2 * (start.y - at.y) as usize);
            let upper = source.rows.0[y][x..].chunks_exact(2);
            let lower = source.rows.0[y + 1][x..].chunks_exact(2);
            for (pixel, (upper, lower)) in span.iter_mut().zip(upper.zip(lower)) {
                *pixel = mix([upper[0], upper[1], lower[0], lower[1]]);
            }
        }
    }

    /// The visible part of `area`, if there is any, and how far inside `area` it begins.
    #[inline(always)]
    pub(super) fn patch(&mut self, area: Rect) -> Option<(Point, Patch<'_>)> {
        // In 64 bits nothing overflows, which is quicker than saturating.
        let cut = |start: i32, length: i32, clip_start: i32, clip_length: i32| {
            let end = (i64::from(start) + i64::from(length)).min((clip_start + clip_length).into());
            let first = start.max(clip_start);
            (end > first.into()).then_some(first as usize..end as usize)
        };
        let columns = cut(area.x, area.w, self.clip.x, self.clip.w)?;
        let rows = cut(area.y, area.h, self.clip.y, self.clip.h)?;
        let skipped = Point::new(columns.start as i32 - area.x, rows.start as i32 - area.y);
        Some((
            skipped,
            Patch { rows: &mut self.rows.0[rows], left: columns.start, width: columns.len() },
        ))
    }

    /// The visible part of `area`, row by row, each with the place of its first pixel.
    #[inline]
    pub(super) fn spans(&mut self, area: Rect) -> impl Iterator<Item = (Point, &mut [u32])> {
        let area = area.intersect(self.clip);
        let area = if area.is_empty() { Rect::default() } else { area };
        let rows = &mut self.rows.0[area.y as usize..area.bottom() as usize];
        rows.iter_mut().zip(area.y..).map(move |(row, y)| {
            (Point::new(area.x, y), &mut row[area.x as usize..area.right() as usize])
        })
    }
}

pub(super) fn premultiplied(colour: Rgb, alpha: u8) -> u32 {
    u32::from(alpha) << 24 | dimmed(colour.0, alpha.into())
}
