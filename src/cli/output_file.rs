//! The file that a verb writes.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::desktop::disk;

#[derive(clap::Args)]
pub struct OutputFile {
    /// The file to write. Its extension names the format
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl OutputFile {
    /// In lower case.
    pub fn extension(&self) -> String {
        self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn wrong_extension(&self, expected: &[&str]) -> Failure {
        Failure::Usage(format!("{} must end in .{}", self.output.display(), expected.join(" or .")))
    }

    /// The file appears whole or not at all.
    pub fn write(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        disk::write_with(&self.output, fill).map_err(Failure::io(self.output.display()))
    }
}
