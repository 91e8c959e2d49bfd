//! The replay viewer: playback, the timeline, and the coach's marks on it.

mod bar;

use std::sync::Arc;

use bar::{ON_SPEED, ON_TIMELINE, ROOM};

use super::{ReviewScreen, Screen, StudyScreen, Transition, WantedMusic};
use crate::app::input::Scope;
use crate::app::input::controls::{
    FASTER, LAST_MOVE, NEXT_MARK, NEXT_MOVE, PLAY, REWIND, SKIP, SLOWER, STEP, STEP_BACK, STUDY,
    TO_END, TO_START,
};
use crate::app::slot::GivenStart;
use crate::app::state::State;
use crate::app::store::{Form, StoreRequest, Subject};
use crate::app::workers::ReplayJob;
use crate::games::{GameId, SharedReplay};
use crate::model::{
    HintStage, Mark, Millis, MouseButton, MouseChange, Review, Timed, Tone, earliest,
};
use crate::play::{
    AnyPlayback, AnyReplay, AppContext, CONFIRM, Caption, Control, Counsel, FRAME, Gesture, HINT,
    Key, LEARN, Legend, MENU, Mouse, PadButton, Pending, Prompter, TouchButton, TouchLayout,
    TouchStyle,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Colour, Painter};

/// Each is twice the one before.
const SPEEDS: [&str; 7] = ["1/4×", "1/2×", "1×", "2×", "4×", "8×", "16×"];
const NORMAL_SPEED: usize = 2;
/// How long the key help stays after the viewer opens or stops.
const HELP_TIME: Millis = 3500;

/// On a pad, where the button that confirms plays and pauses.
const TAKE_ON: Control = Control::new("", Text("viewer.take-over"), &[]).on_pad(&[PadButton::West]);
const RACE: Control =
    Control::new("", Text("race.race"), &[Key::named("R")]).on_pad(&[PadButton::R2]);

/// The same, for the key that works everywhere.
const TO_STUDY: Control = Control::new("", STUDY.label, &[]).on_pad(&[PadButton::L2]);

const OWN: [Control; 3] = [TAKE_ON, RACE, TO_STUDY];

const REMARKING: Legend = Legend::keys(&[NEXT_MARK], Text("viewer.remark"));
const REVIEWING: Legend = Legend::keys(&[LEARN], Text("results.review"));
/// The first two need remarks.
const HELP: [Legend; 7] = [
    REMARKING,
    REVIEWING,
    Legend::keys(&[PLAY], Text("viewer.pause")),
    Legend::keys(&[STEP_BACK, STEP], STEP.label),
    Legend::keys(&[FASTER, SLOWER], Text("viewer.speed")),
    Legend::of(&[RACE]),
    Legend::BACK,
];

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
    /// The game that it was opened in, which going back returns to.
    origin: GameId,
    /// The fixed ones, with the keys of the game's own view.
    controls: Vec<Control>,
    hint: Option<HintStage>,
    counsel: Counsel,
}

impl ViewerScreen {
    pub fn new(playback: Box<dyn AnyPlayback>, state: &mut State) -> Box<Self> {
        let origin = std::mem::replace(&mut state.game, GameId::of(&*playback.replay()));
        Box::new(Self {
            origin,
            pending: ReplayJob::Review(SharedReplay(playback.replay())).ask(&mut state.out),
            playback,
            playing: true,
            speed: NORMAL_SPEED,
            quarters: 0,
            dragging: false,
            review: Review::default(),
            at_mark: None,
            help_for: HELP_TIME,
            controls: OWN
                .into_iter()
                .chain(state.game.any().watching().iter().map(|it| it.controls[0]))
                .collect(),
            hint: None,
            counsel: Counsel::default(),
        })
    }

