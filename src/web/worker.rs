//! The side of a web worker. It cannot be interrupted, so the page ends one that takes too long to cancel.

use super::messages::{Replies, Reply, ToWorker, WorkerAnswer};
use crate::app::worker_for;
use crate::games::read_any;
use crate::model::{Budget, HintOptions, Millis, ThinkClock, supply_asset};
use crate::play::{Answer, Ask, Packable, Topic, Worker};

#[derive(Default)]
pub struct WebWorker(Option<Box<dyn Worker>>);

struct WorkerClock {
    now: fn() -> f64,
    start: f64,
    positions: std::cell::Cell<u64>,
}

impl ThinkClock for WorkerClock {
    fn elapsed(&self) -> Millis {
        ((self.now)() - self.start) as Millis
    }

    fn cancelled(&self) -> bool {
        false
    }

    fn count(&self, positions: u64) {
        self.positions.update(|count| count + positions);
    }
}

impl WebWorker {
    pub fn take(&mut self, message: ToWorker, bytes: Vec<u8>, now: fn() -> f64) -> Replies {
        let mut replies = Replies::default();
        match message {
            ToWorker::Asset(file) => supply_asset(file, bytes),
            ToWorker::Forget => self.0 = None,
            ToWorker::Ask => {
                let Ask { id, topic, question, .. } =
                    postcard::from_bytes(&bytes).expect("the page has packed it");
                let clock = WorkerClock { now, start: now(), positions: 0.into() };
                let value =
                    self.0.get_or_insert_with(|| worker_for(&topic, None)).answer(question, &clock);
                let positions = matches!(topic, Topic::Game(_)).then(|| clock.positions.get());
                let answer = WorkerAnswer {
                    answer: Answer { id, value },
                    millis: clock.elapsed(),
                    positions,
                };
                replies.give(Reply::Answer, answer.pack());
            }
            ToWorker::Hint(source) => {
                let facts = read_any(source.as_bytes(), "")
                    .ok()
                    .and_then(|it| it.hint(HintOptions::default(), &Budget::STEADY).ok());
                replies.give(Reply::Answer, serde_json::Value::from(facts).to_string().into());
            }
        }
        replies
    }
}
