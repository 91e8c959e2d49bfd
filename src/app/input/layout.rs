//! The keyboard's layout.

use crate::play::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCap {
    /// What a US keyboard has there.
    pub place: Key,
    /// What the host calls it, and so the settings file.
    pub name: Key,
    pub printed: Key,
}

/// The keys that type something. With none, it is a US keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub Vec<KeyCap>);

impl Layout {
    pub fn at_place(&self, place: Key) -> Key {
        self.0.iter().find(|cap| cap.place == place).map_or(place, |cap| cap.name)
    }

    pub fn with_letter(&self, letter: Key) -> Key {
        let cap = self.0.iter().find(|cap| cap.printed == letter);
        cap.map_or(self.at_place(letter), |cap| cap.name)
    }

    pub fn printed_on(&self, name: Key) -> Key {
        self.0.iter().find(|cap| cap.name == name).map_or(name, |cap| cap.printed)
    }
}
