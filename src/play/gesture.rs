//! Input as a screen or a view gets it.

use super::{Control, MENU};
use crate::gfx::Point;
use crate::model::{Millis, MouseButton, MouseChange, Player};
use crate::text::Text;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Control),
    Release(Control),
    /// It was pressed during a countdown, which has now ended. With how long it has been down, if it still is.
    Early(Control, Option<Millis>),
    /// With what lies under the pointer.
    Mouse(Mouse, Option<Target>),
    Wheel(i32),
}

impl Gesture {
    pub fn player(self) -> Player {
        if let Self::Press(control) | Self::Release(control) | Self::Early(control, _) = self {
            control.player
        } else {
            Player::One
        }
    }

    /// A view knows only one player's controls.
    pub fn as_first_players(self) -> Self {
        match self {
            Self::Press(control) => Self::Press(control.for_player(Player::One)),
            Self::Release(control) => Self::Release(control.for_player(Player::One)),
            Self::Early(control, held) => Self::Early(control.for_player(Player::One), held),
            other => other,
        }
    }

    /// On a page that is no game.
    pub fn goes_back(self) -> bool {
        matches!(
            self,
            Self::Press(MENU)
                | Self::Mouse(Mouse { change: MouseChange::Down(MouseButton::Right), .. }, _)
        )
    }

    pub fn is_pointer_move(self) -> bool {
        matches!(self, Self::Mouse(Mouse { change: MouseChange::Move, .. }, _))
    }
}

/// What a region of the picture stands for. Drawing registers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A click presses it.
    Control(Control),
    /// Numbered by whoever draws it.
    Item(usize),
    /// The part of an item that steps its value back.
    Less(usize),
    /// A game, by its place in the list.
    Game(usize),
    /// A word of jargon, with its meaning.
    Term(Text),
    /// It only shields what lies under it.
    Blank,
}

impl Target {
    /// Which way a click changes an item's value.
    pub fn step(self) -> i32 {
        if matches!(self, Self::Less(_)) { -1 } else { 1 }
    }
}
