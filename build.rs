//! Deflates the long texts in `assets/` for `src/packed.rs`, since the program has a limit on its size.

#![allow(clippy::disallowed_methods)]

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    for folder in ["lessons", "puzzles", "texts"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
        pack(&Path::new("assets").join(folder), &Path::new(&out).join(folder))?;
    }
    Ok(())
}

fn pack(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::write(to, miniz_oxide::deflate::compress_to_vec(&fs::read(from)?, 9));
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        pack(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}
