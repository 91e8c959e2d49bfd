//! What may be handed to another thread or to a web worker.

use std::sync::OnceLock;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Portable: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Portable for T {}

/// A host's way to call a function with each number below a count, on all its threads.
pub type Threads = fn(usize, &(dyn Fn(usize) + Sync));

pub fn map_on<T: Send + Sync>(
    threads: Threads,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
    threads(count, &|index| _ = results[index].set(work(index)));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
