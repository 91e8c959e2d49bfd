//! The imports run one way, and only `platform` reaches outside the program.

use std::path::{Path, PathBuf};

/// A module may use only those after it.
const LAYERS: [&str; 10] =
    ["cli", "desktop", "app", "games", "play", "model", "ui", "text", "sound", "gfx"];
const GAMES: [&str; 4] = ["mines", "tetris", "snake", "gomoku"];
const OUTSIDE: [&str; 9] = [
    "minifb",
    "rodio",
    "fs::",
    "std::env",
    "Instant",
    "SystemTime",
    "::now()",
    "thread::",
    "process::",
];

struct Source {
    /// Such as `games/mines/rules/mod.rs`.
    name: String,
    /// Without comments and tests.
    code: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let sources = files(&root).into_iter().map(|path| {
        let text = std::fs::read_to_string(&path).unwrap().replace('\r', "");
        let product = text.split("\n#[test]").next().unwrap().split("mod tests {").next().unwrap();
        let code = product
            .lines()
            .map(|line| line.split("//").next().unwrap())
            .collect::<Vec<_>>()
            .join("\n");
        Source {
            name: path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"),
            code,
        }
    });
    let sources: Vec<_> =
        sources.filter(|file| file.name.contains('/') && !file.name.contains("test")).collect();
    assert!(sources.len() > 50);
    sources
}

impl Source {
    fn layer(&self) -> usize {
        LAYERS.iter().position(|layer| self.name.starts_with(layer)).expect(&self.name)
    }

    fn forbid(&self, word: &str) {
        assert!(!self.code.contains(word), "{} must not use {word}", self.name);
    }
}

#[test]
fn no_module_uses_one_above_it() {
    for file in sources() {
        // A group straight after `crate` would hide its members from this test.
        file.forbid("crate::{");
        file.forbid("super::super");
        LAYERS[..file.layer()].iter().for_each(|layer| file.forbid(&format!("crate::{layer}")));
    }
}

#[test]
fn no_game_is_named_outside_its_folder_and_the_list() {
    for file in sources().iter().filter(|file| file.name != "games/mod.rs") {
        for game in GAMES.iter().filter(|game| !file.name.starts_with(&format!("games/{game}"))) {
            file.forbid(&format!("{game}::"));
            file.forbid(&format!("\"{game}\""));
        }
    }
}

#[test]
fn only_the_platform_and_the_command_line_reach_outside() {
    for file in sources().iter().filter(|file| file.layer() > 1) {
        OUTSIDE.iter().for_each(|word| file.forbid(word));
    }
}

#[test]
fn rules_and_coaches_know_no_pixels_and_no_sound() {
    let is_logic = |file: &&Source| file.name.contains("/rules") || file.name.contains("/coach");
    for file in sources().iter().filter(is_logic) {
        ["crate::gfx", "crate::ui", "crate::sound", "::view"]
            .iter()
            .for_each(|word| file.forbid(word));
    }
}
