//! The overlay of frame time, presents a second and the coach's speed.

use std::time::Duration;

use crate::model::Millis;
use crate::text::{Message, Text};

const PERIOD: Millis = 1000;

/// One turn of the loop, from the first stroke to the picture's leaving.
#[derive(Clone, Copy)]
pub struct FrameStats {
    pub time: Duration,
    pub was_presented: bool,
}

/// One answer of a coach. Some coaches count no positions.
#[derive(Clone, Copy, Default)]
pub struct ThinkStats {
    pub time: Duration,
    pub positions: u64,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    slowest_frame: Duration,
    presents: u32,
}

#[derive(Default)]
pub struct PerfOverlay {
    /// Of the last whole period, and of this one so far.
    shown: Tally,
    running: Tally,
    due: Millis,
    pub last_answer: ThinkStats,
}

impl PerfOverlay {
    pub fn new(now: Millis) -> Self {
        Self { due: now + PERIOD, ..Self::default() }
    }

    pub fn note(&mut self, frame: FrameStats) {
        self.running.slowest_frame = self.running.slowest_frame.max(frame.time);
        self.running.presents += u32::from(frame.was_presented);
    }

    pub fn pass(&mut self, now: Millis) {
        if now >= self.due {
            (self.shown, self.due) = (std::mem::take(&mut self.running), now + PERIOD);
        }
    }

    pub fn deadline(&self) -> Millis {
        self.due
    }

    pub fn message(&self) -> Message {
        let millis = |time: Duration| time.as_secs_f32() * 1e3;
        let ThinkStats { time, positions } = self.last_answer;
        let (frame, answer) = (millis(self.shown.slowest_frame), millis(time));
        let speed = if positions == 0 { 0.0 } else { positions as f32 / answer };
        Message::new(
            Text("app.gauges"),
            &[&format_args!("{frame:.2}"), &self.shown.presents, &answer.round(), &speed.round()],
        )
    }
}
