//! Workers that answer at once on the asking thread, for matches, benchmarks and tests.

use std::collections::HashMap;

use super::{
    Answer, AnySession, Ask, Cancel, Order, Output, Packable, Parcel, Phase, Topic, Worker,
    WorkerId,
};
use crate::model::{Millis, Portable, StoppedClock, ThinkClock};

pub struct InlineRunner {
    pub out: Output,
    /// Makes the clock of each question.
    pub clock: fn() -> Box<dyn ThinkClock>,
    make_worker: WorkerMaker,
    workers: HashMap<WorkerId, Box<dyn Worker>>,
}

type WorkerMaker = Box<dyn Fn(&Topic) -> Box<dyn Worker>>;

/// The tests send everything as bytes, as a web worker would get it.
fn carried<T: Portable>(message: T) -> T {
    if cfg!(test) { Parcel::Bytes(message.pack()).open() } else { message }
}

impl InlineRunner {
    pub fn new(make_worker: impl Fn(&Topic) -> Box<dyn Worker> + 'static) -> Self {
        let (out, workers) = Default::default();
        Self { out, clock: || Box::new(StoppedClock), make_worker: Box::new(make_worker), workers }
    }

    pub fn carry_out(&mut self, order: Order) -> Option<Answer> {
        match carried(order) {
            Order::Ask(Ask { id, worker, topic, question }) => {
                let worker =
                    self.workers.entry(worker).or_insert_with(|| (self.make_worker)(&topic));
                let value = worker.answer(question, &*(self.clock)());
                return Some(carried(Answer { id, value }));
            }
            Order::Cancel(Cancel::Worker(worker)) => drop(self.workers.remove(&worker)),
            Order::Cancel(Cancel::Ask(_)) => {}
        }
        None
    }

    /// Answers what is open.
    pub fn answer(&mut self) {
        for order in self.out.work.take_orders() {
            self.carry_out(order).into_iter().for_each(|answer| self.out.work.deliver(answer));
        }
        self.out.cues.clear();
    }

    /// The same, and then lets time pass.
    pub fn pass(&mut self, session: &mut dyn AnySession, elapsed: Millis) {
        self.answer();

        session.pass(elapsed, &mut self.out);
    }

    /// Plays on in steps of `step`, until the play time `end` or the end of the game.
    pub fn play_to(&mut self, session: &mut dyn AnySession, end: Millis, step: Millis) {
        while session.now() < end && session.phase() == Phase::Running {
            let elapsed = step.min(end - session.now());
            self.pass(session, elapsed);
        }
    }
}
