//! The Gomocup protocol, from both ends.

mod client;
mod limits;
mod server;
#[cfg(test)]
mod tests;

use super::rules::{Action, Gomoku, Rule};
use crate::model::{Cell, Protocol};

pub const PROTOCOL: Protocol<Gomoku> = Protocol {
    server: server::serve,
    client: || Box::<client::Manager>::default(),
    forfeit: Action::Forfeit,
    needs: "players=1",
    program_prefix: Some("pbrain-"),
};

/// The values of `INFO rule`. Each rule's usual one comes first. Yixin-Board sends 2 for renju,
/// and Rapfi's front ends 5 and 6 for freestyle with a swap.
const RULE_CODES: [(i64, Rule); 8] = [
    (0, Rule::Freestyle),
    (1, Rule::Standard),
    (4, Rule::Renju),
    (9, Rule::Caro),
    (8, Rule::LongCaro),
    (2, Rule::Renju),
    (5, Rule::Freestyle),
    (6, Rule::Freestyle),
];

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
