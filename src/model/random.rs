//! The one generator of the rules.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Replays depend on these exact draws. `rand` may change its sampling in any minor release, so
/// only the generator's raw output is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Default for Random {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[test]
fn the_draws_are_pinned() {
    let mut random = Random::new(42);
    let raw = [0xd076_4d4f_4476_689f, 0x519e_4174_576f_3791, 0xfbe0_7cfb_0c24_ed8c];
    assert_eq!(raw.map(|_| random.next_u64()), raw);
    let mut random = Random::new(42);
    assert_eq!([480; 6].map(|bound| random.below(bound)), [390, 153, 472, 336, 380, 282]);
    let mut items = [0, 1, 2, 3];
    Random::new(42).shuffle(&mut items);
    assert_eq!(items, [2, 1, 0, 3]);
}
