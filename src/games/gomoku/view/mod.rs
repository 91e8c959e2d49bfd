//! Gomoku's input and sounds. The picture is in the modules below.

pub mod board;
mod cards;
pub mod chance;
mod choices;
mod panel;

use board::{Board, LINE_PACE, LINE_SHOWN};
use serde::{Deserialize, Serialize};

use super::coach::Advice;
use super::rules::{
    Action, Event, Foul, Gomoku, GomokuSetup, OpeningName, Pick, Refusal, Stage, Stone,
};
use crate::gfx::Rect;
use crate::model::{Millis, Rules, Strength, Timed, earliest};
use crate::play::{
    Animation, CONFIRM, Caption, Card, Control, DOWN, DrawContext, Gesture, GridCursor, Intent,
    Key, LEFT, Legend, PadButton, Pairing, REDO, RIGHT, Target, TouchButton, TouchLayout,
    TouchStyle, UNDO, UP, View, end_cue,
};
use crate::sound::{Cue, Note};
use crate::text::{Language, Text, Words};
use crate::ui::{Art, Colour, Icon, Painter};

pub static EMBLEM: Art = Art::new(include_bytes!("../../../../assets/emblem-gomoku.png"));

const PLACE: Control =
    Control::new("place", Text("gomoku.place"), &[Key::SPACE]).on_pad(&[PadButton::South]);
pub const NUMBERS: Control =
    Control::new("numbers", Text("gomoku.numbers"), &[Key::named("N")]).on_pad(&[PadButton::R1]);
pub const OTHER: Control =
    Control::new("other", Text("gomoku.other"), &[Key::named("O")]).on_pad(&[PadButton::West]);
/// Its prompt. During play no control's can be clicked.
const OTHER_BUTTON: Target = Target::Less(0);
const PLACING: Legend = Legend::of(&[PLACE]).or_mouse(Icon::LeftClick);

pub fn colour_name(stone: Stone) -> Text {
    Text(if stone == Stone::Black { "value.black" } else { "value.white" })
}

impl Words for OpeningName {
    fn write(&self, language: Language, out: &mut String) {
        out.push_str(if language == Language::Zh { self.han } else { self.latin });
    }
}

pub const BLACK_CLACK: Cue = Cue(&[Note::noise(5000, 18), Note::triangle(330, 60).sliding_to(250)]);
pub const WHITE_CLACK: Cue = Cue(&[Note::noise(7000, 18), Note::triangle(440, 60).sliding_to(340)]);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GomokuView {
    cursor: GridCursor,
    /// The button that is lit while a colour is picked.
    button: usize,
    numbered: bool,
    /// Passing, a draw and resigning.
    shows_others: bool,
    is_exercise: bool,
    /// Why a stone was refused or did not win, or what the computer picked.
    explanation: Animation<3000, Text>,
    /// A hint's line, stone by stone.
    unfolding: Animation<{ (LINE_SHOWN as Millis - 1) * LINE_PACE }>,
    landing: Animation<160>,
    lighting: Animation<400>,
}

