//! Tetris's keys and buttons, for one player and for two.

use super::cards::OPPONENTS;
use crate::games::tetris::rules::Button;
use crate::model::{Direction, Player, Strength};
use crate::play::{
    Control, Key, KeySet, LEFT, Legend, PadButton, Pairing, RIGHT, TouchButton, Twin,
};
use crate::text::Text;
use crate::ui::Colour;

pub const SOFT_DROP: Control = Control::new("soft-drop", Text("tetris.soft-drop"), &[Key::DOWN])
    .on_pad(&[PadButton::Arrow(Direction::Down)]);
pub const HARD_DROP: Control = Control::new("hard-drop", Text("tetris.hard-drop"), &[Key::SPACE])
    .on_pad(&[PadButton::Arrow(Direction::Up)]);
pub const CLOCKWISE: Control =
    Control::new("turn-right", Text("tetris.turn-right"), &[Key::UP, Key::named("X")])
        .on_pad(&[PadButton::East])
        .by_place();
pub const COUNTER: Control =
    Control::new("turn-left", Text("tetris.turn-left"), &[Key::named("Z")])
        .on_pad(&[PadButton::South])
        .by_place();
pub const HALF: Control = Control::new("turn-half", Text("tetris.turn-half"), &[Key::named("A")])
    .on_pad(&[PadButton::North])
    .by_place();
pub const HOLD: Control =
    Control::new("hold", Text("tetris.hold"), &[Key::named("C"), Key::named("Shift")])
        .on_pad(&[PadButton::L1, PadButton::R1])
        .by_place();
pub const PAGE_BACK: Control =
    Control::new("page-back", Text("tetris.page-back"), &[Key::named("[")]).by_place().repeating();
pub const PAGE_ON: Control = Control::new("page-on", Text("tetris.page-on"), &[Key::named("]")])
    .on_pad(&[PadButton::West])
    .by_place()
    .repeating();

pub const BUTTONS: [(Control, Button); 8] = [
    (LEFT, Button::Left),
    (RIGHT, Button::Right),
    (SOFT_DROP, Button::Down),
    (HARD_DROP, Button::Drop),
    (CLOCKWISE, Button::Clockwise),
    (COUNTER, Button::Counter),
    (HALF, Button::Half),
    (HOLD, Button::Hold),
];

const AT_THE_LEFT: [Twin; 8] = [
    Twin::of(LEFT, "left-left", &[Key::named("A")], Player::One),
    Twin::of(RIGHT, "left-right", &[Key::named("D")], Player::One),
    Twin::of(SOFT_DROP, "left-soft-drop", &[Key::named("S")], Player::One),
    Twin::of(HARD_DROP, "left-hard-drop", &[Key::named("Space")], Player::One),
    Twin::of(CLOCKWISE, "left-turn-right", &[Key::named("W")], Player::One),
    Twin::of(COUNTER, "left-turn-left", &[Key::named("Q")], Player::One),
    Twin::of(HALF, "left-turn-half", &[Key::named("X")], Player::One),
    Twin::of(HOLD, "left-hold", &[Key::named("C")], Player::One),
];
const AT_THE_RIGHT: [Twin; 9] = [
    Twin::of(LEFT, "right-left", &[Key::named("Left")], Player::Two),
    Twin::of(RIGHT, "right-right", &[Key::named("Right")], Player::Two),
    Twin::of(SOFT_DROP, "right-soft-drop", &[Key::named("Down")], Player::Two),
    Twin::of(HARD_DROP, "right-hard-drop", &[Key::named("/")], Player::Two),
    Twin::of(CLOCKWISE, "right-turn-right", &[Key::named("Up")], Player::Two),
    Twin::of(COUNTER, "right-turn-left", &[Key::named(".")], Player::Two),
    Twin::of(HALF, "right-turn-half", &[Key::named("'")], Player::Two),
    Twin::of(HOLD, "right-hold", &[Key::named(",")], Player::Two),
    Twin::HINT,
];

macro_rules! key_set {
    ($twins:ident) => {
        KeySet {
            twins: &$twins,
            legends: &[
                Legend::keys(&[$twins[0].key, $twins[1].key], Text("keys.move")),
                Legend::keys(&[$twins[5].key, $twins[4].key], Text("tetris.turn")),
                Legend::of(&[$twins[2].key]),
                Legend::of(&[$twins[7].key]),
                Legend::of(&[$twins[3].key]),
            ],
        }
    };
}

pub const KEY_SETS: [KeySet; 2] = [key_set!(AT_THE_LEFT), key_set!(AT_THE_RIGHT)];

pub const PAIRING: Pairing = Pairing {
    in_turn: None,
    people: "mode=versus players=2",
    coach: "mode=versus players=1",
    opponents: OPPONENTS,
    weakest: Strength(1),
    options: &["handicap"],
    turns: None,
    keys: Some(KEY_SETS),
    colours: [Colour::Cyan, Colour::Orange],
};

/// All of one player's buttons under one thumb.
pub const fn thumb(player: Player) -> [TouchButton; 7] {
    [
        TouchButton::new(COUNTER.for_player(player), "↺", [0, 0, 1, 1]),
        TouchButton::new(HOLD.for_player(player), "⇄", [1, 0, 1, 1]),
        TouchButton::new(CLOCKWISE.for_player(player), "↻", [2, 0, 1, 1]),
        TouchButton::new(LEFT.for_player(player), "←", [0, 1, 1, 1]),
        TouchButton::new(SOFT_DROP.for_player(player), "↓", [1, 1, 1, 1]),
        TouchButton::new(RIGHT.for_player(player), "→", [2, 1, 1, 1]),
        TouchButton::new(HARD_DROP.for_player(player), "", [0, 2, 3, 1]),
    ]
}
