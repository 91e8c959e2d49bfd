//! `share`.

use super::failure::Failure;
use super::output::print_line;
use super::source::Source;

/// Print a code that any SOURCE accepts, for a chat or a link
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  arcade320 share game.a320\n  arcade320 share game.a320 --challenge"
)]
pub struct Share {
    #[command(flatten)]
    source: Source,
    /// Only its setup and deal, for someone else to play
    #[arg(long)]
    challenge: bool,
}

impl Share {
    pub fn run(self) -> Result<(), Failure> {
        let document = self.source.read()?;
        match document.code {
            _ if self.challenge && document.day.is_none() => {
                print_line(self.source.game_in(document.content)?.challenge())
            }
            Some(code) => print_line(code),
            None => print_line(self.source.game_in(document.content)?.code()),
        }
    }
}
