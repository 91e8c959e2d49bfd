//! The overlay of frame time, presents a second and the coach's speed.

use std::time::Duration;

use crate::gfx::Rect;
use crate::model::Millis;
use crate::text::{Text, Words};
use crate::ui::{Painter, Style};

const PERIOD: Millis = 1000;
const CARD: Rect = Rect::new(3, 3, 132, 58);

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

    pub fn draw(&self, painter: &mut Painter) {
        painter.card(CARD);
        let mut row = |index: i32, label: Text, figure: &dyn Words| {
            let line = CARD.band(3 + 13 * index, 13).inset(5, 0);
            painter.text(line.column(0, 80), Style::QUIET, label);
            painter.text(line, Style::BODY.right(), figure);
        };
        let millis = |time: Duration| time.as_secs_f32() * 1e3;
        let ThinkStats { time, positions } = self.last_answer;
        row(0, Text("gauges.frame"), &format_args!("{:.2} ms", millis(self.shown.slowest_frame)));
        row(1, Text("gauges.presents"), &self.shown.presents);
        row(2, Text("gauges.coach"), &format_args!("{:.0} ms", millis(time)));
        let speed = format_args!("{:.0}k", positions as f32 / millis(time));
        row(3, Text("gauges.positions"), if positions == 0 { &"-" } else { &speed });
    }
}
