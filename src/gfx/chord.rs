//! Filled chords: the part of an ellipse between an arc and the line that joins its ends.

use super::{Canvas, Rect, Rgb};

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

impl Canvas {
    pub fn ellipse(&mut self, area: Rect, colour: Rgb) {
        self.chord(area, Angle(0), Angle::FULL, colour);
    }

    /// Fills the pixels whose centres lie in the chord. A span of 360 degrees or more, of either
    /// sign, is the whole ellipse.
    pub fn chord(&mut self, area: Rect, start: Angle, span: Angle, colour: Rgb) {
        if span.0 == 0 {
            return;
        }
        let whole = span.0.unsigned_abs() >= Angle::FULL.0.unsigned_abs();
        let cut = (!whole).then(|| HalfPlane::new(start, span));
        let (w, h) = (i128::from(area.w), i128::from(area.h));
        for (first, row) in self.spans(area) {
            let y = i128::from(first.y) - i128::from(area.y);
            // The widest |2x + 1 - w| inside the ellipse on this row.
            let reach = (w * w * (h * h - (2 * y + 1 - h).pow(2)) / (h * h)).isqrt();
            let mut left = (w - reach) / 2;
            let mut right = w - left;
            if let Some(cut) = &cut {
                cut.narrow(w, h, y, &mut left, &mut right);
            }
            let skipped = i128::from(first.x) - i128::from(area.x);
            let place = |x: i128| (x - skipped).clamp(0, row.len() as i128) as usize;
            let columns = place(left)..place(right.max(left));
            row[columns].fill(colour.0);
        }
    }
}
