//! The keys of a keyboard.

use crate::ui::Cap;

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Left", "Right", "Up", "Down", "Space", "Enter", "Esc", "Tab", "Back", "Del", "Ins",
    "Home", "End", "PgUp", "PgDn", "Pause", "Shift", "RShift", "Ctrl", "RCtrl",
    "Alt", "RAlt", "Super",
    ",", ".", "/", ";", "'", "[", "]", "\\", "-", "=", "`",
    "Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9",
    "Num+", "Num-", "Num*", "Num/", "Num.",
];

/// The right Alt is none, since many layouts type with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Modifier {
    Shift,
    Ctrl,
    Other,
}

/// A key of the keyboard, by its name in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

impl Key {
    pub const LEFT: Self = Self::named("Left");
    pub const RIGHT: Self = Self::named("Right");
    pub const UP: Self = Self::named("Up");
    pub const DOWN: Self = Self::named("Down");
    pub const SPACE: Self = Self::named("Space");
    pub const ENTER: Self = Self::named("Enter");
    pub const ESC: Self = Self::named("Esc");
    pub const TAB: Self = Self::named("Tab");
    pub const DELETE: Self = Self::named("Del");
    pub const PAGE_UP: Self = Self::named("PgUp");
    pub const PAGE_DOWN: Self = Self::named("PgDn");

    /// For constants: a wrong name fails the build.
    pub const fn named(name: &str) -> Self {
        Self::find(name).expect("a key's name")
    }

    pub const fn find(name: &str) -> Option<Self> {
        let mut index = 0;
        while index < NAMES.len() {
            if NAMES[index].eq_ignore_ascii_case(name) {
                return Some(Self(NAMES[index]));
            }
            index += 1;
        }
        None
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn is_character(self) -> bool {
        self.0.len() == 1
    }

    pub fn modifier(self) -> Option<Modifier> {
        Some(match self.0 {
            "Shift" | "RShift" => Modifier::Shift,
            "Ctrl" | "RCtrl" => Modifier::Ctrl,
            "Alt" | "Super" => Modifier::Other,
            _ => return None,
        })
    }

    /// What a key of the keypad is with Num Lock off.
    pub fn without_num_lock(self) -> Option<Self> {
        Some(match self.0 {
            "Num4" => Self::LEFT,
            "Num6" => Self::RIGHT,
            "Num8" => Self::UP,
            "Num2" => Self::DOWN,
            "Num9" => Self::PAGE_UP,
            "Num3" => Self::PAGE_DOWN,
            "Num." => Self::DELETE,
            _ => return None,
        })
    }

    pub fn digit(self) -> Option<u32> {
        self.0.trim_start_matches("Num").parse().ok()
    }

    pub fn cap(self) -> Cap {
        Cap::Key(match self {
            Self::LEFT => "←",
            Self::RIGHT => "→",
            Self::UP => "↑",
            Self::DOWN => "↓",
            // Beside a label, "Back" would read as the way out.
            Self("Back") => "Bksp",
            _ => self.0,
        })
    }
}
