//! Where the mines are.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Extent, Grid, ParseError, Random};

/// Written as its size, then one hex digit for every four cells in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// `None` for a mine, else the number of mines around the cell.
    numbers: Arc<Grid<Option<u8>>>,
}

impl Layout {
    pub fn new(extent: Extent, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut numbers = Grid::filled(extent, Some(0));
        for mine in mines {
            if numbers[mine].take().is_some() {
                extent
                    .around(mine)
                    .for_each(|cell| numbers[cell] = numbers[cell].map(|number| number + 1));
            }
        }
        Self { numbers: Arc::new(numbers) }
    }

    /// Mines spread evenly over all cells but `first` and, if `opening` and there is room, its neighbours.
    pub fn random(
        extent: Extent,
        mines: usize,
        first: Cell,
        opening: bool,
        random: &mut Random,
    ) -> Self {
        let roomy = opening && mines + extent.around(first).count() < extent.area();
        let reach = u8::from(roomy);
        let far =
            |cell: &Cell| cell.x.abs_diff(first.x) > reach || cell.y.abs_diff(first.y) > reach;
        let mut cells: Vec<Cell> = extent.cells().filter(far).collect();
        random.shuffle(&mut cells);
        Self::new(extent, cells.into_iter().take(mines))
    }

    pub fn extent(&self) -> Extent {
        self.numbers.extent()
    }

    /// The number that a cell shows, or `None` for a mine.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[cell]
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell].is_none()
    }

    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.numbers.cells_where(Option::is_none)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ", self.extent())?;
        self.numbers.values().chunks(4).try_for_each(|four| {
            let bits = four.iter().zip([8, 4, 2, 1]).filter(|(number, _)| number.is_none());
            write!(f, "{:x}", bits.map(|(_, bit)| bit).sum::<u8>())
        })
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (extent, hex) = text.split_once(' ').ok_or(ParseError)?;
        let extent: Extent = extent.parse()?;
        let digits = hex.chars().map(|digit| digit.to_digit(16)).collect::<Option<Vec<_>>>();
        let digits =
            digits.filter(|digits| digits.len() == extent.area().div_ceil(4)).ok_or(ParseError)?;
        let mined = (0..extent.area()).filter(|index| digits[index / 4] & (8 >> (index % 4)) != 0);
        Ok(Self::new(extent, mined.map(|index| extent.cell_at(index))))
    }
}
