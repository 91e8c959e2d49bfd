//! The texts that `build.rs` deflates.

use std::borrow::Cow;

/// A file in `assets/texts/`, `assets/puzzles/` or `assets/lessons/`, as it is built in.
#[derive(Clone, Copy)]
pub struct Packed(pub &'static [u8]);

impl Packed {
    pub fn text(self) -> Cow<'static, str> {
        // A browser's whole module is deflated, and twice would only make it larger.
        if cfg!(target_family = "wasm") {
            return String::from_utf8_lossy(self.0);
        }
        let bytes = miniz_oxide::inflate::decompress_to_vec(self.0).expect("the build deflated it");
        String::from_utf8(bytes).expect("assets are UTF-8").into()
    }
}

macro_rules! packed {
    ($file:expr) => {{
        #[cfg(target_family = "wasm")]
        let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file));
        #[cfg(not(target_family = "wasm"))]
        let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/", $file));
        $crate::packed::Packed(bytes)
    }};
}
pub(crate) use packed;
