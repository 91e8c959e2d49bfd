//! `info`.

use super::Failure;
use super::output::Printer;
use super::source::Source;

/// Say what a file is, with its statistics
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 info game.a320 --json")]
pub struct Info {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    printer: Printer,
}

impl Info {
    pub fn run(self) -> Result<(), Failure> {
        self.printer.print(self.source.read()?.facts)
    }
}
