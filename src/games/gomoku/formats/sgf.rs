//! SGF, and the main line of its first game as a replay.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::diagram::Diagram;
use super::properties::{MOVES, points};
use super::record::{MOST_MOVES, Record, StatedResult, final_state, in_turn};
use super::sgf_tokens::{Token, line_at, tokens};
use super::sgf_tree;
use crate::games::gomoku::rules::{Cause, Gomoku, Stone};
use crate::model::{Cell, Choice, Facts, Format, Import, Malformed, Rules, Study, Whole};
use crate::text::{decode, decode_as};

const GO_RULES: [&str; 9] =
    ["japanese", "chinese", "korean", "aga", "goe", "ing", "nz", "new zealand", "tromp-taylor"];

pub const FORMAT: Format<Gomoku> = Format {
    name: "SGF record",
    extensions: &["sgf"],
    recognises: |bytes| {
        decode(bytes)
            .trim_start()
            .strip_prefix('(')
            .is_some_and(|rest| rest.trim_start().starts_with(';'))
    },
    read,
    write: Some(|replay| Ok(sgf_tree::write(&study_of(&final_state(replay))).into())),
};

/// Shows `visit` each value with its property's name. The main line ends at the first `)`.
fn main_line(
    text: &str,
    mut visit: impl FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), Malformed> {
    let inside = tokens(text).skip_while(|(_, token)| !matches!(token, Token::Open));
    inside.take_while(|(_, token)| !matches!(token, Token::Close)).try_for_each(|(at, token)| {
        match token {
            Token::Value(name, value) => visit(&name, value.trim())
                .map_err(|cause| Malformed::Line(line_at(text, at), cause)),
            _ => Ok(()),
        }
    })
}

/// In some encodings a character ends in the byte of a backslash or a bracket, so it comes first.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_label =
        |at: &usize| bytes[*at..].starts_with(b"CA[") && !bytes[at - 1].is_ascii_uppercase();
    let label = bytes[(1..bytes.len()).find(is_label)? + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// `CA` holds for its own game, and people join files into collections. A game that names none
/// is in the first one's encoding, unless it is valid UTF-8.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let Some(first) = declared_encoding(bytes).filter(|&it| it != UTF_8) else {
        return decode_as(bytes, declared_encoding(bytes));
    };
    let begins_game = |&at: &usize| {
        let root = bytes[at..]
            .strip_prefix(b"(")
            .and_then(|rest| rest.trim_ascii_start().strip_prefix(b";"));
        root.is_some_and(|root| {
            [b"GM[", b"FF[", b"CA[", b"SZ[", b"AP["]
                .iter()
                .any(|it| root.trim_ascii_start().starts_with(*it))
        })
    };
    let ends = (0..bytes.len()).filter(begins_game).skip(1).chain([bytes.len()]);
    let games = ends.scan(0, |start, end| Some(&bytes[std::mem::replace(start, end)..end]));
    let unnamed = |game| if str::from_utf8(game).is_ok() { UTF_8 } else { first };
    String::from_iter(
        games.map(|game| decode_as(game, declared_encoding(game).or(Some(unnamed(game))))),
    )
    .into()
}

#[derive(Default)]
struct Reader {
    record: Record,
    /// By colour, from the last stones that were set up on. Those count as their colours' first moves.
    set_up: Option<[Vec<Cell>; 2]>,
    /// Go's number, 1, is the default, and is left in many records of Gomoku.
    may_be_go: bool,
    /// As `PL` has named it since the last move.
    to_move: Option<Stone>,
    has_komi: bool,
    has_set_up: bool,
}

impl Reader {
    fn take(&mut self, name: &str, value: &str) -> Result<(), String> {
        let played =
            self.record.turns.len() + self.set_up.iter().flatten().map(Vec::len).sum::<usize>();
        let colour = |text: &str| {
            if text.to_uppercase().starts_with('W') { Stone::White } else { Stone::Black }
        };
        let bad_point =
            || format!("move {}: expected two letters, and room on the board", played + 1);
        let points = || points(value).filter(|_| played <= 2 * MOST_MOVES).ok_or_else(bad_point);
        match (name, value) {
            ("GM", "1" | "") => {}
            // One editor of renju writes 5.
            ("GM", "4" | "5") => self.may_be_go = false,
            ("GM", _) => return Err(format!("GM[{value}] is another game than Gomoku")),
            ("SZ", _) => {
                let (width, height) = value.split_once(':').unwrap_or((value, value));
                let side = width.parse().ok().filter(|_| width == height);
                self.record.size = side.ok_or("SZ is not the side of a square")?;
            }
            ("RU", _) => self.record.rule = Some(value.into()),
            ("RE", "0" | "Draw") => self.record.result = Some(StatedResult::Draw),
            ("RE", _) if value.get(1..2) == Some("+") => {
                self.record.result = Some(StatedResult::Won(colour(value)))
            }
            ("PL", _) => {
                self.to_move = Some(if value == "2" { Stone::White } else { colour(value) })
            }
            ("KM", _) => self.has_komi = value.parse().is_ok_and(|komi: f32| komi != 0.0),
            ("B" | "W", _) if value.len() > 2 => return Err(bad_point()),
            ("B" | "W", _) => {
                self.to_move = self
                    .to_move
                    .or(Some(colour(name)))
                    .filter(|_| self.set_up.is_some() || self.to_move.is_some());
                self.end_set_up();
                if colour(name) != Stone::after(self.record.turns.len()) {
                    return Err(format!("move {}: the colours do not alternate", played + 1));
                }
                let is_pass = value.is_empty() || value == "tt" && self.record.size <= 19;
                self.record.turns.push(if is_pass { None } else { Some(points()?[0]) });
            }
            ("AB" | "AW" | "AE", _) => {
                let (points, stones) = (points()?, self.stones());
                stones.iter_mut().for_each(|stones| stones.retain(|cell| !points.contains(cell)));
                if name != "AE" {
                    stones[colour(&name[1..]) as usize].extend(points);
                }
                self.has_set_up = true;
            }
            _ => {}
        }
        Ok(())
    }

