//! Gamepads on Windows and macOS.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::app::input::pads::Pads;
use crate::model::Direction;
use crate::play::PadButton;

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::DPadLeft, PadButton::Arrow(Direction::Left)),
    (Button::DPadRight, PadButton::Arrow(Direction::Right)),
    (Button::DPadUp, PadButton::Arrow(Direction::Up)),
    (Button::DPadDown, PadButton::Arrow(Direction::Down)),
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::L1),
    (Button::RightTrigger, PadButton::R1),
    (Button::LeftTrigger2, PadButton::L2),
    (Button::RightTrigger2, PadButton::R2),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
];

pub fn watch(pads: &Pads) {
    let (Ok(mut gilrs), mut plugged) = (Gilrs::new(), HashMap::new()) else { return };
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            continue;
        };
        let pad = plugged.entry(id).or_insert_with(|| pads.plug_in());
        match event {
            EventType::ButtonChanged(button, depth, _) => {
                BUTTONS.iter().filter(|it| it.0 == button).for_each(|it| pad.press(it.1, depth))
            }
            EventType::AxisChanged(Axis::LeftStickX, right, _) => pad.lean(Some(right), None),
            EventType::AxisChanged(Axis::LeftStickY, up, _) => pad.lean(None, Some(-up)),
            EventType::Disconnected => drop(plugged.remove(&id)),
            _ => {}
        }
    }
}
