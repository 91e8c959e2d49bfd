//! The current game, which is the bottom of the stack.

use std::sync::Arc;

use super::{LoadingScreen, Screen, Transition, showing};
use crate::app::input::Scope;
use crate::app::input::controls::RESTART;
use crate::app::state::State;
use crate::model::{Millis, MouseChange, Timed};
use crate::play::{
    AnyReplay, CONFIRM, Control, Gesture, HINT, MENU, Mouse, Prompter, REPLAY, Request, Trigger,
};
use crate::text::Text;
use crate::ui::Painter;

pub struct GameScreen;

/// Ends a pause, or else takes the game back from the coach. Returns whether it did either.
fn wake(state: &mut State) -> bool {
    let (slot, out) = state.slot_mut();
    if slot.is_waiting() {
        slot.proceed();
    } else if slot.session.is_coached() {
        slot.session.set_coached(None, out);
        state.notices.withdraw(Text("app.coach-plays"));
    } else {
        return false;
    }
    true
}

impl Screen for GameScreen {
    fn scope(&self, state: &State) -> Scope {
        Scope::Game(state.game)
    }

    /// In play only two answer, lest a click slip.
    fn is_clickable(&self, control: Control, state: &State) -> bool {
        state.slot().is_over() || [HINT, MENU].contains(&control)
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let is_over = state.slot().is_long_over(state.now);
        match gesture {
            Gesture::Press(MENU) => return Some(Transition::Menu),
            Gesture::Press(control) if control == RESTART || control == CONFIRM && is_over => {
                state.restart();
                return Some(Transition::ToGame);
            }
            // Before the end it would be a free pause.
            Gesture::Press(REPLAY) if !state.slot().is_over() => {
                state.notices.post(Text("app.not-over").into())
            }
            Gesture::Press(REPLAY) => {
                let replay = state.slot().session.replay();
                return Some(Transition::Push(LoadingScreen::of(replay, state)));
            }
            // The key that wakes a game should not drop a piece or open a cell. An arrow may steer.
            Gesture::Press(control) if wake(state) && control.direction.is_none() => {}
            Gesture::Mouse(Mouse { change: MouseChange::Down(_), .. }, _) if wake(state) => {}
            _ if state.slot().is_waiting() || state.slot().session.is_coached() => {}
            _ => {
                let (slot, out) = state.slot_mut();
                match gesture {
                    Gesture::Press(HINT) => slot.session.hint(out),
                    _ => slot.session.handle(gesture, out),
                }
            }
        }
        None
    }

    /// A modifier may be the start of Alt+Tab.
    fn unbound(&mut self, trigger: Trigger, state: &mut State) {
        if !matches!(trigger, Trigger::Key(key) if key.modifier().is_some()) {
            wake(state);
        }
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        let (now, (slot, out)) = (state.now, state.slot_mut());
        if !slot.is_waiting() {
            slot.session.pass(elapsed, out);
        }
        match out.request.take()? {
            Request::NewGame if slot.is_just_over(now) => return None,
            Request::NewGame => state.restart(),
            Request::Rematch => state.begin(state.slot().session.rematch()),
        }
        Some(Transition::ToGame)
    }

    fn quiet_for(&self, state: &State) -> Option<Millis> {
        state.slot().deadline(state.now).map(|at| at - state.now)
    }

    fn showing(&self, state: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        showing(&*state.slot().session).filter(|_| !state.slot().is_hidden())
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        state.slot().draw(painter, keys, state.now);
    }

    fn draw_on_top(&self, state: &State, painter: &mut Painter) {
        state.slot().draw_status(painter);
    }
}
