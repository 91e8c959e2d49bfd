//! A set of cells as 16 columns of bits, with the top row in bit 0. Falling is then the way that
//! a carry runs, so one addition drops every piece as far as it can go.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_feature = "simd128")]
mod simd128;

use super::stack::Stack;

/// The lane of column 0. Those on both sides of the field are wall.
pub const MARGIN: usize = 2;

pub trait Plane: Copy {
    const ROWS: u32;
    /// The empty cells of the lowest [`Self::ROWS`] rows.
    fn empty_cells(stack: &Stack) -> Self;
    /// These bits in every column.
    fn repeat(bits: u32) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn sum(self, other: Self) -> Self;
    /// Every cell moved right and up, by at most 3.
    fn moved(self, dx: i8, dy: i8) -> Self;
    fn is_empty(self) -> bool;
    /// The lanes end to end.
    fn words(self) -> impl AsRef<[u64]>;

    #[inline(always)]
    fn count(self) -> u32 {
        self.words().as_ref().iter().map(|word| word.count_ones()).sum()
    }
}

/// Work that is compiled once for each kind of processor. `Low` may have as few as 16 rows, and
/// `Tall` has 32.
pub trait Kernel {
    type Output;
    fn run<Low: Plane, Tall: Plane>(self) -> Self::Output;
}

/// Runs `kernel` with the best instructions that this processor has.
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(test)]
    if PLAINLY.get() {
        return kernel.run::<Plain, Plain>();
    }
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    #[cfg(target_feature = "simd128")]
    return kernel.run::<simd128::Low, simd128::Tall>();
    #[cfg(not(target_feature = "simd128"))]
    kernel.run::<Plain, Plain>()
}

#[cfg(test)]
thread_local!(static PLAINLY: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Does `work` as a processor with no vector instructions would.
#[cfg(test)]
pub fn plainly<T>(work: impl FnOnce() -> T) -> T {
    PLAINLY.set(true);
    let output = work();
    PLAINLY.set(false);
    output
}

/// The plain version, for any processor. Its loops are kept out of line: unrolled into every
/// kick of every piece, they take minutes to compile.
#[derive(Clone, Copy)]
pub struct Plain([u32; 16]);

impl Plain {
    #[inline(never)]
    fn combined(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for lane in 0..16 {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl Plane for Plain {
    const ROWS: u32 = 32;

    fn empty_cells(stack: &Stack) -> Self {
        let mut lanes = [u32::MAX; 16];
        lanes[MARGIN..][..stack.0.len()].copy_from_slice(&stack.0);
        Self::repeat(u32::MAX).without(Self(lanes))
    }

    fn repeat(bits: u32) -> Self {
        Self([bits; 16])
    }

    fn and(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }

    fn without(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }

    fn sum(self, other: Self) -> Self {
        self.combined(other, u32::wrapping_add)
    }

    #[inline(never)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        let mut moved = Self::repeat(0);
        for lane in 0..16_usize {
            let bits = self.0.get(lane.wrapping_add_signed((-dx).into())).copied().unwrap_or(0);
            moved.0[lane] = if dy >= 0 { bits >> dy } else { bits << -dy };
        }
        moved
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, lane| all | lane) == 0
    }

    fn words(self) -> impl AsRef<[u64]> {
        std::array::from_fn::<_, 6, _>(|pair| {
            u64::from(self.0[2 * pair]) | u64::from(self.0[2 * pair + 1]) << 32
        })
    }
}
