//! The wait while a worker plays a replay through, which ends in the viewer.

use std::sync::Arc;

use super::{Arrival, Screen, Transition, ViewerScreen};
use crate::app::state::State;
use crate::app::store::{ReplayName, StoreRequest};
use crate::app::workers::{Loaded, ReplayJob};
use crate::games::{GameId, SharedReplay};
use crate::gfx::SCREEN;
use crate::model::Millis;
use crate::play::{AnyReplay, Gesture, Legend, MENU, Pending, Prompter, legend_row};
use crate::text::Text;
use crate::ui::{Painter, Style};

/// Most loads are over sooner, and show nothing.
const QUIET_TIME: Millis = 150;

pub struct LoadingScreen {
    loaded: Pending<Loaded>,
    /// Of a stored replay.
    name: Option<ReplayName>,
    waited: Millis,
}

impl LoadingScreen {
    pub fn of(replay: Arc<dyn AnyReplay>, state: &mut State) -> Box<Self> {
        let loaded = ReplayJob::Load(SharedReplay(replay)).ask(&mut state.out);
        Box::new(Self { loaded, name: None, waited: 0 })
    }

    /// Opens a stored replay once its file has come.
    pub fn on(arrival: Arrival, state: &mut State) -> Option<Transition> {
        let Arrival::Stored(name, bytes) = arrival else { return None };
        let loaded = ReplayJob::Read(bytes).ask(&mut state.out);
        Some(Transition::Push(Box::new(Self { loaded, name: Some(name), waited: 0 })))
    }
}

impl Screen for LoadingScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut State) -> Option<Transition> {
        (gesture == Gesture::Press(MENU)).then_some(Transition::Pop)
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        self.waited += elapsed;
        Some(match self.loaded.take()? {
            Ok((game, playback)) => Transition::Replace(ViewerScreen::new(
                GameId::known(&game).any().unpack(playback),
                state,
            )),
            Err(error) => {
                state.store(self.name.take().map(|name| StoreRequest::Reject(name, error)));
                Transition::Pop
            }
        })
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        QUIET_TIME.checked_sub(self.waited).filter(|&left| left > 0)
    }

    fn places_notices(&self) -> bool {
        true
    }

    fn music(&self, _: &State) -> Option<super::WantedMusic> {
        None
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        if self.waited >= QUIET_TIME {
            painter.dim();
            let card = SCREEN.centred(150, 42);
            painter.card(card);
            painter.text(card.band(5, 13), Style::GOLD.centred(), Text("viewer.loading"));
            legend_row(painter, card.band(23, 13), keys, &[Legend::BACK]);
        }
    }
}
