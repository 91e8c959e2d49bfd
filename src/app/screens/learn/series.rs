//! The contract of a run of exercises.

use crate::app::state::State;
use crate::app::store::{Form, StoreRequest, Subject};
use crate::model::{Mark, Millis, Task};
use crate::play::{Briefing, Standing};

pub trait Series {
    fn task(&self) -> &Task;

    /// The move that was played here in a real game.
    fn mark(&self) -> Option<&Mark> {
        None
    }

    /// Is told once an exercise: of the first slip, hint or skip, or else of a clean solution.
    fn tried(&mut self, _is_clean: bool, _state: &mut State) {}

    /// Is told whenever the standing changes.
    fn note(&mut self, _standing: Standing, _state: &mut State) {}

    /// Goes to the next exercise. Returns whether there is one.
    fn advance(&mut self, state: &mut State) -> bool;

    fn copy(&self, state: &mut State) {
        let start = state.game.any().teacher().start(self.task());
        state.store(start.map(|start| StoreRequest::Share(Subject::Game(start), Form::Text)));
    }

    /// Whether what [`Self::copy`] gives is a result to pass on.
    fn has_result(&self, _state: &State) -> bool {
        false
    }

    fn manner(&self) -> Manner {
        Manner::Free
    }

    fn pass(&mut self, _elapsed: Millis, _state: &mut State) {}

    fn quiet_for(&self) -> Option<Millis> {
        None
    }

    /// Hands `show` its words, all but the prompts.
    fn brief(&self, state: &State, is_solved: bool, show: &mut dyn FnMut(Briefing));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// An exercise can be skipped.
    Free,
    /// It can be started again, but not skipped.
    InOrder,
    /// There are no hints, and the next one comes by itself.
    Timed,
    /// Nothing more can be played.
    Over,
}
