//! Where the keys that type something lie.

use crate::play::Key;

/// Each with its scan code on a PC, as what a US keyboard has there.
pub fn typing_keys() -> impl Iterator<Item = (u32, Key)> {
    const ROWS: [(u32, &str); 4] =
        [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
    let keys = |row: &'static str| (0..row.len()).map(move |at| Key::named(&row[at..=at]));
    ROWS.into_iter().flat_map(move |(first, row)| (first..).zip(keys(row)))
}
