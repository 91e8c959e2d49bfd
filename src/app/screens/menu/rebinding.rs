//! Giving a control another key or button.

use crate::app::input::{Binding, Device};
use crate::app::state::State;
use crate::app::store::StoreRequest;
use crate::app::store::settings::Edit;
use crate::play::{Key, PadButton, Trigger};

/// A control takes no more than its row can show.
const MOST: usize = 3;

/// A control that is waiting for its new key.
pub struct Capture {
    pub binding: Binding,
    /// Whether it keeps its old ones.
    pub adds: bool,
}

impl Capture {
    /// Returns false if `trigger` cancels instead.
    pub fn take(self, trigger: Trigger, state: &mut State) -> bool {
        let (binding, keymap) = (self.binding, &state.settings.keymap);
        match trigger {
            Trigger::Key(Key::ESC)
            | Trigger::Pad(_, PadButton::Start)
            | Trigger::Swipe(_)
            | Trigger::Touch(_) => {
                return false;
            }
            Trigger::Key(key) => bind_keys(binding, self.joined(keymap.keys(binding), key), state),
            Trigger::Pad(_, button) => {
                bind_buttons(binding, self.joined(keymap.buttons(binding), button), state)
            }
        }
        true
    }

    fn joined<T: Copy + PartialEq>(&self, old: &[T], new: T) -> Vec<T> {
        let kept = old[old.len().saturating_sub(MOST - 1)..].iter().copied();
        kept.filter(|&other| self.adds && other != new).chain([new]).collect()
    }
}

pub fn reset(binding: Binding, state: &mut State) {
    match state.device {
        Device::Keyboard => {
            bind_keys(binding, state.settings.keymap.default_keys(binding).collect(), state)
        }
        Device::Pad => bind_buttons(binding, binding.control.default_buttons.into(), state),
    }
}

fn bind_keys(binding: Binding, keys: Vec<Key>, state: &mut State) {
    state.store([StoreRequest::Change(Edit::keys(binding, &keys))]);
    state.settings.keymap.bind(binding, keys);
}

fn bind_buttons(binding: Binding, buttons: Vec<PadButton>, state: &mut State) {
    state.store([StoreRequest::Change(Edit::buttons(binding, &buttons))]);
    state.settings.keymap.bind_buttons(binding, buttons);
}
