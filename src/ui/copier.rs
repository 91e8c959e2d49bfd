//! Draws each of several looks once, and copies it to wherever else it is wanted.

use super::Painter;
use crate::gfx::Rect;

/// For up to `LOOKS` opaque pictures, none of which is painted over while this is in use.
pub struct Copier<const LOOKS: usize>([Rect; LOOKS]);

impl<const LOOKS: usize> Default for Copier<LOOKS> {
    fn default() -> Self {
        Self([Rect::default(); LOOKS])
    }
}

impl<const LOOKS: usize> Copier<LOOKS> {
    /// With no `look`, the picture is like no other.
    #[inline]
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        area: Rect,
        look: Option<usize>,
        draw: impl FnOnce(&mut Painter),
    ) {
        if let Some(drawn) = look.map(|look| &mut self.0[look]) {
            if painter.canvas.repeat(*drawn, area.corner()) {
                return;
            }
            *drawn = area;
        }
        draw(painter);
    }
}
