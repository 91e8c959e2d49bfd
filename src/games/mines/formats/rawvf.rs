//! RAWVF, the community's replay as text: `Name: value` lines, a board, and one event a line.

use super::bytes::Read;
use super::rows::grid;
use super::transcript::{MODE_CHEAT, MODE_KNOWN_LAYOUT, Transcript};
use crate::games::mines::rules::{Layout, Minesweeper};
use crate::model::MouseButton::{Left, Middle, Right};
use crate::model::MouseChange::{Down, Move, Up};
use crate::model::{Format, Import, Malformed, filled_lines};
use crate::text::{decode, decode_as};

pub const FORMAT: Format<Minesweeper> = Format {
    name: "RAWVF replay",
    extensions: &["rawvf"],
    recognises: |bytes| {
        decode(bytes).trim_start().get(..5).is_some_and(|word| word.eq_ignore_ascii_case("rawvf"))
    },
    read,
    write: None,
};

fn read(bytes: &[u8]) -> Read<Import<Minesweeper>> {
    let text = decode_as(bytes, None);
    let mut lines = filled_lines(&text);
    let mut section = |end: &str| {
        let mut found = Vec::new();
        let end_line = lines.find(|&line| {
            line.1.eq_ignore_ascii_case(end) || {
                found.push(line);
                false
            }
        });
        end_line.map(|_| found).ok_or_else(|| Malformed::Whole(format!("there is no line {end:?}")))
    };
    let (header, board) = (section("Board:")?, section("Events:")?);
    let value = |name: &str| {
        let mut pairs = header.iter().filter_map(|(_, line)| line.split_once(':'));
        pairs.find(|pair| pair.0.trim().eq_ignore_ascii_case(name)).map(|pair| pair.1.trim())
    };
    let is =
        |name: &str, word: &str| value(name).is_some_and(|value| value.eq_ignore_ascii_case(word));
    let mined = grid(board.into_iter(), "* or a digit", |sign| {
        (sign == '*' || sign.is_ascii_digit()).then_some(sign == '*')
    })?;
    let layout = Layout::new(mined.extent(), mined.cells_where(|&mine| mine));
    let counts =
        [layout.extent().width.into(), layout.extent().height.into(), layout.mines().count()];
    for (name, count) in ["Width", "Height", "Mines"].into_iter().zip(counts) {
        if value(name).is_some_and(|stated| stated.parse() != Ok(count)) {
            return Err(Malformed::Whole(format!("{name} is not the board's, which is {count}")));
        }
    }
    let mode = if is("Mode", "upk") {
        MODE_KNOWN_LAYOUT
    } else {
        MODE_CHEAT * u16::from(is("Mode", "cheat"))
    };
    let side = value("SquareSize").map_or(Ok(16), str::parse::<u8>);
    let side = side.map_err(|_| Malformed::Whole("SquareSize is not a number up to 255".into()))?;
    let mut game =
        Transcript::new(layout, mode, is("Marks", "on") || is("QuestionMarks", "on"), side);
    if is("SuperClick", "on") {
        game.chord_by_left_click();
    }
    read_events(lines, side.into(), &mut game)?;
    Ok(game.finish(value("Player").unwrap_or_default().as_bytes(), true))
}

/// Such as `1.25 lc 3 2 (40 24)`. The other lines tell what the clicks did, which the rules know.
fn read_events<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    side: i32,
    game: &mut Transcript,
) -> Read<()> {
    let (mut start, mut is_shifted) = (None, false);
    for (number, line) in lines {
        let mut words = line.split([' ', '\t', '(', ')']).filter(|word| !word.is_empty());
        let (time, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let change = match &*name.to_lowercase() {
            "mv" => Move,
            "lc" => Down(Left),
            // A left click with Shift chords, as the middle button does.
            "sc" => {
                is_shifted = true;
                Down(Middle)
            }
            "lr" => Up(if std::mem::take(&mut is_shifted) { Middle } else { Left }),
            "rc" => Down(Right),
            "rr" => Up(Right),
            "mc" => Down(Middle),
            "mr" => Up(Middle),
            _ => continue,
        };
        let fault =
            || Malformed::Line(number, "expected an event, such as 1.25 lc 3 2 (40 24)".into());
        let seconds = time.parse::<f64>().ok().filter(|time| time.abs() < 1e9).ok_or_else(fault)?;
        let numbers: Vec<_> =
            words.map_while(|word| word.parse::<i16>().ok()).map(i32::from).collect();
        let (x, y) = match numbers[..] {
            [_, _, x, y] => (x, y),
            [x, y] if line.contains('(') => (x, y),
            [column, row] => (column * side - side / 2, row * side - side / 2),
            _ => return Err(fault()),
        };
        // What comes before the first opening may have a negative time.
        let millis = ((seconds - *start.get_or_insert(seconds)) * 1000.0).round();
        game.mouse(millis as u64, change, x, y);
    }
    Ok(())
}
