//! Piskvork's records, which Gomocup publishes.

use super::{MOST_MOVES, coordinate, final_state, import};
use crate::games::gomoku::Gomoku;
use crate::model::{Cell, Format, Import, Malformed, filled_lines};
use crate::text::decode;

pub const FORMAT: Format<Gomoku> = Format {
    name: "psq record",
    extensions: &["psq"],
    recognises: |bytes| {
        decode(bytes)
            .trim_start()
            .get(..9)
            .is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
    },
    read,
    write: Some(|replay| {
        let (size, moves) = (replay.setup.size, final_state(replay).moves);
        let lines: String =
            moves.iter().map(|cell| format!("{},{},0\r\n", cell.x + 1, cell.y + 1)).collect();
        Ok(format!("Piskvorky {size}x{size}, 0:0, 0\r\n{lines}-1\r\n").into())
    }),
};

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    let text = decode(bytes);
    let mut lines = filled_lines(&text);
    let (number, header) = lines.next().unwrap_or((1, ""));
    let header = header.to_lowercase();
    let sides = header
        .strip_prefix("piskvorky")
        .and_then(|rest| rest.split(',').next()?.trim().split_once('x'));
    let size =
        sides.filter(|(width, height)| width == height).and_then(|(width, _)| width.parse().ok());
    let size = size.ok_or_else(|| {
        Malformed::Line(number, "expected Piskvorky and a square size, such as 15x15".into())
    })?;
    let numbers = |line: &str| -> Vec<u8> {
        let numbers = line.split(',').take(3).map_while(|number| number.trim().parse::<i64>().ok());
        numbers.map(|number| coordinate(number.saturating_sub(1))).collect()
    };
    let mut moves = Vec::new();
    // The moves end at the first line that does not begin with two numbers.
    while let Some((number, line)) = lines.next().filter(|_| moves.len() <= MOST_MOVES) {
        if let [x, y, ..] = numbers(line)[..] {
            moves.push(Cell::new(x, y));
        } else if lines.any(|(_, later)| numbers(later).len() == 3) {
            return Err(Malformed::Line(number, "expected a move, such as 8,8,0".into()));
        }
    }
    import(size, None, &moves)
}
