//! Work that is done off the window's thread, and can be cancelled.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::model::{Budget, Effort, Millis, ThinkClock};

/// Whoever runs it supplies the milliseconds since it began, and is told how many positions it
/// searched.
pub type Task = Box<dyn FnOnce(&dyn Fn() -> Millis) -> u64 + Send>;

struct Shared<T> {
    answer: Mutex<Option<T>>,
    cancelled: AtomicBool,
}

/// The answer of a task, when it comes. Dropping this cancels the task.
pub struct Pending<T>(Arc<Shared<T>>);

impl<T: Send + 'static> Pending<T> {
    /// Adds `work` to `tasks`.
    pub fn start(
        tasks: &mut Vec<Task>,
        effort: Effort,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        let shared =
            Arc::new(Shared { answer: Mutex::new(None), cancelled: AtomicBool::new(false) });
        let pending = Self(Arc::clone(&shared));
        tasks.push(Box::new(move |elapsed| {
            let watch =
                TaskWatch { elapsed, cancelled: &shared.cancelled, positions: Cell::new(0) };
            if !watch.cancelled() {
                let answer = work(&Budget { effort, clock: &watch });
                *shared.answer.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
            }
            watch.positions.get()
        }));
        pending
    }

    pub fn take(&self) -> Option<T> {
        self.0.answer.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }
}

struct TaskWatch<'a> {
    elapsed: &'a dyn Fn() -> Millis,
    cancelled: &'a AtomicBool,
    positions: Cell<u64>,
}

impl ThinkClock for TaskWatch<'_> {
    fn elapsed(&self) -> Millis {
        (self.elapsed)()
    }

    fn cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn count(&self, positions: u64) {
        self.positions.update(|count| count + positions);
    }
}

#[test]
fn dropping_the_handle_tells_a_running_task_to_stop() {
    let (mut tasks, (started, running)) = (Vec::new(), std::sync::mpsc::channel());
    let pending = Pending::start(&mut tasks, Effort::Steady, move |budget| {
        started.send(budget.expired()).unwrap();
        while !budget.expired() {
            std::thread::yield_now();
        }
    });
    let thread = std::thread::spawn(move || tasks.remove(0)(&|| 0));
    assert!(!running.recv().unwrap());
    assert_eq!(pending.take(), None);
    drop(pending);
    thread.join().unwrap();
}
