//! The replay viewer: playback, the timeline, and the coach's marks on it.

use std::sync::Arc;

use super::{Screen, Transition};
use crate::app::input::Scope;
use crate::app::input::controls::{FASTER, NEXT_MARK, PLAY, REWIND, SKIP, SLOWER, STEP, STEP_BACK};
use crate::app::state::State;
use crate::app::workers::ReplayJob;
use crate::games::SharedReplay;
use crate::gfx::{Point, Rect, SCREEN};
use crate::model::{Mark, Millis, MouseButton, MouseChange, Review, Timed, Tone, earliest};
use crate::play::{
    AnyPlayback, AnyReplay, CONFIRM, Control, FRAME, Gesture, Legend, MENU, Mouse, Pending,
    Prompter, Target, legend_row,
};
use crate::sound::Cue;
use crate::text::{Clock, Text};
use crate::ui::{Colour, Icon, Painter, Style};

/// Each is twice the one before.
const SPEEDS: [&str; 7] = ["1/4×", "1/2×", "1×", "2×", "4×", "8×", "16×"];
const NORMAL_SPEED: usize = 2;
/// How long the key help stays after the viewer opens or stops.
const HELP_TIME: Millis = 3500;

const BAR: Rect = SCREEN.band(SCREEN.h - 12, 12);
const BUTTONS: [Rect; 3] = [BAR.column(1, 11), BAR.column(12, 11), BAR.column(23, 11)];
const TIMELINE: Rect = BAR.column(38, 146);
const TIME: Rect = BAR.column(186, 34);
const SPEED: Rect = BAR.column(222, 26);
const TAKE_OVER: Rect = BAR.column(250, 70);
const ON_TIMELINE: Target = Target::Item(0);
const ON_SPEED: Target = Target::Item(1);

pub struct ViewerScreen {
    pub playback: Box<dyn AnyPlayback>,
    playing: bool,
    speed: usize,
    /// Quarters of a millisecond that have passed and not been played.
    quarters: Millis,
    dragging: bool,
    pending: Pending<Review>,
    review: Review,
    /// The mark that was jumped to, until playback moves on.
    at_mark: Option<usize>,
    help_for: Millis,
    /// The bar covers the foot of the game, so it shrinks to a line when it is not in use.
    bar_for: Millis,
}

impl ViewerScreen {
    pub fn new(playback: Box<dyn AnyPlayback>, state: &mut State) -> Box<Self> {
        Box::new(Self {
            pending: ReplayJob::Review(SharedReplay(playback.replay())).ask(&mut state.out),
            playback,
            playing: true,
            speed: NORMAL_SPEED,
            quarters: 0,
            dragging: false,
            review: Review::default(),
            at_mark: None,
            help_for: HELP_TIME,
            bar_for: HELP_TIME,
        })
    }

    fn press(&mut self, control: Control) {
        let (now, leap) = (self.playback.now(), (self.playback.length() / 20).max(1000));
        let last_mark = self.at_mark.take();
        (self.help_for, self.bar_for) = (0, HELP_TIME);
        match control {
            PLAY if self.playing => (self.playing, self.help_for) = (false, HELP_TIME),
            PLAY => {
                self.playing = true;
                if now == self.playback.length() {
                    self.playback.seek(0);
                }
            }
            STEP_BACK | STEP => {
                self.playing = false;
                self.playback.step(if control == STEP { 1 } else { -1 });
            }
            FASTER => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            SLOWER => self.speed = self.speed.saturating_sub(1),
            REWIND => self.playback.seek(now.saturating_sub(leap)),
            SKIP => self.playback.seek(now + leap),
            NEXT_MARK => {
                let marks = &self.review.marks;
                let next =
                    last_mark.map_or(marks.partition_point(|mark| mark.at < now), |at| at + 1);
                self.go_to_mark(if next < marks.len() { next } else { 0 });
            }
            _ => self.at_mark = last_mark,
        }
    }

    fn go_to_mark(&mut self, index: usize) {
        if let Some(mark) = self.review.marks.get(index) {
            self.playback.seek_mark(mark);
            (self.playing, self.at_mark) = (false, Some(index));
        }
    }

    fn click_timeline(&mut self, at: Point) {
        self.help_for = 0;
        let near = |mark: &Mark| (self.place(mark.at) - at.x).abs() <= 1;
        match self.review.marks.iter().position(near) {
            Some(index) => self.go_to_mark(index),
            None => self.drag(at),
        }
    }

    fn take_over(&self, state: &mut State) -> Option<Transition> {
        let session = self.playback.take_over();
        state.out.cues.push(if session.is_some() { Cue::ACCEPT } else { Cue::REFUSE });
        let Some(session) = session else {
            state.notices.post(Text("viewer.over").into());
            return None;
        };
        state.begin(session);
        Some(Transition::ToGame)
    }

    fn drag(&mut self, at: Point) {
        let gone = at.x.saturating_sub(TIMELINE.x).clamp(0, TIMELINE.w) as Millis;
        self.playback.seek(self.playback.length() * gone / TIMELINE.w as Millis);
        (self.dragging, self.at_mark) = (true, None);
    }

