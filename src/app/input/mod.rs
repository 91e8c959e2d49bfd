//! From what a host reports to the controls that a screen gets.

pub mod controls;
mod held;
mod keymap;
mod layout;
pub mod pads;
mod regions;

pub use held::HeldTriggers;
pub use keymap::{Binding, Device, Keymap, Scope};
pub use layout::{KeyCap, Layout};
pub use regions::Regions;

use crate::play::{Mouse, Trigger};

/// What a host reports. Places are canvas pixels, and may lie off the canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Down(Trigger),
    Up(Trigger),
    Mouse(Mouse),
    /// One notch: 1 down, -1 up.
    Wheel(i32),
    Focus(bool),
    Layout(Layout),
    /// A pad that was in use has gone.
    Unplugged,
    Data(Data),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Data {
    Typed(String),
    /// The whole of a [`Field`](super::Field), from a phone's keyboard.
    Entered(String),
    /// A text, or the path or `file:` address of a file.
    Pasted(String),

    Dropped {
        name: String,
        bytes: Vec<u8>,
    },
}
