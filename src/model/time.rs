//! Time as the rules count it.

use serde::{Deserialize, Serialize};

/// Whole milliseconds: of play inside a game, and since the start in the app.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed<T> {
    pub at: Millis,
    pub what: T,
}

/// The earliest of some optional moments.
pub fn earliest(moments: impl IntoIterator<Item = Option<Millis>>) -> Option<Millis> {
    moments.into_iter().flatten().min()
}
