//! The keyboard's layout.

use crate::gfx::has_glyph;
use crate::play::Key;
use crate::ui::Cap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCap {
    /// What a US keyboard has there.
    pub place: Key,
    /// What the host calls it, and so the settings file.
    pub name: Key,

    pub printed: char,
}

impl KeyCap {
    /// With no `sign`, its name is printed on it.
    pub fn new(place: Key, name: Key, sign: Option<char>) -> Self {
        let sign = sign.or(name.name().chars().next()).unwrap_or_default();
        Self { place, name, printed: sign.to_ascii_uppercase() }
    }
}

/// The keys that type something. With none, it is a US keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub Vec<KeyCap>);

impl Layout {
    pub fn at_place(&self, place: Key) -> Key {
        self.0.iter().find(|cap| cap.place == place).map_or(place, |cap| cap.name)
    }

    pub fn with_letter(&self, letter: Key) -> Key {
        let cap = self.0.iter().find(|cap| letter.name().chars().eq([cap.printed]));
        cap.map_or(self.at_place(letter), |cap| cap.name)
    }

    /// A sign that the font lacks goes by its place, as a Cyrillic keyboard also prints it.
    pub fn cap(&self, name: Key) -> Cap {
        let cap = self
            .0
            .iter()
            .find(|cap| cap.name == name)
            .filter(|cap| has_glyph(cap.printed) && cap.printed < '\u{370}');
        cap.map_or(name.cap(), |cap| Cap::Sign(cap.printed))
    }
}
