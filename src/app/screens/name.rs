//! Asks for the name that records carry.

use super::{Arrival, Field, Screen, Transition};
use crate::app::input::controls::{LESS, MORE, ROW_DOWN, ROW_UP};
use crate::app::state::State;
use crate::app::store::profile::ProfileChange;
use crate::gfx::{Rect, SCREEN};
use crate::play::{
    Control, Gesture, Key, Legend, MENU, PadButton, Prompter, Target, TouchLayout, legend_row,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Painter, Style};

const PANEL: Rect = SCREEN.centred(260, 156);
const LONGEST: usize = 12;
/// For a pad or a mouse. The last two rub out and finish.
const SIGNS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ←→";
const COLUMNS: usize = 13;

pub struct NameScreen {
    name: String,
    selected: usize,
}

impl NameScreen {
    pub fn new(state: &State) -> Box<Self> {
        Box::new(Self { name: state.profile.name.clone().unwrap_or_default(), selected: 0 })
    }

    fn add(&mut self, text: &str, state: &mut State) {
        let signs = self.name.chars().chain(text.chars().filter(|sign| !sign.is_control()));
        self.name = signs.skip_while(|sign| sign.is_whitespace()).take(LONGEST).collect();
        state.out.cues.push(Cue::TICK);
    }

    /// Even with no name, so that it is asked only once.
    fn finish(name: &str, state: &mut State) -> Option<Transition> {
        state.change_profile(ProfileChange::Name(name.trim().into()));
        state.out.cues.push(Cue::ACCEPT);
        Some(Transition::Pop)
    }

    fn pick(&mut self, sign: char, state: &mut State) -> Option<Transition> {
        match sign {
            '→' => return Self::finish(&self.name, state),
            '←' => {
                self.name.pop();
                state.out.cues.push(Cue::TICK);
            }
            _ => self.add(sign.encode_utf8(&mut [0; 4]), state),
        }
        None
    }
}

const RUB_OUT: Control = Control::new("", Text("name.rub-out"), &[Key::named("Back")])
    .on_pad(&[PadButton::West])
    .repeating();
const PICK: Control = Control::new("", Text("menu.add"), &[]).on_pad(&[PadButton::South]);
const DONE: Control =
    Control::new("", Text("name.done"), &[Key::ENTER]).on_pad(&[PadButton::North]);

impl Screen for NameScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        &[ROW_UP, ROW_DOWN, LESS, MORE, MENU, RUB_OUT, PICK, DONE]
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_in_play(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        match gesture {
            _ if gesture.goes_back() => {
                return Self::finish(&state.profile.name.clone().unwrap_or_default(), state);
            }
            Gesture::Press(DONE) => return self.pick('→', state),
            Gesture::Press(RUB_OUT) => return self.pick('←', state),
            Gesture::Press(PICK) => return self.pick(SIGNS.chars().nth(self.selected)?, state),
            Gesture::Press(Control { direction: Some(way), .. }) => {
                self.selected = (self.selected as i32 + way.dx() + COLUMNS as i32 * way.dy())
                    .rem_euclid(SIGNS.chars().count() as i32)
                    as usize;
            }
            Gesture::Mouse(mouse, Some(Target::Item(index))) if mouse.is_click() => {
                return self.pick(SIGNS.chars().nth(index)?, state);
            }
            _ => {}
        }
        None
    }

    fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<Transition> {
        match arrival {
            Arrival::Text(text) => self.add(&text, state),
            Arrival::Entered(text) => {
                self.name.clear();
                self.add(&text, state);
                return self.pick('→', state);
            }
            Arrival::Stored(..) => {}
        }
        None
    }

    fn field(&self, _: &State) -> Option<Field> {
        Some(Field::Name)
    }

    fn touch(&self, _: &State) -> TouchLayout {
        TouchLayout::NONE
    }

    fn touch_bar(&self, _: &State) -> Option<Vec<Legend>> {
        Some(vec![Legend::keys(&[MENU], Text("learn.skip"))])
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.dim();
        painter.panel(PANEL);
        painter.text(PANEL.band(8, 13), Style::GOLD.centred(), Text("name.question"));
        let field = PANEL.band(26, 32).inset(30, 0);
        painter.recess(field);
        painter.text(field, Style::BODY.large().centred(), format_args!("{}_", self.name));
        for (index, sign) in SIGNS.chars().enumerate() {
            let area = Rect::new(
                PANEL.x + 7 + 19 * (index % COLUMNS) as i32,
                PANEL.y + 66 + 20 * (index / COLUMNS) as i32,
                18,
                19,
            );
            keys.button(area, Target::Item(index));
            painter.choice_plate(area, index == self.selected && keys.is_pad());
            painter.text(area, Style::BODY.centred(), format_args!("{sign}"));
        }
        let legends = [
            Legend::of(&[PICK]),
            Legend::of(&[RUB_OUT]),
            Legend::of(&[DONE]),
            Legend::keys(&[MENU], Text("learn.skip")),
        ];
        legend_row(painter, PANEL.band(134, 14).inset(4, 0), keys, &legends);
    }
}
