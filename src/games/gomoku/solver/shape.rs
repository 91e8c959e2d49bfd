//! What a stone would make in one line, as a table generated from the rules.

use std::sync::OnceLock;

use strum::{EnumCount, VariantArray};

use crate::games::gomoku::rules::{REACH, Rule, Run, Stone};

/// Each is defined by what one more stone can make of it. A wide one has more ways to do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Shape {
    Dead,
    ClosedOne,
    OpenOne,
    /// An overline, or two fours in one line, for Black in renju.
    Foul,
    ClosedTwo,
    WideClosedTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    ClosedThree,
    WideClosedThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// A four that no stone can stop.
    OpenFour,
    Five,
}

impl Shape {
    #[inline(always)]
    pub fn of_nibble(bits: u32) -> Self {
        Self::VARIANTS[bits as usize % 16]
    }
}

/// A line holds two bits for each point: 0 if it is empty, 3 if it is off the board, or these.
#[inline(always)]
pub fn mark(stone: Stone) -> u64 {
    stone as u64 + 1
}

/// The shapes of both colours, for every filling of the points within reach on both sides.
#[derive(Clone, Copy)]
pub struct Shapes<Table = &'static [u8]> {
    pub reach: u32,
    /// Black's is in the low half of each byte.
    table: Table,
}

impl Shapes {
    pub fn of(rule: Rule) -> Self {
        static TABLES: [OnceLock<Shapes<Vec<u8>>>; Rule::COUNT] = [const { OnceLock::new() }; _];
        let Shapes { reach, table } = TABLES[rule as usize].get_or_init(|| Shapes::generate(rule));
        Self { reach: *reach, table }
    }

    /// `line` has been shifted so that it starts `reach` points before the point in question.
    #[inline(always)]
    pub fn both(&self, line: u64) -> u32 {
        let half = (1 << (2 * self.reach)) - 1;
        self.table[(line & half | line >> 2 & half << (2 * self.reach)) as usize].into()
    }

    #[inline(always)]
    pub fn one(&self, line: u64, stone: Stone) -> Shape {
        Shape::of_nibble(self.both(line) >> (4 * stone as u32))
    }

    /// The low bit of each empty point within reach, for a `line` as in `both`.
    #[inline(always)]
    pub fn empty_slots(&self, line: u64) -> u32 {
        let slots = 0x5555_5555 & ((1 << (4 * self.reach + 1)) - 1) & !(1 << (2 * self.reach));
        !(line | line >> 1) as u32 & slots
    }
}

impl Shapes<Vec<u8>> {
    fn generate(rule: Rule) -> Self {
        // Only freestyle need not see what lies past the end of a five.
        let reach = REACH as u32 - u32::from(rule == Rule::Freestyle);
        let mut shapes = Self { reach, table: vec![0; 1 << (4 * reach)] };
        // Another stone makes a larger key, whose entry is then ready.
        for key in (0..shapes.table.len()).rev() {
            let [black, white] =
                [Stone::Black, Stone::White].map(|stone| shapes.derive(rule, key, stone) as u8);
            shapes.table[key] = black | white << 4;
        }
        shapes
    }

    fn derive(&self, rule: Rule, key: usize, stone: Stone) -> Shape {
        let reach = self.reach as usize;
        let (mut run, mut empty) = (Run { own: 1 << REACH, enemy: 0 }, 0_u32);
        for slot in 0..2 * reach {
            let (content, bit) =
                ((key >> (2 * slot) & 3) as u64, REACH - reach + slot + usize::from(slot >= reach));
            run.own |= u32::from(content == mark(stone)) << bit;
            run.enemy |= u32::from(content == mark(stone.other())) << bit;
            empty |= u32::from(content == 0) << slot;
        }
        if rule.is_five(stone, run) {
            return Shape::Five;
        } else if run.span().len() > 5 {
            return if rule.has_fouls(stone) { Shape::Foul } else { Shape::Dead };
        }
        let after = |placed: Stone| {
            (0..2 * reach).filter(move |slot| empty >> slot & 1 == 1).map(move |slot| {
                let entry = self.table[key | (mark(placed) as usize) << (2 * slot)];
                Shape::of_nibble(u32::from(entry) >> (4 * stone as u32))
            })
        };
        let ways = |least: Shape| after(stone).filter(|&shape| shape >= least).count();
        let wide_from = |many, least, narrow, wide| if ways(least) >= many { wide } else { narrow };
        use Shape::*;
        match after(stone).filter(|&shape| shape != Foul).max().unwrap_or(Dead) {
            Five if after(stone.other()).any(|shape| shape < Four && shape != Foul) => Four,
            Five if rule.has_fouls(stone) && run.span().len() != 4 => Foul,
            Five => OpenFour,
            OpenFour => wide_from(2, OpenFour, OpenThree, WideOpenThree),
            Four => wide_from(3, Four, ClosedThree, WideClosedThree),
            OpenThree | WideOpenThree if ways(OpenThree) >= 4 => WidestOpenTwo,
            OpenThree | WideOpenThree => wide_from(3, OpenThree, OpenTwo, WideOpenTwo),
            ClosedThree | WideClosedThree => wide_from(4, ClosedThree, ClosedTwo, WideClosedTwo),
            OpenTwo | WideOpenTwo | WidestOpenTwo => OpenOne,
            ClosedTwo | WideClosedTwo => ClosedOne,
            Dead | ClosedOne | OpenOne | Foul => Dead,
        }
    }
}
