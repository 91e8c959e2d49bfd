//! The seven pieces and the Super Rotation System. Here y grows upwards from the floor.

use serde::{Deserialize, Serialize};

/// In the order of `assets/blocks.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Shape {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

/// Counted in quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Counter = 3,
}

/// A cell of the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "[i8; 2]", from = "[i8; 2]")]
pub struct Block {
    pub x: i8,
    pub y: i8,
}

impl From<[i8; 2]> for Block {
    fn from([x, y]: [i8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Block> for [i8; 2] {
    fn from(block: Block) -> Self {
        [block.x, block.y]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    pub facing: Facing,
    pub centre: Block,
}

type Offsets = [[[i8; 2]; 5]; 4];

// A turn's five tests are the offsets of the facing that it leaves less those of the one it enters.
const COMMON_OFFSETS: Offsets = [
    [[0, 0]; 5],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0]; 5],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const I_OFFSETS: Offsets = [
    [[0, 0], [-1, 0], [2, 0], [-1, 0], [2, 0]],
    [[-1, 0], [0, 0], [0, 0], [0, 1], [0, -2]],
    [[-1, 1], [1, 1], [-2, 1], [1, 0], [-2, 0]],
    [[0, 1], [0, 1], [0, 1], [0, -1], [0, 2]],
];
const O_OFFSETS: Offsets = [[[0, 0]; 5], [[0, -1]; 5], [[-1, -1]; 5], [[-1, 0]; 5]];

const NORTH_CELLS: [[[i8; 2]; 4]; 7] = [
    [[-1, 0], [0, 0], [1, 0], [2, 0]],
    [[0, 0], [1, 0], [0, 1], [1, 1]],
    [[-1, 0], [0, 0], [1, 0], [0, 1]],
    [[-1, 0], [0, 0], [1, 0], [1, 1]],
    [[-1, 0], [0, 0], [1, 0], [-1, 1]],
    [[-1, 0], [0, 0], [0, 1], [1, 1]],
    [[-1, 1], [0, 1], [0, 0], [1, 0]],
];

const CELLS: [[[[i8; 2]; 4]; 4]; 7] = {
    let (mut cells, mut at) = ([[[[0; 2]; 4]; 4]; 7], 0);
    while at < 7 * 16 {
        cells[at / 16][at / 4 % 4][at % 4] =
            Facing::ALL[at / 4 % 4].orient(NORTH_CELLS[at / 16][at % 4]);
        at += 1;
    }
    cells
};

/// The facings here are numbers, so that the move generator can ask for constants.
impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    #[inline(always)]
    pub const fn cells(self, facing: usize) -> [[i8; 2]; 4] {
        CELLS[self as usize][facing]
    }

    /// The five moves of the centre to try, in order.
    pub const fn kicks(self, from: usize, to: usize) -> [[i8; 2]; 5] {
        let offsets = match self {
            Self::I => &I_OFFSETS,
            Self::O => &O_OFFSETS,
            _ => &COMMON_OFFSETS,
        };
        let (mut kicks, mut test) = ([[0; 2]; 5], 0);
        while test < 5 {
            let (from, to) = (offsets[from][test], offsets[to][test]);
            kicks[test] = [from[0] - to[0], from[1] - to[1]];
            test += 1;
        }
        kicks
    }

    /// If the opposite facing has the same outline: from its centre to this facing's.
    pub const fn twin(self, facing: usize) -> Option<[i8; 2]> {
        match self {
            Self::I => Some(Facing::ALL[facing].orient([-1, 0])),
            Self::S | Self::Z => Some(Facing::ALL[facing].orient([0, -1])),
            _ => None,
        }
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        letter.encode_utf8(&mut [0; 4]).parse().ok()
    }
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Turns an offset that is given for north.
    #[inline(always)]
    pub const fn orient(self, [x, y]: [i8; 2]) -> [i8; 2] {
        [[x, y], [y, -x], [-x, -y], [-y, x]][self as usize]
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

impl Piece {
    pub fn spawned(shape: Shape) -> Self {
        Self { shape, facing: Facing::North, centre: Block { x: 4, y: 20 } }
    }

    /// The piece that covers just these cells.
    pub fn on(cells: &[crate::model::Cell]) -> Option<Self> {
        let mut blocks: Vec<Block> =
            cells.iter().map(|cell| [cell.x as i8, cell.y as i8].into()).collect();
        blocks.sort();
        let poses =
            Shape::ALL.into_iter().flat_map(|shape| Facing::ALL.map(|facing| (shape, facing)));
        poses
            .flat_map(|(shape, facing)| {
                blocks.iter().map(move |&centre| Self { shape, facing, centre })
            })
            .find(|piece| piece.sorted_blocks()[..] == blocks)
    }

    /// The cell at an offset that turns with the piece.
    pub fn relative(self, offset: [i8; 2]) -> Block {
        let [dx, dy] = self.facing.orient(offset);
        self.moved(dx, dy).centre
    }

    #[inline(always)]
    pub fn blocks(self) -> [Block; 4] {
        let (block, [a, b, c, d]) =
            (|[dx, dy]: [i8; 2]| self.moved(dx, dy).centre, self.shape.cells(self.facing as usize));
        [block(a), block(b), block(c), block(d)]
    }

    pub fn sorted_blocks(self) -> [Block; 4] {
        let mut blocks = self.blocks();
        blocks.sort();
        blocks
    }

    pub fn lowest_row(self) -> i8 {
        self.blocks().iter().fold(i8::MAX, |lowest, block| lowest.min(block.y))
    }

    #[inline(always)]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { centre: Block { x: self.centre.x + dx, y: self.centre.y + dy }, ..self }
    }

    /// The places to try for a turn, in order. A half turn has Jstris's two: in place, and one
    /// step the way that the piece pointed.
    pub fn kicks(self, turn: Turn) -> impl Iterator<Item = Self> {
        let facing = self.facing.turned(turn);
        let mut kicks = self.shape.kicks(self.facing as usize, facing as usize);
        if turn == Turn::Half {
            let [dx, dy] = self.facing.orient([0, 1]);
            kicks[1] = [kicks[0][0] + dx, kicks[0][1] + dy];
        }
        let tests = if turn == Turn::Half { 2 } else { 5 };
        kicks.into_iter().take(tests).map(move |[dx, dy]| Self { facing, ..self }.moved(dx, dy))
    }
}

/// The pieces that a 7-bag has left. It is never empty: the next bag follows at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag {
    taken: u8,
}

impl Bag {
    const ALL: u8 = 0x7f;

    /// None of them stands for a fresh bag.
    pub fn of(shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self {
            taken: (shapes.into_iter().fold(Self::ALL, |taken, shape| taken & !(1 << shape as u8)))
                % Self::ALL,
        }
    }

    #[inline(always)]
    pub fn without(self, shape: Shape) -> Self {
        let taken = self.taken | 1 << shape as u8;
        Self { taken: if taken == Self::ALL { 0 } else { taken } }
    }

    pub fn draw(&mut self, random: &mut crate::model::Random) -> Shape {
        let shape = random.pick(&Vec::from_iter(self.shapes()));
        *self = self.without(shape);
        shape
    }

    /// The bag before `shape` was drawn.
    pub fn before(self, shape: Shape) -> Self {
        Self { taken: if self.taken == 0 { Self::ALL } else { self.taken } & !(1 << shape as u8) }
    }

    pub fn bits(self) -> u8 {
        self.taken
    }

    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        Shape::ALL.into_iter().filter(move |&shape| self.taken & 1 << shape as u8 == 0)
    }
}
