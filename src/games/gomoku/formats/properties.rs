//! A step of a study, which is an SGF node without its comment.

use std::fmt;

use super::sgf_tokens::{Token, tokens, unescape};
use crate::games::gomoku::rules::Stone;
use crate::model::Cell;

pub const MOVES: [&str; 2] = ["B", "W"];
/// Black, white and empty.
pub const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
pub const MARKS: [&str; 5] = ["TR", "SQ", "CR", "MA", "LB"];
/// The others whose values are points.
const LISTS: [&str; 5] = ["SL", "DD", "TB", "TW", "VW"];
const PAIRS: [&str; 2] = ["AR", "LN"];

pub fn letters(cell: Cell) -> String {
    [cell.x, cell.y].map(|at| char::from(b'a' + at)).iter().collect()
}

/// `None` is a pass.
pub fn move_step(stone: Stone, cell: Option<Cell>) -> String {
    format!("{}[{}]", MOVES[stone as usize], cell.map(letters).unwrap_or_default())
}

/// One point, or a rectangle of them by two corners.
pub fn points(value: &str) -> Option<Vec<Cell>> {
    let number = |letter: u8| letter.wrapping_sub(b'a').min(26);
    let ([left, top], [right, bottom]) = match *value.as_bytes() {
        [x, y] => ([x, y].map(number), [x, y].map(number)),
        [x, y, b':', x2, y2] => {
            ([x.min(x2), y.min(y2)].map(number), [x.max(x2), y.max(y2)].map(number))
        }
        _ => return None,
    };
    Some((top..=bottom).flat_map(|y| (left..=right).map(move |x| Cell::new(x, y))).collect())
}

#[derive(Clone, PartialEq)]
pub struct Property {
    pub name: String,
    /// Still escaped.
    pub value: String,
}

impl Property {
    /// None, unless its values are points. A label's is the part before its text.
    pub fn cells(&self) -> Vec<Cell> {
        let is_place =
            [&MOVES[..], &SET_UP, &MARKS, &LISTS].iter().any(|names| names.contains(&&*self.name));
        let place = if self.name == "LB" { self.value.get(..2) } else { Some(self.value.trim()) };
        place.filter(|_| is_place).and_then(points).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        unescape(&self.value)
    }

    fn at(&self, cell: Cell) -> Self {
        let text = self.value.get(2..).filter(|_| self.name == "LB").unwrap_or_default();
        Self { name: self.name.clone(), value: letters(cell) + text }
    }
}

/// One for each value, in order.
#[derive(Clone, Default)]
pub struct Properties(pub Vec<Property>);

impl Properties {
    pub fn of(step: &str) -> Self {
        let property = |(_, token): (usize, Token)| match token {
            Token::Value(name, value) if !name.is_empty() => {
                Some(Property { name: name.into(), value: value.into() })
            }
            _ => None,
        };
        Self(tokens(step).filter_map(property).collect())
    }

    pub fn is_step(text: &str) -> bool {
        Self::of(text).to_string() == text
    }

    pub fn find(&self, names: &[&str]) -> Option<&Property> {
        self.0.iter().find(|it| names.contains(&&*it.name))
    }

    /// Beside the others of its name, since SGF allows each name once.
    pub fn add(&mut self, name: &str, value: String) {
        let place =
            self.0.iter().rposition(|it| it.name == name).map_or(self.0.len(), |last| last + 1);
        self.0.insert(place, Property { name: name.into(), value });
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.0.retain(|it| it.name != name);
        self.add(name, value);
    }

    fn map_cells(&self, map: impl Fn(&Property, Cell) -> Option<Cell>) -> Self {
        let each = |it: &Property| match it.cells() {
            cells if cells.is_empty() => vec![it.clone()],
            cells => cells.into_iter().filter_map(|cell| Some(it.at(map(it, cell)?))).collect(),
        };
        Self(self.0.iter().flat_map(each).collect())
    }

    pub fn without(&self, names: &[&str], cell: Cell) -> Self {
        self.map_cells(|it, other| {
            Some(other).filter(|_| other != cell || !names.contains(&&*it.name))
        })
    }

    pub fn moved(&self, map: impl Fn(Cell) -> Cell) -> Self {
        let mut moved = self.map_cells(|_, cell| Some(map(cell)));
        for pair in moved.0.iter_mut().filter(|it| PAIRS.contains(&&*it.name)) {
            pair.value = pair
                .value
                .split(':')
                .filter_map(points)
                .flatten()
                .map(|cell| letters(map(cell)))
                .collect::<Vec<_>>()
                .join(":");
        }
        moved
    }
}

impl fmt::Display for Properties {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chunk_by(|a, b| a.name == b.name).try_for_each(|run| {
            f.write_str(&run[0].name)?;
            run.iter().try_for_each(|it| write!(f, "[{}]", it.value))
        })
    }
}
