//! Cells and boards of cells.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::ParseError;

/// Counted from 0 at the top left. Written `x,y`, and `[x, y]` in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Serialize, Deserialize)]
#[serde(into = "[u8; 2]", from = "[u8; 2]")]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Along rows and columns.
    pub fn steps_to(self, other: Self) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }

    /// With diagonal steps too.
    pub fn reach_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl From<[u8; 2]> for Cell {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (x, y) = text.split_once(',').ok_or(ParseError)?;
        Ok(Self::new(x.parse()?, y.parse()?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Right,
    Up,
    Left,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];

    pub fn dx(self) -> i32 {
        [1, 0, -1, 0][self as usize]
    }

    pub fn dy(self) -> i32 {
        [0, -1, 0, 1][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A board's width and height, written `30x16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    pub width: u8,
    pub height: u8,
}

impl Extent {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// The cell at these coordinates, if it is on the board.
    pub fn cell(self, x: i32, y: i32) -> Option<Cell> {
        Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&cell| self.contains(cell))
    }

    pub fn offset(self, cell: Cell, dx: i32, dy: i32) -> Option<Cell> {
        self.cell(i32::from(cell.x) + dx, i32::from(cell.y) + dy)
    }

    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.offset(cell, direction.dx(), direction.dy())
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        assert_in_tests!(self.contains(cell));
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn cell_at(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The up to eight cells that touch `cell`.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [[i32; 2]; 8] =
            [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];
        STEPS.into_iter().filter_map(move |[dx, dy]| self.offset(cell, dx, dy))
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Extent {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = text.split_once(['x', '×']).ok_or(ParseError)?;
        Ok(Self::new(width.parse()?, height.parse()?))
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    extent: Extent,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(extent: Extent, value: T) -> Self
    where
        T: Clone,
    {
        Self { extent, values: vec![value; extent.area()] }
    }

    pub fn from_fn(extent: Extent, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(extent.area());
        values.extend(extent.cells().map(value));
        Self { extent, values }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        let found = self.values.iter().enumerate().filter(move |(_, value)| test(value));
        found.map(|(index, _)| self.extent.cell_at(index))
    }
}

/// As its rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.values.chunks(self.extent.width.into()))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<T>>::deserialize(deserializer)?;
        let extent = Extent::new(rows.first().map_or(0, Vec::len) as u8, rows.len() as u8);
        Ok(Self { extent, values: rows.into_iter().flatten().collect() })
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.extent.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.extent.index(cell)]
    }
}
