//! Controls, and the keys, pad buttons and touches that work them.

use super::Key;
use crate::model::{Direction, Player};
use crate::text::Text;

/// By their places, so that the maker's letters do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Arrow(Direction),
    South,
    East,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(test), expect(dead_code, reason = "the desktop reports only keys"))]
pub enum Trigger {
    Key(Key),
    Pad(Player, PadButton),
    Swipe(Direction),
}

/// Something that a player can do, with its default triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// In the settings file.
    pub name: &'static str,
    pub label: Text,
    pub default_keys: &'static [Key],
    /// On its own player's pad.
    pub button: Option<PadButton>,
    /// Fires again while held, as a cursor key does.
    pub repeats: bool,
    /// Its default keys are places on a US keyboard, whatever the layout prints there.
    pub goes_by_place: bool,
    pub player: Player,
    /// The way that it points, if it is one of a player's four arrows.
    pub direction: Option<Direction>,
}

impl Control {
    pub const fn new(name: &'static str, label: Text, default_keys: &'static [Key]) -> Self {
        Self {
            name,
            label,
            default_keys,
            button: None,
            repeats: false,
            goes_by_place: false,
            player: Player::One,
            direction: None,
        }
    }

    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn by_place(self) -> Self {
        Self { goes_by_place: true, ..self }
    }

    pub const fn on_pad(self, button: PadButton) -> Self {
        Self { button: Some(button), ..self }
    }

    const fn pointing(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self.on_pad(PadButton::Arrow(direction)) }
    }

    /// Whether `trigger` works it, while it is bound to `keys`.
    pub fn answers(self, trigger: Trigger, keys: &[Key]) -> bool {
        match trigger {
            Trigger::Key(key) => keys.contains(&key),
            Trigger::Pad(player, button) => (self.player, self.button) == (player, Some(button)),
            Trigger::Swipe(way) => (self.player, self.direction) == (Player::One, Some(way)),
        }
    }

    /// The second player's twin of this control.
    pub const fn of_second(
        self,
        name: &'static str,
        label: Text,
        default_keys: &'static [Key],
    ) -> Self {
        Self { name, label, default_keys, player: Player::Two, ..self.by_place() }
    }
}

pub const LEFT: Control =
    Control::new("left", Text("keys.left"), &[Key::LEFT]).pointing(Direction::Left);
pub const RIGHT: Control =
    Control::new("right", Text("keys.right"), &[Key::RIGHT]).pointing(Direction::Right);
pub const UP: Control = Control::new("up", Text("keys.up"), &[Key::UP]).pointing(Direction::Up);
pub const DOWN: Control =
    Control::new("down", Text("keys.down"), &[Key::DOWN]).pointing(Direction::Down);
pub const ARROWS: [Control; 4] = [LEFT, UP, DOWN, RIGHT];

// These work in every game, and views name them in their prompts.
pub const MENU: Control =
    Control::new("menu", Text("keys.menu"), &[Key::ESC]).on_pad(PadButton::Start);
pub const CONFIRM: Control =
    Control::new("confirm", Text("keys.confirm"), &[Key::ENTER]).on_pad(PadButton::South);
pub const REPLAY: Control = Control::new("replay", Text("keys.replay"), &[Key::named("V")]);
pub const HINT: Control = Control::new("hint", Text("keys.hint"), &[Key::named("H")]);
pub const UNDO: Control = Control::new("undo", Text("keys.undo"), &[Key::named("U")]).repeating();
pub const REDO: Control = Control::new("redo", Text("keys.redo"), &[Key::named("Y")]).repeating();
