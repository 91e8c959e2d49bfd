//! A game beside another run: the lead, the splits, and that run as a ghost.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Game;
use crate::model::{Comparison, Contest, Millis, Playhead, Replay, Track, VerifiedReplay};

/// How often the lead is drawn afresh, and a ghost.
const LEAD_FRAME: Millis = 100;
const GHOST_FRAME: Millis = 33;

pub struct Race {
    contest: Contest,
    own: Track,
    other: Track,
}

impl Race {
    pub fn new<G: Game>(so_far: &Replay<G>, other: Track) -> Option<Self> {
        Some(Self { contest: G::contest(&so_far.setup)?, own: Track::of(so_far), other })
    }

    pub fn follow<G: Game>(&mut self, game: &G) {
        self.own.follow(game);
    }

    pub fn comparison(&self) -> Option<Comparison> {
        self.own.against(&self.other, self.contest)
    }

    pub fn next_frame(&self, clock: Millis) -> Millis {
        LEAD_FRAME - clock % LEAD_FRAME
    }
}

pub struct Ghost<G: Game> {
    replay: Arc<Replay<G>>,
    head: Playhead<G>,
    /// Its play time when its own clock started.
    start: Millis,
}

impl<G: Game> Ghost<G> {
    pub fn new(VerifiedReplay { replay, end, .. }: &VerifiedReplay<G>) -> Self {
        Self {
            head: replay.start(),
            replay: Arc::clone(replay),
            start: end.progress().clock() - end.clock(),
        }
    }

    pub fn follow(&mut self, game: &G) {
        let until = (self.start + game.clock()).min(self.replay.length);
        let played =
            self.head.run(&self.replay.actions, until, |_, _, _| ControlFlow::Continue(()));
        assert_in_tests!(played.is_ok());
    }

    pub fn game(&self) -> &G {
        &self.head.game
    }

    pub fn next_frame(&self, clock: Millis) -> Option<Millis> {
        (self.head.now < self.replay.length).then_some(GHOST_FRAME - clock % GHOST_FRAME)
    }
}
