//! The mouse's buttons, which are part of the rules where their order decides a game.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseChange {
    Move,
    Down(MouseButton),
    Up(MouseButton),
}
