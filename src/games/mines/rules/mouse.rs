//! The mouse buttons as competitive Minesweeper reads them. Only the order of events matters.

use crate::engine::input::{Button, MouseChange};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    grip: Grip,
    middle: bool,
}

impl Buttons {
    /// A press of a button that is down, or a release of one that is up, does nothing.
    pub fn change(&mut self, change: MouseChange) -> Option<Click> {
        use {Button::*, MouseChange::*};
        let click;
        (self.grip, click) = match (self.grip, change) {
            (_, Down(Middle) | Up(Middle)) => {
                let was_down = std::mem::replace(&mut self.middle, change == Down(Middle));
                return (was_down && !self.middle).then_some(Click::MiddleChord);
            }
            (Grip::Idle, Down(Left)) => (Grip::Left, None),
            (Grip::Idle, Down(Right)) => (Grip::Right, Some(Click::Flag)),
            (Grip::Left, Up(Left)) => (Grip::Idle, Some(Click::Open)),
            (Grip::Left | Grip::Spent, Down(Right)) | (Grip::Right, Down(Left)) => {
                (Grip::Both, None)
            }
            (Grip::Right, Up(Right)) | (Grip::Spent, Up(Left)) => (Grip::Idle, None),
            (Grip::Both, Up(Left)) => (Grip::Right, Some(Click::Chord)),
            (Grip::Both, Up(Right)) => (Grip::Spent, Some(Click::Chord)),
            (grip, _) => (grip, None),
        };
        click
    }

    /// The click that `change` would complete.
    pub fn change_of(mut self, change: MouseChange) -> Option<Click> {
        self.change(change)
    }

    /// Whether the middle button is down together with another.
    pub fn is_mixed(self) -> bool {
        self.middle && self.grip != Grip::Idle
    }

    pub fn any_down(self) -> bool {
        self != Self::default()
    }

    pub fn pressed(self) -> Pressed {
        match self.grip {
            _ if self.middle => Pressed::Block,
            Grip::Both => Pressed::Block,
            Grip::Left => Pressed::Cell,
            _ => Pressed::Nothing,
        }
    }
}
