//! Plays one side for a coach or an engine: asks for a plan, waits for it, and hands out its steps.

use std::collections::VecDeque;

use super::{CoachHandle, Game, Output, Pending, Planned};
use crate::model::{Controller, Effort, EngineFault, Millis, Plan, Playhead, Side, Timed};

pub struct PlanRunner<G: Game> {
    side: Side,
    coach: CoachHandle<G>,
    asked: Option<Timed<Pending<Planned<G>>>>,
    steps: VecDeque<Timed<G::Action>>,
    free_at: Millis,
    /// The turn at which there was no plan. It is not asked about again.
    stuck_at: Option<u64>,
}

impl<G: Game> PlanRunner<G> {
    pub fn new(side: Side, coach: CoachHandle<G>) -> Self {
        Self { side, coach, asked: None, steps: VecDeque::new(), free_at: 0, stuck_at: None }
    }

    /// Asks for a plan, if there is something to decide and the last plan has run out.
    pub fn ask(&mut self, head: &Playhead<G>, by: Controller, effort: Effort, out: &mut Output) {
        let idle = self.asked.is_none() && self.steps.is_empty() && head.now >= self.free_at;
        if idle && head.game.turn(self.side).is_some_and(|turn| Some(turn) != self.stuck_at) {
            let what = self.coach.plan(head.game.observe(self.side), by, effort, out);
            self.asked = Some(Timed { at: head.now, what });
        }
    }

    /// Takes the plan, if it has come. Time spent thinking counts towards its delays.
    pub fn collect(&mut self, game: &G) -> Result<(), EngineFault> {
        let answer = self.asked.as_ref().and_then(|asked| Some((asked.at, asked.what.take()?)));
        let Some((at, planned)) = answer else { return Ok(()) };
        self.asked = None;
        match planned? {
            Some(Plan { steps, length }) => {
                self.steps.extend(steps.into_iter().map(|step| Timed { at: at + step.at, ..step }));
                self.free_at = at + length.max(1);
            }
            None => self.stuck_at = game.turn(self.side),
        }
        Ok(())
    }

    pub fn take_due(&mut self, now: Millis) -> Option<G::Action> {
        self.steps.pop_front_if(|step| step.at <= now).map(|step| step.what)
    }

    /// When it next wants to act or ask.
    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.steps.front().map(|step| step.at).or(Some(self.free_at).filter(|&at| at > now))
    }

    pub fn is_thinking(&self) -> bool {
        self.asked.is_some()
    }

    /// Drops the plan, and stops any thinking.
    pub fn forget(&mut self) {
        self.asked = None;
        self.steps.clear();
    }
}
