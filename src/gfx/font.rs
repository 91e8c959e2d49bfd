//! Bitmap text.

use super::glyphs::{LINE_HEIGHT, glyph};
use super::{Canvas, Point, Rect, Rgb};

/// The width of `text` at scale 1.
pub fn text_width(text: &str) -> i32 {
    let advance = text.chars().map(|character| i32::from(glyph(character).width) + 1);
    (advance.fold(0, i32::saturating_add) - 1).max(0)
}

impl Canvas {
    /// Writes one line with its top left at `at`, each glyph pixel as a square of `scale`.
    pub fn text(&mut self, at: Point, text: &str, scale: u8, colour: Rgb) {
        // Several glyphs are gathered, and painted together.
        let (mut pen, mut rows, mut used) = (at, [0; LINE_HEIGHT as usize], 0);
        for glyph in text.chars().map(glyph) {
            if used + glyph.width > 32 {
                self.glyph_rows(pen, used, &rows, scale, colour);
                pen = pen.moved(i32::from(used) * i32::from(scale), 0);
                (rows, used) = ([0; _], 0);
            }
            rows.iter_mut().zip(glyph.rows).for_each(|(row, bits)| *row |= u32::from(bits) << used);
            used += glyph.width + 1;
        }
        self.glyph_rows(pen, used, &rows, scale, colour);
    }

    fn glyph_rows(&mut self, at: Point, used: u8, rows: &[u32], scale: u8, colour: Rgb) {
        let top = rows.iter().take_while(|&&bits| bits == 0).count();
        let rows =
            &rows[top..rows.iter().rposition(|&bits| bits != 0).map_or(top, |last| last + 1)];
        if scale == 1 {
            return self.stamp(at.moved(0, top as i32), used.saturating_sub(1), rows, colour);
        }
        let scale = i32::from(scale);
        for (y, &(mut bits)) in (top as i32..).zip(rows) {
            while bits != 0 {
                let gap = bits.trailing_zeros();
                let (corner, run) =
                    (at.moved(gap as i32 * scale, y * scale), (bits >> gap).trailing_ones());
                self.fill(Rect::new(corner.x, corner.y, run as i32 * scale, scale), colour);
                bits &= bits.wrapping_add(1 << gap);
            }
        }
    }
}
