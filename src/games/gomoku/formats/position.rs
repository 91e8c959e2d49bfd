//! Position strings: a column's letter and a row's number for each move, with row 1 at the bottom.

use super::{MOST_MOVES, coordinate, final_state, import};
use crate::games::gomoku::Gomoku;
use crate::model::{Cell, ExportError, Format, Malformed};
use crate::text::decode;

pub const FORMAT: Format<Gomoku> = Format {
    name: "position string",
    extensions: &["pos"],
    recognises: |bytes| points(&decode(bytes)).is_ok_and(|points| !points.is_empty()),
    read: |bytes| {
        let points = points(&decode(bytes))?;
        let size = size_of(&points);
        let moves: Vec<_> = points
            .iter()
            .map(|&[x, row]| Cell::new(x, coordinate(i64::from(size) - i64::from(row))))
            .collect();
        import(size.into(), None, &moves)
    },
    write: Some(|replay| {
        let points: Vec<_> = final_state(replay)
            .moves
            .iter()
            .map(|cell| [cell.x, replay.setup.size - cell.y])
            .collect();
        if size_of(&points) != replay.setup.size {
            return Err(ExportError(
                "a position string holds no size, and this one would be read as another board",
            ));
        }
        Ok((points
            .iter()
            .map(|[x, row]| format!("{}{row}", char::from(b'a' + x)))
            .collect::<String>()
            + "\n")
            .into())
    }),
};

/// 15, unless a move needs the 20 that is the other usual size.
fn size_of(points: &[[u8; 2]]) -> u8 {
    if points.iter().all(|&[x, row]| x < 15 && row <= 15) { 15 } else { 20 }
}

/// Each move's column from 0 and row from 1. Spaces and commas between them are passed over.
pub fn points(text: &str) -> Result<Vec<[u8; 2]>, Malformed> {
    let (mut rest, mut points) = (text, Vec::new());
    while points.len() <= MOST_MOVES {
        rest = rest.trim_start_matches(|sign: char| sign.is_whitespace() || sign == ',');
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
