//! How many points give one colour each threat, in a word that is updated without a branch.

use super::profile::{Profile, Threat};

/// Enough to count every point of the largest board. Seven fields fit, so fouls are not counted.
const BITS: usize = 9;
const FIRST: usize = Threat::DoubleThree as usize;

/// One point with the threat of each rank.
const ONE: [u64; 16] = {
    let (mut one, mut rank) = ([0; 16], FIRST);
    while rank <= Threat::Five as usize {
        one[rank] = 1 << (BITS * (rank - FIRST));
        rank += 1;
    }
    one
};

#[derive(Clone, Copy, Default)]
pub struct ThreatCounts(u64);

impl ThreatCounts {
    /// Updates both colours' counts, after a point's profiles have changed.
    #[inline(always)]
    pub fn replace(counts: &mut [Self; 2], old: [Profile; 2], new: [Profile; 2]) {
        for colour in 0..2 {
            counts[colour].0 = counts[colour].0 + ONE[new[colour].rank()] - ONE[old[colour].rank()];
        }
    }

    #[inline(always)]
    pub fn has(self, threat: Threat) -> bool {
        self.has_any(threat, threat)
    }

    #[inline(always)]
    pub fn has_any(self, least: Threat, most: Threat) -> bool {
        self.0 & ((ONE[most as usize] << BITS) - ONE[least as usize]) != 0
    }
}
