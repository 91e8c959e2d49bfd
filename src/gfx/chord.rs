//! Filled chords: the part of an ellipse between an arc and the line that joins its ends.

use std::cell::RefCell;
use std::ops::Range;

use super::kernel::fill_span;
use super::{Canvas, Rect, Rgb, Size};
use crate::cpu::vectorised;

/// Shapes up to this size are kept as bits once they have been worked out, since a frame draws a
/// few of them hundreds of times.
const STAMP_SIDE: usize = 16;
const STAMPS: usize = 128;

/// An angle in sixteenths of a degree, counter-clockwise from three o'clock. Angles are
/// parametric, as in Qt: they belong to the circle that the ellipse was stretched from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Angle(pub i32);

impl Angle {
    pub const FULL: Self = Self::degrees(360);

    pub const fn degrees(degrees: i32) -> Self {
        Self(degrees * 16)
    }
}

/// The side of the chord that is filled: `u cos + v sin >= distance` on the unit circle.
struct HalfPlane {
    cos: i128,
    sin: i128,
    distance: i128,
}

impl HalfPlane {
    fn new(start: Angle, span: Angle) -> Self {
        let radians = |sixteenths: f64| (sixteenths / 16.0).to_radians();
        // Rounding to fixed point makes ties exact, and the same on every platform.
        let fixed = |value: f64| (value * f64::from(1 << 24)).round() as i128;
        let half = f64::from(span.0) / 2.0;
        let middle = radians(f64::from(start.0 % Angle::FULL.0) + half);
        Self {
            cos: fixed(middle.cos()),
            sin: fixed(middle.sin()),
            distance: fixed(radians(half).cos()),
        }
    }

    /// Narrows columns `left..right` of row `y` in a `w` by `h` box. A pixel exactly on the line
    /// belongs to the shape on its right or below it, so complementary chords never overlap.
    fn narrow(&self, w: i128, h: i128, y: i128, left: &mut i128, right: &mut i128) {
        // The pixel in column x is inside when slope * x >= bound.
        let slope = 2 * h * self.cos;
        let bound = self.distance * w * h + (2 * y + 1 - h) * w * self.sin - (1 - w) * h * self.cos;
        let ceiling = |a: i128, b: i128| -(-a).div_euclid(b);
        match slope.signum() {
            1 => *left = ceiling(bound, slope).max(*left),
            -1 => *right = ceiling(-bound, -slope).min(*right),
            _ if bound > 0 || (bound == 0 && self.sin > 0) => *right = *left,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    size: Size,
    start: Angle,
    span: Angle,
}

impl Shape {
    fn is_whole(self) -> bool {
        self.span.0.unsigned_abs() >= Angle::FULL.0.unsigned_abs()
    }

    /// For each row of the shape's box, the columns whose centres lie in it.
    fn columns(self) -> impl Fn(i128) -> Range<i128> {
        let cut = (!self.is_whole()).then(|| HalfPlane::new(self.start, self.span));
        let (w, h) = (i128::from(self.size.w), i128::from(self.size.h));
        move |y| {
            // The widest |2x + 1 - w| inside the ellipse on this row.
            let reach = (w * w * (h * h - (2 * y + 1 - h).pow(2)) / (h * h)).isqrt();
            let mut left = (w - reach) / 2;
            let mut right = w - left;
            if let Some(cut) = &cut {
                cut.narrow(w, h, y, &mut left, &mut right);
            }
            left.min(w)..right.max(left.min(w))
        }
    }

    #[cold]
    fn bits(self) -> [u32; STAMP_SIDE] {
        let (columns, mut rows) = (self.columns(), [0; STAMP_SIDE]);
        for (y, row) in (0..self.size.h).zip(&mut rows) {
            *row = columns(y.into()).map(|x| 1 << x).sum();
        }
        rows
    }
}

impl Canvas {
    #[inline]
    pub fn ellipse(&mut self, area: Rect, colour: Rgb) {
        self.chord(area, Angle(0), Angle::FULL, colour);
    }

    /// Fills the pixels whose centres lie in the chord. A span of 360 degrees or more, of either
    /// sign, is the whole ellipse.
    #[inline]
    pub fn chord(&mut self, area: Rect, start: Angle, span: Angle, colour: Rgb) {
        let shape = Shape { size: Size::new(area.w, area.h), start, span };
        if span.0 == 0 || area.is_empty() {
        } else if area.w.max(area.h) <= STAMP_SIDE as i32 {
            self.small_chord(area, shape, colour);
        } else if shape.is_whole() && area.intersect(self.clip) == area {
            self.unclipped_ellipse(area, colour);
        } else {
            self.any_chord(area, start, span, colour);
        }
    }

    fn small_chord(&mut self, area: Rect, shape: Shape, colour: Rgb) {
        type Stamps = [(Shape, [u32; STAMP_SIDE]); STAMPS];
        const NONE: Shape = Shape { size: Size::new(0, 0), start: Angle(0), span: Angle(0) };
        thread_local!(static KEPT: RefCell<Stamps> = const { RefCell::new([(NONE, [0; _]); _]) });
        let angles = shape.start.0.wrapping_add(shape.span.0.wrapping_mul(3)) / 16;
        let slot = angles.wrapping_add(5 * area.w + 2 * area.h) as usize % STAMPS;
        KEPT.with_borrow_mut(|kept| {
            if kept[slot].0 != shape {
                kept[slot] = (shape, shape.bits());
            }
            let rows = &kept[slot].1[..area.h as usize];
            match self.patch(area) {
                Some((skipped, patch)) if patch.width == area.w as usize => {
                    patch.stamp_runs(&rows[skipped.y as usize..], colour.0)
                }
                Some(_) => self.stamp(area.corner(), area.w as u8, rows, colour),
                None => {}
            }
        });
    }

    /// Walks the edge from the top to the middle, and mirrors it.
    fn unclipped_ellipse(&mut self, area: Rect, colour: Rgb) {
        let Some((_, patch)) = self.patch(area) else { return };
        let (w, h) = (i64::from(area.w), i64::from(area.h));
        vectorised(
            #[inline(always)]
            move || {
                let (mut inset, height) = (patch.width / 2, patch.rows.len());
                for y in 0..height.div_ceil(2) {
                    let room = w * w * (h * h - (2 * y as i64 + 1 - h).pow(2));
                    while inset > 0 && (h * (w + 1 - 2 * inset as i64)).pow(2) <= room {
                        inset -= 1;
                    }
                    let columns = patch.left + inset..patch.left + patch.width - inset;
                    fill_span(&mut patch.rows[y][columns.clone()], colour.0);
                    fill_span(&mut patch.rows[height - 1 - y][columns], colour.0);
                }
            },
        );
    }

    pub(super) fn any_chord(&mut self, area: Rect, start: Angle, span: Angle, colour: Rgb) {
        let columns = Shape { size: Size::new(area.w, area.h), start, span }.columns();
        for (first, row) in self.spans(area) {
            let Range { start, end } = columns(i128::from(first.y) - i128::from(area.y));
            let skipped = i128::from(first.x) - i128::from(area.x);
            let [start, end] =
                [start, end].map(|x| (x - skipped).clamp(0, row.len() as i128) as usize);
            row[start..end].fill(colour.0);
        }
    }
}
