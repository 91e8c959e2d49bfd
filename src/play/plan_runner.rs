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
    /// What was seen when the plan of a saved game was asked for, so that it can be made again.
    interrupted: Option<Timed<G::Observation>>,
    /// How many of its steps had been played.
    played: usize,
}

impl<G: Game> PlanRunner<G> {
    pub fn new(side: Side, coach: CoachHandle<G>) -> Self {
        let (asked, steps, stuck_at, interrupted) = Default::default();
        Self { side, coach, asked, steps, free_at: 0, stuck_at, interrupted, played: 0 }
    }

    pub fn resume(&mut self, seen: Timed<G::Observation>, played: usize) {
        (self.interrupted, self.played) = (Some(seen), played);
    }

    /// Asks for a plan, if there is something to decide and the last plan has run out.
    pub fn ask(&mut self, head: &Playhead<G>, by: Controller, effort: Effort, out: &mut Output) {
        let idle = self.asked.is_none() && self.steps.is_empty() && head.now >= self.free_at;
        if idle && head.game.turn(self.side).is_some_and(|turn| Some(turn) != self.stuck_at) {
            let present = || Timed { at: head.now, what: head.game.observe(self.side) };
            let Timed { at, what: seen } = self.interrupted.take().unwrap_or_else(present);
            self.asked = Some(Timed { at, what: self.coach.plan(seen, by, effort, out) });
        }
    }

    /// Takes the plan, if it has come. Time spent thinking counts towards its delays.
    pub fn collect(&mut self, game: &G) -> Result<(), EngineFault> {
        let answer = self.asked.as_ref().and_then(|asked| Some((asked.at, asked.what.take()?)));
        let Some((at, planned)) = answer else { return Ok(()) };
        self.asked = None;
        match planned? {
            Some(Plan { steps, length }) => {
                let steps = steps.into_iter().skip(std::mem::take(&mut self.played));
                self.steps.extend(steps.map(|step| Timed { at: at + step.at, ..step }));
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

    /// Since when it has waited for a plan.
    pub fn thinking_since(&self) -> Option<Millis> {
        self.asked.as_ref().map(|asked| asked.at).or(self.interrupted.as_ref().map(|seen| seen.at))
    }

    /// Has it think again at once, if it has nothing more planned.
    pub fn hurry(&mut self) {
        if self.steps.is_empty() {
            self.free_at = 0;
        }
    }

    /// Drops the plan, and stops any thinking.
    pub fn forget(&mut self) {
        (self.asked, self.interrupted, self.played) = (None, None, 0);
        self.steps.clear();
    }
}
