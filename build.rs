//! Deflates the long texts in `assets/` for `src/packed.rs`, since the program has a limit on its size.

#![allow(clippy::disallowed_methods)]

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    for folder in ["puzzles", "texts"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
        let packed = Path::new(&out).join(folder);
        fs::create_dir_all(&packed)?;
        for file in fs::read_dir(Path::new("assets").join(folder))? {
            let file = file?;
            let bytes = miniz_oxide::deflate::compress_to_vec(&fs::read(file.path())?, 9);
            fs::write(packed.join(file.file_name()), bytes)?;
        }
    }
    Ok(())
}