    fn press(&mut self, control: Control) {
        let (now, leap) = (self.playback.now(), (self.playback.length() / 20).max(1000));
        let last_mark = self.at_mark.take();
        self.help_for = 0;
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
            LAST_MOVE | NEXT_MOVE => {
                self.playing = false;
                self.playback.step_move(if control == NEXT_MOVE { 1 } else { -1 });
            }
            TO_START => self.playback.seek(0),
            TO_END => self.playback.seek(self.playback.length()),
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
            _ => {
                self.at_mark = last_mark;
                if self.controls[OWN.len()..].contains(&control) {
                    self.playback.press(control);
                }
            }
        }
    }

    fn go_to_mark(&mut self, index: usize) {
        if let Some(mark) = self.review.marks.get(index) {
            self.playback.seek_mark(mark);
            (self.playing, self.at_mark) = (false, Some(index));
        }
    }

    fn take_over(&self, state: &mut State) -> Option<Transition> {
        let session = self.playback.take_over();
        state.out.cues.push(if session.is_some() { Cue::ACCEPT } else { Cue::REFUSE });
        let Some(session) = session else {
            state.notices.post(Text("viewer.over").into());
            return None;
        };
        state.game_makes_way(&*self.playback.replay());
        state.begin(session);
        Some(Transition::ToGame)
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
                state.game = self.origin;
                return Some(Transition::Pop);
            }
            Gesture::Press(RACE) => {
                state.out.cues.push(Cue::ACCEPT);
                state.start_given(
                    GivenStart { replay: self.playback.replay(), has_ghost: true },
                    None,
                );
                return Some(Transition::ToGame);
            }
            Gesture::Press(STUDY | TO_STUDY) => {
                self.suspend();
                return StudyScreen::of(self.playback.study(), state);
            }
            Gesture::Press(HINT) => {
                state.out.cues.push(Cue::HINT);
                (self.playing, self.help_for, self.at_mark) = (false, 0, None);
                self.hint = self.hint.map_or(Some(state.first_hint_stage()), HintStage::next);
            }
            Gesture::Press(LEARN) => {
                self.suspend();
                return Some(Transition::Push(ReviewScreen::of(self.playback.replay(), state)));
            }
            Gesture::Press(control) => {
                self.press(control);
                return [CONFIRM, TAKE_ON].contains(&control).then(|| self.take_over(state))?;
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
            _ => {}
        }

        None
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        if let Some(review) = self.pending.take() {
            self.review = review;
        }
        self.help_for = self.help_for.saturating_sub(elapsed);

        if self.playing && !self.dragging {
            self.quarters += elapsed << self.speed;
            let mut cues = Vec::new();
            self.playback.play_to(self.playback.now() + self.quarters / 4, &mut cues);
            self.quarters %= 4;
            // At speed the sounds would be a buzz.
            state.out.cues.extend(cues.into_iter().filter(|_| self.speed <= NORMAL_SPEED + 1));
            self.playing = self.playback.now() < self.playback.length();
        }
        self.playback.follow(self.hint, &mut self.counsel, &mut state.out);
        None
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        let next = self.playback.next_change().unwrap_or(0).saturating_sub(self.playback.now());
        // The knob moves even when the game does not.
        let wait = ((next * 4) >> self.speed).clamp(FRAME / 2, 100);
        earliest([
            Some(wait).filter(|_| self.playing),
            Some(self.help_for).filter(|&left| left > 0),
        ])
    }

    fn copy(&self, form: Form, state: &mut State) -> bool {
        state.store([StoreRequest::Share(Subject::Game(self.playback.replay()), form)]);
        true
    }

    fn touch(&self, _: &State) -> TouchLayout {
        const MOVES: &[TouchButton] = &[
            TouchButton::new(LAST_MOVE, "◂", [0, 0, 1, 1]),
            TouchButton::new(NEXT_MOVE, "▸", [2, 0, 1, 1]),
            TouchButton::new(PLAY, "", [0, 1, 3, 2]),
        ];
        TouchLayout {
            style: TouchStyle::Drag,
            clusters: [TouchLayout::CROSS, MOVES],
            help: Some(Text("touch.viewer")),
            ..TouchLayout::NONE
        }
    }

    fn touch_bar(&self, state: &State) -> Option<Vec<Legend>> {
        const BAR: &[Legend] = &[
            Legend::BACK,
            Legend::of(&[HINT]),
            REMARKING,
            REVIEWING,
            Legend::of(&[TO_STUDY]),
            Legend::of(&[RACE]),
            Legend::of(&[TAKE_ON]),
        ];
        Some([BAR, state.game.any().watching()].concat())
    }

    fn suspend(&mut self) {
        (self.playing, self.dragging) = (false, false);
    }

    fn showing(&self, _: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        Some(Timed { at: self.playback.now(), what: self.playback.replay() })
    }

    fn places_notices(&self) -> bool {
        true
    }

    fn music(&self, _: &State) -> Option<WantedMusic> {
        None
    }

    fn fixed_controls(&self) -> &[Control] {
        &self.controls
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        let remark = self.at_mark.map(|index| &self.review.marks[index]);
        let said = remark.map(|Mark { says, tone, .. }| Caption {
            colour: if *tone == Tone::Mistake { Colour::RedLight } else { Colour::Yellow },
            ..Caption::of(says)
        });
        // The coach's keys have their turn once it has been stopped.
        let own = [
            state.game.any().watching(),
            const {
                &[
                    Legend::keys(&[LAST_MOVE, NEXT_MOVE], Text("viewer.move")),
                    Legend::of(&[HINT]),
                    Legend::of(&[STUDY]),
                    Legend::of(&[TO_STUDY]),
                ]
            },
        ];
        let own = if self.playing || self.help_for == 0 {
            Vec::new()
        } else {
            own.concat().into_iter().filter(|it| it.applies(keys)).collect()
        };
        let legends = if own.is_empty() {
            &HELP[2 * usize::from(self.review.marks.is_empty())..]
        } else {
            &own
        };
        let help = (self.help_for > 0 && !keys.is_touch())
            .then(|| Caption { legends, ..Caption::of(&"") });
        let notice = state.notices.caption().or(said).or(help);
        let app = AppContext { keys, notice, room: ROOM, ..AppContext::NONE };
        self.playback.draw(painter, app, remark, &self.review.chances);

        self.draw_bar(painter, keys);
    }
}
