//! The buttons of a gamepad.

use crate::gfx::Point;
use crate::model::Direction;
use crate::ui::Cap;

/// By their places, so that the maker's letters do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// On the cross or the left stick.
    Arrow(Direction),
    South,
    East,
    West,
    North,
    L1,
    R1,
    L2,
    R2,
    Select,
    Start,
}

impl PadButton {
    /// The arrows come first, in the order of [`Direction`].
    pub const ALL: &[Self] = {
        use Direction::*;
        use PadButton::*;
        &[
            Arrow(Right),
            Arrow(Up),
            Arrow(Left),
            Arrow(Down),
            South,
            East,
            West,
            North,
            L1,
            R1,
            L2,
            R2,
            Select,
            Start,
        ]
    };

    /// In the settings file.
    pub fn name(self) -> &'static str {
        let mut names = Self::ALL
            .iter()
            .zip("Right Up Left Down South East West North L1 R1 L2 R2 Select Start".split(' '));
        names.find(|(button, _)| **button == self).map_or("", |(_, name)| name)
    }

    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|button| button.name().eq_ignore_ascii_case(name))
    }

    pub fn cap(self) -> Cap {
        match self {
            Self::Arrow(way) => Cap::Button(["→", "↑", "←", "↓"][way as usize]),
            Self::South => Cap::Face(Point::new(0, 1)),
            Self::East => Cap::Face(Point::new(1, 0)),
            Self::West => Cap::Face(Point::new(-1, 0)),
            Self::North => Cap::Face(Point::new(0, -1)),
            _ => Cap::Button(self.name()),
        }
    }
}
