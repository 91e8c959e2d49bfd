//! Bitmap text.

use super::glyphs::glyph;
use super::{Canvas, Point, Rect, Rgb};

/// Capitals stand in rows 4 to 10, which leaves room above for two stacked accents.
pub const LINE_HEIGHT: i32 = 13;

/// The width of `text` at scale 1.
pub fn text_width(text: &str) -> i32 {
    let advance = text.chars().map(|character| i32::from(glyph(character).width) + 1);
    (advance.fold(0, i32::saturating_add) - 1).max(0)
}

impl Canvas {
    /// Writes one line with its top left at `at`, each glyph pixel as a square of `scale`.
    pub fn text(&mut self, at: Point, text: &str, scale: u8, colour: Rgb) {
        let scale = i32::from(scale);
        let mut pen = at;
        for glyph in text.chars().map(glyph) {
            for (y, mut bits) in (0..).zip(glyph.rows) {
                while bits != 0 {
                    let dot = pen.moved(bits.trailing_zeros() as i32 * scale, y * scale);
                    match scale {
                        1 => self.dot(dot, colour),
                        _ => self.fill(Rect::new(dot.x, dot.y, scale, scale), colour),
                    }
                    bits &= bits - 1;
                }
            }
            pen = pen.moved((i32::from(glyph.width) + 1) * scale, 0);
        }
    }
}
