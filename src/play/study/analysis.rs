//! Keeps an analyst at work on whatever position shows.

use crate::model::{Analyst, Budget, Effort, Round, ThinkClock, never_on_a_page};
use crate::play::{Output, Parcel, Pending, Topic, Worker, WorkerHandle};

pub struct LiveAnalysis<A: Analyst> {
    worker: WorkerHandle,
    query: Option<A::Query>,
    round: u32,
    pending: Option<Pending<Round<A::Finding>>>,
    /// The latest. It outlasts its query until the owner takes it away.
    pub finding: Option<A::Finding>,
}

impl<A: Analyst> LiveAnalysis<A> {
    pub fn new(game: &str) -> Self {
        Self {
            worker: WorkerHandle::new(Topic::Study(game.into())),
            query: None,
            round: 0,
            pending: None,
            finding: None,
        }
    }

    /// With no query, it rests.
    pub fn follow(&mut self, query: Option<A::Query>, out: &mut Output) {
        if query != self.query {
            (self.query, self.round) = (query, 0);
        } else if let Some(Round { finding, is_last }) =
            self.pending.as_ref().and_then(Pending::take)
        {
            (self.finding, self.round, self.pending) = (Some(finding), self.round + 1, None);
            if is_last {
                return;
            }
        } else {
            return;
        }
        self.pending =
            self.query.clone().map(|query| out.work.ask(&self.worker, (query, self.round)));
    }

    /// Drops all that is known, for another position.
    pub fn forget(&mut self) {
        (self.query, self.pending, self.finding) = (None, None, None);
    }

    pub fn is_thinking(&self) -> bool {
        self.pending.is_some()
    }
}

struct AnalystWorker<A>(A);

impl<A: Analyst> Worker for AnalystWorker<A> {
    fn answer(&mut self, question: Parcel, clock: &dyn ThinkClock) -> Parcel {
        let (query, round) = question.open::<(A::Query, u32)>();
        Parcel::of(self.0.analyse(&query, round, &Budget { effort: Effort::Steady, clock }))
    }
}

pub fn analyst_worker<A: Analyst>() -> Box<dyn Worker> {
    never_on_a_page!();
    Box::new(AnalystWorker(A::default()))
}
