//! Results on standard output, and progress on standard error.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::Failure;
use crate::model::Facts;
use crate::text::printable;

#[derive(clap::Args)]
pub struct Printer {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Printer {
    /// In JSON under `name`, and else as one table each.
    pub fn print_list(&self, name: &str, items: Vec<Facts>) -> Result<(), Failure> {
        if self.json {
            return self.print(Facts::from_iter([(name.into(), items.into())]));
        }
        let none = items.is_empty().then(|| format!("no {name}"));
        let tables: Vec<_> = items.iter().map(table).chain(none).collect();
        print_line(tables.join("\n\n"))
    }

    pub fn print(&self, facts: Facts) -> Result<(), Failure> {
        print_line(if self.json { json(facts) } else { table(&facts) })
    }
}

/// JSON may hold DEL and the C1 controls as they are, but a terminal would obey them.
fn json(facts: Facts) -> String {
    let mut json = String::new();
    for character in Value::Object(facts).to_string().chars() {
        match character.is_control() {
            true => json += &format!("\\u{:04x}", u32::from(character)),
            false => json.push(character),
        }
    }
    json
}

fn table(facts: &Facts) -> String {
    let width = facts.keys().map(String::len).max().unwrap_or(0) + 2;
    let lines = facts.iter().map(|(name, value)| {
        let value = match value {
            Value::Array(rows) if rows.iter().any(is_large) => {
                rows.iter().map(plain).collect::<Vec<_>>().join(&format!("\n{:width$}", ""))
            }
            Value::String(text) if name == "position" => {
                text.lines().map(printable).collect::<Vec<_>>().join(&format!("\n{:width$}", ""))
            }

            _ => plain(value),
        };
        format!("{name:width$}{value}")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Anything bigger than a cell gets a line of its own in a list.
fn is_large(value: &Value) -> bool {
    value.is_object()
        || value.as_array().is_some_and(|items| items.len() != 2 || !items[0].is_i64())
}

pub fn plain(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.into(),
        Value::String(text) => printable(text),
        Value::Number(number) if number.is_f64() => {
            format!("{:.3}", number.as_f64().unwrap_or_default())
        }
        Value::Number(number) => number.to_string(),
        Value::Array(items) => {
            let is_cell = items.len() == 2 && items.iter().all(Value::is_i64);
            items.iter().map(plain).collect::<Vec<_>>().join(if is_cell { "," } else { " " })
        }
        Value::Object(fields) => fields
            .iter()
            .map(|(name, value)| format!("{name}={}", plain(value)))
            .collect::<Vec<_>>()
            .join(" "),
    }
}

/// On standard error, which may be closed.
pub fn warn(words: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "arcade320: {}", printable(&words.to_string()));
}

/// It is drawn only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {percent}%, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let name = "a\u{1b}[31m\u{9b}\u{7f}\n";
    let facts = Facts::from_iter([("player".into(), name.into())]);
    let (table, json) = (table(&facts), json(facts));
    assert!(!table.contains(char::is_control) && !json.contains(char::is_control));
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["player"], name);
}

pub fn print_line(line: impl std::fmt::Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(Failure::io("standard output"))
}
