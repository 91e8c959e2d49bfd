//! Pictures of the canvas as PNG, and stretches of a replay as GIF.

mod gif_job;

pub use gif_job::GifJob;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use crate::gfx::{Canvas, Viewport};

fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

pub fn png(picture: &Canvas, scale: u8) -> Vec<u8> {
    let viewport = Viewport::exact(scale);
    let (mut pixels, size, mut file) = (viewport.buffer(), viewport.window(), Vec::new());
    viewport.upscale(picture, &mut pixels);
    let bytes: Vec<u8> = pixels.iter().copied().flat_map(channels).collect();
    PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Adaptive)
        .write_image(&bytes, size.w as u32, size.h as u32, ExtendedColorType::Rgb8)
        .expect("writing to memory cannot fail");
    file
}
