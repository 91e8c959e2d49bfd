//! The celebration of a new record.

use crate::gfx::{Rect, SCREEN};
use crate::model::{Millis, Random};
use crate::ui::{Colour, Painter};

pub const LENGTH: Millis = 2600;

/// Two fountains from the lower corners, `age` milliseconds after they burst.
pub fn draw(painter: &mut Painter, age: Millis) {
    const COLOURS: [Colour; 6] =
        [Colour::Yellow, Colour::Red, Colour::Cyan, Colour::Green, Colour::White, Colour::Purple];
    let mut random = Random::new(320);
    for scrap in 0..120 {
        let (delay, reach, lift) = (random.below(700), random.below(210), 190 + random.below(330));
        let Some(flight) = age.checked_sub(delay as Millis) else { continue };
        let flight = flight as i32;
        // The air slows the throw, and then the scrap sinks.
        let thrown = |speed: usize| speed as i32 * flight / (flight + 350);
        let x = if scrap % 2 == 0 { thrown(reach) } else { SCREEN.w - thrown(reach) };
        let y = SCREEN.h - thrown(lift) + flight * flight / 8000;
        let turn = (flight / 90 + scrap as i32) % 3;
        painter.fill(Rect::new(x, y, 3 - turn, 1 + turn), COLOURS[scrap % COLOURS.len()]);
    }
}
