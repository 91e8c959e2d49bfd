//! The asking side of background work: hands each answer to whoever waits for it, and cancels
//! what nobody waits for any more.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use super::{Answer, Ask, AskId, Cancel, Order, Parcel, Topic, WorkerId};
use crate::model::Portable;

/// Stands for one worker. Dropping it lets the worker go.
#[derive(Clone)]
pub struct WorkerHandle(Rc<Topic>);

impl WorkerHandle {
    pub fn new(topic: Topic) -> Self {
        Self(Rc::new(topic))
    }
}

/// An answer, when it comes. Dropping this cancels the question.
pub struct Pending<T> {
    answer: Rc<Cell<Option<Parcel>>>,
    _keeps: (WorkerHandle, PhantomData<T>),
}

impl<T: Portable> Pending<T> {
    pub fn take(&self) -> Option<T> {
        self.take_as()
    }
}

impl<T> Pending<T> {
    /// For a holder that cannot name the answer's type.
    pub fn cast<U>(self) -> Pending<U> {
        Pending { answer: self.answer, _keeps: (self._keeps.0, PhantomData) }
    }

    pub fn take_as<U: Portable>(&self) -> Option<U> {
        self.answer.take().map(Parcel::open)
    }
}

#[derive(Default)]
pub struct Dispatcher {
    last_id: u64,
    workers: Vec<(WorkerId, Weak<Topic>)>,
    unanswered: Vec<(AskId, Weak<Cell<Option<Parcel>>>)>,
    unsent: Vec<Ask>,
}

impl Dispatcher {
    /// For a host's own questions, whose ids never meet the app's.
    pub fn for_host() -> Self {
        Self { last_id: 1 << 48, ..Self::default() }
    }

    pub fn has_asked(&self, id: AskId) -> bool {
        self.unanswered.iter().any(|(other, _)| *other == id)
    }

    pub fn ask<T>(&mut self, handle: &WorkerHandle, question: impl Portable) -> Pending<T> {
        self.last_id += 1;
        let (id, answer) = (AskId(self.last_id), Rc::default());
        let known = self.workers.iter().find(|(_, topic)| topic.as_ptr() == Rc::as_ptr(&handle.0));
        let worker = known.map(|&(worker, _)| worker).unwrap_or_else(|| {
            self.workers.push((WorkerId(id.0), Rc::downgrade(&handle.0)));
            WorkerId(id.0)
        });
        self.unanswered.push((id, Rc::downgrade(&answer)));
        let (topic, question) = (Topic::clone(&handle.0), Parcel::of(question));
        self.unsent.push(Ask { id, worker, topic, question });
        Pending { answer, _keeps: (handle.clone(), PhantomData) }
    }

    pub fn deliver(&mut self, Answer { id, value }: Answer) {
        let waiting = self.unanswered.extract_if(.., |(other, _)| *other == id).next();
        if let Some(answer) = waiting.and_then(|(_, answer)| answer.upgrade()) {
            answer.set(Some(value));
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.unanswered.iter().any(|(_, answer)| answer.strong_count() > 0)
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        let asks = self.unanswered.extract_if(.., |(_, answer)| answer.strong_count() == 0);
        let workers = self.workers.extract_if(.., |(_, topic)| topic.strong_count() == 0);
        let cancels: Vec<_> = asks
            .map(|(id, _)| Cancel::Ask(id))
            .chain(workers.map(|(id, _)| Cancel::Worker(id)))
            .collect();
        let wanted = self.unsent.drain(..).filter(|ask| !cancels.contains(&Cancel::Ask(ask.id)));
        cancels.iter().copied().map(Order::Cancel).chain(wanted.map(Order::Ask)).collect()
    }
}
