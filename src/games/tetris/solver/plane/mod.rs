//! A set of cells as 16 columns of bits, with the top row in bit 0. Falling is then the way that
//! a carry runs, so one addition drops every piece as far as it can go.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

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
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    kernel.run::<portable::Low, portable::Tall>()
}