impl View<Gomoku, Advice> for GomokuView {
    const CONTROLS: &'static [Control] = &[
        LEFT.repeating(),
        RIGHT.repeating(),
        UP.repeating(),
        DOWN.repeating(),
        PLACE,
        UNDO,
        REDO,
        NUMBERS,
        OTHER,
    ];
    const LEGENDS: &'static [Legend] = &[
        PLACING,
        Legend::MOVING,
        Legend::of(&[UNDO]),
        Legend::of(&[REDO]),
        Legend::of(&[NUMBERS]),
        Legend::of(&[OTHER]),
    ];

    const CARDS: &'static [Card] = cards::CARDS;
    const FRIENDLIEST: usize = 1;
    const PAIRING: Pairing = Pairing {
        in_turn: None,
        people: "players=2 keep-sides=on undo=agreed",
        coach: "players=1",
        opponents: cards::CARDS.split_at(super::rules::TOP_LEVEL as usize + 1).0,
        weakest: Strength(0),
        options: &["rule", "opening", "clock"],
        turns: Some(["side=black", "side=white"]),
        keys: None,
        colours: [Colour::Cyan, Colour::Orange],
    };
    const WATCHING: &'static [Legend] = &[Legend::of(&[NUMBERS])];

    fn for_exercise() -> Self {
        Self { is_exercise: true, ..Self::default() }
    }

    fn interpret(&mut self, game: &Gomoku, gesture: Gesture) -> Option<Intent<Action>> {
        let extent = game.setup.extent();
        let places = match gesture {
            Gesture::Press(NUMBERS) => {
                self.numbered = !self.numbered;
                false
            }
            _ if self.is_asking(game) => return self.choose(game, gesture).map(Intent::Act),
            _ if gesture == Gesture::Press(OTHER)
                || matches!(gesture, Gesture::Mouse(mouse, Some(OTHER_BUTTON)) if mouse.is_click()) =>
            {
                (self.shows_others, self.button) = (
                    !self.is_exercise && game.waits_for_person() && game.stage() == Stage::Playing,
                    0,
                );
                false
            }
            Gesture::Mouse(mouse, _) => {
                self.cursor.0 = Board::new(extent).cell_at(mouse.at);
                mouse.is_click()
            }
            Gesture::Press(control) => {
                self.cursor.press(control, extent);
                control == PLACE || control == CONFIRM
            }
            _ => false,
        };
        self.cursor
            .0
            .filter(|_| places && game.waits_for_person())
            .map(|cell| Intent::Act(Action::Place(cell)))
    }

    fn notice(&mut self, game: &Gomoku, Timed { at, what }: Timed<Event>) -> Option<Cue> {
        Some(match what {
            Event::Placed(stone) => {
                self.landing.start(at, ());
                if !game.is_computer(game.owner(stone)) {
                    self.explanation.stop();
                }
                if stone == Stone::Black { BLACK_CLACK } else { WHITE_CLACK }
            }
            Event::Overline | Event::ShutIn => {
                self.explanation.start(
                    at,
                    Text(if what == Event::ShutIn { "gomoku.shut-in" } else { "gomoku.overline" }),
                );
                return None;
            }
            Event::Picked(pick, side) => {
                self.button = 0;
                if game.is_computer(side) {
                    let words = match pick {
                        Pick::Black => "gomoku.took-black",
                        Pick::White => "gomoku.took-white",
                        Pick::Add => "gomoku.adds",
                        Pick::Fifths(_) => return Some(Cue::HINT),
                    };
                    self.explanation.start(at, Text(words));
                }
                Cue::HINT
            }
            Event::Offered => Cue::TICK,
            Event::Asked => {
                self.button = 0;
                Cue::HINT
            }
            Event::Passed | Event::Declined(_) => {
                let words = match what {
                    Event::Passed => "gomoku.passed",
                    Event::Declined(Stage::Consenting) => "gomoku.undo-declined",
                    _ => "gomoku.declined",
                };
                self.explanation.start(at, Text(words));
                Cue::BACK
            }
            Event::Undone => {
                self.landing.stop();
                self.explanation.stop();
                Cue::BACK
            }
            Event::Ended(outcome) => {
                self.lighting.start(at, ());

                end_cue(outcome, !game.setup.has_computer)
            }
        })
    }

    fn refused(&mut self, refusal: Refusal, now: Millis) -> Option<Cue> {
        if refusal == Refusal::Alike {
            self.explanation.start(now, Text("gomoku.alike"));
        } else if let Refusal::Foul(foul) = refusal {
            self.explanation.start(
                now,
                Text(match foul {
                    Foul::Overline => "gomoku.foul-overline",
                    Foul::DoubleFour => "gomoku.foul-fours",
                    Foul::DoubleThree => "gomoku.foul-threes",
                }),
            );
        }
        Some(Cue::REFUSE)
    }

    fn illustrate(setup: &GomokuSetup, scene: Option<&str>, area: Rect, painter: &mut Painter) {
        cards::illustrate(setup, scene, area, painter);
    }

    fn draw_ghost(&self, game: &Gomoku, ghost: &Gomoku, painter: &mut Painter) {
        Board::new(game.setup.extent()).trace(painter, ghost, game);
    }

    fn touch(_: &Gomoku) -> TouchLayout {
        TouchLayout {
            style: TouchStyle::Aim { confirm: &PLACE },
            clusters: const { [TouchLayout::CROSS, &[TouchButton::new(PLACE, "", [0, 0, 3, 3])]] },
            bar: const {
                &[
                    Legend::of(&[UNDO]),
                    Legend::of(&[REDO]),
                    Legend::of(&[NUMBERS]),
                    Legend::of(&[OTHER]),
                ]
            },
            help: Some(Text("touch.gomoku")),
        }
    }

    fn advised(&mut self, _: &Gomoku, _: &Advice, now: Millis) {
        self.unfolding.start(now, ());
    }

    fn next_frame(&self, game: &Gomoku, now: Millis) -> Option<Millis> {
        earliest([
            game.deadline().map(|at| now + at.saturating_sub(now + 1) % 1000 + 1),
            self.unfolding.age(now).map(|age| now + LINE_PACE - age % LINE_PACE),
            self.landing.next_frame(now),
            self.lighting.next_frame(now),
            self.explanation.end(now),
        ])
    }

    fn draw(
        &self,
        game: &Gomoku,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        self.draw_board(game, hint, context, painter);
        if context.exercise.is_none() {
            panel::draw_panel(self, game, hint, context, painter);
        }
        // At the end of a review, its graph tells more.
        if context.chances.is_empty() {
            panel::draw_results(game, context, painter);
        }
        let explanation = self.explanation.running(context.now).filter(|_| game.ending().is_none());
        context.say(
            painter,
            panel::MESSAGE,
            None,
            explanation.map(|(_, words)| Caption::of(words)),
        );
    }
}
