//! One position of a study, again and again with a fresh deal.

use super::series::Series;
use crate::app::state::State;
use crate::model::{Random, Task};
use crate::play::Briefing;
use crate::text::Text;

pub struct DrillSeries {
    deal: Box<dyn Fn(&mut Random) -> Task>,
    task: Task,
    clean: u32,
    tried: u32,
}

impl DrillSeries {
    pub fn new(deal: Box<dyn Fn(&mut Random) -> Task>, state: &mut State) -> Self {
        Self { task: deal(&mut state.seeds), deal, clean: 0, tried: 0 }
    }
}

impl Series for DrillSeries {
    fn task(&self) -> &Task {
        &self.task
    }

    fn tried(&mut self, is_clean: bool, _: &mut State) {
        (self.clean, self.tried) = (self.clean + u32::from(is_clean), self.tried + 1);
    }

    fn advance(&mut self, state: &mut State) -> bool {
        let last = std::mem::replace(&mut self.task, (self.deal)(&mut state.seeds));
        // One that cannot be set up would be dealt for ever.
        state.game.any().teacher().start(&last).is_some()
    }

    fn brief(&self, _: &State, _: bool, show: &mut dyn FnMut(Briefing)) {
        show(Briefing {
            title: &Text("study.drill"),
            progress: &format_args!("{} / {}", self.clean, self.tried),
            words: &Text("study.drill-about"),
            ..Briefing::NONE
        });
    }
}
