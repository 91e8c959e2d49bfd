//! Helpers for the unit tests.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use crate::engine::Random;

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file of the reference data that lies beside the project.
pub fn shared(name: &str) -> PathBuf {
    project().join("../shared").join(name)
}

pub fn shared_lines<T: serde::de::DeserializeOwned>(name: &str) -> Vec<T> {
    let text = std::fs::read_to_string(shared(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

thread_local! {
    pub static TEXTS_USED: RefCell<BTreeSet<String>> = RefCell::default();
    pub static TEXTS_CUT: RefCell<BTreeSet<String>> = RefCell::default();
}

pub fn note_text_used(key: &str) {
    TEXTS_USED.with_borrow_mut(|used| used.contains(key) || used.insert(key.into()));
}

pub fn note_text_cut(text: &str) {
    TEXTS_CUT.with_borrow_mut(|cut| cut.insert(text.into()));
}
