//! RenjuNet's XML database.

use std::collections::HashMap;

use xmlparser::{Reference, Stream, Token, Tokenizer};

use super::sgf_tokens::escape;
use super::{sgf, sgf_tree};
use crate::games::gomoku::rules::Gomoku;
use crate::model::{Entry, Format, Import, Malformed};
use crate::text::{decode, decode_as};

pub const FORMAT: Format<Gomoku> = Format {
    name: "RenjuNet record",
    extensions: &["rif"],
    recognises: |bytes| {
        decode(bytes).trim_start().starts_with('<') && decode(bytes).contains("<database")
    },
    read,
    write: None,
};

/// The attributes that are used of each kind of element, and a game's moves and note.
const FIELDS: [&str; 12] = [
    "id",
    "name",
    "surname",
    "category",
    "year",
    "rule",
    "black",
    "white",
    "tournament",
    "bresult",
    "move",
    "info",
];

#[derive(Clone, Copy, Default)]
struct Element<'a>([&'a str; FIELDS.len()]);

impl<'a> Element<'a> {
    fn field(&mut self, name: &str) -> Option<&mut &'a str> {
        Some(&mut self.0[FIELDS.iter().position(|&field| field == name)?])
    }

    fn get(mut self, name: &str) -> &'a str {
        self.field(name).map_or("", |value| value.trim())
    }
}

/// Without XML's references.
fn plain(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(at) = rest.find('&') {
        plain += &rest[..at];
        let mut stream = Stream::from(&rest[at..]);
        let (sign, length) = match stream.try_consume_reference() {
            Some(Reference::Char(sign)) => (sign, stream.pos()),
            _ => ('&', 1),
        };
        plain.push(sign);
        rest = &rest[at + length..];
    }
    plain + rest
}

/// As SGF nodes. What cannot be read as a move stays, in a comment.
fn write_moves(moves: &str, text: &mut String) {
    let mut words = moves.split_whitespace();
    for (word, colour) in words.by_ref().zip(["B", "W"].iter().cycle()) {
        let row = word.get(1..).and_then(|row| row.parse::<u8>().ok());
        text.extend([";", colour, "["]);
        match (word.as_bytes()[0].to_ascii_lowercase(), row) {
            (column @ b'a'..=b'o', Some(row @ 1..=15)) => {
                text.extend([column, b'p' - row].map(char::from))
            }
            _ if ["--", "-", "pass"].contains(&word) => {}
            _ => {
                text.truncate(text.len() - 2);
                return text.extend([
                    "C[",
                    &escape(word),
                    " ",
                    &escape(&words.collect::<Vec<_>>().join(" ")),
                    "]",
                ]);
            }
        }
        text.push(']');
    }
}

fn entry(game: Element, listed: &HashMap<[&str; 2], Element>) -> Entry {
    let find = |kind, field| listed.get(&[kind, game.get(field)]).copied().unwrap_or_default();
    let player = |colour| {
        plain(
            format!(
                "{} {}",
                find("player", colour).get("name"),
                find("player", colour).get("surname")
            )
            .trim(),
        )
    };
    let (rule, event) = (find("rule", "rule"), find("tournament", "tournament"));
    // The first category is renju's, under any opening rule.
    let rule = Some(rule.get("name"))
        .filter(|name| !name.is_empty() && rule.get("category") != "1")
        .unwrap_or("renju");
    let result = match game.get("bresult") {
        "1" => "B+",
        "0" => "W+",
        "0.5" => "0",
        _ => "",
    };
    let [black, white, event, year] =
        [player("black"), player("white"), plain(event.get("name")), event.get("year").into()];
    let mut text = format!("{}SZ[15]", sgf_tree::HEAD);
    for (name, value) in [
        ("RU", rule),
        ("PB", &black),
        ("PW", &white),
        ("RE", result),
        ("EV", &event),
        ("DT", &year),
        ("C", &plain(game.get("info"))),
    ] {
        if !value.is_empty() {
            text.extend([name, "[", &escape(value), "]"]);
        }
    }
    write_moves(game.get("move"), &mut text);
    let players = if black.is_empty() && white.is_empty() {
        String::new()
    } else {
        format!("{black} - {white}")
    };
    Entry {
        title: [&players, result, &event, &year]
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(", "),
        text: text + ")\n",
    }
}

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    let declared = bytes
        .split(|&byte| byte == b'>')
        .next()
        .and_then(|head| head.split(|byte| b"\"'".contains(byte)).nth(3));
    let text = decode_as(
        bytes,
        declared
            .and_then(encoding_rs::Encoding::for_label_no_replacement)
            .map(|it| it.output_encoding())
            .or(Some(encoding_rs::UTF_8)),
    );
    let (mut elements, mut inner, mut depth) = (Vec::<(&str, Element)>::new(), "", 0_usize);
    for token in Tokenizer::from(text.trim_start()) {
        let (name, value) = match token.map_err(|error| Malformed::Whole(error.to_string()))? {
            Token::ElementStart { local, .. } => {
                (inner, depth) = (local.as_str(), depth + 1);
                elements.extend(
                    ["game", "player", "rule", "tournament"]
                        .contains(&inner)
                        .then_some((inner, Element::default())),
                );
                continue;
            }
            Token::ElementEnd { end, .. } if end != xmlparser::ElementEnd::Open => {
                (inner, depth) = ("", depth.saturating_sub(1));
                continue;
            }
            Token::Attribute { local, value, .. }
                if elements.last().is_some_and(|last| last.0 == inner) =>
            {
                (local.as_str(), value)
            }
            Token::Text { text } | Token::Cdata { text, .. } => (inner, text),
            _ => continue,
        };
        elements
            .last_mut()
            .and_then(|last| last.1.field(name))
            .into_iter()
            .for_each(|field| *field = value.as_str());
    }
    let games = elements.iter().filter(|it| it.0 == "game");
    if depth > 0 {
        return Err(Malformed::Whole("the file ends inside the database".into()));
    }
    sgf_tree::check_count(games.clone().count()).map_err(Malformed::Whole)?;
    let listed = elements
        .iter()
        .filter(|it| it.0 != "game")
        .map(|&(kind, it)| ([kind, it.get("id")], it))
        .collect();
    let mut entries: Vec<_> = games.map(|it| entry(it.1, &listed)).collect();
    let first = sgf_tree::read(
        &entries.first().ok_or(Malformed::Whole("it holds no whole game".into()))?.text,
    )?;
    entries.truncate(if entries.len() > 1 { usize::MAX } else { 0 });
    Ok(sgf::with_main_line(sgf_tree::whole(first.study, entries)))
}

#[test]
fn references_become_their_signs_and_a_bare_ampersand_stays() {
    assert_eq!(plain("A &amp; B & C&#245;&#x5B57;&nbsp;&"), "A & B & Cõ字&nbsp;&");
}
