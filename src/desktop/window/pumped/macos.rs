//! macOS: the buttons are polled. minifb reports neither the middle button nor a usable focus.

use super::report;
use crate::app::input::Input;
use crate::gfx::{Point, Size};
use crate::model::{MouseButton, MouseChange};
use crate::play::Mouse;

const BUTTONS: [(minifb::MouseButton, MouseButton); 2] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
];

#[derive(Default)]
pub struct System {
    down: [bool; 2],
}

impl System {
    pub fn install(_: &minifb::Window) -> Self {
        Self::default()
    }

    pub fn look(&mut self, window: &minifb::Window, at: Point) {
        for (was_down, (theirs, button)) in self.down.iter_mut().zip(BUTTONS) {
            let down = window.get_mouse_down(theirs);
            if std::mem::replace(was_down, down) != down {
                let change = if down { MouseChange::Down(button) } else { MouseChange::Up(button) };
                report(Input::Mouse(Mouse { at, change }));
            }
        }
    }

    /// minifb cannot resize its window, so a new scale shows at the next start.
    pub fn resize(&self, _: Size) {}

    /// The window's own green button does this.
    pub fn set_full_screen(&self, _: bool) {}
}
