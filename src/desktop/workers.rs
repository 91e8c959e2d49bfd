//! The threads that keep the disk and the coaches away from the window's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::store::{self, Store};
use super::window::Waker;
use super::{Folders, clock};
use crate::app::capture::GifJob;
use crate::app::{HostEvent, StoreRequest};
use crate::play::Task;

/// Carries news to the window's thread.
#[derive(Clone)]
pub struct EventSender {
    sender: Sender<HostEvent>,
    waker: Waker,
    has_failed: Arc<AtomicBool>,
}

impl EventSender {
    /// A panic in `work` ends the program in good order, where it would leave a game waiting.
    fn deliver_from<N: IntoIterator<Item = HostEvent>>(&self, work: impl FnOnce() -> N) {
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(news) => news.into_iter().for_each(|news| self.deliver(news)),
            Err(_) => {
                self.has_failed.store(true, Ordering::Relaxed);
                self.waker.wake();
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    pub fn deliver(&self, news: HostEvent) {
        // Nobody listens once the program is ending.
        let _ = self.sender.send(news);
        self.waker.wake();
    }
}

/// Lets the window's thread, and the display server, run ahead of this one.
fn give_way() {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: it takes no pointer. On Linux it acts on the calling thread alone.
    unsafe {
        libc::nice(10);
    }
}

pub struct Workers {
    folders: Folders,
    requests: Sender<StoreRequest>,
    /// Those that write files, which the program waits for at its end.
    writers: Vec<JoinHandle<()>>,
    pub events: EventSender,
    pub news: Receiver<HostEvent>,
}

impl Workers {
    pub fn start(mut store: Store, folders: Folders, waker: Waker) -> Self {
        let ((requests, queue), (sender, news)) = (channel(), channel());
        let events = EventSender { sender, waker, has_failed: Arc::default() };
        let own = events.clone();
        let keeper = thread::spawn(move || {
            queue.iter().for_each(|request| own.deliver_from(|| store.perform(request)));
            store.close();
        });
        Self { folders, requests, writers: vec![keeper], events, news }
    }

    pub fn store(&self, request: StoreRequest) {
        self.requests.send(request).expect("the store runs until `finish`");
    }

    pub fn think(&self, task: Task) {
        let events = self.events.clone();
        thread::spawn(move || {
            give_way();
            events.deliver_from(|| [HostEvent::Thought(clock::run(task))]);
        });
    }

    pub fn job(&mut self, job: GifJob) {
        let (folders, events) = (self.folders.clone(), self.events.clone());
        self.writers.retain(|writer| !writer.is_finished());
        self.writers.push(thread::spawn(move || {
            give_way();
            events.deliver_from(|| {
                [store::add_picture(&folders, "gif", |file| job.write(file, |_| {}))]
            });
        }));
    }

    /// Waits until every file is written. Returns the last news.
    pub fn finish(self) -> Vec<HostEvent> {
        drop(self.requests);
        for writer in self.writers {
            let _ = writer.join();
        }
        self.news.try_iter().collect()
    }
}
