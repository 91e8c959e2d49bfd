//! An SGF game as a study, and back. Every property is kept, known or not.

use super::properties::{MARKS, MOVES, Properties, Property, SET_UP, move_step};
use super::sgf_tokens::{Token, escape, line_at, tokens, unescape};
use crate::games::gomoku::rules::Stone;
use crate::model::{Cell, Entry, Malformed, NodeId, Study, Whole};

pub const GAME: &str = "gomoku";
/// How every game that is written begins.
pub const HEAD: &str = "(;FF[4]GM[4]CA[UTF-8]";
/// Of the file, and not of its game.
const REWRITTEN: [&str; 4] = ["FF", "GM", "CA", "AP"];
const NAMES: [&str; 3] = ["PB", "PW", "GN"];
/// What a replay holds too.
const PLAYED: [&str; 4] = ["SZ", "RU", "RE", "PL"];
const MOST_GAMES: usize = 500_000;

pub fn of_turns(root: String, turns: impl IntoIterator<Item = Option<Cell>>) -> Study {
    Study::of_line(
        GAME,
        root,
        turns.into_iter().enumerate().map(|(index, turn)| move_step(Stone::after(index), turn)),
    )
}

/// Shows `take` each game of a file.
fn each_game(
    text: &str,
    mut take: impl FnMut(Study) -> Result<(), String>,
) -> Result<(), Malformed> {
    let fault = |at: usize, cause: String| Malformed::Line(line_at(text, at), cause);
    // The node that each open bracket hangs from.
    let (mut game, mut forks, mut last) =
        (None::<Study>, Vec::<Option<NodeId>>::new(), String::new());
    // What follows a variation belongs to no node.
    let mut is_in_node = false;
    for (at, token) in tokens(text) {
        is_in_node = matches!(token, Token::Node) || is_in_node && !matches!(token, Token::Close);
        match (token, &mut game) {
            (Token::Open, _) => forks.push(game.as_ref().map(|it| it.at)),
            (Token::Node, _) if forks.is_empty() => {}
            (Token::Node, None) => game = Some(Study::new(GAME, String::new())),
            (Token::Node, Some(study)) => {
                study.at = study
                    .add(study.at, String::new())
                    .map_err(|cause| fault(at, cause.to_string()))?
            }
            (Token::Close, _) => match (forks.pop().flatten(), game.take()) {
                (Some(at), Some(mut study)) => {
                    study.at = at;
                    game = Some(study);
                }
                (_, ended) => ended.map_or(Ok(()), &mut take).map_err(|cause| fault(at, cause))?,
            },
            (Token::Value(name, value), Some(study))
                if is_in_node && !name.is_empty() && !REWRITTEN.contains(&&*name) =>
            {
                let id = study.at;
                if name == "C" {
                    study[id].comment += &unescape(value);
                    continue;
                } else if study[id].step.is_empty() || last != name {
                    last.replace_range(.., &name);
                    study[id].step += &name;
                }
                study[id].step.extend(["[", value, "]"]);
            }
            (Token::Value(..), _) => {}
        }
    }
    game.map_or(Ok(()), |_| {
        Err(fault(text.trim_end().len(), "the file ends inside the game".into()))
    })
}

pub fn title(root: &Properties) -> String {
    let text = |name| root.find(&[name]).map(Property::text).filter(|it| !it.trim().is_empty());
    let players = (text("PB").is_some() || text("PW").is_some())
        .then(|| ["PB", "PW"].map(|name| text(name).unwrap_or("?".into())).join(" - "));
    let name = players.or(text("GN"));
    let result = text("RE").filter(|_| name.is_some());
    let parts = [name, result, text("EV"), text("DT")].into_iter().flatten();
    parts.collect::<Vec<_>>().join(", ")
}

/// Its first game shows from the start if it has variations, and else at its end.
pub fn whole(mut study: Study, entries: Vec<Entry>) -> Whole {
    let (root, variations) = (Properties::of(&study[Study::ROOT].step), study.variations());
    (study.name, study.at) = (title(&root), Study::ROOT);
    study.at = study.ahead().last().filter(|_| variations == 0).unwrap_or(Study::ROOT);
    let count = |has: &dyn Fn(NodeId) -> bool| study.walk().filter(|&id| has(id)).count();
    let counted = |count: usize, what: &str| {
        (count > 0).then(|| format!("{count} {what}{}", if count > 1 { "s" } else { "" }))
    };
    let marks = count(&|id| {
        MARKS.iter().any(|name| study[id].step.contains(name))
            && Properties::of(&study[id].step).find(&MARKS).is_some()
    });
    let has = |names: &[&str]| {
        root.0.iter().any(|it| names.contains(&&*it.name) && !it.value.trim().is_empty())
    };
    let is_other = |it: &Property| {
        ![&PLAYED[..], &MOVES, &SET_UP, &MARKS, &NAMES]
            .iter()
            .any(|names| names.contains(&&*it.name))
    };
    let has_others = |id: NodeId| {
        study[id].step.len() > "B[aa]".len()
            && Properties::of(&study[id].step).0.iter().any(is_other)
    };
    let left_out = [
        counted(entries.len().saturating_sub(1), "other game"),
        counted(variations, "variation"),
        counted(count(&|id| !study[id].comment.is_empty()), "comment"),
        (marks > 0).then(|| "the marks".into()),
        has(&NAMES).then(|| "the names".into()),
        study.walk().any(has_others).then(|| "other details".into()),
    ];
    let left_out: Vec<_> = left_out.into_iter().flatten().collect();
    Whole { is_preferred: !left_out.is_empty() || has(&["AB", "AW"]), study, entries, left_out }
}

pub fn read(text: &str) -> Result<Whole, Malformed> {
    let (mut first, mut entries) = (None, Vec::new());
    let entry = |study: &Study| Entry {
        title: title(&Properties::of(&study[Study::ROOT].step)),
        text: write(study),
    };
    each_game(text, |study| {
        match &first {
            None => first = Some(study),
            Some(first) if entries.is_empty() => entries.extend([entry(first), entry(&study)]),
            Some(_) => entries.push(entry(&study)),
        }
        check_count(entries.len())
    })?;
    Ok(whole(first.ok_or(Malformed::Line(1, "there is no game tree".into()))?, entries))
}

pub fn check_count(games: usize) -> Result<(), String> {
    (games <= MOST_GAMES).then_some(()).ok_or_else(|| "past the limit of 500,000 games".into())
}

pub fn write(study: &Study) -> String {
    // The depths at which brackets are open.
    let (mut text, mut open) = (String::from(HEAD), Vec::new());
    for id in study.walk() {
        while open.pop_if(|depth| *depth >= study.depth(id)).is_some() {
            text.push(')');
        }
        if study.siblings(id).len() > 1 {
            open.push(study.depth(id));
            text += "\n(";
        }
        text.extend([if id == Study::ROOT { "" } else { ";" }, &study[id].step]);
        if !study[id].comment.is_empty() {
            text.extend(["C[", &escape(&study[id].comment), "]"]);
        }
    }
    text + &")".repeat(open.len() + 1) + "\n"
}

#[test]
fn a_value_after_a_variation_changes_no_node() {
    let study = read("(;SZ[15];B[hi](;W[gg]L[aa])B[aa](;W[gh])[bb])").unwrap().study;
    let steps = Vec::from_iter(study.walk().map(|id| &*study[id].step));
    assert_eq!(steps, ["SZ[15]", "B[hi]", "W[gg]L[aa]", "W[gh]"]);
}
