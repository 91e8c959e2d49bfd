//! `hint`.

use super::Failure;
use super::output::Printer;
use super::source::Source;
use crate::desktop::clock::Stopwatch;
use crate::model::{Budget, Effort, HintOptions, Millis};

/// Give the coach's advice at the end of a replay or in a position
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 hint game.a320 --time 2000")]
pub struct Hint {
    #[command(flatten)]
    source: Source,
    /// Think for up to this long [default: a fixed amount of work, so the answer repeats]
    #[arg(long, value_name = "MS")]
    time: Option<Millis>,
    /// In Tetris, search to the end for a perfect clear within this many rows, 1 to 6
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    height: Option<u8>,
    /// In Gomoku, compare this many of the best moves, 1 to 20
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=20))]
    lines: Option<u8>,
    #[command(flatten)]
    printer: Printer,
}

impl Hint {
    pub fn run(self) -> Result<(), Failure> {
        let document = self.source.read()?;
        let budget = Budget {
            effort: self.time.map_or(Effort::Steady, Effort::Timed),
            clock: &Stopwatch::start(),
        };
        self.printer.print(
            document
                .hint(HintOptions { height: self.height, lines: self.lines }, &budget)
                .map_err(|cause| Failure::of(&self.source, cause))?,
        )
    }
}
