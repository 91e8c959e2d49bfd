//! The mouse buttons as competitive Minesweeper reads them. Only the order of events matters.

use serde::{Deserialize, Serialize};

use crate::model::{MouseButton, MouseChange};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Held {
    #[default]
    Idle,
    Left,
    Right,
    Both,
    /// The left button is still down after a chord, and must not open when it comes up.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Open,
    Flag,
    Chord,
    MiddleChord,
}

/// Which cells under the pointer are drawn pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Nothing,
    Cell,
    Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons {
    held: Held,
    middle: bool,
}

impl Buttons {
    /// A press of a button that is down, or a release of one that is up, does nothing.
    pub fn change(&mut self, change: MouseChange) -> Option<Click> {
        use MouseButton::*;
        use MouseChange::*;
        let click;
        (self.held, click) = match (self.held, change) {
            (_, Down(Middle) | Up(Middle)) => {
                let was_down = std::mem::replace(&mut self.middle, change == Down(Middle));
                return (was_down && !self.middle).then_some(Click::MiddleChord);
            }
            (Held::Idle, Down(Left)) => (Held::Left, None),
            (Held::Idle, Down(Right)) => (Held::Right, Some(Click::Flag)),
            (Held::Left, Up(Left)) => (Held::Idle, Some(Click::Open)),
            (Held::Left | Held::Spent, Down(Right)) | (Held::Right, Down(Left)) => {
                (Held::Both, None)
            }
            (Held::Right, Up(Right)) | (Held::Spent, Up(Left)) => (Held::Idle, None),
            (Held::Both, Up(Left)) => (Held::Right, Some(Click::Chord)),
            (Held::Both, Up(Right)) => (Held::Spent, Some(Click::Chord)),
            (held, _) => (held, None),
        };
        click
    }

    /// The click that `change` would complete.
    pub fn change_of(mut self, change: MouseChange) -> Option<Click> {
        self.change(change)
    }

    /// Whether the middle button is down together with another.
    pub fn is_mixed(self) -> bool {
        self.middle && self.held != Held::Idle
    }

    pub fn any_down(self) -> bool {
        self != Self::default()
    }

    pub fn pressed(self) -> Pressed {
        match self.held {
            _ if self.middle => Pressed::Block,
            Held::Both => Pressed::Block,
            Held::Left => Pressed::Cell,
            _ => Pressed::Nothing,
        }
    }
}
