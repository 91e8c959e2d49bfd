//! The threads that keep the disk and the coaches away from the window's thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::store::{self, Store};
use super::window::Waker;
use super::{Folders, clock};
use crate::engine::task::Task;
use crate::shell::capture::Film;
use crate::shell::{Chore, News};

/// Carries news to the window's thread.
#[derive(Clone)]
pub struct Courier {
    sender: Sender<News>,
    waker: Waker,
}

impl Courier {
    pub fn deliver(&self, news: News) {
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
    chores: Sender<Chore>,
    /// Those that write files, which the program waits for at its end.
    writers: Vec<JoinHandle<()>>,
    pub courier: Courier,
    pub news: Receiver<News>,
}

impl Workers {
    pub fn start(mut store: Store, folders: Folders, waker: Waker) -> Self {
        let ((chores, queue), (sender, news)) = (channel(), channel());
        let courier = Courier { sender, waker };
        let own = courier.clone();
        let keeper = thread::spawn(move || {
            queue.iter().flat_map(|chore| store.perform(chore)).for_each(|news| own.deliver(news));
            store.close();
        });
        Self { folders, chores, writers: vec![keeper], courier, news }
    }

    pub fn store(&self, chore: Chore) {
        self.chores.send(chore).expect("the store runs until `finish`");
    }

    pub fn think(&self, task: Task) {
        let courier = self.courier.clone();
        thread::spawn(move || {
            give_way();
            courier.deliver(News::Thought(clock::run(task)));
        });
    }

    pub fn film(&mut self, film: Film) {
        let (folders, courier) = (self.folders.clone(), self.courier.clone());
        self.writers.retain(|writer| !writer.is_finished());
        self.writers.push(thread::spawn(move || {
            give_way();
            courier.deliver(store::add_picture(&folders, "gif", |file| film.write(file, |_| {})));
        }));
    }

    /// Waits until every file is written. Returns the last news.
    pub fn finish(self) -> Vec<News> {
        drop(self.chores);
        for writer in self.writers {
            let _ = writer.join();
        }
        self.news.try_iter().collect()
    }
}
