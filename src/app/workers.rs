//! The workers that a host runs, and the app's own work on replays.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Opened;
use super::capture::GifJob;
use crate::games::{GameId, SharedReplay, read_replay};
use crate::model::{Budget, Effort, Launcher, ReplayError, ThinkClock};
use crate::play::{AnyReplay, Output, Parcel, Pending, Topic, Worker, WorkerHandle};

/// `engine` starts the outside engine, on a host that has one.
pub fn worker_for(topic: &Topic, engine: Option<Launcher>) -> Box<dyn Worker> {
    match topic {
        Topic::Game(name) => GameId::known(name).any().worker(engine),
        Topic::Study(name) => (GameId::known(name).any().study_kit().worker)(),
        Topic::Replays | Topic::Gifs => Box::new(ReplayWorker),
    }
}

#[derive(Serialize, Deserialize)]
pub enum ReplayJob {
    /// Both are answered with [`Loaded`].
    Read(Vec<u8>),
    Load(SharedReplay),
    Review(SharedReplay),
    Moments(SharedReplay),
    Summary(SharedReplay),
    /// With its file's name. It is answered as by [`Opened::read`].
    Open(Option<PathBuf>, Vec<u8>),
    /// Answered with the file.
    Gif(GifJob),
}

/// The game's name, and a playback for it to unpack.
pub type Loaded = Result<(String, Parcel), ReplayError>;

impl ReplayJob {
    /// Each gets a worker of its own, so that none waits for another.
    pub fn ask<T>(self, out: &mut Output) -> Pending<T> {
        out.work.ask(&WorkerHandle::new(Topic::Replays), self)
    }
}

struct ReplayWorker;

impl Worker for ReplayWorker {
    fn answer(&mut self, question: Parcel, clock: &dyn ThinkClock) -> Parcel {
        let budget = &Budget { effort: Effort::Steady, clock };
        let load = |replay: Arc<dyn AnyReplay>| {
            (replay.setup().game().to_owned(), replay.playback(budget).pack())
        };
        match question.open() {
            ReplayJob::Read(bytes) => Parcel::of(read_replay(&bytes, budget).map(load)),
            ReplayJob::Load(replay) => Parcel::of(Loaded::Ok(load(replay.0))),
            ReplayJob::Review(replay) => Parcel::of(replay.0.review(budget)),
            ReplayJob::Moments(replay) => Parcel::of(replay.0.moments(budget)),
            ReplayJob::Summary(replay) => Parcel::of(replay.0.summary(budget)),
            ReplayJob::Open(name, bytes) => Parcel::of(Opened::read(name.as_deref(), &bytes)),
            ReplayJob::Gif(job) => {
                let mut file = Vec::new();
                job.write(&mut file, budget, |_| {}).expect("writing to memory cannot fail");
                Parcel::of(file)
            }
        }
    }
}
