//! `convert`.

use super::Failure;
use super::output_file::OutputFile;
use super::source::Source;

/// Write a game in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 convert game.avf -o game.evf")]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFile,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let replay = self.source.read_game()?;
        let exported = replay.export(&self.output.extension());
        let exported = exported.ok_or_else(|| self.output.wrong_extension(&replay.exports()))?;
        let bytes = exported.map_err(|cause| Failure::of(&self.source, cause))?;
        self.output.write(|file| file.write_all(&bytes))
    }
}