    /// Where a moment lies on the timeline.
    fn place(&self, time: Millis) -> i32 {
        TIMELINE.x + (time * TIMELINE.w as Millis / self.playback.length().max(1)) as i32
    }

    fn draw_help(&self, painter: &mut Painter, keys: &dyn Prompter) {
        let card = SCREEN.band(BAR.y - 37, 34).inset(28, 0);
        painter.card(card);
        let playing = [
            Legend::of(&[PLAY]),
            Legend::keys(&[STEP_BACK, STEP], STEP.label),
            Legend::keys(&[FASTER, SLOWER], Text("viewer.speed")),
        ];
        let leaving = [
            Legend::keys(&[CONFIRM], Text("viewer.take-over")),
            Legend::BACK,
            Legend::of(&[NEXT_MARK]),
        ];
        legend_row(painter, card.band(3, 13), keys, &playing);
        let marked = usize::from(!self.review.marks.is_empty());
        legend_row(painter, card.band(18, 13), keys, &leaving[..2 + marked]);
    }
}

impl Screen for ViewerScreen {
    fn scope(&self, _: &State) -> Scope {
        Scope::Viewer
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        match gesture {
            Gesture::Press(MENU) => {
                state.out.cues.push(Cue::BACK);
                return Some(Transition::Pop);
            }
            Gesture::Press(control) => {
                self.press(control);
                return (control == CONFIRM).then(|| self.take_over(state))?;
            }
            Gesture::Mouse(mouse, Some(ON_TIMELINE)) if mouse.is_click() => {
                self.click_timeline(mouse.at)
            }
            Gesture::Mouse(mouse, Some(ON_SPEED)) if mouse.is_click() => {
                self.speed = (self.speed + 1) % SPEEDS.len()
            }
            Gesture::Mouse(Mouse { at, change: MouseChange::Move }, _) if self.dragging => {
                self.drag(at)
            }
            Gesture::Mouse(mouse, _) => {
                self.dragging &= mouse.change != MouseChange::Up(MouseButton::Left)
            }
            Gesture::Release(_) | Gesture::Wheel(_) => return None,
        }
        self.bar_for = HELP_TIME;
        None
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        if let Some(review) = self.pending.take() {
            self.review = review;
        }
        self.help_for = self.help_for.saturating_sub(elapsed);
        self.bar_for = self.bar_for.saturating_sub(if self.dragging { 0 } else { elapsed });
        if self.playing && !self.dragging {
            self.quarters += elapsed << self.speed;
            let mut cues = Vec::new();
            self.playback.play_to(self.playback.now() + self.quarters / 4, &mut cues);
            self.quarters %= 4;
            // At speed the sounds would be a buzz.
            state.out.cues.extend(cues.into_iter().filter(|_| self.speed <= NORMAL_SPEED + 1));
            self.playing = self.playback.now() < self.playback.length();
        }
        None
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        let next = self.playback.next_change().unwrap_or(0).saturating_sub(self.playback.now());
        // The knob moves even when the game does not.
        let wait = ((next * 4) >> self.speed).clamp(FRAME / 2, 100);
        let [help, bar] =
            [self.help_for, self.bar_for].map(|left| Some(left).filter(|&left| left > 0));
        earliest([Some(wait).filter(|_| self.playing), help, bar])
    }

    fn suspend(&mut self) {
        (self.playing, self.dragging) = (false, false);
    }

    fn showing(&self, _: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        Some(Timed { at: self.playback.now(), what: self.playback.replay() })
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        let remark = self.at_mark.map(|index| &self.review.marks[index]);
        self.playback.draw(painter, remark, &self.review.chances);
        if let Some(Mark { says, tone, .. }) = remark {
            let card = SCREEN.band(3, 15).centred(painter.width(says) + 12, 15);
            painter.card(card);
            let colour = if *tone == Tone::Mistake { Colour::RedLight } else { Colour::Yellow };
            painter.text(card.intersect(SCREEN), Style::of(colour).centred(), says);
        }
        // The bar answers even while it is only a line, since the pointer may rest on it.
        let buttons = [SCREEN, TAKE_OVER]
            .into_iter()
            .chain(BUTTONS)
            .zip([PLAY, CONFIRM, STEP_BACK, PLAY, STEP]);
        buttons.for_each(|(area, control)| keys.button(area, Target::Control(control)));
        keys.button(TIMELINE.inset(-3, 0), ON_TIMELINE);
        keys.button(SPEED, ON_SPEED);
        if self.bar_for == 0 {
            let played = self.playback.now() * SCREEN.w as Millis / self.playback.length().max(1);
            return painter.fill(BAR.below(BAR.h - 2).column(0, played as i32), Colour::Cyan);
        }
        painter.veil(BAR, Colour::Ink, 225);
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
        painter.plate(TAKE_OVER.inset(0, -1), Colour::BlueDark, Colour::Blue, Colour::Night);
        painter.text(TAKE_OVER, Style::BODY.centred(), Text("viewer.take-over"));
        if self.help_for > 0 {
            self.draw_help(painter, keys);
        }
    }
}
