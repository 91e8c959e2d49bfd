//! A thread for each worker, which keeps thinking away from the window's thread.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

use rayon::prelude::*;

use super::clock::Stopwatch;
use super::events::EventSender;
use crate::app::perf_overlay::ThinkStats;
use crate::app::{HostEvent, worker_for};
use crate::model::{Launcher, Millis, ThinkClock};
use crate::play::{Answer, Ask, AskId, Cancel, Order, Topic, Worker, WorkerId};

/// The desktop's [`Threads`](crate::model::Threads).
pub fn all_cores(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(work);
}

/// Lets the window's thread, and the display server, run ahead of this one.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn give_way(topic: &Topic) {
    // SAFETY: the one pointer is to a whole `sched_param`. On Linux both act on the calling thread alone.
    unsafe {
        match topic {
            // A nice thread may still finish its time slice first. An idle one may starve, which a coach must not.
            Topic::Gifs => libc::sched_setscheduler(0, libc::SCHED_IDLE, &std::mem::zeroed()),
            _ => libc::nice(10),
        };
    }
}

/// An ask, and whether it has been cancelled.
struct Job(Ask, Arc<AtomicBool>);

struct WorkerThread {
    jobs: Sender<Job>,
    /// A flag lives until its job is done.
    open: Vec<(AskId, Weak<AtomicBool>)>,
    handle: JoinHandle<()>,
}

struct JobClock {
    stopwatch: Stopwatch,
    cancelled: Arc<AtomicBool>,
    positions: Cell<u64>,
}

impl ThinkClock for JobClock {
    fn elapsed(&self) -> Millis {
        self.stopwatch.elapsed()
    }

    fn cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn count(&self, positions: u64) {
        self.positions.update(|count| count + positions);
    }
}

fn answer(worker: &mut dyn Worker, Job(ask, cancelled): Job) -> Option<HostEvent> {
    let clock = JobClock { stopwatch: Stopwatch::start(), cancelled, positions: Cell::new(0) };
    let value = (!clock.cancelled()).then(|| worker.answer(ask.question, &clock))?;
    let stats = ThinkStats { time: clock.stopwatch.time(), positions: clock.positions.get() };
    let stats = matches!(ask.topic, Topic::Game(_)).then_some(stats);
    Some(HostEvent::Answer(Answer { id: ask.id, value }, stats))
}

pub struct Workers {
    threads: HashMap<WorkerId, WorkerThread>,
    engine: Option<Launcher>,
    events: EventSender,
}

impl Workers {
    pub fn new(engine: Option<Launcher>, events: EventSender) -> Self {
        Self { threads: HashMap::new(), engine, events }
    }

    pub fn carry_out(&mut self, order: Order) {
        match order {
            Order::Ask(ask) => {
                let thread = self.threads.entry(ask.worker).or_insert_with(|| {
                    start(ask.topic.clone(), self.engine.clone(), self.events.clone())
                });
                let cancelled = Arc::default();
                thread.open.retain(|(_, flag)| flag.strong_count() > 0);
                thread.open.push((ask.id, Arc::downgrade(&cancelled)));
                // A thread that has panicked has said so already.
                let _ = thread.jobs.send(Job(ask, cancelled));
            }
            Order::Cancel(Cancel::Ask(id)) => {
                let open = self.threads.values().flat_map(|thread| &thread.open);
                let flags =
                    open.filter(|(other, _)| *other == id).filter_map(|(_, flag)| flag.upgrade());
                flags.for_each(|flag| flag.store(true, Ordering::Relaxed));
            }
            Order::Cancel(Cancel::Worker(worker)) => drop(self.threads.remove(&worker)),
        }
    }

    /// Waits for the idle workers to end, so that their outside engines end with them.
    pub fn finish(self) {
        for WorkerThread { jobs, open, handle } in self.threads.into_values() {
            drop(jobs);
            if open.iter().all(|(_, flag)| flag.strong_count() == 0) {
                let _ = handle.join();
            }
        }
    }
}

fn start(topic: Topic, engine: Option<Launcher>, events: EventSender) -> WorkerThread {
    let (jobs, queue) = channel();
    let handle = thread::spawn(move || {
        #[cfg(target_os = "linux")]
        give_way(&topic);
        let mut worker = worker_for(&topic, engine);
        queue.iter().for_each(|job| events.deliver_from(|| answer(&mut *worker, job)));
    });
    WorkerThread { jobs, open: Vec::new(), handle }
}

#[test]
fn work_that_nobody_waits_for_stops_and_its_thread_ends() {
    use std::time::Duration;

    use crate::model::Effort;
    let ((events, answers), mut out) = (EventSender::new(|| {}), crate::play::Output::default());
    let mut workers = Workers::new(None, events);
    let mut game = crate::testing::coached(crate::games::GameId::known("gomoku"), 1, 800);
    game.set_coached(Some(Effort::Timed(Millis::MAX)), &mut out);
    game.pass(500, &mut out);
    out.work.take_orders().into_iter().for_each(|order| workers.carry_out(order));
    assert!(
        workers.threads.len() == 1 && answers.recv_timeout(Duration::from_millis(200)).is_err()
    );
    drop(game);
    out.work.take_orders().into_iter().for_each(|order| workers.carry_out(order));
    assert!(workers.threads.is_empty());
    drop(workers);
    // The channel closes only when the thread has ended, and this search would never end by itself.
    assert!(answers.iter().count() <= 1);
}
