//! What is known of a board, kept up to date by the one-number rules.

use crate::games::mines::rules::{Position, Tile};
use crate::model::{Cell, Extent};

/// A place on a board with a border of one square, so that neighbours need no bounds check.
pub type Place = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Unknown,
    Mine,
    /// Proved safe, and still covered.
    Safe,
    /// Open, and its number counts.
    Clue,
    /// The border, or an open cell whose number is ignored.
    Blank,
}

#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub known: Known,
    /// Its number, if it is a clue, less the known mines around it.
    pub need: i8,
    /// Unknown squares around it.
    pub unknown: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the position is impossible: the number at {0} cannot be met")]
    Number(Cell),
    #[error("the position is impossible: the numbers do not agree with the count of mines")]
    Count,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub extent: Extent,
    stride: usize,
    pub squares: Vec<Square>,
    /// Clues that may still have unknown neighbours.
    pub clues: Vec<Place>,
    /// Mines among the unknown squares.
    pub mines: i32,
    pub unknown: usize,
    /// The squares that are [`Known::Safe`], in the order of their proofs.
    pub safe: Vec<Place>,
    /// Clues to look at again.
    stirred: Vec<Place>,
}

impl Board {
    /// Takes the numbers of `position`, and no flag.
    pub fn new(position: &Position) -> Self {
        let extent = position.tiles.extent();
        let (width, stride) = (usize::from(extent.width), usize::from(extent.width) + 2);
        let length = stride * (usize::from(extent.height) + 2);
        let mut squares = vec![Square { known: Known::Blank, need: 0, unknown: 0 }; length];
        let mut covered = vec![0_u8; length];
        let rows = position.tiles.values().chunks(width).zip((stride + 1..).step_by(stride));
        for (tiles, start) in rows {
            for ((tile, square), covered) in
                tiles.iter().zip(&mut squares[start..]).zip(&mut covered[start..])
            {
                let number = Tile::number(*tile);
                *covered = u8::from(number.is_none());
                square.known = if number.is_none() { Known::Unknown } else { Known::Clue };
                square.need = number.unwrap_or(0) as i8;
            }
        }
        let threes: Vec<u8> =
            covered.windows(3).map(|three| three[0] + three[1] + three[2]).collect();
        let mut clues = Vec::with_capacity(length / 2);
        for place in stride + 1..length - stride - 1 {
            let square = &mut squares[place];
            square.unknown =
                threes[place - stride - 1] + threes[place - 1] + threes[place + stride - 1]
                    - covered[place];
            if (square.known == Known::Clue) & ((square.unknown != 0) | (square.need != 0)) {
                clues.push(place);
            }
        }
        let unknown = covered.iter().map(|&covered| usize::from(covered)).sum();
        let (mines, stirred) = (position.mines.into(), clues.clone());
        let mut board =
            Self { extent, stride, squares, clues, mines, unknown, safe: Vec::new(), stirred };
        if position.is_hunt {
            position
                .tiles
                .cells_where(|&tile| tile == Tile::Hit)
                .for_each(|cell| board.settle(board.place(cell), true));
        }
        board
    }

    pub fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    pub fn cell(&self, place: Place) -> Cell {
        Cell::new((place % self.stride - 1) as u8, (place / self.stride - 1) as u8)
    }

    #[inline]
    pub fn around(&self, place: Place) -> [Place; 8] {
        let (up, down) = (place - self.stride, place + self.stride);
        [up - 1, up, up + 1, place - 1, place + 1, down - 1, down, down + 1]
    }

    #[inline]
    pub fn is_unknown(&self, place: Place) -> bool {
        self.squares[place].known == Known::Unknown
    }

    pub fn unknown_places(&self) -> impl Iterator<Item = Place> {
        (0..self.squares.len()).filter(|&place| self.is_unknown(place))
    }

    /// The neighbours of `place` that are known to be `known`.
    #[inline]
    pub fn neighbours(&self, place: Place, known: Known) -> impl Iterator<Item = Place> + use<> {
        // A bit set, so that the test of each neighbour is not a branch.
        let around = self.around(place);
        let mut bits = (0..8)
            .fold(0_u32, |bits, n| bits | u32::from(self.squares[around[n]].known == known) << n);
        std::iter::from_fn(move || {
            let next = around.get(bits.trailing_zeros() as usize).copied();
            bits &= bits.wrapping_sub(1);
            next
        })
    }

    /// Records that an unknown square is, or is not, a mine.
    #[inline]
    pub fn settle(&mut self, place: Place, mine: bool) {
        self.squares[place].known = if mine { Known::Mine } else { Known::Safe };
        self.mines -= i32::from(mine);
        self.unknown -= 1;
        if !mine {
            self.safe.push(place);
        }
        let (mut stirred, mut count) = ([0; 9], 0);
        for near in self.around(place) {
            let square = &mut self.squares[near];
            // The border's counts mean nothing, and may wrap.
            square.unknown = square.unknown.wrapping_sub(1);
            square.need -= i8::from(mine);
            let decided = (square.need <= 0) | (square.need >= square.unknown as i8);
            stirred[count] = near;
            count += usize::from(
                (square.known == Known::Clue)
                    & decided
                    & ((square.unknown != 0) | (square.need != 0)),
            );
        }
        self.stirred.extend_from_slice(&stirred[..count]);
    }

    /// Opens a covered square that shows `number`.
    pub fn reveal(&mut self, place: Place, number: u8) {
        if self.is_unknown(place) {
            self.settle(place, false);
        }
        if let Some(index) = self.safe.iter().rposition(|&safe| safe == place) {
            self.safe.remove(index);
        }
        self.squares[place].known = Known::Clue;
        self.squares[place].need += number as i8;
        self.clues.push(place);
        self.stirred.push(place);
    }

    /// Follows a change to the hidden board itself: `place` has gained or lost a mine. The numbers
    /// around it change to match, and the square is as well known as it was.
    pub fn rewrite(&mut self, place: Place, mine: bool) {
        let (change, was_unknown) = (if mine { 1 } else { -1 }, self.is_unknown(place));
        for near in self.around(place) {
            let square = &mut self.squares[near];
            if square.known == Known::Clue && was_unknown {
                square.need += change;
                self.stirred.push(near);
            } else if square.known != Known::Clue && !was_unknown {
                square.need -= change;
            }
        }
        if was_unknown {
            self.mines += i32::from(change);
        } else if mine {
            let known_mines = self.neighbours(place, Known::Mine).count();
            self.squares[place] =
                Square { known: Known::Mine, need: -(known_mines as i8), ..self.squares[place] };
        } else {
            self.squares[place].known = Known::Safe;
            self.safe.push(place);
        }
    }

    /// Applies the rules that need one number each, until none applies.
    pub fn propagate(&mut self) -> Result<(), Impossible> {
        self.propagate_quickly()?;
        let squares = &self.squares;
        self.clues.retain(|&clue| squares[clue].unknown != 0 && squares[clue].known == Known::Clue);
        Ok(())
    }

    /// The same, but leaves spent clues in the list.
    pub fn propagate_quickly(&mut self) -> Result<(), Impossible> {
        while let Some(clue) = self.stirred.pop() {
            let Square { known, need, unknown } = self.squares[clue];
            if known != Known::Clue {
                continue;
            }
            if need < 0 || need > unknown as i8 {
                return Err(Impossible::Number(self.cell(clue)));
            }
            if unknown != 0 && (need == 0 || need == unknown as i8) {
                self.neighbours(clue, Known::Unknown).for_each(|near| self.settle(near, need != 0));
            }
        }
        Ok(())
    }
}
