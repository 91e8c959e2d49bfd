//! `puzzles`.

use std::path::PathBuf;

use super::Failure;
use super::games::any_game;
use super::output::Printer;
use super::source::Source;
use crate::games::GameId;
use crate::model::{Budget, Moment};
use crate::text::Language;

/// Print the built-in puzzles, or those found in a game
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 puzzles mines --from game.avf --json")]
pub struct Puzzles {
    #[arg(value_parser = any_game(), ignore_case = true)]
    game: GameId,
    /// Make puzzles of the three costliest mistakes in this game
    #[arg(long, value_name = "SOURCE")]
    from: Option<PathBuf>,
    /// Gomoku's rule, for a source that names none: freestyle, standard, renju or caro
    #[arg(long, value_name = "NAME", requires = "from")]
    rule: Option<String>,
    #[command(flatten)]
    printer: Printer,
}

impl Puzzles {
    pub fn run(self) -> Result<(), Failure> {
        let teacher = self.game.any().teacher();
        let puzzles: Vec<_> = match self.from.map(|from| Source::new(from, self.rule)) {
            None => teacher.puzzles().iter().filter_map(|puzzle| teacher.facts(puzzle)).collect(),
            Some(source) => {
                let replay = source.read_game()?;
                if GameId::of(&*replay) != self.game {
                    let (found, asked) = (replay.setup().game(), self.game.name());
                    return Err(Failure::of(
                        source,
                        format!("it is a game of {found}, not of {asked}"),
                    ));
                }
                let facts = |Moment { puzzle, mark }| {
                    let mut all = teacher.facts(&puzzle)?;
                    all.insert("time_ms".into(), mark.at.into());
                    all.insert("reason".into(), Language::En.say(mark.says).into());
                    Some(all)
                };
                replay.moments(&Budget::STEADY).into_iter().filter_map(facts).collect()
            }
        };
        self.printer.print_list("puzzles", puzzles)
    }
}
