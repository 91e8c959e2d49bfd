//! What earlier searches found, by position.

use super::point::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub key: u64,
    /// A win's distance is counted from this position.
    pub score: i16,
    pub best: Point,
    /// In eighths of a ply.
    pub depth: u16,
    pub bound: Bound,
    pub age: u8,
}

/// A deep entry and a recent one.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// Begins a search. The entries are kept unless the table must grow to reach `bytes`.
    pub fn prepare(&mut self, bytes: usize) {
        let wanted = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        if self.buckets.len() < wanted {
            self.clear();
            self.buckets = vec![Bucket::default(); wanted];
        }
        self.age = self.age.wrapping_add(1);
    }

    /// Frees the memory too.
    pub fn clear(&mut self) {
        self.buckets = Vec::new();
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    pub fn prefetch(&self, key: u64) {
        crate::cpu::prefetch(&self.buckets[self.index(key)]);
    }

    /// An empty slot has no depth, which tells it from the empty board's entry.
    pub fn find(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)]
            .0
            .into_iter()
            .find(|entry| entry.key == key && entry.depth > 0)
    }

    pub fn store(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let [deep, recent] = &mut self.buckets[index].0;
        let entry = Entry { age: self.age, depth: entry.depth.max(1), ..entry };
        if deep.key == entry.key {
            *deep = entry;
        } else if deep.age != entry.age || deep.depth <= entry.depth {
            *recent = std::mem::replace(deep, entry);
        } else {
            *recent = entry;
        }
    }
}
