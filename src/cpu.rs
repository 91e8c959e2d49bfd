//! Picks vector instructions at run time, so that one binary runs on any processor.

#![allow(unsafe_code)]

/// Runs `work` compiled for the widest vectors that this processor has. Only code that is inlined
/// into it gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just been asked.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Together with the bit instructions of the same generation.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn has_avx2() -> bool {
    #[cfg(test)]
    if IS_PLAIN.get() {
        return false;
    }
    static ANSWER: std::sync::LazyLock<bool> = std::sync::LazyLock::new(ask_for_avx2);
    *ANSWER
}

#[cfg(test)]
thread_local!(pub static IS_PLAIN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

#[cfg(target_arch = "x86_64")]
fn ask_for_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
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
