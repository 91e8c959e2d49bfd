//! SGF. Only the main line of the first game is read, so no depth of variations costs anything.

use encoding_rs::Encoding;

use super::record::{MOST_MOVES, Record, StatedResult, coordinate, final_state};
use crate::games::gomoku::rules::{Gomoku, Stone};
use crate::model::{Cell, Choice, ExportError, Format, Import, Malformed, Replay, Rules};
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
    write: Some(write),
};

/// Shows `visit` each value with its property's name. The main line ends at the first `)`.
fn main_line(
    text: &str,
    mut visit: impl FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), Malformed> {
    let fault =
        |at: usize, cause: String| Malformed::Line(1 + text[..at].matches('\n').count(), cause);
    let start = text.find('(').ok_or_else(|| fault(0, "there is no game tree".into()))?;
    let (mut signs, mut name, mut is_named) =
        (text.char_indices().skip_while(|&(at, _)| at < start), String::new(), false);
    while let Some((at, sign)) = signs.next() {
        match sign {
            ')' => return Ok(()),
            '[' => {
                let mut escaped = false;
                let end = signs.find(|&(_, sign)| {
                    let closes = sign == ']' && !escaped;
                    escaped = sign == '\\' && !escaped;
                    closes
                });
                let Some((end, _)) = end else { break };
                visit(&name, text[at + 1..end].trim()).map_err(|cause| fault(at, cause))?;
                is_named = true;
            }
            'A'..='Z' => {
                if std::mem::take(&mut is_named) {
                    name.clear();
                }
                name.push(sign);
            }
            _ => {}
        }
    }
    Err(fault(text.trim_end().len(), "the file ends inside the game".into()))
}

/// In some encodings a character ends in the byte of a backslash or a bracket, so it comes first.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_label =
        |at: &usize| bytes[*at..].starts_with(b"CA[") && !bytes[at - 1].is_ascii_uppercase();
    let label = bytes[(1..bytes.len()).find(is_label)? + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// One point, or a rectangle of them by two corners.
fn points(value: &str) -> Option<Vec<Cell>> {
    let number = |letter: u8| coordinate(i64::from(letter) - i64::from(b'a')).min(26);
    let ([left, top], [right, bottom]) = match *value.as_bytes() {
        [x, y] => ([x, y].map(number), [x, y].map(number)),
        [x, y, b':', x2, y2] => {
            ([x.min(x2), y.min(y2)].map(number), [x.max(x2), y.max(y2)].map(number))
        }
        _ => return None,
    };
    Some((top..=bottom).flat_map(|y| (left..=right).map(move |x| Cell::new(x, y))).collect())
}

#[derive(Default)]
struct Reader {
    record: Record,
    /// By colour. Stones that are set up count as that colour's first moves.
    stones: [Vec<Cell>; 2],
    /// Go's number, 1, is the default, and is left in many records of Gomoku.
    may_be_go: bool,
    /// As `PL` has named it since the last move.
    to_move: Option<Stone>,
    has_komi: bool,

    has_passed: bool,
}

impl Reader {
    fn take(&mut self, name: &str, value: &str) -> Result<(), String> {
        let played = self.stones[0].len() + self.stones[1].len();
        let colour = |text: &str| {
            if text.to_uppercase().starts_with('W') { Stone::White } else { Stone::Black }
        };
        let bad_point =
            || format!("move {}: expected two letters, and room on the board", played + 1);
        let points = || points(value).filter(|_| played <= MOST_MOVES).ok_or_else(bad_point);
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
            ("B" | "W", _) if value.is_empty() || value == "tt" && self.record.size <= 19 => {
                self.has_passed = true
            }
            ("B" | "W", _) if colour(name) != Stone::after(played) && self.has_passed => {
                return Err(format!("move {} is a pass, which is not played here", played + 1));
            }
            ("B" | "W", _) if colour(name) != Stone::after(played) => {
                return Err(format!("move {}: the colours do not alternate", played + 1));
            }
            ("B" | "W", _) if value.len() > 2 => return Err(bad_point()),
            ("B" | "W", _) => {
                self.stones[colour(name) as usize].extend(points()?);
                self.to_move = None;
            }
            ("AB" | "AW" | "AE", _) => {
                let points = points()?;
                self.stones
                    .iter_mut()
                    .for_each(|stones| stones.retain(|cell| !points.contains(cell)));
                if name != "AE" {
                    self.stones[colour(&name[1..]) as usize].extend(points);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    let record = Record { size: 15, ..Record::default() };
    let mut reader = Reader { record, may_be_go: true, ..Reader::default() };
    let read = main_line(&decode_as(bytes, declared_encoding(bytes)), |name, value| {
        reader.take(name, value)
    });
    let Reader { record, stones, may_be_go, to_move, has_komi, .. } = reader;
    if let Some(rule) =
        record.rule.as_ref().filter(|rule| may_be_go && GO_RULES.contains(&&*rule.to_lowercase()))
    {
        return Err(Malformed::Whole(format!("it is a game of Go, under the {rule} rules")));
    } else if may_be_go && has_komi && record.rule.is_none() && record.size != 15 {
        return Err(Malformed::Whole("it is a game of Go, with a komi".into()));
    }
    read?;
    let count = stones[0].len() + stones[1].len();
    let moves: Option<Vec<_>> =
        (0..count).map(|index| stones[index % 2].get(index / 2).copied()).collect();
    let moves = moves.filter(|_| to_move.is_none_or(|stone| stone == Stone::after(count)));
    let out_of_turn = "the stones that are set up could not have been played in turn";
    Record { moves: moves.ok_or(Malformed::Whole(out_of_turn.into()))?, ..record }.import()
}

fn write(replay: &Replay<Gomoku>) -> Result<Vec<u8>, ExportError> {
    let (game, letter) =
        (final_state(replay), |stone| if stone == Stone::Black { 'B' } else { 'W' });
    let result = game
        .ending()
        .map(|_| game.winner().map_or("RE[0]".into(), |winner| format!("RE[{}+]", letter(winner))));
    let moves = game.moves.iter().enumerate().map(|(index, cell)| {
        format!(
            ";{}[{}{}]",
            letter(Stone::after(index)),
            char::from(b'a' + cell.x),
            char::from(b'a' + cell.y)
        )
    });
    let (size, rule, result) =
        (game.setup.size, game.setup.rule.name(), result.unwrap_or_default());
    Ok(format!("(;FF[4]GM[4]SZ[{size}]RU[{rule}]{result}{})\n", moves.collect::<String>()).into())
}
