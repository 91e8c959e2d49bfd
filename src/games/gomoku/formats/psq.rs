//! Piskvork's records, which Gomocup publishes, and the older `.rec`.

use super::record::{MOST_MOVES, NO_PASS, Record, coordinate, final_state};
use crate::games::gomoku::rules::Gomoku;
use crate::model::{Cell, Choice, Format, Import, Malformed, filled_lines};
use crate::text::decode;

pub const PSQ: Format<Gomoku> = Format {
    name: "psq record",
    extensions: &["psq"],
    recognises: |bytes| {
        decode(bytes)
            .trim_start()
            .get(..9)
            .is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
    },
    read: read_psq,
    write: Some(|replay| {
        let game = Some(final_state(replay)).filter(|game| !game.has_passes()).ok_or(NO_PASS)?;
        let lines: String =
            game.moves.iter().map(|cell| format!("{},{},0\r\n", cell.x + 1, cell.y + 1)).collect();
        let (size, rule) = (game.setup.size, game.setup.rule.name());
        let (winner, initial) =
            (game.winner().map_or(0, |stone| stone as u8 + 1), rule[..1].to_uppercase());
        let footer = format!("{winner},{initial}{}", &rule[1..]);
        Ok(format!("Piskvorky {size}x{size}, 0:0, 0\r\n{lines}-1\r\n{footer}\r\n").into())
    }),
};

/// Two names in place of the header, and always 20x20.
pub const REC: Format<Gomoku> = Format {
    name: "rec record",
    extensions: &["rec"],
    recognises: |bytes| {
        let text = decode(bytes);
        filled_lines(&text)
            .take(3)
            .map(|(_, line)| numbers(line).len() == 3)
            .eq([false, false, true])
    },
    read: |bytes| {
        let text = decode(bytes);
        let mut lines = filled_lines(&text).peekable();
        let (first, names) = (
            lines.peek().copied(),
            [(); 2].map(|()| lines.next_if(|(_, line)| numbers(line).len() < 3)),
        );
        match first {
            Some((number, _)) if (PSQ.recognises)(bytes) => {
                Err(Malformed::Line(number, "expected a name".into()))
            }
            _ if lines.peek().is_some_and(|(_, line)| numbers(line).len() > 1) => {
                read_moves(20, lines, names.into_iter().flatten().map(|name| name.1).collect())
            }
            _ => Err(Malformed::Line(1 + names[1].map_or(0, |name| name.0), NO_MOVE.into())),
        }
    },
    write: None,
};

const NO_MOVE: &str = "expected a move, such as 8,8,0";

/// Those that begin the line, less one.
fn numbers(line: &str) -> Vec<u8> {
    let numbers = line.split(',').take(3).map_while(|number| number.trim().parse::<i64>().ok());
    numbers.map(|number| coordinate(number.saturating_sub(1))).collect()
}

fn read_psq(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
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
    read_moves(size, lines, Vec::new())
}

/// The moves end at the first line that does not begin with two numbers. Gomocup's last line, such
/// as `1,Renju`, names the tournament, and so the rule.
fn read_moves<'a>(
    size: u32,
    lines: impl Iterator<Item = (usize, &'a str)>,
    mut names: Vec<&'a str>,
) -> Result<Import<Gomoku>, Malformed> {
    let (mut record, mut end) = (Record { size, ..Record::default() }, None);
    for (number, line) in lines {
        match (&numbers(line)[..], end) {
            _ if record.turns.len() > MOST_MOVES => break,
            (&[x, y, ..], None) => record.turns.push(Some(Cell::new(x, y))),
            (&[_, _, _], Some(end)) => return Err(Malformed::Line(end, NO_MOVE.into())),
            (numbers, _) => {
                let footer = line.split_once(',').filter(|_| numbers.len() == 1);
                record.rule = footer.map(|(_, name)| name.trim().into()).or(record.rule);
                end = end.or(Some(number));
                names.extend((numbers.is_empty() && names.len() < 2).then_some(line));
            }
        }
    }
    // The files do not say reliably who had Black.
    record.import_whole((!names.is_empty()).then(|| names.join(" - ")), false)
}
