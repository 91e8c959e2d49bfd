//! The coaches' learnt weights. They are built in, but for a page, which fetches them after its first frame.

use std::collections::BTreeMap;
use std::sync::Mutex;

static SUPPLIED: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());

pub fn supply_weights(file: String, bytes: Vec<u8>) {
    SUPPLIED.lock().expect("nothing panics while it is held").insert(file, bytes.leak());
}

#[cfg(target_family = "wasm")]
pub fn supplied_weights(file: &str) -> &'static [u8] {
    SUPPLIED
        .lock()
        .ok()
        .and_then(|all| all.get(file).copied())
        .expect("a worker is given the weights first")
}

/// The bytes of a file in `assets/`.
macro_rules! weights {
    ($file:literal) => {{
        #[cfg(target_family = "wasm")]
        let bytes = $crate::model::supplied_weights($file);
        #[cfg(not(target_family = "wasm"))]
        let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file));
        bytes
    }};
}
pub(crate) use weights;
