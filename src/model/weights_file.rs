//! A network's file: a list of `i16` as postcard writes it, deflated.

/// Each weight is rounded to a whole number of `parts`.
pub fn write_weights<'a>(weights: impl IntoIterator<Item = &'a f32>, parts: f32) -> Vec<u8> {
    let stored = Vec::from_iter(weights.into_iter().map(|weight| (weight * parts).round() as i16));
    let bytes = postcard::to_allocvec(&stored).expect("numbers can be written");
    miniz_oxide::deflate::compress_to_vec(&bytes, 6)
}

/// `None` unless it holds just `count` weights.
pub fn read_weights(file: &[u8], count: usize, parts: f32) -> Option<impl Iterator<Item = f32>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec(file).ok()?;
    let stored: Vec<i16> = postcard::from_bytes(&bytes).ok()?;
    (stored.len() == count).then(|| stored.into_iter().map(move |it| f32::from(it) / parts))
}
