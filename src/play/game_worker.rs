//! The worker that thinks for one side of a game: its coach, its dealer, or an outside engine.

use std::marker::PhantomData;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{Advice, Game, Output, Parcel, Pending, Topic, Worker, WorkerHandle};
use crate::model::{
    Budget, Client, Coach, Controller, Effort, EngineFault, Goal, Judgement, Launcher, Link, Mark,
    Millis, Plan, PlayedMove, Playhead, Recorded, Replay, Rules, ThinkClock,
};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
enum Question<G: Game> {
    Advise(G::Observation),
    Plan(G::Observation, Controller, Effort),
    PostMortem(Replay<G>),
    Deal(G, G::Action),
    AdviseTowards(G::Goal, G),
    /// With the state before a move, its actions, and the time after it.
    Judge(G::Goal, Playhead<G>, Vec<Recorded<G::Action>>, Millis),
}

/// `Ok(None)` if the coach has no move.
pub type Planned<G> = Result<Option<Plan<<G as Rules>::Action>>, EngineFault>;

/// The asking end of a [`GameWorker`].
#[derive(Clone)]
pub struct CoachHandle<G>(WorkerHandle, PhantomData<G>);

impl<G: Game> CoachHandle<G> {
    pub fn new() -> Self {
        Self(WorkerHandle::new(Topic::Game(G::INFO.name.into())), PhantomData)
    }

    pub fn on(worker: WorkerHandle) -> Self {
        Self(worker, PhantomData)
    }

    pub fn advise(&self, seen: G::Observation, out: &mut Output) -> Pending<Option<Advice<G>>> {
        out.work.ask(&self.0, Question::<G>::Advise(seen))
    }

    pub fn plan(
        &self,
        seen: G::Observation,
        by: Controller,
        effort: Effort,
        out: &mut Output,
    ) -> Pending<Planned<G>> {
        out.work.ask(&self.0, Question::<G>::Plan(seen, by, effort))
    }

    pub fn advise_towards(
        &self,
        goal: G::Goal,
        game: G,
        out: &mut Output,
    ) -> Pending<Option<Advice<G>>> {
        out.work.ask(&self.0, Question::AdviseTowards(goal, game))
    }

    /// Of the move that `replay` has after `before`.
    pub fn judge(
        &self,
        goal: G::Goal,
        before: &Playhead<G>,
        replay: &Replay<G>,
        until: Millis,
        out: &mut Output,
    ) -> Pending<Judgement<G::Action>> {
        let (head, actions) =
            (Playhead { played: 0, ..before.clone() }, replay.actions[before.played..].into());
        out.work.ask(&self.0, Question::Judge(goal, head, actions, until))
    }

    pub fn post_mortem(&self, replay: Replay<G>, out: &mut Output) -> Pending<Option<Mark>> {
        out.work.ask(&self.0, Question::PostMortem(replay))
    }

    pub fn deal(&self, game: G, action: G::Action, out: &mut Output) -> Pending<Option<G::Action>> {
        out.work.ask(&self.0, Question::Deal(game, action))
    }
}

pub struct GameWorker<G: Game> {
    coach: G::Coach,
    launcher: Option<Launcher>,
    engine: Option<ExternalEngine<G>>,
}

struct ExternalEngine<G: Game> {
    client: Box<dyn Client<G>>,
    link: Box<dyn Link>,
}

impl<G: Game> Drop for ExternalEngine<G> {
    fn drop(&mut self) {
        G::PROTOCOL.into_iter().for_each(|protocol| self.link.part(protocol.farewell));
    }
}

impl<G: Game> GameWorker<G> {
    pub fn boxed(launcher: Option<Launcher>) -> Box<dyn Worker> {
        Box::new(Self { coach: G::Coach::default(), launcher, engine: None })
    }

    /// The engine is started for its first move, and ended by its first fault.
    fn ask_engine(&mut self, seen: &G::Observation, budget: &Budget) -> Planned<G> {
        let Some((launch, protocol)) = self.launcher.as_ref().zip(G::PROTOCOL) else {
            return Ok(None);
        };
        let mut engine = match self.engine.take() {
            Some(engine) => engine,
            None => ExternalEngine { client: (protocol.client)(), link: launch()? },
        };
        engine.link.set_resting(false);
        let plan = engine.client.plan(&mut *engine.link, seen, budget)?;
        engine.link.set_resting(engine.client.ponders());
        self.engine = Some(engine);
        Ok(Some(plan))
    }
}

impl<G: Game> Worker for GameWorker<G> {
    fn answer(&mut self, question: Parcel, clock: &dyn ThinkClock) -> Parcel {
        let steady = &Budget { effort: Effort::Steady, clock };
        match question.open::<Question<G>>() {
            Question::Advise(seen) => Parcel::of(self.coach.advise(&seen, steady).ok()),
            Question::Plan(seen, controller, effort) => {
                let budget = &Budget { effort, clock };
                Parcel::of(match controller {
                    Controller::Coach(strength) => {
                        Ok(self.coach.plan(&seen, strength, budget).ok())
                    }
                    _ => self.ask_engine(&seen, budget),
                })
            }
            Question::PostMortem(replay) => Parcel::of(self.coach.post_mortem(&replay, steady)),
            Question::AdviseTowards(goal, game) => Parcel::of(goal.advise(&game, steady)),
            Question::Judge(goal, mut head, actions, until) => {
                let (before, mut events) = (head.game.clone(), Vec::new());
                let played = head.run(&actions, until, |_, _, told| {
                    events.extend(told.drain(..).map(|event| event.what));
                    ControlFlow::Continue(())
                });
                assert_in_tests!(played.is_ok());
                Parcel::of(
                    goal.judge(&PlayedMove { before: &before, after: &head.game, events }, steady),
                )
            }
            Question::Deal(game, action) => Parcel::of(game.deal(&action, steady)),
        }
    }
}
