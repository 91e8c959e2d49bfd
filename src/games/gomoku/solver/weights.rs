//! What training learns, and the file that holds it.
//!
//! Most profiles are rare, so a profile's row is a sum of factors: one of its own, one for each of
//! its shapes, and one for each pair of them. All but the first have a part that is common to every
//! rule and a part for the player's role, and so has the head.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use strum::EnumCount;

use super::profile::{PROFILES, number_of, shapes_in};
use super::shape::Shape;
use crate::games::gomoku::rules::{Rule, Stone};
use crate::model::{read_weights, write_weights};

pub const LANES: usize = 16;
pub const HIDDEN: usize = 32;
/// Offsets between two moves fall into this many kinds.
pub const OFFSETS: usize = 36;
/// A file holds each number in this many parts.
const FILE_PARTS: f32 = 1024.0;
const SHAPES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub enum Role {
    Freestyle,
    Standard,
    Caro,
    RenjuBlack,
    RenjuWhite,
}

impl Role {
    /// Black's and White's.
    pub fn both(rule: Rule) -> [Self; 2] {
        [Stone::Black, Stone::White].map(|stone| match rule {
            Rule::Freestyle => Self::Freestyle,
            Rule::Standard => Self::Standard,
            Rule::Caro | Rule::LongCaro => Self::Caro,
            Rule::Renju if rule.has_fouls(stone) => Self::RenjuBlack,
            Rule::Renju => Self::RenjuWhite,
        })
    }
}

/// A profile's lanes. Each pair is for when its colour is to move, and for when it waits.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Row {
    pub worth: [[f32; LANES]; 2],
    pub urge: [[f32; LANES]; 2],
}

/// The weights of the side to move that no profile has. Pairs are for a free move and a defence.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// What a neighbourhood must pass to count. Below zero is taken as zero.
    pub thresholds: [f32; LANES],
    /// From the sums over the board, and then from those of what neighbourhoods have in excess.
    pub hidden: [[f32; HIDDEN]; 2 * LANES],
    pub bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    /// From the sums over the board straight to the worth.
    pub direct: [f32; LANES],
    /// From the hidden layer to what each lane of a point's urge counts for.
    pub taste: [[f32; LANES]; HIDDEN],
    pub taste_bias: [[f32; LANES]; 2],
    /// Urges by the offset from the last move, and from the one before.
    pub nearness: [[[f32; OFFSETS]; 2]; 2],
}

/// One role's weights, with the factors added up.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub rows: [Row; PROFILES],
    pub head: Head,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Part {
    /// For each shape, and then for each pair.
    pub rows: [Row; SHAPES + SHAPES * SHAPES],
    pub head: Head,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Factors {
    pub own: [Row; PROFILES],
    pub common: Part,
    pub roles: [Part; Role::COUNT],
}

/// For each profile, its rows in a `Part`.
static TERMS: LazyLock<Vec<[usize; 10]>> = LazyLock::new(|| {
    let mut terms = vec![[0; 10]; PROFILES];
    for shapes in (0..=u16::MAX).map(shapes_in) {
        let [a, b, c, d] = shapes.map(|shape| shape as usize);
        let [e, f, g, h, i, j] = [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]]
            .map(|[weak, strong]| SHAPES + SHAPES * weak + strong);
        terms[number_of(shapes)] = [a, b, c, d, e, f, g, h, i, j];
    }
    terms
});

/// The profiles up to this one are far from all stones. They are worth nothing, so that the size of
/// the board does not matter.
pub const LAST_QUIET: usize = number_of([Shape::OpenOne; 4]);

#[inline(always)]
pub fn numbers<T: Pod>(layers: &T) -> &[f32] {
    bytemuck::cast_slice(std::slice::from_ref(layers))
}

#[inline(always)]
pub fn numbers_mut<T: Pod>(layers: &mut T) -> &mut [f32] {
    bytemuck::cast_slice_mut(std::slice::from_mut(layers))
}

#[inline(always)]
pub fn add<T: Pod>(to: &mut T, from: &T, times: f32) {
    numbers_mut(to).iter_mut().zip(numbers(from)).for_each(|(to, from)| *to += from * times);
}

/// On the heap from the start, since a thread's stack may be too small for it.
pub fn zeroed<T: Pod>() -> Box<T> {
    bytemuck::zeroed_box()
}

impl Factors {
    /// `None` if `file` does not hold factors of this shape.
    pub fn decode(file: &[u8]) -> Option<Box<Self>> {
        let mut factors = zeroed::<Self>();
        let numbers = numbers_mut(&mut *factors);
        let stored = read_weights(file, numbers.len(), FILE_PARTS)?;
        numbers.iter_mut().zip(stored).for_each(|(factor, stored)| *factor = stored);
        Some(factors)
    }

    pub fn encode(&self) -> Vec<u8> {
        write_weights(numbers(self), FILE_PARTS)
    }

    #[inline(always)]
    pub fn weights(&self, role: Role) -> Box<Weights> {
        let (mut part, mut weights) = (zeroed::<Part>(), zeroed::<Weights>());
        add(&mut *part, &self.common, 1.0);
        add(&mut *part, &self.roles[role as usize], 1.0);
        for ((row, own), terms) in weights.rows.iter_mut().zip(&self.own).zip(&*TERMS) {
            *row = *own;
            terms.iter().for_each(|&term| add(row, &part.rows[term], 1.0));
        }
        weights.rows[..=LAST_QUIET].iter_mut().for_each(|row| row.worth = Zeroable::zeroed());
        weights.head = part.head;
        weights
    }

    /// The reverse of `weights`: adds the slope of each weight to those of its factors.
    #[inline(always)]
    pub fn add_slopes(&mut self, role: Role, slopes: &mut Weights) {
        slopes.rows[..=LAST_QUIET].iter_mut().for_each(|row| row.worth = Zeroable::zeroed());
        let mut part = zeroed::<Part>();
        for ((row, own), terms) in slopes.rows.iter().zip(&mut self.own).zip(&*TERMS) {
            add(own, row, 1.0);
            terms.iter().for_each(|&term| add(&mut part.rows[term], row, 1.0));
        }
        part.head = slopes.head;
        add(&mut self.common, &*part, 1.0);
        add(&mut self.roles[role as usize], &*part, 1.0);
    }
}
