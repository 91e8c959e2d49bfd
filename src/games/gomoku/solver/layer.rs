//! A layer of the network in whole numbers, which come out the same on every processor.

use wide::{i16x8, i32x4};

pub const INPUTS: usize = 32;
/// Inputs and outputs are counted in this many parts.
pub const PARTS: f32 = 256.0;
/// Weights have this many bits after the point.
const FINE_BITS: u32 = 12;

pub type Inputs = [i16; INPUTS];

pub fn whole(number: f32) -> i16 {
    (number * PARTS).round() as i16
}

fn fine(number: f32) -> f32 {
    (number * (1 << FINE_BITS) as f32).round()
}

/// Eight outputs for each of `WIDTH`.
pub struct Layer<const WIDTH: usize> {
    /// For each two inputs, their weights side by side for four outputs at a time.
    weights: [[[i16x8; 2]; WIDTH]; INPUTS / 2],
    bias: [[i32x4; 2]; WIDTH],
}

impl<const WIDTH: usize> Layer<WIDTH> {
    /// `weight` is given an input and an output, and `bias` an output.
    pub fn new(weight: impl Fn(usize, usize) -> f32, bias: impl Fn(usize) -> f32) -> Self {
        use std::array::from_fn;

        let weights = |pair: usize, first: usize| {
            i16x8::from_array(from_fn(|at| fine(weight(2 * pair + at % 2, first + at / 2)) as i16))
        };
        let biases =
            |first: usize| i32x4::from_array(from_fn(|at| fine(bias(first + at) * PARTS) as i32));
        Self {
            weights: from_fn(|pair| from_fn(|n| [8 * n, 8 * n + 4].map(|at| weights(pair, at)))),
            bias: from_fn(|n| [8 * n, 8 * n + 4].map(biases)),
        }
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &Inputs) -> [i16x8; WIDTH] {
        let mut sums = self.bias;
        for (weights, &pair) in self.weights.iter().zip(inputs.as_chunks::<2>().0) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(bytemuck::cast(pair)));
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += pair.dot(*weights);
            }
        }
        let mut outputs = [i16x8::splat(0); WIDTH];
        for (output, [low, high]) in outputs.iter_mut().zip(sums) {
            let both = bytemuck::cast([low >> FINE_BITS, high >> FINE_BITS]);
            *output = i16x8::from_i32x8_saturate(both);
        }
        outputs
    }
}

/// One output of as many inputs as it has weights.
pub struct Unit<const WIDTH: usize>([i16x8; WIDTH]);

impl<const WIDTH: usize> Unit<WIDTH> {
    pub fn new(weights: &[f32]) -> Self {
        use std::array::from_fn;

        Self(from_fn(|n| i16x8::from_array(from_fn(|at| fine(weights[8 * n + at]) as i16))))
    }

    #[inline(always)]
    pub fn apply(&self, inputs: [i16x8; WIDTH]) -> i32 {
        let mut sum = i32x4::splat(0);
        for (inputs, weights) in inputs.into_iter().zip(self.0) {
            sum += inputs.dot(weights);
        }
        sum.reduce_add() >> FINE_BITS
    }
}
