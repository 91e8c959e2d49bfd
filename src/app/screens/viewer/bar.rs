//! The viewer's buttons and timeline.

use super::{SPEEDS, TAKE_ON, ViewerScreen};
use crate::app::input::controls::{PLAY, STEP, STEP_BACK};
use crate::gfx::{Point, Rect, SCREEN};
use crate::model::{Mark, Millis, Tone};
use crate::play::{CONFIRM, Prompter, Target};
use crate::text::{Clock, Text};
use crate::ui::{Colour, Icon, Painter, Style};

const BAR: Rect = SCREEN.band(SCREEN.h - 12, 12);
pub const ROOM: Rect = SCREEN.band(0, BAR.y);
const BUTTONS: [Rect; 3] = [BAR.column(1, 11), BAR.column(12, 11), BAR.column(23, 11)];
const TIMELINE: Rect = BAR.column(38, 146);
const TIME: Rect = BAR.column(186, 34);
const SPEED: Rect = BAR.column(222, 26);
const TAKE_OVER: Rect = BAR.column(250, 70);
pub const ON_TIMELINE: Target = Target::Item(0);
pub const ON_SPEED: Target = Target::Item(1);

impl ViewerScreen {
    pub(super) fn click_timeline(&mut self, at: Point) {
        self.help_for = 0;
        let near = |mark: &Mark| (self.place(mark.at) - at.x).abs() <= 1;
        match self.review.marks.iter().position(near) {
            Some(index) => self.go_to_mark(index),
            None => self.drag(at),
        }
    }

    pub(super) fn drag(&mut self, at: Point) {
        let gone = at.x.saturating_sub(TIMELINE.x).clamp(0, TIMELINE.w) as Millis;
        self.playback.seek(self.playback.length() * gone / TIMELINE.w as Millis);
        (self.dragging, self.at_mark) = (true, None);
    }

    /// Where a moment lies on the timeline.
    fn place(&self, time: Millis) -> i32 {
        TIMELINE.x + (time * TIMELINE.w as Millis / self.playback.length().max(1)) as i32
    }
    pub(super) fn draw_bar(&self, painter: &mut Painter, keys: &dyn Prompter) {
        let buttons = [ROOM, TAKE_OVER]
            .into_iter()
            .chain(BUTTONS)
            .zip([PLAY, CONFIRM, STEP_BACK, PLAY, STEP]);
        buttons.for_each(|(area, control)| keys.button(area, Target::Control(control)));
        keys.button(TIMELINE.inset(-3, 0), ON_TIMELINE);
        keys.button(SPEED, ON_SPEED);
        painter.plate(BAR.inset(-2, 0).band(0, BAR.h + 2), Colour::Ink, Colour::Ink, Colour::Ink);

        let play = if self.playing { Icon::Pause } else { Icon::Play };
        for (area, icon) in BUTTONS.into_iter().zip([Icon::StepBack, play, Icon::StepForward]) {
            painter.icon(area.corner().moved(1, 1), icon);
        }
        let (track, knob) = (TIMELINE.band(5, 3), self.place(self.playback.now()));
        painter.fill(track, Colour::Slate);
        painter.fill(track.column(0, knob - track.x), Colour::Cyan);
        for mark in &self.review.marks {
            let colour = if mark.tone == Tone::Mistake { Colour::Red } else { Colour::Yellow };
            let x = self.place(mark.at);
            painter.fill(Rect::new(x, BAR.y + 2, 1, 8), colour);
            painter.fill(Rect::new(x - 1, BAR.y + 1, 3, 3), colour);
        }
        painter.rounded(Rect::new(knob - 2, BAR.y + 3, 5, 7), Colour::White);
        painter.text(TIME, Style::BODY.right(), Clock::rough(self.playback.now()));
        painter.text(SPEED, Style::GOLD.centred(), SPEEDS[self.speed]);
        painter.plate(TAKE_OVER.band(0, BAR.h + 1), Colour::BlueDark, Colour::Blue, Colour::Night);
        let cap = keys.cap(TAKE_ON).map_or(0, |cap| painter.cap(TAKE_OVER.after(2), cap));
        painter.text(TAKE_OVER.after(cap), Style::BODY.centred(), Text("viewer.take-over"));
    }
}
