//! RenjuNet's XML. Of a database, the first game is read.

use xmlparser::{Token, Tokenizer};

use super::position;
use super::record::StatedResult;
use crate::games::gomoku::rules::{Gomoku, Stone};
use crate::model::{Format, Import, Malformed};
use crate::text::decode;

pub const FORMAT: Format<Gomoku> = Format {
    name: "RenjuNet record",
    extensions: &["rif"],
    recognises: |bytes| {
        decode(bytes).trim_start().starts_with('<') && decode(bytes).contains("<database")
    },
    read,
    write: None,
};

#[derive(Default)]
struct ListedRule<'a> {
    id: &'a str,
    name: &'a str,
    category: &'a str,
}

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    let text = decode(bytes);
    let (mut element, mut games, mut rules) = ("", 0, Vec::<ListedRule>::new());
    let (mut rule, mut result, mut moves) = ("", "", String::new());
    for token in Tokenizer::from(text.trim_start()) {
        match token.map_err(|error| Malformed::Whole(error.to_string()))? {
            Token::ElementStart { local, .. } => {
                element = local.as_str();
                games += usize::from(element == "game");
                rules.extend((element == "rule").then(ListedRule::default));
            }
            Token::Attribute { local, value, .. } => {
                match (element, local.as_str(), rules.last_mut()) {
                    ("rule", "id", Some(listed)) => listed.id = value.as_str(),
                    ("rule", "name", Some(listed)) => listed.name = value.as_str(),
                    ("rule", "category", Some(listed)) => listed.category = value.as_str(),
                    ("game", "rule", _) if games == 1 => rule = value.as_str(),
                    ("game", "bresult", _) if games == 1 => result = value.as_str(),
                    _ => {}
                }
            }
            Token::Text { text } if element == "move" && games == 1 => moves += &text,
            _ => {}
        }
    }
    if games == 0 || !text.to_lowercase().contains("</game>") {
        return Err(Malformed::Whole("it holds no whole game".into()));
    }
    let mut record = position::record(&moves)?;
    // The first category is renju's, under any opening rule.
    let listed = rules.iter().find(|listed| listed.id == rule && listed.category != "1");
    record.rule = Some(listed.map_or("renju", |listed| listed.name).into());
    record.result = match result {
        "1" => Some(StatedResult::Won(Stone::Black)),
        "0" => Some(StatedResult::Won(Stone::White)),
        "0.5" => Some(StatedResult::Draw),
        _ => None,
    };
    record.facts.extend((games > 1).then(|| ("games".into(), games.into())));
    record.import()
}
