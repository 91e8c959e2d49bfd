//! The contract of a screen. Only the top one gets input and time.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use crate::app::input::Scope;
use crate::app::state::State;
use crate::app::store::{Form, ReplayName};
use crate::model::{Millis, Timed};
use crate::play::{
    AnyReplay, AnySession, Control, Gesture, Legend, Prompter, TouchLayout, Trigger,
};
use crate::sound::Tune;
use crate::ui::Painter;

pub trait Screen: Any {
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }

    /// Whose rebindable controls work here, besides those of everywhere.
    fn scope(&self, _state: &State) -> Scope {
        Scope::Everywhere
    }

    /// Its own controls, which cannot be rebound.
    fn fixed_controls(&self) -> &[Control] {
        &[]
    }

    /// Whether the next key is for [`Self::unbound`], whatever it would otherwise do.
    fn wants_any_key(&self) -> bool {
        false
    }

    /// Whether the screen under it shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether a click on this control's prompt presses it.
    fn is_clickable(&self, _control: Control, _state: &State) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition>;

    /// Sees each key or button before it is looked up. Returns whether that was all that it does.
    fn takes_first(&mut self, _trigger: Trigger, _state: &mut State) -> bool {
        false
    }

    /// Gets a key or button that works no control.
    fn unbound(&mut self, _trigger: Trigger, _state: &mut State) -> Option<Transition> {
        None
    }

    fn receive(&mut self, _arrival: Arrival, _state: &mut State) -> Option<Transition> {
        None
    }

    /// One of two, whose keys steer its game for one.
    fn borrows_keys_of(&self) -> Option<crate::model::Player> {
        None
    }

    /// Whether what is typed or pasted is for [`Self::receive`].
    fn takes_text(&self) -> bool {
        false
    }

    /// What a phone's keyboard could fill in.
    fn field(&self, _state: &State) -> Option<Field> {
        None
    }

    fn touch(&self, _state: &State) -> TouchLayout {
        TouchLayout::MENU
    }

    /// The buttons beside the picture on a touch screen, where they are not the prompts that it draws.
    fn touch_bar(&self, _state: &State) -> Option<Vec<Legend>> {
        None
    }

    /// Whether it holds play that opening something else would end.
    fn is_in_play(&self) -> bool {
        false
    }

    /// Answers the key for copying. Returns false to leave that to the screen below.
    fn copy(&self, _form: Form, _state: &mut State) -> bool {
        false
    }

    /// Lets time pass, and takes the answers that have come.
    fn pass(&mut self, _elapsed: Millis, _state: &mut State) -> Option<Transition> {
        None
    }

    /// How much time may pass before the picture changes by itself.
    fn quiet_for(&self, _state: &State) -> Option<Millis> {
        None
    }

    /// The window has lost the focus.
    fn suspend(&mut self) {}

    /// It has been taken off the stack.
    fn close(self: Box<Self>, _state: &mut State) {}

    /// The game that it shows, and the moment, for a GIF.
    fn showing(&self, _state: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter);

    /// Whether it shows the notices itself, clear of its board. On any other they float.
    fn places_notices(&self) -> bool {
        false
    }

    fn music(&self, _state: &State) -> Option<WantedMusic> {
        Some(WantedMusic::HOME)
    }

    /// Whether a pad's east button leaves it.
    fn goes_back(&self, state: &State) -> bool {
        !matches!(self.scope(state), Scope::Game(_))
    }
}

/// The music that a screen wants.
#[derive(Clone, Copy)]
pub struct WantedMusic {
    pub tune: Tune,
    pub is_hurried: bool,
}

impl WantedMusic {
    pub const HOME: Self =
        Self { tune: Tune(include_str!("../../../assets/music/home.txt")), is_hurried: false };
}

pub enum Arrival {
    /// Only for a screen that [takes text](Screen::takes_text).
    Text(String),
    /// For its [`Field`].
    Entered(String),
    /// The file of a replay that was asked of the store.
    Stored(ReplayName, Vec<u8>),
}

pub enum Transition {
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    /// Closes every screen over the current game.
    ToGame,
    /// The same, and then opens this one.
    Only(Box<dyn Screen>),
    /// Any screen can open the menu, and the menu any screen, so they do not name each other.
    Menu,
    /// The current game's cards.
    Modes,
    Lobby,
    Progress,
    /// The menu's page of its options.
    Custom,
}

pub fn showing(session: &dyn AnySession) -> Option<Timed<Arc<dyn AnyReplay>>> {
    Some(Timed { at: session.now(), what: session.replay() })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// With what it holds so far.
    Text(String),
    Number,
}
