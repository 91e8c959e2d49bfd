//! Positions that are alike but for a turn or a mirror, and the names of renju's openings.

use super::Stone;
use crate::model::{Cell, Extent, Order};

/// The eight ways to turn and mirror an offset.
fn images([x, y]: [i32; 2]) -> [[i32; 2]; 8] {
    [[x, y], [-y, x], [-x, -y], [y, -x], [-x, y], [y, x], [x, -y], [-y, -x]]
}

/// The same for all positions that are alike, wherever they lie.
fn shape(moves: impl Iterator<Item = Cell> + Clone) -> Option<Vec<[i32; 3]>> {
    let image = |way: usize| {
        let stone = |(index, cell): (usize, Cell)| {
            let [x, y] = images([cell.x.into(), cell.y.into()])[way];
            [x, y, Stone::after(index) as i32]
        };
        let mut stones: Vec<_> = moves.clone().enumerate().map(stone).collect();
        stones.order();
        let [left, top, _] = stones[0];
        stones.into_iter().map(|[x, y, colour]| [x - left, y - top, colour]).collect()
    };
    (0..8).map(image).min()
}

/// Whether playing `cell` after `moves` gives a position like that of one of `others`.
pub fn is_alike(moves: &[Cell], cell: Cell, others: &[Cell]) -> bool {
    let after = |last: Cell| shape(moves.iter().copied().chain([last]));
    others.iter().any(|&other| after(other) == after(cell))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName {
    pub latin: &'static str,
    pub han: &'static str,
}

/// With White above the centre, and then above and to its right. Each word is the third stone's
/// column and row, from 0 at the lower left of the central 5x5.
const NAMES: [&str; 2] = [
    "24 Kansei 寒星,34 Keigetsu 溪月,44 Sosei 疏星,33 Kagetsu 花月,43 Zangetsu 残月,32 Ugetsu 雨月,42 Kinsei 金星,\
     21 Shogetsu 松月,31 Kyugetsu 丘月,41 Shingetsu 新月,20 Zuisei 瑞星,30 Sangetsu 山月,40 Yusei 游星",
    "44 Chosei 长星,43 Kyogetsu 峡月,42 Kosei 恒星,41 Suigetsu 水月,40 Ryusei 流星,32 Ungetsu 云月,31 Hogetsu 浦月,\
     30 Rangetsu 岚月,21 Gingetsu 银月,20 Myojo 明星,11 Shagetsu 斜月,10 Meigetsu 名月,00 Suisei 彗星",
];

impl OpeningName {
    /// Of a game whose first three stones alternate.
    pub fn of(extent: Extent, moves: &[Cell]) -> Option<Self> {
        let &[first, second, third] = moves.first_chunk().filter(|it| it[0] == extent.centre())?;
        let upwards = |cell: Cell| {
            images([i32::from(cell.x) - i32::from(first.x), i32::from(first.y) - i32::from(cell.y)])
        };
        upwards(second).into_iter().zip(upwards(third)).find_map(|(white, black)| {
            let names = NAMES[[[0, 1], [1, 1]].iter().position(|&it| it == white)?];
            let is_there = |name: &&str| {
                name.bytes().zip(black).all(|(digit, at)| i32::from(digit - b'0') - 2 == at)
            };
            let (latin, han) = names.split(',').find(is_there)?[3..].split_once(' ')?;
            Some(Self { latin, han })
        })
    }
}
