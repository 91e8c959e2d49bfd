//! Positions, which hold neither size nor rule. In a string each move is a column's letter and a
//! row's number, with row 1 at the bottom.

use super::record::{MOST_MOVES, NO_PASS, Record, StatedResult, coordinate, final_state};
use crate::games::gomoku::rules::{Gomoku, Position, Stone};
use crate::model::{Cell, ExportError, Format, Malformed, Rules, Side};
use crate::text::decode;

/// Yixin's: a count, then 15 x column + row for each move. Too much else looks like that.
pub const BINARY: Format<Gomoku> = Format {
    name: "binary position",
    extensions: &["pos"],
    recognises: |_| false,
    read: |bytes| match bytes {
        [count, moves @ ..] if usize::from(*count) == moves.len() => {
            let turns = moves.iter().map(|point| Some(Cell::new(point / 15, point % 15))).collect();
            Record { size: 15, turns, ..Record::default() }.import_whole(None, true)
        }
        _ => Err(Malformed::Offset(0, "the count is not that of the moves".into())),
    },
    write: None,
};

pub const TEXT: Format<Gomoku> = Format {
    name: "position string",
    extensions: &["pos"],
    recognises: |bytes| record(&decode(bytes)).is_ok_and(|record| !record.turns.is_empty()),
    read: |bytes| record(&decode(bytes))?.import_whole(None, true),
    write: Some(|replay| Ok((string_of(&final_state(replay).observe(Side::First))? + "\n").into())),
};

pub fn string_of(position: &Position) -> Result<String, ExportError> {
    let size = position.extent.height;
    let points: Vec<_> = position
        .turns
        .iter()
        .map(|turn| turn.map(|cell| [cell.x, size - cell.y]))
        .collect::<Option<_>>()
        .ok_or(NO_PASS)?;
    if size_of(&points) != size {
        return Err(ExportError(
            "a position string holds no size, and this one would be read as another board",
        ));
    }
    Ok(points.iter().map(|[x, row]| format!("{}{row}", char::from(b'a' + x))).collect())
}

pub fn record(text: &str) -> Result<Record, Malformed> {
    let results = [
        ("1-0", StatedResult::Won(Stone::Black)),
        ("0-1", StatedResult::Won(Stone::White)),
        ("1/2-1/2", StatedResult::Draw),
    ];
    let ended = results
        .into_iter()
        .find_map(|(sign, result)| Some((text.trim_end().strip_suffix(sign)?, result)))
        .filter(|(moves, _)| moves.ends_with(char::is_whitespace));
    let (points, result) = (points(ended.map_or(text, |it| it.0))?, ended.map(|it| it.1));
    let size = size_of(&points);
    let cell = |&[x, row]: &[u8; 2]| Cell::new(x, coordinate(i64::from(size) - i64::from(row)));
    Ok(Record {
        size: size.into(),
        turns: points.iter().map(cell).map(Some).collect(),
        result,
        ..Record::default()
    })
}

/// 15, unless a move needs the 20 that is the other usual size.
fn size_of(points: &[[u8; 2]]) -> u8 {
    if points.iter().all(|&[x, row]| x < 15 && row <= 15) { 15 } else { 20 }
}

/// Each move's column from 0 and row from 1. Spaces, commas, semicolons, dashes and move numbers such
/// as `1.` are passed over.
pub fn points(text: &str) -> Result<Vec<[u8; 2]>, Malformed> {
    let (mut rest, mut points) = (text, Vec::new());
    while points.len() <= MOST_MOVES {
        rest = rest.trim_start_matches(|sign: char| sign.is_whitespace() || ",;-".contains(sign));
        let unnumbered = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        if unnumbered.len() < rest.len() && unnumbered.starts_with(['.', ')', ':']) {
            rest = unnumbered.trim_start_matches(['.', ')', ':']);
            continue;
        }
        let Some(letter) = rest.bytes().next() else { break };
        let digits = rest.bytes().skip(1).take(2).take_while(u8::is_ascii_digit).count();
        let row = rest
            .get(1..=digits)
            .and_then(|row| row.parse().ok())
            .filter(|_| letter.is_ascii_alphabetic());
        let row = row.ok_or_else(|| {
            Malformed::Whole(format!("move {}: expected a letter and a number", points.len() + 1))
        })?;
        points.push([letter.to_ascii_lowercase() - b'a', row]);
        rest = &rest[1 + digits..];
    }
    Ok(points)
}
