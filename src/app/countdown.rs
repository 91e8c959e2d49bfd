//! The count before play starts or goes on, and the keys that are pressed during it.

use crate::model::Millis;
use crate::play::{Control, Gesture};
use crate::sound::{Cue, Note};

pub const BEAT: Millis = 400;
/// Two people need longer to find their keys.
pub const BEAT_FOR_TWO: Millis = 700;
const BEATS: Millis = 3;
pub const BEEP: Cue = Cue(&[Note::square(523, 90)]);
const GO: Cue = Cue(&[Note::square(1047, 180)]);

struct Press {
    control: Control,
    /// How much of the count was left, while it is down.
    since: Option<Millis>,
}

pub struct Countdown {
    beat: Millis,
    left: Millis,
    presses: Vec<Press>,
}

impl Countdown {
    pub fn new(beat: Millis) -> Self {
        Self { beat, left: BEATS * beat, presses: Vec::new() }
    }

    /// 0 once it is over.
    pub fn number(&self) -> Millis {
        self.left.div_ceil(self.beat)
    }

    pub fn until_next(&self) -> Millis {
        (self.left - 1) % self.beat + 1
    }

    pub fn pass(&mut self, elapsed: Millis) -> Option<Cue> {
        let before = self.number();
        self.left = self.left.saturating_sub(elapsed);
        (self.number() < before).then_some(if self.left == 0 { GO } else { BEEP })
    }

    pub fn note(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Press(control) => {
                self.presses.retain(|press| press.control != control && press.since.is_some());
                self.presses.push(Press { control, since: Some(self.left) });
            }
            Gesture::Release(control) => self
                .presses
                .iter_mut()
                .filter(|it| it.control == control)
                .for_each(|it| it.since = None),
            _ => {}
        }
    }

    /// The keys that are still down, and the last one pressed.
    pub fn gestures(self) -> impl Iterator<Item = Gesture> {
        self.presses.into_iter().map(|Press { control, since }| Gesture::Early(control, since))
    }
}
