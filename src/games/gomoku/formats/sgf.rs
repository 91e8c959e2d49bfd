//! SGF. Only the main line of the first game is read, so no depth of variations costs anything.

use super::{MOST_MOVES, coordinate, final_state, import};
use crate::games::gomoku::rules::{Gomoku, Rule, Stone};
use crate::model::{Cell, Choice, ExportError, Format, Import, Malformed, Replay, Rules};
use crate::text::decode;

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

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    // By colour. Stones that are set up count as that colour's first moves.
    let (mut size, mut rule, mut stones) = (15, None, [Vec::new(), Vec::new()]);
    main_line(&decode(bytes), |name, value| {
        let (stone, played) = (usize::from(name.ends_with('W')), stones[0].len() + stones[1].len());
        match (name, value.as_bytes()) {
            ("SZ", _) => {
                let (width, height) = value.split_once(':').unwrap_or((value, value));
                let side = width.parse().ok().filter(|_| width == height);
                size = side.ok_or("SZ is not the side of a square")?;
            }
            ("RU", _) => rule = Rule::named(value).ok(),
            ("B" | "W", []) => {}
            ("B" | "W", b"tt") if size <= 19 => {}
            ("B" | "W", _) if stone != played % 2 => {
                return Err(format!("move {}: the colours do not alternate", played + 1));
            }
            ("B" | "W" | "AB" | "AW", &[x, y]) if played <= MOST_MOVES => {
                let [x, y] = [x, y].map(|letter| coordinate(i64::from(letter) - i64::from(b'a')));
                stones[stone].push(Cell::new(x, y));
            }
            ("B" | "W" | "AB" | "AW", _) => {
                return Err(format!(
                    "move {}: expected two letters, and room on the board",
                    played + 1
                ));
            }
            _ => {}
        }
        Ok(())
    })?;
    let count = stones[0].len() + stones[1].len();
    let moves: Option<Vec<_>> =
        (0..count).map(|index| stones[index % 2].get(index / 2).copied()).collect();
    import(
        size,
        rule,
        &moves.ok_or(Malformed::Whole(
            "the stones that are set up could not have been played in turn".into(),
        ))?,
    )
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
