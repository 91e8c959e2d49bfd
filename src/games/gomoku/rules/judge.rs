//! What a stone makes under each rule: a five, an overline, or a foul.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Grid};

/// One step along each of the four lines through a point.
const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];
/// A five through a point reaches four points from it, and one more decides whether it counts.
pub const REACH: usize = 5;

pub type Stones = Grid<Option<Stone>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    /// Who plays after `moves` moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::IntoStaticStr, strum::EnumCount, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
    /// As Gomocup plays it: exactly five, and not shut in at both ends.
    Caro,
    /// Caro in which six or more win. Only an engine's manager can ask for it.
    LongCaro,
}

impl Rule {
    /// In Gomocup's protocol: the sum of 1 for exactly five, 4 for renju and 8 for caro.
    pub fn code(self) -> i64 {
        [0, 1, 4, 9, 8][self as usize]
    }

    /// The 2 of a continuous game is not played. Yixin-Board sends it alone, for renju.
    pub fn of_code(code: i64) -> Option<Self> {
        Some(match code {
            0 => Self::Freestyle,
            1 => Self::Standard,
            2 | 4..=7 => Self::Renju,
            8 => Self::LongCaro,
            9 => Self::Caro,
            _ => return None,
        })
    }
}

/// Those that a player can choose.
impl strum::VariantArray for Rule {
    const VARIANTS: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("an overline")]
    Overline,
    #[error("a double four")]
    DoubleFour,
    #[error("a double three")]
    DoubleThree,
}

/// The stones on both sides of a stone, as bits, with that stone in the middle.
#[derive(Clone, Copy)]
pub struct Run {
    pub own: u32,
    pub enemy: u32,
}

impl Run {
    /// The unbroken stretch through the middle.
    pub fn span(self) -> Range<usize> {
        let before = (self.own << (u32::BITS as usize - REACH)).leading_ones() as usize;
        REACH - before..REACH + (self.own >> REACH).trailing_ones() as usize
    }
}

/// One of the four lines through a stone.
#[derive(Clone, Copy)]
pub struct Line {
    rule: Rule,
    stone: Stone,
    run: Run,
    empty: u32,
    points: [Option<Cell>; 2 * REACH + 1],
}

impl Line {
    /// With `stone` taken to be on `cell`.
    pub fn all(rule: Rule, stones: &Stones, cell: Cell, stone: Stone) -> [Self; 4] {
        DIRECTIONS.map(|[dx, dy]| {
            let points = std::array::from_fn(|n| {
                let steps = n as i32 - REACH as i32;
                stones.extent().offset(cell, dx * steps, dy * steps)
            });
            let mut line =
                Self { rule, stone, run: Run { own: 1 << REACH, enemy: 0 }, empty: 0, points };
            for (n, point) in points.into_iter().enumerate().filter(|&(n, _)| n != REACH) {
                match point.map(|point| stones[point]) {
                    Some(None) => line.empty |= 1 << n,
                    Some(Some(other)) if other == stone => line.run.own |= 1 << n,
                    Some(Some(_)) => line.run.enemy |= 1 << n,
                    None => {}
                }
            }
            line
        })
    }

    /// The unbroken run through the middle.
    pub fn run(&self) -> Range<usize> {
        self.run.span()
    }

    pub fn cells(&self, range: Range<usize>) -> impl Iterator<Item = Cell> {
        self.points[range].iter().flatten().copied()
    }

    pub fn wins(&self) -> bool {
        self.rule.is_five(self.stone, self.run)
    }

    /// Each empty point that could join the middle's run, and the line with a stone there.
    pub fn extensions(&self) -> impl Iterator<Item = (Cell, Self)> {
        let empty = (1..2 * REACH).filter(|n| self.empty >> n & 1 == 1);
        empty.filter_map(|n| {
            let run = Run { own: self.run.own | 1 << n, ..self.run };
            Some((self.points[n]?, Self { run, empty: self.empty & !(1 << n), ..*self }))
        })
    }

    /// The points that would make a five through the middle.
    pub fn completions(&self) -> impl Iterator<Item = Cell> {
        let has_enough = self.run.own.count_ones() >= 4;
        self.extensions()
            .take_while(move |_| has_enough)
            .filter(|(_, line)| line.wins())
            .map(|(point, _)| point)
    }

    /// The side's stones that could be in a five with the middle one.
    pub fn allies(&self) -> impl Iterator<Item = Cell> {
        let is_open = |n: &usize| (self.run.own | self.empty) >> n & 1 == 1;
        let near =
            (1..REACH).rev().take_while(is_open).chain((REACH + 1..2 * REACH).take_while(is_open));
        near.filter(|n| self.run.own >> n & 1 == 1)
            .filter_map(|n| self.points[n])
            .collect::<Vec<_>>()
            .into_iter()
    }

    fn is_straight_four(&self) -> bool {
        self.run().len() == 4 && self.completions().count() == 2
    }
}

impl Rule {
    pub fn has_fouls(self, stone: Stone) -> bool {
        (self, stone) == (Self::Renju, Stone::Black)
    }

    pub fn needs_an_open_end(self) -> bool {
        matches!(self, Self::Caro | Self::LongCaro)
    }

    /// Whether the stones through the middle of `run` win.
    pub fn is_five(self, stone: Stone, run: Run) -> bool {
        let span = run.span();
        let is_shut_in = || run.enemy >> (span.start - 1) & run.enemy >> span.end & 1 == 1;
        match span.len() {
            ..5 => false,
            5 => !(self.needs_an_open_end() && is_shut_in()),
            _ => !matches!(self, Self::Standard | Self::Caro) && !self.has_fouls(stone),
        }
    }

    /// Why `stone` may not be played on the empty point `cell`, if it may not.
    pub fn foul(self, stones: &Stones, cell: Cell, stone: Stone) -> Option<Foul> {
        if !self.has_fouls(stone) {
            return None;
        }
        let lines = Line::all(self, stones, cell, stone);
        let fours =
            |line: &Line| if line.is_straight_four() { 1 } else { line.completions().count() };
        if lines.iter().any(Line::wins) {
            None
        } else if lines.iter().any(|line| line.run().len() > 5) {
            Some(Foul::Overline)
        } else if lines.iter().map(fours).sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else {
            has_two_real_threes(stones, cell, &lines).then_some(Foul::DoubleThree)
        }
    }
}

/// A three is real if Black could legally make it a straight four, without making a five.
fn has_two_real_threes(stones: &Stones, cell: Cell, lines: &[Line; 4]) -> bool {
    let straighteners = |line: &Line| -> Vec<Cell> {
        let is_three = line.run.own.count_ones() >= 3 && line.completions().next().is_none();
        line.extensions()
            .filter(|(_, line)| is_three && line.is_straight_four())
            .map(|(point, _)| point)
            .collect()
    };
    let threes: Vec<_> =
        lines.iter().map(straighteners).filter(|points| !points.is_empty()).collect();
    if threes.len() < 2 {
        return false;
    }
    let mut stones = stones.clone();
    stones[cell] = Some(Stone::Black);
    let is_playable = |&point: &Cell| {
        !Line::all(Rule::Renju, &stones, point, Stone::Black).iter().any(Line::wins)
            && Rule::Renju.foul(&stones, point, Stone::Black).is_none()
    };
    threes.iter().filter(|points| points.iter().any(is_playable)).count() > 1
}
