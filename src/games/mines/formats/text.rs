//! Boards and positions as rows of text.

use super::bytes::Read;
use super::transcript::Transcript;
use crate::games::mines::rules::{Layout, Minesweeper, Position, Tile};
use crate::model::{Extent, Facts, Format, Grid, Import, Malformed, filled_lines};
use crate::text::decode;

pub const BOARD: Format<Minesweeper> = Format {
    name: "Minesweeper board",
    extensions: &[],
    // One `*` alone is more likely what is left of an RMV file, and walls and arrows are a maze's.
    recognises: |bytes| {
        let text = decode(bytes);
        let is_maze = !text.contains('*') && text.contains(['#', '<', '>', '^', 'v']);
        bytes != b"*" && text.trim_start().starts_with(['.', '*']) && !is_maze
    },
    read: |bytes| {
        let mined =
            grid(filled_lines(&decode(bytes)), ". or *", |sign| ".*".find(sign).map(|at| at == 1))?;
        Ok(Transcript::board(Layout::new(mined.extent(), mined.cells_where(|&mine| mine))))
    },
    write: None,
};

pub const POSITION: Format<Minesweeper> = Format {
    name: "Minesweeper position",
    extensions: &[],
    recognises: |bytes| {
        decode(bytes).trim_start().get(..5).is_some_and(|word| word.eq_ignore_ascii_case("mines"))
    },
    read: |bytes| {
        let position = position(&decode(bytes))?;
        let Extent { width, height } = position.tiles.extent();
        let figures =
            [("width", width.into()), ("height", height.into()), ("mines", position.mines)];
        Ok(Import::Position(
            position,
            Facts::from_iter(figures.map(|(name, n)| (name.into(), n.into()))),
        ))
    },
    write: None,
};

pub fn position(text: &str) -> Read<Position> {
    let mut lines = filled_lines(text);
    let (number, first) = lines.next().unwrap_or((1, ""));
    let mines =
        first.to_lowercase().strip_prefix("mines").and_then(|count| count.trim().parse().ok());
    let mines = mines
        .ok_or_else(|| Malformed::Line(number, "expected \"mines\" and their number".into()))?;
    let tiles = grid(lines, "0 to 8, ? or F", |sign| match sign {
        '0'..='8' => Some(Tile::Open(sign as u8 - b'0')),
        '?' => Some(Tile::Covered),
        'F' | 'f' => Some(Tile::Flag),
        _ => None,
    })?;
    Ok(Position { tiles, mines, promise: None })
}

pub fn grid<'a, T: Copy>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    signs: &str,
    read: impl Fn(char) -> Option<T>,
) -> Read<Grid<T>> {
    let mut rows: Vec<Vec<T>> = Vec::new();
    for (number, line) in lines {
        let fault = |cause: String| Malformed::Line(number, cause);
        let cells = line.chars().take(256).map(|sign| read(sign).ok_or(sign));
        let row: Vec<T> = cells
            .collect::<Result<_, _>>()
            .map_err(|sign| fault(format!("expected {signs}, not {sign:?}")))?;
        match rows.first().map(Vec::len) {
            _ if row.len() > 255 || rows.len() == 255 => {
                return Err(fault("the limit is 255x255 cells".into()));
            }
            Some(width) if width != row.len() => {
                return Err(fault(format!("{} cells, where the first row has {width}", row.len())));
            }
            _ => rows.push(row),
        }
    }
    let width = rows.first().ok_or(Malformed::Whole("there are no rows".into()))?.len();
    Ok(Grid::from_fn(Extent::new(width as u8, rows.len() as u8), |cell| {
        rows[usize::from(cell.y)][usize::from(cell.x)]
    }))
}