    /// All so far, as if they had been set up.
    fn stones(&mut self) -> &mut [Vec<Cell>; 2] {
        let turns = std::mem::take(&mut self.record.turns);
        self.set_up.get_or_insert_with(|| {
            [0, 1].map(|first| turns.iter().skip(first).step_by(2).flatten().copied().collect())
        })
    }

    fn end_set_up(&mut self) {
        match (self.set_up.take(), self.to_move.take()) {
            (Some(stones), to_move) => self.record.turns = in_turn(stones, to_move),
            (None, Some(stone)) if stone != Stone::after(self.record.turns.len()) => {
                self.record.turns.push(None)
            }
            _ => {}
        }
    }
}

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    let text = text_of(bytes);
    let whole = sgf_tree::read(&text)?;
    let import = match first_game(&text, &whole.study) {
        // The others may be sound.
        Err(cause) if !whole.entries.is_empty() => Import::Unplayable(cause),
        import => import?,
    };
    Ok(Import::Whole(import.into(), whole.into()))
}

/// For a file of another format, which opens whatever its main line is like.
pub fn with_main_line(whole: Whole) -> Import<Gomoku> {
    let main =
        std::iter::successors(Some(Study::ROOT), |&id| whole.study[id].children.first().copied());
    let study = Study::of_line(
        sgf_tree::GAME,
        whole.study[Study::ROOT].step.clone(),
        main.skip(1).map(|id| whole.study[id].step.clone()),
    );
    let import = first_game(&sgf_tree::write(&study), &study).unwrap_or_else(Import::Unplayable);
    Import::Whole(import.into(), whole.into())
}

fn first_game(text: &str, study: &Study) -> Result<Import<Gomoku>, Malformed> {
    let record = Record { size: 15, ..Record::default() };
    let mut reader = Reader { record, may_be_go: true, ..Reader::default() };
    let read = main_line(text, |name, value| reader.take(name, value));
    reader.end_set_up();
    let Reader { mut record, may_be_go, has_komi, has_set_up, .. } = reader;
    if let Some(rule) =
        record.rule.as_ref().filter(|rule| may_be_go && GO_RULES.contains(&&*rule.to_lowercase()))
    {
        return Err(Malformed::Whole(format!("it is a game of Go, under the {rule} rules")));
    } else if may_be_go && has_komi && record.rule.is_none() && record.size != 15 {
        return Err(Malformed::Whole("it is a game of Go, with a komi".into()));
    }
    read?;
    // Editors for Go end a record with passes.
    while !has_set_up && record.turns.pop_if(|turn| turn.is_none()).is_some() {}
    let mut end = study.clone();
    end.at = Study::ROOT;
    end.at = end.ahead().last().unwrap_or(Study::ROOT);
    let diagram = Diagram::of(&end);
    let fits = u32::from(diagram.stones.extent().width) == record.size
        && record.turns.iter().flatten().all(|&cell| diagram.stones.extent().contains(cell));
    match record.import() {
        // No order of play need lead to stones that are set up.
        Err(cause) if has_set_up && fits && diagram.winner().is_some() => {
            Ok(Import::Unplayable(cause))
        }
        Err(_) if has_set_up && fits => Ok(Import::Position(
            diagram.position(),
            Facts::from_iter([("size".into(), diagram.stones.extent().width.into())]),
        )),
        import => import,
    }
}

pub fn study_of(game: &Gomoku) -> Study {
    let winner = |stone: Stone| {
        format!(
            "RE[{}+{}]",
            MOVES[stone as usize],
            match game.cause {
                Some(Cause::Time) => "T",
                Some(Cause::Resignation) => "R",
                _ => "",
            }
        )
    };
    let result = game.ending().map(|_| game.winner().map_or("RE[0]".into(), winner));
    sgf_tree::of_turns(
        format!(
            "SZ[{}]RU[{}]{}",
            game.setup.size,
            game.setup.rule.name(),
            result.unwrap_or_default()
        ),
        game.turns(),
    )
}

#[test]
fn each_game_of_a_collection_has_its_own_encoding() {
    let games = [
        "(;GM[4]CA[gb2312]PB[黑])",
        "(;\nGM[4]DT[25日];B[hh])",
        "(;GM[4]PB[白棋])",
        "(;CA[latin1]PB[Jõe])",
    ];
    let encodings = [encoding_rs::GBK, UTF_8, encoding_rs::GBK, encoding_rs::WINDOWS_1252];
    let file: Vec<_> =
        games.into_iter().zip(encodings).map(|(game, it)| it.encode(game).0).collect();
    assert_eq!(text_of(&file.concat()), games.concat());
}
