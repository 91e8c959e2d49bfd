//! Embedded sheets, decoded for a theme when first drawn.

use std::sync::OnceLock;

use super::Theme;
use crate::gfx::{Point, Sheet};

/// A PNG drawn in the classic theme's colours.
pub struct Art {
    png: &'static [u8],
    themed: [OnceLock<Sheet>; 4],
}

impl Art {
    pub const fn new(png: &'static [u8]) -> Self {
        Self { png, themed: [const { OnceLock::new() }; 4] }
    }

    pub fn sheet(&self, theme: Theme) -> &Sheet {
        let opacity = |at: Point, alpha: u8| match alpha {
            _ if theme.blends() => alpha,
            0..100 => 0,
            100..200 => ((at.x + at.y) % 2 * 255) as u8,
            _ => 255,
        };
        self.themed[theme as usize].get_or_init(|| {
            Sheet::from_png(self.png, |at, colour, alpha| {
                (theme.recolour(colour), opacity(at, alpha))
            })
            .expect("assets are valid PNG")
        })
    }
}
