//! The Gomocup protocol, from both ends.

mod client;
mod limits;
mod server;
#[cfg(test)]
mod tests;

use super::rules::{Action, Gomoku};
use crate::model::{Cell, Protocol};

pub const PROTOCOL: Protocol<Gomoku> = Protocol {
    server: server::serve,
    client: || Box::<client::Manager>::default(),
    forfeit: Action::Forfeit,
    farewell: "END\r",
    needs: "players=1",
    program_prefix: Some("pbrain-"),
};

/// The numbers of a line such as `7,7,1` or `15 15`, if it holds nothing else.
fn numbers(text: &str) -> Option<Vec<u8>> {
    let words = text.split(|sign: char| sign == ',' || sign.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| word.parse::<u8>().ok()).collect()
}

fn points(text: &str) -> Option<Vec<Cell>> {
    let numbers = numbers(text)?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(pairs.iter().map(|&[x, y]| Cell::new(x, y)).collect())
}

/// The first word in capitals, and the rest.
fn split_command(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_ascii_uppercase(), rest.trim())
}
