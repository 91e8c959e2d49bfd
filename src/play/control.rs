//! Keys, buttons, and the controls that keys are bound to.

use super::Key;
use crate::gfx::Point;
use crate::model::{Direction, MouseButton, MouseChange};
use crate::text::Text;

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

impl Mouse {
    pub fn is_click(self) -> bool {
        self.change == MouseChange::Down(MouseButton::Left)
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
