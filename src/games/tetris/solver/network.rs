//! The worth of a position, in lines of attack to come: one hidden layer over the switches of
//! `features`. `training` makes its weights.

use super::features::{self, COUNT};
use super::state::State;

pub const HIDDEN: usize = 64;
pub type Layer = [f32; HIDDEN];

/// A file holds each weight as a little-endian `i16` of this many parts: the rows, then the output.
const PARTS: f32 = 2048.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub Layer);

#[derive(Clone)]
pub struct Network {
    pub rows: Box<[Row; COUNT]>,
    pub output: Layer,
}

impl Network {
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let rows: Vec<_> = (0..COUNT).map(|_| Row(std::array::from_fn(|_| weight()))).collect();
        let rows = rows.try_into().ok().expect("there are COUNT rows");
        Self { rows, output: std::array::from_fn(|_| weight()) }
    }

    pub fn decode(bytes: &[u8]) -> Self {
        assert_eq!(bytes.len(), 2 * HIDDEN * (COUNT + 1), "the weights do not fit the features");
        let mut weights =
            bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / PARTS);
        Self::from_fn(|| weights.next().unwrap_or_default())
    }

    pub fn encode(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| &row.0).chain(&self.output);
        weights.flat_map(|weight| ((weight * PARTS).round() as i16).to_le_bytes()).collect()
    }

    #[inline(always)]
    pub fn hidden(&self, state: &State) -> Layer {
        let (mut on, mut count) = ([0_u16; 64], 0);
        features::each(
            state,
            #[inline(always)]
            |switch| {
                on[count % 64] = switch as u16;
                count += 1;
            },
        );
        let mut sums = [0.0; HIDDEN];
        for &switch in &on[..count] {
            let row = &self.rows[usize::from(switch)].0;
            for unit in 0..HIDDEN {
                sums[unit] += row[unit];
            }
        }
        sums
    }

    /// Summed in a fixed order, so that every processor gets the same figure.
    #[inline(always)]
    pub fn worth_of(&self, hidden: &Layer) -> f32 {
        let mut lanes = [0.0_f32; 8];
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(self.output.as_chunks::<8>().0)
        {
            for lane in 0..8 {
                lanes[lane] += if units[lane] > 0.0 { units[lane] } else { 0.0 } * weights[lane];
            }
        }
        // Kept from the optimiser, which would otherwise narrow the loop above to two lanes.
        std::hint::black_box(lanes).iter().sum()
    }
}
