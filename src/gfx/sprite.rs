//! Sheets of art, and the ways to copy them to the canvas.

use image::ImageFormat;

use super::canvas::premultiplied;
use super::kernel::{Mix, Source};
use super::{Canvas, Point, Rect, Rgb, Size};

/// A decoded image: premultiplied `0xAARRGGBB`.
pub struct Sheet {
    size: Size,
    pixels: Vec<u32>,
}

impl Sheet {
    /// Decodes a PNG, passing each pixel's place, colour and opacity through `recolour`.
    pub fn from_png(
        bytes: &[u8],
        recolour: impl Fn(Point, Rgb, u8) -> (Rgb, u8),
    ) -> image::ImageResult<Self> {
        let image = image::load_from_memory_with_format(bytes, ImageFormat::Png)?.into_rgba8();
        let pixels = image.enumerate_pixels().map(|(x, y, pixel)| {
            let [r, g, b, alpha] = pixel.0;
            let colour = Rgb(u32::from_be_bytes([0, r, g, b]));
            let (colour, alpha) = recolour(Point::new(x as i32, y as i32), colour, alpha);
            premultiplied(colour, alpha)
        });
        let size = Size::new(image.width() as i32, image.height() as i32);
        Ok(Self { size, pixels: pixels.collect() })
    }

    /// Decodes one of the program's own sheets as it is.
    pub fn embedded(bytes: &'static [u8]) -> Self {
        Self::from_png(bytes, |_, colour, alpha| (colour, alpha)).expect("assets are valid PNG")
    }

    #[inline]
    pub fn whole(&self) -> Sprite<'_> {
        Sprite { pixels: &self.pixels, stride: self.size.w as usize, size: self.size }
    }

    /// One cell of a sheet that is laid out as a grid.
    #[inline]
    pub fn cell(&self, size: Size, column: i32, row: i32) -> Sprite<'_> {
        self.whole().part(Rect::new(column * size.w, row * size.h, size.w, size.h))
    }
}

/// A rectangle of a sheet.
#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    /// From the sprite's first pixel to the end of the sheet.
    pub(super) pixels: &'a [u32],
    pub(super) stride: usize,
    pub(super) size: Size,
}

impl<'a> Sprite<'a> {
    pub fn size(self) -> Size {
        self.size
    }

    /// The part of this sprite that lies in `area`.
    #[inline]
    pub fn part(self, area: Rect) -> Self {
        let area = area.intersect(Rect::at(Point::default(), self.size));
        let area = if area.is_empty() { Rect::default() } else { area };
        let pixels = &self.pixels[area.y as usize * self.stride + area.x as usize..];
        Self { pixels, stride: self.stride, size: Size::new(area.w, area.h) }
    }

    /// Which of the first pixels of row `y` are opaque, from bit 0.
    pub fn bits(self, y: i32) -> u32 {
        self.row(y).iter().rev().fold(0, |bits, pixel| bits << 1 | pixel >> 31)
    }

    /// Row `y`, which must exist.
    #[inline]
    pub fn row(self, y: i32) -> &'a [u32] {
        &self.pixels[y as usize * self.stride..][..self.size.w as usize]
    }
}

impl Canvas {
    /// Copies every pixel.
    pub fn tile(&mut self, at: Point, sprite: Sprite) {
        self.blit(at, sprite, Mix::Copy);
    }

    /// Copies the opaque pixels.
    pub fn masked(&mut self, at: Point, sprite: Sprite) {
        self.blit(at, sprite, Mix::Masked);
    }

    /// Paints the sprite's shape in one colour.
    pub fn stencil(&mut self, at: Point, sprite: Sprite, colour: Rgb) {
        self.blit(at, sprite, Mix::Stencil(colour.0));
    }

    /// Blends by each pixel's opacity.
    pub fn blend(&mut self, at: Point, sprite: Sprite) {
        self.blit(at, sprite, Mix::Blend);
    }

    /// Blends the sprite, stretched to `area` by taking the nearest pixel.
    pub fn scaled(&mut self, area: Rect, sprite: Sprite) {
        if sprite.size.w == 0 {
            return;
        }
        let nearest = |place: i32, start: i32, length: i32, source: i32| {
            let gone = i64::from(place) - i64::from(start);
            (2 * gone + 1) * i64::from(source) / (2 * i64::from(length))
        };
        for (start, span) in self.spans(area) {
            let row = sprite.row(nearest(start.y, area.y, area.h, sprite.size.h) as i32);
            for (pixel, x) in span.iter_mut().zip(start.x..) {
                *pixel =
                    Mix::Blend.one(row[nearest(x, area.x, area.w, sprite.size.w) as usize], *pixel);
            }
        }
    }

    #[inline(always)]
    fn blit(&mut self, at: Point, sprite: Sprite, mix: Mix) {
        if let Some((skipped, patch)) = self.patch(Rect::at(at, sprite.size)) {
            let pixels = &sprite.pixels[skipped.y as usize * sprite.stride + skipped.x as usize..];
            patch.mix(Source { pixels, stride: sprite.stride }, mix);
        }
    }
}
