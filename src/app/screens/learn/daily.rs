//! A day's puzzle.

use super::series::{Manner, Series};
use crate::app::state::State;
use crate::app::store::profile::DailyResult;
use crate::model::{Day, Puzzle, Task};
use crate::play::{Briefing, Standing};
use crate::text::Text;

pub struct DailySeries {
    day: Day,
    puzzle: Puzzle,
    is_first_try: bool,
}

impl DailySeries {
    pub fn new(day: Day, puzzle: Puzzle, state: &State) -> Self {
        Self {
            day,
            puzzle,
            is_first_try: day == state.today() && state.daily_try(state.game, day).is_none(),
        }
    }
}

impl Series for DailySeries {
    fn task(&self) -> &Task {
        &self.puzzle.task
    }

    /// The first hint, slip or solution decides.
    fn note(&mut self, standing: Standing, state: &mut State) {
        let result = match standing {
            Standing { hints: 1.., .. } => DailyResult::Helped,
            Standing { slips: 1.., .. } => DailyResult::Lost,
            _ => DailyResult::Won,
        };
        if self.is_first_try && state.daily_try(state.game, self.day).is_none() {
            state.note_daily(self.day, result, None);
        }
    }

    fn advance(&mut self, _: &mut State) -> bool {
        false
    }

    fn copy(&self, state: &mut State) {
        state.copy_daily(state.game, self.day);
    }

    fn has_result(&self, state: &State) -> bool {
        state.daily_try(state.game, self.day).is_some()
    }

    fn manner(&self) -> Manner {
        Manner::InOrder
    }

    fn brief(&self, state: &State, _: bool, show: &mut dyn FnMut(Briefing)) {
        let words = &Text(match self.is_first_try {
            true if state.daily_try(state.game, self.day).is_some() => state.daily_done().0,
            true => "daily.first-try",
            false => "daily.practice",
        });
        show(Briefing {
            title: &Text("daily.title"),
            progress: &format_args!("{}", self.day),
            words,
            ..Briefing::NONE
        });
    }
}
