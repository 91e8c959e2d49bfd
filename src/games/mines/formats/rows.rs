//! Grids as rows of signs.

use super::bytes::Read;
use crate::games::mines::rules::{Position, Tile};
use crate::model::{Cell, Extent, Grid, Malformed, filled_lines};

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
    Ok(Position { tiles, mines, promise: None, is_hunt: false })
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

pub fn rows(extent: Extent, between: &str, sign: impl Fn(Cell) -> char) -> String {
    let row = |y| (0..extent.width).map(|x| sign(Cell::new(x, y))).collect::<String>();
    (0..extent.height).map(row).collect::<Vec<_>>().join(between)
}
