//! Turns the many small scrolls of a touchpad into notches.

use crate::model::Millis;

/// A scroll after this long a rest counts at once, since a slow wheel on macOS gives only a tenth.
const REST: Millis = 150;

#[derive(Default)]
pub struct Wheel {
    part: f32,
    last: Option<Millis>,
}

impl Wheel {
    /// `turn` is in notches. Returns the whole ones that it completes.
    pub fn turn(&mut self, turn: f32, now: Millis) -> i32 {
        if self.last.replace(now).is_none_or(|last| now >= last + REST) {
            self.part = 0.0;
            return turn.abs().max(1.0).copysign(turn) as i32;
        }
        self.part += turn;
        let whole = self.part.trunc();
        self.part -= whole;
        whole as i32
    }
}

#[test]
fn a_touchpads_stream_adds_up_and_a_lone_notch_counts_at_once() {
    let mut wheel = Wheel::default();
    assert_eq!((0..33).map(|step| wheel.turn(0.125, 8 * step)).sum::<i32>(), 5);
    assert_eq!([wheel.turn(-0.1, 1000), wheel.turn(-1.0, 1020)], [-1, -1]);
}
