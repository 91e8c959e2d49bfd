//! How a screen is played by touch.

use super::{ARROWS, Control, Legend};
use crate::gfx::Rect;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub struct TouchLayout {
    pub style: TouchStyle,
    /// One for each thumb.
    pub clusters: [&'static [TouchButton]; 2],
    /// A game's lesser controls.
    pub bar: &'static [Legend],
    pub help: Option<Text>,
}

/// What a finger does away from the buttons.
#[derive(Clone, Copy, PartialEq)]
pub enum TouchStyle {
    /// It points, a tap clicks, and a drag scrolls.
    Pointer,
    Swipes,
    /// It is a mouse with its button down.
    Drag,
    /// The board is shown enlarged. A tap presses `main` on a cell and a long press `other`, and a
    /// switch exchanges them. `other` is followed by `fallback`, for a cell that it does not suit.
    Cells {
        main: &'static Control,
        other: &'static Control,
        fallback: &'static Control,
    },
    /// It moves the cursor, and a second tap there confirms.
    Aim {
        confirm: &'static Control,
    },
}

/// In a cluster of three by three.
#[derive(Clone, Copy, PartialEq)]
pub struct TouchButton {
    pub control: Control,
    /// If it is empty, the control's label shows.
    pub sign: &'static str,
    pub area: Rect,
}

impl TouchButton {
    pub const fn new(control: Control, sign: &'static str, [x, y, w, h]: [i32; 4]) -> Self {
        Self { control, sign, area: Rect::new(x, y, w, h) }
    }

    pub const fn cross([left, up, down, right]: [Control; 4]) -> [Self; 4] {
        [
            Self::new(left, "←", [0, 1, 1, 1]),
            Self::new(up, "↑", [1, 0, 1, 1]),
            Self::new(down, "↓", [1, 2, 1, 1]),
            Self::new(right, "→", [2, 1, 1, 1]),
        ]
    }
}

impl TouchLayout {
    pub const CROSS: &[TouchButton] = &TouchButton::cross(ARROWS);
    pub const NONE: Self =
        Self { style: TouchStyle::Pointer, clusters: [&[]; 2], bar: &[], help: None };
    pub const MENU: Self = Self { clusters: [Self::CROSS, &[]], ..Self::NONE };
}
