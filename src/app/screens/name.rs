//! Asks for the name that records carry.

use super::text_entry::TextEntry;
use super::{Arrival, Field, Screen, Transition};
use crate::app::state::State;
use crate::app::store::profile::ProfileChange;
use crate::play::{Control, Gesture, Legend, MENU, Prompter, TouchLayout};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

const LONGEST: usize = 12;
const SKIP: Legend = Legend::keys(&[MENU], Text("learn.skip"));

pub struct NameScreen(TextEntry);

impl NameScreen {
    pub fn new(state: &State) -> Box<Self> {
        Box::new(Self(TextEntry::new(
            Text("name.question"),
            state.profile.name.clone().unwrap_or_default(),
            LONGEST,
        )))
    }
}

/// Even with no name, so that it is asked only once.
fn finish(name: String, state: &mut State) -> Transition {
    state.change_profile(ProfileChange::Name(name));
    state.out.cues.push(Cue::ACCEPT);
    Transition::Pop
}

impl Screen for NameScreen {
    fn fixed_controls(&self) -> &[Control] {
        TextEntry::CONTROLS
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
        let name = if gesture.goes_back() {
            state.profile.name.clone().unwrap_or_default()
        } else {
            self.0.gesture(gesture, state)?
        };
        Some(finish(name, state))
    }

    fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<Transition> {
        self.0.receive(arrival, state).map(|name| finish(name, state))
    }

    fn field(&self, _: &State) -> Option<Field> {
        Some(self.0.field())
    }

    fn touch(&self, _: &State) -> TouchLayout {
        TouchLayout::NONE
    }

    fn touch_bar(&self, _: &State) -> Option<Vec<Legend>> {
        Some(vec![SKIP])
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.0.draw(SKIP, painter, keys);
    }
}
