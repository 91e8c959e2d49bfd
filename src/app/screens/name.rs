//! Asks for the name that records carry, or for that of a player in a match.

use super::text_entry::TextEntry;
use super::{Arrival, Field, Screen, Transition};
use crate::app::state::State;
use crate::app::store::profile::ProfileChange;
use crate::app::store::rivalries::RivalryChange;
use crate::model::{LONGEST_NAME, Side};
use crate::play::{Control, Gesture, Legend, MENU, Prompter, TouchLayout};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

const SKIP: Legend = Legend::keys(&[MENU], Text("learn.skip"));

pub struct NameScreen {
    entry: TextEntry,
    /// In the lobby.
    seat: Option<Side>,
}

impl NameScreen {
    pub fn new(state: &State) -> Box<Self> {
        let name = state.profile.name.clone().unwrap_or_default();
        Box::new(Self {
            entry: TextEntry::new(Text("name.question"), name, LONGEST_NAME),
            seat: None,
        })
    }

    pub fn at(side: Side) -> Box<Self> {
        let question = Text(["match.left-name", "match.right-name"][side as usize]);
        Box::new(Self {
            entry: TextEntry::new(question, String::new(), LONGEST_NAME),
            seat: Some(side),
        })
    }

    /// `None` if it was skipped. The owner's is stored even then, so that it is asked only once.
    fn finish(&self, name: Option<String>, state: &mut State) -> Transition {
        match (self.seat, name) {
            (None, name) => state.change_profile(ProfileChange::Name(
                name.or(state.profile.name.clone()).unwrap_or_default(),
            )),
            (Some(side), Some(name)) => state.change_matches(RivalryChange::Name(side, name)),
            (Some(_), None) => {}
        }
        state.out.cues.push(Cue::ACCEPT);
        Transition::Pop
    }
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
        let name =
            if gesture.goes_back() { None } else { Some(self.entry.gesture(gesture, state)?) };
        Some(self.finish(name, state))
    }

    fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<Transition> {
        self.entry.receive(arrival, state).map(|name| self.finish(Some(name), state))
    }

    fn field(&self, _: &State) -> Option<Field> {
        Some(self.entry.field())
    }

    fn touch(&self, _: &State) -> TouchLayout {
        TouchLayout::NONE
    }

    fn touch_bar(&self, _: &State) -> Option<Vec<Legend>> {
        Some(vec![SKIP])
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.entry.draw(SKIP, painter, keys);
    }
}
