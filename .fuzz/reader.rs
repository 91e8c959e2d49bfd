//! Fuzzes the reader that the variable `READER` names.

#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> =
    LazyLock::new(|| std::env::var("READER").expect("READER names a folder of tests/seeds"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    arcade320::fuzzing::feed(&READER, bytes);
});
