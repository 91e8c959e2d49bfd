//! The replay viewer: playback, the timeline, and the coach's marks on it.

use std::sync::Arc;

use crate::gfx::{Point, Rect, SCREEN};
use crate::model::{Effort, Mark, Millis, MouseButton, MouseChange, Review, Tone, earliest};
use crate::play::{
    AnyPlayback, AnyReplay, CONFIRM, Control, FRAME, Key, KeyFinder, Legend, MENU, Mouse, Output,
    Pending, legend_row,
};
use crate::text::{Clock, Text};
use crate::ui::{Colour, Icon, Painter, Style};

const PLAY: Control = Control::new("play", Text("viewer.play"), &[Key::SPACE]);
const BACK: Control = Control::new("step-back", Text("viewer.step-back"), &[Key::LEFT]).repeating();
const STEP: Control = Control::new("step", Text("viewer.step"), &[Key::RIGHT]).repeating();
const FASTER: Control = Control::new("faster", Text("viewer.faster"), &[Key::UP]);
const SLOWER: Control = Control::new("slower", Text("viewer.slower"), &[Key::DOWN]);
const REWIND: Control = Control::new("rewind", Text("viewer.rewind"), &[Key::PAGE_UP]).repeating();
const SKIP: Control = Control::new("skip", Text("viewer.skip"), &[Key::PAGE_DOWN]).repeating();
const NEXT_MARK: Control = Control::new("next-mark", Text("viewer.next-mark"), &[Key::TAB]);
pub const CONTROLS: &[Control] = &[PLAY, BACK, STEP, FASTER, SLOWER, REWIND, SKIP, NEXT_MARK];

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

/// What the viewer asks of the shell.
#[derive(PartialEq, Eq)]
pub enum Exit {
    Close,
    TakeOver,
}

pub struct Viewer {
    pub recording: Arc<dyn AnyReplay>,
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

impl Viewer {
    pub fn new(recording: Arc<dyn AnyReplay>, out: &mut Output) -> Self {
        let reviewed = Arc::clone(&recording);
        Self {
            playback: recording.playback(),
            recording,
            playing: true,
            speed: NORMAL_SPEED,
            quarters: 0,
            dragging: false,
            pending: Pending::start(&mut out.tasks, Effort::Steady, move |budget| {
                reviewed.review(budget)
            }),
            review: Review::default(),
            at_mark: None,
            help_for: HELP_TIME,
            bar_for: HELP_TIME,
        }
    }

    pub fn pause(&mut self) {
        (self.playing, self.dragging) = (false, false);
    }

    pub fn pass(&mut self, elapsed: Millis, out: &mut Output) {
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
            out.cues.extend(cues.into_iter().filter(|_| self.speed <= NORMAL_SPEED + 1));
            self.playing = self.playback.now() < self.playback.length();
        }
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        let next = self.playback.next_change().unwrap_or(0).saturating_sub(self.playback.now());
        // The knob moves even when the game does not.
        let wait = ((next * 4) >> self.speed).clamp(FRAME / 2, 100);
        let [help, bar] =
            [self.help_for, self.bar_for].map(|left| Some(left).filter(|&left| left > 0));
        earliest([Some(wait).filter(|_| self.playing), help, bar]).map(|wait| now + wait)
    }

    pub fn press(&mut self, control: Control) -> Option<Exit> {
        let (now, leap) = (self.playback.now(), (self.playback.length() / 20).max(1000));
        let last_mark = self.at_mark.take();
        (self.help_for, self.bar_for) = (0, HELP_TIME);
        match control {
            MENU => return Some(Exit::Close),
            CONFIRM => {
                self.at_mark = last_mark;
                return Some(Exit::TakeOver);
            }
            PLAY if self.playing => (self.playing, self.help_for) = (false, HELP_TIME),
            PLAY => {
                self.playing = true;
                if now == self.playback.length() {
                    self.playback.seek(0);
                }
            }
            BACK | STEP => {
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
        None
    }

    fn go_to_mark(&mut self, index: usize) {
        if let Some(mark) = self.review.marks.get(index) {
            self.playback.seek_mark(mark);
            (self.playing, self.at_mark) = (false, Some(index));
        }
    }

    pub fn mouse(&mut self, Mouse { at, change }: Mouse) -> Option<Exit> {
        self.bar_for = HELP_TIME;
        match change {
            MouseChange::Down(MouseButton::Left) => return self.click(at),
            MouseChange::Up(MouseButton::Left) => self.dragging = false,
            MouseChange::Move if self.dragging => self.drag(at),
            _ => {}
        }
        None
    }

    fn click(&mut self, at: Point) -> Option<Exit> {
        if TIMELINE.inset(-3, 0).contains(at) {
            self.help_for = 0;
            let near = |mark: &Mark| (self.place(mark.at) - at.x).abs() <= 1;
            match self.review.marks.iter().position(near) {
                Some(index) => self.go_to_mark(index),
                None => self.drag(at),
            }
            return None;
        }
        if SPEED.contains(at) {
            self.speed = (self.speed + 1) % SPEEDS.len();
            return None;
        }
        let buttons = BUTTONS.into_iter().zip([BACK, PLAY, STEP]).chain([(TAKE_OVER, CONFIRM)]);
        self.press(
            buttons.into_iter().find(|(area, _)| area.contains(at)).map_or(PLAY, |hit| hit.1),
        )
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

    pub fn draw(&self, painter: &mut Painter, keys: &dyn KeyFinder) {
        let remark = self.at_mark.map(|index| &self.review.marks[index]);
        self.playback.draw(painter, remark, &self.review.chances);
        if let Some(Mark { says, tone, .. }) = remark {
            let card = SCREEN.band(3, 15).centred(painter.width(says) + 12, 15);
            painter.card(card);
            let colour = if *tone == Tone::Mistake { Colour::RedLight } else { Colour::Yellow };
            painter.text(card.intersect(SCREEN), Style::of(colour).centred(), says);
        }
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

    fn draw_help(&self, painter: &mut Painter, keys: &dyn KeyFinder) {
        let card = SCREEN.band(BAR.y - 37, 34).inset(28, 0);
        painter.card(card);
        let playing = [
            Legend::of(&[PLAY]),
            Legend::keys(&[BACK, STEP], STEP.label),
            Legend::keys(&[FASTER, SLOWER], Text("viewer.speed")),
        ];
        let leaving = [
            Legend::keys(&[CONFIRM], Text("viewer.take-over")),
            Legend::keys(&[MENU], Text("menu.back")),
            Legend::of(&[NEXT_MARK]),
        ];
        legend_row(painter, card.band(3, 13), keys, &playing);
        let marked = usize::from(!self.review.marks.is_empty());
        legend_row(painter, card.band(18, 13), keys, &leaving[..2 + marked]);
    }
}
