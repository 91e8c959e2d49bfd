//! The store's requests, in order, waiting for a transaction or for a worker.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::messages::{Replies, Reply};
use crate::app::store::{Given, Store, StoreEvent, StoreRequest, bundle};
use crate::app::{Opened, ReplayJob};
use crate::games::{GameId, SharedReplay, read_code};
use crate::model::{Code, Summary};
use crate::play::{Dispatcher, Pending, Topic, WorkerHandle};
use crate::text::{Message, decode};

struct Queued {
    request: StoreRequest,
    /// Of a game whose figures take a search.
    summary: Option<Pending<Summary>>,
}

pub struct Storing {
    store: Store,
    queue: VecDeque<Queued>,
    /// What a worker is reading.
    opening: Option<Pending<Result<Opened, Message>>>,
    pub work: Dispatcher,
}

impl Storing {
    pub fn new(store: Store) -> Self {
        Self { store, queue: VecDeque::new(), opening: None, work: Dispatcher::for_host() }
    }

    /// A browser copies and downloads only right after a key or a tap, so what writes no file does not wait.
    pub fn request(&mut self, request: StoreRequest, replies: &mut Replies) -> Vec<StoreEvent> {
        use StoreRequest::*;
        let summary = match &request {
            Read(Given::Text(text)) => return self.open(None, text.as_bytes()),
            Read(Given::File { name, bytes }) if !bytes.starts_with(bundle::SIGNATURE) => {
                return self.open(Some(name.into()), bytes);
            }
            ShareStudy(..) | Share(..) | Screenshot { .. } | Gif(_) | Read(_) | TellDate => {
                return self.store.perform(request);
            }
            Archive(replay) if GameId::of(&**replay).any().summary_is_searched() => {
                // If the tab is closed during the search, the game comes back from its save and is archived then.
                self.queue.push_back(Queued { request: Save(Arc::clone(replay)), summary: None });
                Some(self.work.ask(
                    &WorkerHandle::new(Topic::Replays),
                    ReplayJob::Summary(SharedReplay(Arc::clone(replay))),
                ))
            }
            _ => None,
        };
        self.queue.push_back(Queued { request, summary });
        replies.say(Reply::Store);
        Vec::new()
    }

    /// A challenge's link opens at once, even while the workers' program is still on its way.
    fn open(&mut self, name: Option<PathBuf>, bytes: &[u8]) -> Vec<StoreEvent> {
        let code = name.is_none().then(|| Code::find(&decode(bytes))?.ok()).flatten();
        let start = code.filter(|code| matches!(code, Code::Challenge { .. } | Code::Daily { .. }));
        let opened = start.and_then(|code| Opened::of(read_code(code).ok()?, false).ok());
        self.opening = opened.is_none().then(|| {
            self.work.ask(&WorkerHandle::new(Topic::Replays), ReplayJob::Open(name, bytes.into()))
        });
        Vec::from_iter(opened.map(StoreEvent::Read))
    }

    pub fn serve(&mut self) -> Vec<StoreEvent> {
        let opened = self.opening.as_ref().and_then(Pending::take).inspect(|_| self.opening = None);
        let mut events =
            Vec::from_iter(opened.map(|it| it.map_or_else(StoreEvent::Notice, StoreEvent::Read)));
        while let Some(next) = self.queue.front() {
            match next.summary.as_ref().map(Pending::take) {
                Some(None) => break,
                Some(Some(summary)) => self.store.offer_summary(summary),
                None => {}
            }
            events.extend(
                self.queue.pop_front().into_iter().flat_map(|it| self.store.perform(it.request)),
            );
        }
        events
    }
}
