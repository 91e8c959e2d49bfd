//! The worth of a position: one hidden layer over a few dozen switches that are on.

use std::marker::PhantomData;

use crate::model::{Random, read_weights, write_weights};

/// A file holds each weight in this many parts: the rows, then the output.
const PARTS: f32 = 2048.0;

/// A position as a network sees it.
pub trait Input {
    const SWITCHES: usize;
    /// Calls `set` with each switch that is on, 64 at most.
    fn each_switch(&self, set: impl FnMut(usize));
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const HIDDEN: usize>([f32; HIDDEN]);

#[derive(Clone)]
pub struct Network<I, const HIDDEN: usize> {
    rows: Vec<Row<HIDDEN>>,
    output: [f32; HIDDEN],
    input: PhantomData<I>,
}

impl<I: Input, const HIDDEN: usize> Network<I, HIDDEN> {
    fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let rows = (0..I::SWITCHES).map(|_| Row(std::array::from_fn(|_| weight()))).collect();
        Self { rows, output: std::array::from_fn(|_| weight()), input: PhantomData }
    }

    pub fn untrained(random: &mut Random) -> Self {
        Self {
            output: std::array::from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 }),
            ..Self::from_fn(|| (random.below(2001) as f32 - 950.0) * 5e-5)
        }
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let mut weights = read_weights(bytes, HIDDEN * (I::SWITCHES + 1), PARTS)
            .expect("the weights fit the input");
        Self::from_fn(|| weights.next().unwrap_or_default())
    }

    pub fn encode(&self) -> Vec<u8> {
        write_weights(self.rows.iter().flat_map(|row| &row.0).chain(&self.output), PARTS)
    }

    #[inline(always)]
    fn hidden(&self, input: &I) -> [f32; HIDDEN] {
        let (mut on, mut count) = ([0_u16; 64], 0);
        input.each_switch(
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
    fn output_of(&self, hidden: &[f32; HIDDEN]) -> f32 {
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

    #[inline(always)]
    pub fn worth(&self, input: &I) -> f32 {
        self.output_of(&self.hidden(input))
    }

    /// One step of gradient descent. An error counts for no more than `most`.
    pub fn correct(&mut self, input: &I, target: f32, rate: f32, most: f32) {
        let hidden = self.hidden(input);
        let step = rate * (target - self.output_of(&hidden)).clamp(-most, most);
        let change: [f32; HIDDEN] = std::array::from_fn(|unit| {
            step * self.output[unit] * if hidden[unit] > 0.0 { 1.0 } else { 0.02 }
        });
        input.each_switch(|switch| {
            self.rows[switch]
                .0
                .iter_mut()
                .zip(change)
                .for_each(|(weight, change)| *weight += change);
        });
        self.output
            .iter_mut()
            .zip(hidden)
            .for_each(|(weight, unit)| *weight += 0.02 * step * unit.max(0.0));
    }
}
