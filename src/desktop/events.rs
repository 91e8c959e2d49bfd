//! Carries events to the window's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use crate::app::HostEvent;

#[derive(Clone)]
pub struct EventSender {
    sender: Sender<HostEvent>,
    wake: Arc<dyn Fn() + Send + Sync>,
    has_failed: Arc<AtomicBool>,
}

impl EventSender {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (Self, Receiver<HostEvent>) {
        let (sender, receiver) = channel();
        (Self { sender, wake: Arc::new(wake), has_failed: Arc::default() }, receiver)
    }

    /// A panic in `work` ends the program in good order, where it would leave a game waiting.
    pub fn deliver_from<N: IntoIterator<Item = HostEvent>>(&self, work: impl FnOnce() -> N) {
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(events) => events.into_iter().for_each(|event| self.deliver(event)),
            Err(_) => {
                self.has_failed.store(true, Ordering::Relaxed);
                (self.wake)();
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    pub fn deliver(&self, event: HostEvent) {
        // Nobody listens once the program is ending.
        let _ = self.sender.send(event);
        (self.wake)();
    }
}
