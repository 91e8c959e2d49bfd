//! The wait while the coach goes through a game, which ends in second tries at its mistakes.

use std::sync::Arc;

use super::exercise::ExerciseScreen;
use super::mistakes::MistakeSeries;
use crate::app::screens::{Screen, Transition, WantedMusic};
use crate::app::state::State;
use crate::app::workers::ReplayJob;
use crate::games::SharedReplay;
use crate::model::{Millis, Moment};
use crate::play::{AnyReplay, Gesture, MENU, Pending, Prompter};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

const LOOKING: Text = Text("learn.looking");

/// It draws nothing: the screen below shows its notices, clear of the board.
pub struct ReviewScreen(Pending<Vec<Moment>>);

impl ReviewScreen {
    pub fn of(replay: Arc<dyn AnyReplay>, state: &mut State) -> Box<Self> {
        state.out.cues.push(Cue::HINT);
        state.notices.replace(|_| false, LOOKING.into());
        Box::new(Self(ReplayJob::Moments(SharedReplay(replay)).ask(&mut state.out)))
    }
}

impl Screen for ReviewScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut State) -> Option<Transition> {
        (gesture == Gesture::Press(MENU)).then_some(Transition::Pop)
    }

    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        let Some(moments) = self.0.take() else {
            state.notices.post(LOOKING.into());
            return None;
        };
        if moments.is_empty() {
            state.notices.post(Text("learn.no-mistakes").into());
            return Some(Transition::Pop);
        }
        Some(
            ExerciseScreen::new(MistakeSeries::review(moments), state)
                .map_or(Transition::Pop, |it| Transition::Replace(it)),
        )
    }

    fn close(self: Box<Self>, state: &mut State) {
        state.notices.withdraw(LOOKING);
    }

    fn places_notices(&self) -> bool {
        true
    }

    fn music(&self, _: &State) -> Option<WantedMusic> {
        None
    }

    fn draw(&self, _: &State, _: &mut Painter, _: &dyn Prompter) {}
}
