//! The seven pieces and the Super Rotation System. Here y grows upwards from the floor.

use serde::Serialize;

/// In the order of `assets/blocks.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumString)]
pub enum Shape {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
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
    Counter = 3,
}

/// A cell of the matrix, or a step between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "[i8; 2]")]
pub struct Block {
    pub x: i8,
    pub y: i8,
}

impl From<Block> for [i8; 2] {
    fn from(block: Block) -> Self {
        [block.x, block.y]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Facing {
    /// Turns an offset that is given for north.
    pub fn orient(self, [x, y]: [i8; 2]) -> [i8; 2] {
        [[x, y], [y, -x], [-x, -y], [-y, x]][self as usize]
    }
}

impl Piece {
    pub fn spawned(shape: Shape) -> Self {
        Self { shape, facing: Facing::North, centre: Block { x: 4, y: 20 } }
    }

    /// The cell at an offset that turns with the piece.
    pub fn relative(self, offset: [i8; 2]) -> Block {
        let [dx, dy] = self.facing.orient(offset);
        self.moved(dx, dy).centre
    }

    pub fn blocks(self) -> [Block; 4] {
        let north = match self.shape {
            Shape::I => [[-1, 0], [0, 0], [1, 0], [2, 0]],
            Shape::O => [[0, 0], [1, 0], [0, 1], [1, 1]],
            Shape::T => [[-1, 0], [0, 0], [1, 0], [0, 1]],
            Shape::L => [[-1, 0], [0, 0], [1, 0], [1, 1]],
            Shape::J => [[-1, 0], [0, 0], [1, 0], [-1, 1]],
            Shape::S => [[-1, 0], [0, 0], [0, 1], [1, 1]],
            Shape::Z => [[-1, 1], [0, 1], [0, 0], [1, 0]],
        };
        north.map(|offset| self.relative(offset))
    }

    pub fn sorted_blocks(self) -> [Block; 4] {
        let mut blocks = self.blocks();
        blocks.sort();
        blocks
    }

    pub fn lowest_row(self) -> i8 {
        self.blocks().iter().fold(i8::MAX, |lowest, block| lowest.min(block.y))
    }

    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { centre: Block { x: self.centre.x + dx, y: self.centre.y + dy }, ..self }
    }

    /// The five places to try for a turn, in order.
    pub fn kicks(self, turn: Turn) -> [Self; 5] {
        let facing =
            <Facing as strum::VariantArray>::VARIANTS[(self.facing as usize + turn as usize) % 4];
        let offsets = match self.shape {
            Shape::I => &I_OFFSETS,
            Shape::O => &O_OFFSETS,
            _ => &COMMON_OFFSETS,
        };
        let (from, to) = (offsets[self.facing as usize], offsets[facing as usize]);
        std::array::from_fn(|test| {
            Self { facing, ..self }.moved(from[test][0] - to[test][0], from[test][1] - to[test][1])
        })
    }
}
