//! The command line, described in `docs/cli.md`. Each verb has a file.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod autoplay;
mod convert;
mod daily;
mod data;
mod engine;
mod failure;
mod games;
mod hint;
mod info;
mod manual;
mod output;
mod output_file;
mod play;
mod puzzles;
mod render;
mod share;
mod source;
mod stats;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;
use games::GameChoice;
use play::PlayFlags;

use crate::app::store::Folders;
use crate::desktop::disk::user_folders;
use crate::text::printable;

#[derive(Parser)]
#[command(name = "arcade320", version, about, subcommand_value_name = "GAME|COMMAND")]
#[command(after_help = "With no game or command, the home screen opens.\n\n\
    Examples:\n  arcade320\n  arcade320 mines --level expert\n  arcade320 info game.a320")]
struct Cli {
    #[command(subcommand)]
    verb: Option<Verb>,
    #[command(flatten)]
    flags: PlayFlags,
    /// Keep settings, saves, records, replays and screenshots under DIR
    #[arg(long, global = true, value_name = "DIR", display_order = 900)]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Verb {
    #[command(flatten)]
    Play(GameChoice<PlayFlags>),
    Open(play::Open),
    Learn(play::Learn),
    Puzzles(puzzles::Puzzles),
    Daily(daily::Daily),
    Stats(stats::Stats),
    Share(share::Share),
    Export(data::Export),
    Merge(data::Merge),
    Info(info::Info),
    Render(render::Render),
    Convert(convert::Convert),
    Hint(hint::Hint),
    Autoplay(autoplay::Autoplay),
    Engine(engine::Engine),
    Completions(manual::Completions),
    Manual(manual::Manual),
}

impl Cli {
    fn run(self) -> Result<(), Failure> {
        let folders = || {
            let folders = self.data_dir.as_deref().map_or_else(user_folders, Folders::under);
            // So that the Open page can climb out of it.
            Folders {
                exports: std::path::absolute(&folders.exports).unwrap_or(folders.exports),
                ..folders
            }
        };
        match self.verb {
            None => play::home(self.flags, folders()),
            Some(Verb::Play(choice)) => play::game(choice, self.flags, folders()),
            Some(_) if self.flags != PlayFlags::default() => {
                Err(Failure::Usage("a command's flags go after its name".into()))
            }
            Some(Verb::Open(open)) => open.run(folders()),
            Some(Verb::Learn(learn)) => learn.run(folders()),
            Some(Verb::Puzzles(puzzles)) => puzzles.run(),
            Some(Verb::Daily(daily)) => daily.run(folders()),
            Some(Verb::Stats(stats)) => stats.run(folders()),
            Some(Verb::Share(share)) => share.run(),
            Some(Verb::Export(export)) => export.run(folders()),
            Some(Verb::Merge(merge)) => merge.run(folders()),
            Some(Verb::Info(info)) => info.run(),
            Some(Verb::Render(render)) => render.run(),
            Some(Verb::Convert(convert)) => convert.run(),
            Some(Verb::Hint(hint)) => hint.run(),
            Some(Verb::Autoplay(autoplay)) => autoplay.run(),
            Some(Verb::Engine(engine)) => engine.run(),
            Some(Verb::Completions(completions)) => completions.run(),
            Some(Verb::Manual(manual)) => manual.run(),
        }
    }
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let named = engine::Engine::by_program_name();
    match named.map_or_else(|| Cli::parse().run(), engine::Engine::run) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Usage(cause)) => {
            Cli::command().error(clap::error::ErrorKind::InvalidValue, printable(&cause)).exit()
        }
        Err(Failure::Other(cause)) => {
            output::warn(cause);
            ExitCode::FAILURE
        }
    }
}

#[test]
fn the_arguments_are_declared_consistently() {
    Cli::command().debug_assert();
}
