//! The games of a database, to search and choose from.

use super::picker::{Picker, draw_start_of};
use crate::app::input::controls::{ACCEPT, PAGE_DOWN, PAGE_UP, ROW_DOWN, ROW_UP};
use crate::app::screens::{Arrival, Field, Screen, Transition};
use crate::app::state::State;
use crate::app::store::{Given, StoreRequest};
use crate::model::Entry;
use crate::play::{Control, Gesture, Legend, MENU, Prompter, study_control};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Painter, Style};

const RUB_OUT: Control = study_control!("name.rub-out", "Back").repeating();
const LONGEST_SEARCH: usize = 30;

pub struct GamesScreen {
    entries: Vec<Entry>,
    /// The titles in lower case, from the first search on.
    lowered: Vec<String>,
    search: String,
    /// Those whose titles hold every word of it.
    found: Vec<usize>,
    picker: Picker,
}

impl GamesScreen {
    pub fn new(entries: Vec<Entry>) -> Box<Self> {
        Box::new(Self {
            found: (0..entries.len()).collect(),
            entries,
            lowered: Vec::new(),
            search: String::new(),
            picker: Picker::default(),
        })
    }

    fn look_for(&mut self, search: &str) {
        self.search =
            search.chars().filter(|sign| !sign.is_control()).take(LONGEST_SEARCH).collect();
        self.lowered
            .extend(self.entries[self.lowered.len()..].iter().map(|it| it.title.to_lowercase()));
        let search = self.search.to_lowercase();
        let words: Vec<_> = search.split_whitespace().collect();
        self.found = (0..self.entries.len())
            .filter(|&index| words.iter().all(|word| self.lowered[index].contains(word)))
            .collect();
        self.picker = Picker::default();
    }
}

impl Screen for GamesScreen {
    fn fixed_controls(&self) -> &[Control] {
        &[ROW_UP, ROW_DOWN, PAGE_UP, PAGE_DOWN, ACCEPT, MENU, RUB_OUT]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn field(&self, _: &State) -> Option<Field> {
        Some(Field::Text(self.search.clone()))
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        if gesture.goes_back() {
            state.out.cues.push(Cue::BACK);
            return Some(Transition::Pop);
        } else if gesture == Gesture::Press(RUB_OUT) {
            self.search.pop();
            self.look_for(&self.search.clone());
        }
        let row = self.picker.gesture(gesture, self.found.len())?;
        state.store([StoreRequest::Read(Given::Text(self.entries[self.found[row]].text.clone()))]);
        None
    }

    fn receive(&mut self, arrival: Arrival, _: &mut State) -> Option<Transition> {
        match arrival {
            Arrival::Text(text) => self.look_for(&(self.search.clone() + &text)),
            Arrival::Entered(text) => self.look_for(&text),
            Arrival::Stored(..) => {}
        }
        None
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        let title = Text(if self.search.is_empty() { "study.games" } else { "study.games-found" });
        let legends = [Legend::of(&[ACCEPT]), Legend::BACK];
        self.picker.draw(
            &title.with(&[&self.found.len(), &self.search.as_str()]),
            self.found.len(),
            &legends,
            painter,
            keys,
            &|painter, line, row| {
                painter.text(line.column(0, 36), Style::QUIET.right(), self.found[row] + 1);
                let (title, nameless) = (
                    &self.entries[self.found[row]].title,
                    painter.look.language.say(Text("study.nameless")),
                );
                draw_start_of(
                    if title.is_empty() { &nameless } else { title },
                    line.after(42),
                    Style::BODY,
                    painter,
                );
            },
        );
    }
}
