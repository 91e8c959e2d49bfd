//! `stats`.

use std::io;

use serde_json::Value;

use super::failure::Failure;
use super::games::any_game;
use super::output::{Printer, plain, print_line, warn};
use crate::app::store::{Folders, past_games};
use crate::desktop::disk::Disk;
use crate::games::GameId;
use crate::model::Facts;
use crate::text::{Clock, Language};

/// Print the history of finished games, the oldest first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 stats tetris --csv > tetris.csv")]
pub struct Stats {
    #[arg(value_parser = any_game(), ignore_case = true)]
    game: Option<GameId>,
    #[command(flatten)]
    printer: Printer,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

const HEADING: &str = "date              game    result          time    score  mode";

/// Every game has these.
const COMMON: [&str; 7] = ["date", "game", "setup", "time_ms", "finished", "won", "assisted"];

impl Stats {
    pub fn run(self, folders: Folders) -> Result<(), Failure> {
        let (games, notices) = past_games(Box::new(Disk), folders, self.game)
            .map_err(|fault| Failure::Other(Language::En.say(fault)))?;
        notices.iter().for_each(|notice| warn(Language::En.say(notice)));
        match (self.csv, self.printer.json || games.is_empty()) {
            (true, _) => {
                write_csv(&games, io::stdout().lock()).map_err(Failure::io("standard output"))
            }
            (_, true) => self.printer.print_list("games", games),
            _ => {
                [HEADING.into()].into_iter().chain(games.iter().map(line)).try_for_each(print_line)
            }
        }
    }
}

fn line(game: &Facts) -> String {
    let [date, name, setup, time, finished, won, assisted] =
        COMMON.map(|key| game.get(key).unwrap_or_default());
    let result = if won == true {
        "won"
    } else if finished == true {
        "not won"
    } else {
        "given up"
    };
    let (time, score) = (
        Clock::exact(time.as_u64().unwrap_or(0)).to_string(),
        game.get("score").map(plain).unwrap_or_default(),
    );
    let setup = name
        .as_str()
        .and_then(GameId::named)
        .and_then(|game| game.any().parse_setup(setup.as_str()?).ok());
    let help = if assisted == true { " (assisted)" } else { "" };
    format!(
        "{:16.16}  {:6}  {result:8}  {time:>10}  {score:>7}  {}{help}",
        plain(date).replace('T', " "),
        plain(name),
        setup.map(|it| it.describe(Language::En)).unwrap_or_default()
    )
}

fn write_csv(games: &[Facts], out: impl io::Write) -> io::Result<()> {
    let mut columns = Vec::from(COMMON);
    for key in games.iter().flat_map(Facts::keys) {
        if !columns.contains(&key.as_str()) {
            columns.push(key);
        }
    }
    // Into memory first, since the crate's own errors would hide a closed pipe.
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(&columns)?;
    for game in games {
        table.write_record(columns.iter().map(|&key| cell(game.get(key).unwrap_or_default())))?;
    }
    { out }.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// A spreadsheet would take some text for a formula, and a lone `7,7` for a number.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", plain(value))
        }
        Value::String(_) => plain(value),
        _ => value.to_string(),
    }
}

#[test]
fn text_stays_text_and_numbers_stay_numbers() {
    let game = serde_json::json!({"game": "=1+1", "setup": "a, \"b\"", "time_ms": -5, "won": true, "moves": [[7, 7]]});
    let mut file = Vec::new();
    write_csv(&[crate::model::facts(game)], &mut file).unwrap();
    let expected = "date,game,setup,time_ms,finished,won,assisted,moves\n,'=1+1,\"a, \"\"b\"\"\",-5,,true,,\"[[7,7]]\"\n";
    assert_eq!(String::from_utf8(file).unwrap(), expected);
}
