//! Counts what the benchmarks allocate.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct Usage {
    pub allocations: u64,
    pub live_bytes: isize,
}

thread_local!(static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, live_bytes: 0 }) });

/// Of this thread, so far.
pub fn usage() -> Usage {
    USAGE.get()
}

fn note(allocations: u64, bytes: isize) {
    let Usage { allocations: before, live_bytes } = USAGE.get();
    USAGE.set(Usage { allocations: before + allocations, live_bytes: live_bytes + bytes });
}

struct Counting;

#[global_allocator]
static COUNTING: Counting = Counting;

// SAFETY: every call is passed on as it came, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(1, layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(0, -(layout.size() as isize));
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        note(1, size as isize - layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.realloc(block, layout, size) }
    }
}
