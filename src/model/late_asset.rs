//! The coaches' weights and the puzzles. They are built in, but for a page, which fetches them after its first frame.

use std::collections::BTreeMap;
use std::sync::Mutex;

static SUPPLIED: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());

pub fn supply_asset(file: String, bytes: Vec<u8>) {
    SUPPLIED.lock().expect("nothing panics while it is held").insert(file, bytes.leak());
}

/// Empty until it has come. A worker is given its own before any question.
#[cfg(target_family = "wasm")]
pub fn supplied_asset(file: &str) -> &'static [u8] {
    SUPPLIED.lock().ok().and_then(|all| all.get(file).copied()).unwrap_or_default()
}

/// The bytes of a file in `assets/`.
macro_rules! late_asset {
    ($file:literal) => {{
        #[cfg(target_family = "wasm")]
        let bytes = $crate::model::supplied_asset($file);
        #[cfg(not(target_family = "wasm"))]
        let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file));
        bytes
    }};
}
pub(crate) use late_asset;

/// The text of a file that `packed!` can build in.
macro_rules! late_text {
    ($file:literal) => {{
        #[cfg(target_family = "wasm")]
        let packed = $crate::packed::Packed($crate::model::supplied_asset($file));
        #[cfg(not(target_family = "wasm"))]
        let packed = $crate::packed::packed!($file);
        packed.text()
    }};
}
pub(crate) use late_text;
