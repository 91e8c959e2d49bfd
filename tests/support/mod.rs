//! Runs the real program.

#![allow(dead_code, reason = "each test file uses a part")]

#[cfg(target_os = "linux")]
pub mod desktop;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_arcade320");
pub const GAMES: [&str; 4] = ["mines", "tetris", "snake", "gomoku"];

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn sample(name: &str) -> PathBuf {
    project().join("tests/samples/v1").join(name)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        assert_eq!((self.code, &*self.errors), (0, ""));
        serde_json::from_str(&self.out).unwrap()
    }

    /// Checks that it failed as a bad file should, and returns its one line.
    pub fn complaint(&self) -> &str {
        assert_eq!(
            (self.code, &*self.out, self.errors.lines().count()),
            (1, "", 1),
            "{}",
            self.errors
        );
        self.errors.trim_end()
    }
}

/// A folder to run the program in, with no display.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path().join(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path().join(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).args(["--data-dir", "data"]);
        command.current_dir(self.path()).env_remove("DISPLAY");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments))
    }

    pub fn info(&self, file: &Path) -> Value {
        run(self.command("info --json").arg(file)).json()
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, errors }
}
