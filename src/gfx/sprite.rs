//! Sheets of art, and the ways to copy them to the canvas.

use image::ImageFormat;

use super::canvas::{over, premultiplied};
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

    pub fn whole(&self) -> Sprite<'_> {
        Sprite { pixels: &self.pixels, stride: self.size.w as usize, size: self.size }
    }

    /// One cell of a sheet that is laid out as a grid.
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

    /// Row `y`, which must exist.
    #[inline]
    pub fn row(self, y: i32) -> &'a [u32] {
        &self.pixels[y as usize * self.stride..][..self.size.w as usize]
    }
}

/// `colour` where `source` is at least half opaque, else `under`. It has no branch, so it vectorises.
#[inline]
fn keyed(source: u32, colour: u32, under: u32) -> u32 {
    let mask = (source as i32 >> 31) as u32;
    (colour & mask & 0x00ff_ffff) | (under & !mask)
}

impl Canvas {
    /// Copies every pixel.
    pub fn tile(&mut self, at: Point, sprite: Sprite) {
        self.blit(at, sprite, |source, _| source & 0x00ff_ffff);
    }

    /// Copies the opaque pixels.
    pub fn masked(&mut self, at: Point, sprite: Sprite) {
        self.blit(at, sprite, |source, under| keyed(source, source, under));
    }

    /// Paints the sprite's shape in one colour.
    pub fn stencil(&mut self, at: Point, sprite: Sprite, colour: Rgb) {
        self.blit(at, sprite, |source, under| keyed(source, colour.0, under));
    }

    /// Blends by each pixel's opacity.
    pub fn blend(&mut self, at: Point, sprite: Sprite) {
        self.blit(at, sprite, over);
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
                *pixel = over(row[nearest(x, area.x, area.w, sprite.size.w) as usize], *pixel);
            }
        }
    }

    #[inline]
    fn blit(&mut self, at: Point, sprite: Sprite, combine: impl Fn(u32, u32) -> u32) {
        for (start, span) in self.spans(Rect::at(at, sprite.size)) {
            let row = &sprite.row(start.y - at.y)[(start.x - at.x) as usize..];
            for (pixel, &source) in span.iter_mut().zip(row) {
                *pixel = combine(source, *pixel);
            }
        }
    }
}
