//! A line of text from a keyboard, a pad, a mouse or a phone.

use super::{Arrival, Field};
use crate::app::input::controls::{LESS, MORE, ROW_DOWN, ROW_UP};
use crate::app::state::State;
use crate::gfx::SCREEN;
use crate::play::{Control, Gesture, Key, Legend, MENU, PadButton, Prompter, Target, legend_row};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Painter, Style};

/// For a pad or a mouse. The last two rub out and finish.
const SIGNS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?'-*[]^/() ←→";
const COLUMNS: usize = 14;
/// Of a long text, only the end shows.
const SHOWN: usize = 130;

const RUB_OUT: Control = Control::new("", Text("name.rub-out"), &[Key::named("Back")])
    .on_pad(&[PadButton::West])
    .repeating();
const PICK: Control = Control::new("", Text("menu.add"), &[]).on_pad(&[PadButton::South]);
const DONE: Control =
    Control::new("", Text("name.done"), &[Key::ENTER]).on_pad(&[PadButton::North]);

pub struct TextEntry {
    question: Text,
    text: String,
    longest: usize,
    selected: usize,
}

impl TextEntry {
    pub const CONTROLS: &[Control] = &[ROW_UP, ROW_DOWN, LESS, MORE, MENU, RUB_OUT, PICK, DONE];

    pub fn new(question: Text, text: String, longest: usize) -> Self {
        Self { question, longest: longest.max(text.chars().count()), text, selected: 0 }
    }

    pub fn text(&self) -> String {
        self.text.trim().into()
    }

    pub fn field(&self) -> Field {
        Field::Text(self.text.clone())
    }

    fn add(&mut self, text: &str, state: &mut State) {
        let added = text
            .chars()
            .map(|sign| if sign == '\n' { ' ' } else { sign })
            .filter(|sign| !sign.is_control());
        self.text = self
            .text
            .chars()
            .chain(added)
            .skip_while(|sign| sign.is_whitespace())
            .take(self.longest)
            .collect();
        state.out.cues.push(Cue::TICK);
    }

    fn pick(&mut self, sign: char, state: &mut State) -> Option<String> {
        match sign {
            '→' => return Some(self.text()),
            '←' => {
                self.text.pop();
                state.out.cues.push(Cue::TICK);
            }
            _ => self.add(sign.encode_utf8(&mut [0; 4]), state),
        }
        None
    }

    /// Returns the text once it is done. Going back is the owner's business.
    pub fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<String> {
        let sign = match gesture {
            Gesture::Press(DONE) => '→',
            Gesture::Press(RUB_OUT) => '←',
            Gesture::Press(PICK) => SIGNS.chars().nth(self.selected)?,
            Gesture::Mouse(mouse, Some(Target::Item(index))) if mouse.is_click() => {
                SIGNS.chars().nth(index)?
            }
            Gesture::Press(Control { direction: Some(way), .. }) => {
                self.selected = (self.selected as i32 + way.dx() + COLUMNS as i32 * way.dy())
                    .rem_euclid(SIGNS.chars().count() as i32)
                    as usize;
                return None;
            }
            _ => return None,
        };
        self.pick(sign, state)
    }

    pub fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<String> {
        match arrival {
            Arrival::Text(text) => self.add(&text, state),
            Arrival::Entered(text) => {
                self.text.clear();
                self.add(&text, state);
                return self.pick('→', state);
            }
            Arrival::Stored(..) => {}
        }
        None
    }

    pub fn draw(&self, way_out: Legend, painter: &mut Painter, keys: &dyn Prompter) {
        let panel = SCREEN.centred(284, 190);
        painter.dim();
        keys.button(SCREEN, Target::Blank);
        painter.panel(panel);
        painter.whole_passage(panel.band(5, 23).inset(6, 0), Style::GOLD.centred(), self.question);
        let (field, count) = (panel.band(29, 50).inset(9, 0), self.text.chars().count());
        let shown: String = self
            .text
            .chars()
            .skip(count.saturating_sub(SHOWN))
            .map(|sign| if sign == '\n' { ' ' } else { sign })
            .chain(['_'])
            .collect();
        painter.recess(field);
        match painter.width(&*shown) < field.w / 2 {
            true => painter.text(field, Style::BODY.large().centred(), &*shown),
            false => painter.passage(field.inset(4, 2), Style::BODY, u8::MAX, &*shown),
        }
        for (index, sign) in SIGNS.chars().enumerate() {
            let area = panel
                .band(84 + 20 * (index / COLUMNS) as i32, 19)
                .column(9 + 19 * (index % COLUMNS) as i32, 18);
            keys.button(area, Target::Item(index));
            painter.choice_plate(area, index == self.selected && keys.is_pad());
            painter.text(area, Style::BODY.centred(), format_args!("{sign}"));
        }
        legend_row(
            painter,
            panel.band(169, 14).inset(4, 0),
            keys,
            &[Legend::of(&[PICK]), Legend::of(&[RUB_OUT]), Legend::of(&[DONE]), way_out],
        );
    }
}
