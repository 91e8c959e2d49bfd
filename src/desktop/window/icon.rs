//! The window's icon.

pub const SIDE: u32 = 64;

/// `0xAARRGGBB`, row by row.
pub fn pixels() -> Vec<u32> {
    let png = include_bytes!("../../../assets/desktop/arcade320.png");
    let image = image::load_from_memory(png).expect("assets are valid PNG").into_rgba8();
    image.pixels().map(|pixel| u32::from_be_bytes(pixel.0).rotate_right(8)).collect()
}
