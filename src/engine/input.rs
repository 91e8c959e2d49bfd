//! Keys, buttons, and the controls that keys are bound to.

use super::grid::Direction;
use crate::gfx::Point;
use crate::text::Text;

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Left", "Right", "Up", "Down", "Space", "Enter", "Esc", "Tab", "Back", "Del", "Ins",
    "Home", "End", "PgUp", "PgDn", "Pause", "Shift", "RShift", "Ctrl", "RCtrl",
    ",", ".", "/", ";", "'", "[", "]", "\\", "-", "=", "`",
    "Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9",
    "Num+", "Num-", "Num*", "Num/", "Num.",
];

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

    /// What is written on its cap.
    pub fn legend(self) -> &'static str {
        match self {
            Self::LEFT => "←",
            Self::RIGHT => "→",
            Self::UP => "↑",
            Self::DOWN => "↓",
            _ => self.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// What the window reports. Places are canvas pixels, and may lie off the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    KeyDown(Key),
    KeyUp(Key),
    Mouse(Mouse),
    /// One notch: 1 down, -1 up.
    Wheel(i32),
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "it is not reported there"))]
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub at: Point,
    pub change: MouseChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseChange {
    Move,
    Down(Button),
    Up(Button),
}

impl Mouse {
    pub fn is_click(self) -> bool {
        self.change == MouseChange::Down(Button::Left)
    }
}

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// In the settings file.
    pub name: &'static str,
    pub label: Text,
    pub default_keys: &'static [Key],
    /// Fires again while held, as a cursor key does.
    pub repeats: bool,
}

impl Control {
    pub const fn new(name: &'static str, label: Text, default_keys: &'static [Key]) -> Self {
        Self { name, label, default_keys, repeats: false }
    }

    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// The way that this control points, if it is one of a player's four arrows.
    pub fn direction(self) -> Option<Direction> {
        self.name.strip_prefix("second-").unwrap_or(self.name).parse().ok()
    }
}

pub const LEFT: Control = Control::new("left", Text("keys.left"), &[Key::LEFT]);
pub const RIGHT: Control = Control::new("right", Text("keys.right"), &[Key::RIGHT]);
pub const UP: Control = Control::new("up", Text("keys.up"), &[Key::UP]);
pub const DOWN: Control = Control::new("down", Text("keys.down"), &[Key::DOWN]);
pub const ARROWS: [Control; 4] = [LEFT, UP, DOWN, RIGHT];

// These work in every game, and views name them in their prompts.
pub const MENU: Control = Control::new("menu", Text("keys.menu"), &[Key::ESC]);
pub const CONFIRM: Control = Control::new("confirm", Text("keys.confirm"), &[Key::ENTER]);
pub const REPLAY: Control = Control::new("replay", Text("keys.replay"), &[Key::named("V")]);
pub const HINT: Control = Control::new("hint", Text("keys.hint"), &[Key::named("H")]);
pub const UNDO: Control = Control::new("undo", Text("keys.undo"), &[Key::named("U")]).repeating();
pub const REDO: Control = Control::new("redo", Text("keys.redo"), &[Key::named("Y")]).repeating();

/// An input as a view gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Control),
    Release(Control),
    Mouse(Mouse),
    Wheel(i32),
}
