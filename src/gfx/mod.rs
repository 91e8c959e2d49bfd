//! The blitter: everything that sets a pixel. It knows no game, and every call clips.

mod canvas;
mod chord;
mod digits;
mod font;
mod geometry;
mod glyphs;
mod kernel;
mod sprite;
mod stretch;
mod upscale;

pub use canvas::{Canvas, Rgb};
pub use chord::Angle;
pub use font::text_width;
pub use geometry::{HEIGHT, Point, Rect, SCREEN, Size, WIDTH};
pub use glyphs::{LINE_HEIGHT, has_glyph};
pub use sprite::{Sheet, Sprite};
pub use upscale::{Viewport, WindowBuffer};

#[cfg(test)]
mod tests;
