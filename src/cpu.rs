//! Picks vector instructions at run time, so that one binary runs on any processor.

#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU8, Ordering};

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vectors {
    Portable,
    /// With the bit instructions of the same generation.
    Avx2,
    Avx512,
}

/// Runs `work` compiled for AVX2, if this processor has it. Only code that is inlined into it
/// gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has(Vectors::Avx2) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just been asked.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// The same up to AVX-512, which pays on long runs of whole cache lines.
#[inline(always)]
pub fn widely_vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has(Vectors::Avx512) {
        #[target_feature(enable = "avx512f,avx512dq")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just been asked.
        return unsafe { with_avx512(work) };
    }
    vectorised(work)
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn has(vectors: Vectors) -> bool {
    #[cfg(test)]
    if vectors > ALLOWED.get() {
        return false;
    }
    match WIDEST.load(Ordering::Relaxed) {
        UNASKED => vectors <= limit_vectors(Vectors::Avx512),
        widest => vectors as u8 <= widest,
    }
}

static WIDEST: AtomicU8 = AtomicU8::new(UNASKED);
const UNASKED: u8 = u8::MAX;

/// For benchmarks. Returns those that are now in use.
#[cold]
pub fn limit_vectors(limit: Vectors) -> Vectors {
    let widest = ask().min(limit);
    WIDEST.store(widest as u8, Ordering::Relaxed);
    widest
}

#[cfg(not(target_arch = "x86_64"))]
fn ask() -> Vectors {
    Vectors::Portable
}

#[cfg(test)]
thread_local! {
    pub static ALLOWED: std::cell::Cell<Vectors> = const { std::cell::Cell::new(Vectors::Avx512) };
}

#[cfg(target_arch = "x86_64")]
fn ask() -> Vectors {
    let avx2 = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    let avx512 = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq");
    match (avx2, avx512) {
        (false, _) => Vectors::Portable,
        (true, false) => Vectors::Avx2,
        (true, true) => Vectors::Avx512,
    }
}

/// Starts to bring `item` into the cache.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    let _ = item;
}
