//! Controls, and the keys, pad buttons and touches that work them.

use super::{Key, PadButton};
use crate::model::{Direction, Player};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]

pub enum Trigger {
    Key(Key),
    Pad(Player, PadButton),
    Swipe(Direction),
    /// A button on a touch screen, which is bound to nothing else.
    Touch(Control),
}

/// Something that a player can do, with its default triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// In the settings file.
    pub name: &'static str,
    pub label: Text,
    pub default_keys: &'static [Key],
    /// On its own player's pad.
    pub default_buttons: &'static [PadButton],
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
            default_buttons: &[],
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

    pub const fn on_pad(self, default_buttons: &'static [PadButton]) -> Self {
        Self { default_buttons, ..self }
    }

    const fn arrow(name: &'static str, label: Text, keys: &'static [Key], way: Direction) -> Self {
        let buttons = PadButton::ALL.split_at(way as usize).1.split_at(1).0;
        Self { direction: Some(way), ..Self::new(name, label, keys).on_pad(buttons) }
    }

    /// Whether `trigger` works it, while it is bound to `keys` and `buttons`.
    pub fn answers(self, trigger: Trigger, keys: &[Key], buttons: &[PadButton]) -> bool {
        match trigger {
            Trigger::Key(key) => keys.contains(&key),
            Trigger::Pad(player, button) => self.player == player && buttons.contains(&button),
            Trigger::Touch(control) => control == self,
            Trigger::Swipe(way) => (self.player, self.direction) == (Player::One, Some(way)),
        }
    }

    pub const fn for_player(self, player: Player) -> Self {
        Self { player, ..self }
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

pub const LEFT: Control = Control::arrow("left", Text("keys.left"), &[Key::LEFT], Direction::Left);
pub const RIGHT: Control =
    Control::arrow("right", Text("keys.right"), &[Key::RIGHT], Direction::Right);
pub const UP: Control = Control::arrow("up", Text("keys.up"), &[Key::UP], Direction::Up);
pub const DOWN: Control = Control::arrow("down", Text("keys.down"), &[Key::DOWN], Direction::Down);
pub const ARROWS: [Control; 4] = [LEFT, UP, DOWN, RIGHT];

// These work in every game, and views name them in their prompts.
pub const MENU: Control =
    Control::new("menu", Text("keys.menu"), &[Key::ESC]).on_pad(&[PadButton::Start]);
pub const CONFIRM: Control =
    Control::new("confirm", Text("keys.confirm"), &[Key::ENTER]).on_pad(&[PadButton::South]);
pub const REPLAY: Control =
    Control::new("replay", Text("keys.replay"), &[Key::named("V")]).on_pad(&[PadButton::West]);
pub const MODES: Control =
    Control::new("modes", Text("keys.modes"), &[Key::named("G")]).on_pad(&[PadButton::North]);
pub const LEARN: Control =
    Control::new("learn", Text("keys.learn"), &[Key::named("L")]).on_pad(&[PadButton::L1]);
pub const RESTART: Control = Control::new("restart", Text("keys.restart"), &[Key::named("R")]);
pub const HINT: Control =
    Control::new("hint", Text("keys.hint"), &[Key::named("H")]).on_pad(&[PadButton::Select]);
pub const UNDO: Control = Control::new("undo", Text("keys.undo"), &[Key::named("U")])
    .on_pad(&[PadButton::L2])
    .repeating();
pub const REDO: Control = Control::new("redo", Text("keys.redo"), &[Key::named("Y")])
    .on_pad(&[PadButton::R2])
    .repeating();
