//! Tetris's keys and sounds. The picture is in `well` and `panels`.

mod panels;
mod well;

#[cfg(test)]
pub use panels::glance_at_every_callout;

use super::coach::Advice;
use super::rules::{Action, Clear, Event, Piece, Spin, Tetris};
use crate::engine::input::{self, Control, Gesture, Key};
use crate::engine::rules::Outcome;
use crate::engine::scene::{Legend, Scene};
use crate::engine::view::{Animation, Intent, View};
use crate::engine::{Millis, Timed, earliest};
use crate::gfx::SCREEN;
use crate::sound::{Cue, Note};
use crate::text::Text;
use crate::ui::{Art, Painter};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../../assets/emblem-tetris.png"));

const SOFT_DROP: Control = Control::new("soft-drop", Text("tetris.soft-drop"), &[Key::DOWN]);
const HARD_DROP: Control = Control::new("hard-drop", Text("tetris.hard-drop"), &[Key::SPACE]);
const CLOCKWISE: Control =
    Control::new("turn-right", Text("tetris.turn-right"), &[Key::UP, Key::named("X")]);
const COUNTER: Control = Control::new("turn-left", Text("tetris.turn-left"), &[Key::named("Z")]);
const HOLD: Control =
    Control::new("hold", Text("tetris.hold"), &[Key::named("C"), Key::named("Shift")]);

const SLIDE: Cue = Cue(&[Note::square(260, 18).level(22)]);
const TWIST: Cue = Cue(&[Note::triangle(520, 35).sliding_to(700).level(55)]);
const SWAP: Cue = Cue(&[Note::triangle(700, 70).sliding_to(420).level(70)]);
const THUD: Cue = Cue(&[Note::triangle(170, 70).sliding_to(80), Note::noise(2200, 35).level(35)]);
const CLEAR: Cue =
    Cue(&[Note::square(659, 70), Note::square(880, 150).at(60), Note::noise(8000, 140).level(15)]);
const BIG_CLEAR: Cue = Cue(&[
    Note::square(659, 70),
    Note::square(880, 70).at(55),
    Note::square(1109, 70).at(110),
    Note::square(1319, 260).at(165),
    Note::triangle(220, 320),
]);
const LEVEL_UP: Cue = Cue(&[
    Note::triangle(784, 80).at(220),
    Note::triangle(1175, 80).at(290),
    Note::triangle(1568, 200).at(360),
]);

#[derive(Clone, Copy)]
struct Landing {
    piece: Piece,
    fell: i8,
}

#[derive(Clone, Default)]
pub struct TetrisView {
    landing: Animation<130, Landing>,
    /// The rows that went, as bits.
    clearing: Animation<180, u64>,
    callout: Animation<1800, Clear>,
    /// The stack turning grey after a loss.
    fading: Animation<500>,
}

impl View<Tetris> for TetrisView {
    const CONTROLS: &'static [Control] =
        &[input::LEFT, input::RIGHT, SOFT_DROP, HARD_DROP, CLOCKWISE, COUNTER, HOLD];
    const LEGENDS: &'static [Legend] = &[
        Legend::keys(&[input::LEFT, input::RIGHT], Text("keys.move")),
        Legend::of(&[CLOCKWISE]),
        Legend::of(&[COUNTER]),
        Legend::of(&[SOFT_DROP]),
        Legend::of(&[HARD_DROP]),
        Legend::of(&[HOLD]),
    ];

    fn interpret(&mut self, _: &Tetris, gesture: Gesture) -> Option<Intent<Action>> {
        Some(Intent::Act(match gesture {
            Gesture::Press(input::LEFT) => Action::PressLeft,
            Gesture::Release(input::LEFT) => Action::ReleaseLeft,
            Gesture::Press(input::RIGHT) => Action::PressRight,
            Gesture::Release(input::RIGHT) => Action::ReleaseRight,
            Gesture::Press(SOFT_DROP) => Action::PressDown,
            Gesture::Release(SOFT_DROP) => Action::ReleaseDown,
            Gesture::Press(CLOCKWISE) => Action::Clockwise,
            Gesture::Press(COUNTER) => Action::Counter,
            Gesture::Press(HARD_DROP) => Action::Drop,
            Gesture::Press(HOLD) => Action::Hold,
            _ => return None,
        }))
    }

    fn notice(&mut self, _: &Tetris, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        Some(match what {
            Event::Shifted => SLIDE,
            Event::Turned => TWIST,
            Event::Held => SWAP,
            Event::Locked { piece, fell, rows, clear } => {
                self.clearing.stop();
                self.landing.stop();
                match rows {
                    0 => self.landing.start(at, Landing { piece, fell }),
                    _ => self.clearing.start(at, rows),
                }
                if rows != 0 || clear.spin != Spin::None {
                    self.callout.start(at, clear);
                }
                match clear {
                    Clear { lines: 0, .. } => THUD,
                    Clear { lines: 1..=3, spin: Spin::None, perfect: false, .. } => CLEAR,
                    _ => BIG_CLEAR,
                }
            }
            Event::LevelUp => LEVEL_UP,
            Event::Ended(Outcome::Won) => Cue::WIN,
            Event::Ended(_) => {
                self.fading.start(at, ());
                Cue::LOSE
            }
        })
    }

    fn next_frame(&self, _: &Tetris, now: Millis) -> Option<Millis> {
        let moving = [
            self.landing.next_frame(now),
            self.clearing.next_frame(now),
            self.fading.next_frame(now),
        ];
        earliest(moving.into_iter().chain([self.callout.end(now), Some(now + 1000 - now % 1000)]))
    }

    fn draw(&self, game: &Tetris, hint: Option<&Advice>, scene: &Scene, painter: &mut Painter) {
        painter.backdrop(SCREEN);
        self.draw_well(game, hint, scene, painter);
        self.draw_panels(game, hint, scene, painter);
        scene.welcome(painter, well::WELL, Self::LEGENDS);
    }
}
