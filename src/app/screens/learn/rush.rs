//! As many puzzles as can be solved in three minutes, each harder than the last.

use super::series::{Manner, Series};
use crate::app::state::State;
use crate::app::store::learning::Feat;
use crate::model::{Millis, Puzzle, Task};
use crate::play::Briefing;
use crate::sound::Cue;
use crate::text::{Clock, Text, Words};

const LENGTH: Millis = 3 * 60 * 1000;
const STRIKES: u32 = 3;
/// The set is cut into this many rungs, and one puzzle is drawn from each.
const RUNGS: usize = 50;

pub struct RushSeries {
    /// The present one is the last.
    puzzles: Vec<Puzzle>,
    /// It starts with the first answer.
    left: Millis,
    solved: u32,
    strikes: u32,
    old_best: u32,
}

impl RushSeries {
    pub fn new(set: &[Puzzle], state: &mut State) -> Self {
        let puzzles =
            set.chunks(set.len() / RUNGS).rev().map(|rung| state.seeds.pick(rung)).collect();
        Self {
            puzzles,
            left: LENGTH,
            solved: 0,
            strikes: 0,
            old_best: state.learning.of(state.game).best_rush,
        }
    }

    fn is_ticking(&self) -> bool {
        self.solved + self.strikes > 0 && self.manner() == Manner::Timed
    }

    fn sound_the_end(&self, state: &mut State) {
        let cue = if self.solved > self.old_best { Cue::RECORD } else { Cue::LOSE };
        state.out.cues.extend((self.manner() == Manner::Over).then_some(cue));
    }
}

impl Series for RushSeries {
    fn task(&self) -> &Task {
        &self.puzzles[self.puzzles.len() - 1].task
    }

    fn tried(&mut self, is_clean: bool, state: &mut State) {
        *(if is_clean { &mut self.solved } else { &mut self.strikes }) += 1;
        self.left *= Millis::from(self.puzzles.len() > 1);
        if !is_clean {
            state.note(Feat::Missed(self.puzzles[self.puzzles.len() - 1].clone()));
        } else if self.solved > self.old_best {
            state.note(Feat::Rush(self.solved));
        }
        self.sound_the_end(state);
    }

    fn advance(&mut self, state: &mut State) -> bool {
        match self.manner() {
            Manner::Over => *self = Self::new(&state.game.any().teacher().puzzles(), state),
            _ => _ = self.puzzles.pop(),
        }
        true
    }

    fn manner(&self) -> Manner {
        if self.left == 0 || self.strikes == STRIKES { Manner::Over } else { Manner::Timed }
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) {
        if self.is_ticking() {
            self.left = self.left.saturating_sub(elapsed);
            self.sound_the_end(state);
        }
    }

    fn quiet_for(&self) -> Option<Millis> {
        self.is_ticking().then(|| (self.left - 1) % 1000 + 1)
    }

    fn brief(&self, _: &State, _: bool, show: &mut dyn FnMut(Briefing)) {
        let is_over = self.manner() == Manner::Over;
        let words = Text(match is_over {
            true if self.solved > self.old_best => "learn.rush-record",
            true => "learn.rush-over",
            false if self.is_ticking() => "learn.rush-so-far",
            false => "learn.rush-about",
        });
        let values: [&dyn Words; 2] = [&self.solved, &self.old_best];
        let tally: [&dyn Words; 1] = [&words.with(&values)];
        let missed = Text("learn.rush-missed").with(&tally);
        let strikes = " ×".repeat(self.strikes as usize);
        show(Briefing {
            title: &Text("learn.rush"),
            progress: &format_args!("{}{strikes}", Clock::rough(self.left.next_multiple_of(1000))),
            words: if is_over && self.strikes > 0 { &missed } else { tally[0] },
            has_failed: self.strikes == STRIKES,
            outcome: is_over.then_some(if self.left == 0 {
                &Text("app.full")
            } else {
                &Text("learn.three-strikes")
            }),
            ..Briefing::NONE
        });
    }
}
