//! A coach at the controls of one side: asks for a plan, waits for it, and hands out its steps.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Game, Pending, Task};
use crate::model::{
    Budget, Coach, Effort, EngineFault, ExternalEngine, Millis, NoAdvice, Plan, Rules, Side, Timed,
};

pub struct Seat<G: Game> {
    side: Side,
    coach: Arc<Mutex<G::Coach>>,
    /// Plays in the coach's place.
    rival: Option<Arc<Mutex<ExternalEngine<G>>>>,
    fault: Option<EngineFault>,
    asked: Option<Timed<Pending<Answer<G>>>>,
    steps: VecDeque<Timed<G::Action>>,
    free_at: Millis,
    /// The turn at which the coach had no plan. It is not asked about that turn again.
    stuck_at: Option<u64>,
}

type Answer<G> = Result<Plan<<G as Rules>::Action>, NoAdvice>;

impl<G: Game> Seat<G> {
    pub fn new(side: Side) -> Self {
        Self {
            side,
            coach: Arc::default(),
            rival: None,
            fault: None,
            asked: None,
            steps: VecDeque::new(),
            free_at: 0,
            stuck_at: None,
        }
    }

    /// Sets the coach to some work, off this thread.
    pub fn consult<T: Send + 'static>(
        &self,
        tasks: &mut Vec<Task>,
        effort: Effort,
        work: impl FnOnce(&mut G::Coach, &Budget) -> T + Send + 'static,
    ) -> Pending<T> {
        let coach = Arc::clone(&self.coach);
        Pending::start(tasks, effort, move |budget| {
            work(&mut coach.lock().unwrap_or_else(PoisonError::into_inner), budget)
        })
    }

    /// Asks for a plan, if there is something to decide and the last plan has run out.
    pub fn ask(&mut self, game: &G, now: Millis, effort: Effort, tasks: &mut Vec<Task>) {
        let idle = self.asked.is_none() && self.steps.is_empty() && now >= self.free_at;
        if idle && game.turn(self.side).is_some() && !self.is_stuck(game) {
            let observation = game.observe(self.side);
            let what = match self.rival.clone() {
                Some(rival) => Pending::start(tasks, effort, move |budget| {
                    rival
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .plan(&observation, budget)
                        .map_err(NoAdvice::EngineFault)
                }),
                None => self
                    .consult(tasks, effort, move |coach, budget| coach.plan(&observation, budget)),
            };
            self.asked = Some(Timed { at: now, what });
        }
    }

    /// Takes the plan, if it has come. Time spent thinking counts towards its delays.
    pub fn collect(&mut self, game: &G) {
        let Some(Timed { at, what: pending }) = &self.asked else { return };
        match pending.take() {
            None => return,
            Some(Ok(Plan { steps, length })) => {
                self.steps.extend(steps.into_iter().map(|step| Timed { at: at + step.at, ..step }));
                self.free_at = at + length.max(1);
            }
            Some(Err(NoAdvice::EngineFault(fault))) => self.fault = Some(fault),
            Some(Err(_)) => self.stuck_at = game.turn(self.side),
        }
        self.asked = None;
    }

    pub fn hand_to(&mut self, rival: ExternalEngine<G>) {
        self.forget();
        self.rival = Some(Arc::new(Mutex::new(rival)));
    }

    pub fn take_fault(&mut self) -> Option<EngineFault> {
        self.fault.take()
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

    pub fn is_stuck(&self, game: &G) -> bool {
        self.stuck_at.is_some() && self.stuck_at == game.turn(self.side)
    }

    /// Drops the plan, and stops any thinking.
    pub fn forget(&mut self) {
        self.asked = None;
        self.steps.clear();
    }
}
