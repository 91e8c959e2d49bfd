//! `convert`.

use super::Failure;
use super::output::OutputFile;
use super::source::Source;

/// Write a game in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 convert game.a320 -o copy.a320")]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFile,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        if self.output.extension() != "a320" {
            return Err(self.output.wrong_extension(&["a320"]));
        }
        let text = self.source.read()?.encode(None);
        self.output.write(|file| file.write_all(text.as_bytes()))
    }
}
