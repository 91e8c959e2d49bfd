//! `engine`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::desktop::clock::Stopwatch;
use crate::desktop::link::standard_link;
use crate::games::GameId;
use crate::model::Server;

/// Run the coach as an engine, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 tetris --rival 'arcade320 engine tetris'")]
pub struct Engine {
    #[arg(value_name = "GAME", value_parser = server())]
    server: Server,
}

fn server() -> impl TypedValueParser<Value = Server> {
    let games = GameId::all().filter(|game| game.any().server().is_some());
    PossibleValuesParser::new(games.map(GameId::name)).try_map(|name| {
        GameId::named(&name).and_then(|game| game.any().server()).ok_or("it has no engine")
    })
}

impl Engine {
    /// The engine that this program is by its file name alone, if any.
    pub fn by_program_name() -> Option<Self> {
        let path = PathBuf::from(std::env::args_os().next()?);
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let is_named = |game: &GameId| {
            game.any().program_prefix().is_some_and(|start| name.starts_with(start))
        };
        Some(Self { server: GameId::all().find(is_named)?.any().server()? })
    }

    /// A closed link is as good an end as being told to quit.
    pub fn run(self) -> Result<(), Failure> {
        (self.server)(&mut standard_link(), &Stopwatch::start()).map_err(|_| Failure::ClosedPipe)
    }
}
