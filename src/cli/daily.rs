//! `daily`.

use chrono::NaiveDate;

use super::failure::Failure;
use super::games::any_game;
use super::output::Printer;
use super::play::WindowFlags;
use crate::app::store::{Folders, Storage};
use crate::app::{Launch, Opened};
use crate::desktop::disk::Disk;
use crate::games::GameId;
use crate::model::{Code, Day, facts};

/// Play the day's challenge, which is the same for everyone
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  arcade320 daily mines\n  arcade320 daily tetris --date 2027-01-01 --json"
)]
pub struct Daily {
    #[arg(value_parser = any_game(), ignore_case = true)]
    game: GameId,
    /// Another day's, for practice [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    date: Option<Day>,
    #[command(flatten)]
    printer: Printer,
    #[command(flatten)]
    window: WindowFlags,
}

fn day(text: &str) -> Result<Day, &'static str> {
    let date = text.parse().ok().filter(|date: &NaiveDate| date.to_string() == text);
    date.and_then(|date| Day::numbered(Day(date).number()))
        .ok_or("expected a date such as 2027-01-31")
}

impl Daily {
    pub fn run(self, folders: Folders) -> Result<(), Failure> {
        let (game, day) = (self.game.name(), self.date.unwrap_or_else(|| Day::of(Disk.date())));
        if !self.printer.json {
            return self.window.show(
                WindowFlags::default(),
                Launch::Opened(Opened::Daily(self.game, day)),
                None,
                folders,
            );
        }
        let code = Code::Daily { game: game.into(), day }.to_string();
        self.printer.print(facts(serde_json::json!({"game": game, "date": day, "code": code})))
    }
}
