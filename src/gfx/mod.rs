//! The blitter: everything that sets a pixel. It knows no game, and every call clips.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod canvas;
mod chord;
mod digits;
mod font;
mod geometry;
mod glyphs;
mod kernel;
mod sprite;
mod upscale;

pub use canvas::{Canvas, HEIGHT, Rgb, SCREEN, WIDTH};
pub use chord::Angle;
pub use font::{LINE_HEIGHT, text_width};
pub use geometry::{Point, Rect, Size};
#[cfg(test)]
pub use glyphs::has_glyph;
pub use sprite::{Sheet, Sprite};
pub use upscale::{Viewport, WindowBuffer};

#[cfg(test)]
mod tests;
