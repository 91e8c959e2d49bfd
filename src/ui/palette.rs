//! The named colours, and the themes that give them values.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::gfx::{Rgb, Sheet};

/// A column of `assets/palettes.png`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(dead_code, reason = "some colours appear only in the art")]
#[rustfmt::skip]
pub enum Colour {
    Black, Ink, Night, Navy, Slate, Steel, Mist, White,
    TileLight, Tile, TileShade, Floor,
    RedDark, Red, RedLight,
    OrangeDark, Orange, OrangeLight,
    YellowDark, Yellow, YellowLight,
    GreenDark, Green, GreenLight,
    CyanDark, Cyan, CyanLight,
    BlueDark, Blue, BlueLight,
    PurpleDark, Purple, PurpleLight,
    WoodDark, Wood, WoodLight,
    LawnDark, Lawn, LawnLight,
}

/// A row of `assets/palettes.png`, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    ColourBlind,
    Green,
}

impl Theme {
    /// The values of the colours, indexed by [`Colour`].
    pub fn palette(self) -> &'static [Rgb] {
        static PALETTES: LazyLock<[Vec<Rgb>; 4]> = LazyLock::new(|| {
            let sheet = Sheet::embedded(include_bytes!("../../assets/palettes.png"));
            let opaque = |pixel: &u32| Rgb(pixel & 0x00ff_ffff);
            [0, 1, 2, 3].map(|row| sheet.whole().row(row).iter().map(opaque).collect())
        });
        &PALETTES[self as usize]
    }

    /// Whether things that differ in colour must also differ in pattern.
    pub fn needs_patterns(self) -> bool {
        matches!(self, Self::ColourBlind | Self::Green)
    }

    /// Whether colours may be mixed. The green theme has four shades and no more.
    pub fn blends(self) -> bool {
        self != Self::Green
    }

    /// This theme's colour for one of the classic theme. Any other colour stays as it is.
    pub(super) fn recolour(self, classic: Rgb) -> Rgb {
        let index = Self::Classic.palette().iter().position(|&colour| colour == classic);
        index.map_or(classic, |index| self.palette()[index])
    }
}
