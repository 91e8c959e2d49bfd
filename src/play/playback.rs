//! Playing a replay forwards, and seeking in it.

use std::sync::Arc;

use super::{
    AFTER_THE_END, AnySession, Audience, DrawContext, Game, Session, Simulation, Surroundings, View,
};
use crate::model::{Aid, Mark, Millis, Replay, Timed, earliest};
use crate::sound::Cue;
use crate::ui::Painter;

/// A snapshot is kept after this many actions and deadlines, which bounds the cost of a seek.
const SNAPSHOT_EVERY: usize = 4000;

/// A [`Playback`] of any game.
pub trait AnyPlayback {
    fn now(&self) -> Millis;
    /// With a little extra for a finished game's last animation.
    fn length(&self) -> Millis;
    fn play_to(&mut self, time: Millis, cues: &mut Vec<Cue>);
    fn seek(&mut self, time: Millis);
    fn seek_mark(&mut self, mark: &Mark);
    /// Goes to the next moment (1) or the last one (-1) at which something happens.
    fn step(&mut self, by: i32);
    /// When the picture will next change.
    fn next_change(&self) -> Option<Millis>;
    fn draw(&self, painter: &mut Painter, remark: Option<&Mark>, chances: &[Timed<u8>]);
    /// A game that goes on from the moment shown, unless it is over by then.
    fn take_over(&self) -> Option<Box<dyn AnySession>>;
}

#[derive(Clone)]
struct Position<G: Game> {
    stage: Simulation<G>,
    played: usize,
    /// Actions and deadlines passed, and the time of the last one.
    work: usize,
    last_event: Millis,
}

pub struct Playback<G: Game> {
    replay: Arc<Replay<G>>,
    at: Position<G>,
    snapshots: Vec<Position<G>>,
    length: Millis,
}

impl<G: Game> Playback<G> {
    pub fn new(replay: Arc<Replay<G>>) -> Self {
        let at = Position {
            stage: Simulation::new(&replay.setup, replay.seed),
            played: 0,
            work: 0,
            last_event: 0,
        };
        let mut player = Self { snapshots: vec![at.clone()], at, length: replay.length, replay };
        player.seek(player.length);
        player.length += player.at.stage.game.ending().map_or(0, |_| AFTER_THE_END);
        player.seek(0);
        player
    }

    pub(super) fn play_on(&self, aid: Option<Aid>) -> Session<G> {
        let mut replay = Replay::clone(&self.replay);
        replay.actions.truncate(self.at.played);
        replay.aids.extend(aid);
        Session::at(self.at.stage.clone(), replay)
    }

    fn next_event(&self) -> Option<Millis> {
        let action = self.replay.actions.get(self.at.played).map(|action| action.at);
        earliest([action, self.at.stage.game.deadline().map(|at| at.max(self.now() + 1))])
    }

    /// Plays up to `time`, but no more than `actions` actions in all.
    fn run(&mut self, time: Millis, actions: usize, cues: &mut Vec<Cue>) {
        while let Some(event) = self.next_event().filter(|&event| event <= time) {
            self.at.stage.advance(event, cues);
            if let Some(action) =
                self.replay.actions.get(self.at.played).filter(|action| action.at <= event)
            {
                if self.at.played == actions {
                    return;
                }
                // A tape was played through when it was made, so nothing is refused.
                let applied = self.at.stage.apply(&action.what, cues);
                debug_assert!(applied.is_ok());
                self.at.played += 1;
            }
            (self.at.work, self.at.last_event) = (self.at.work + 1, event);
            if self.at.work == self.snapshots.len() * SNAPSHOT_EVERY {
                self.snapshots.push(self.at.clone());
            }
        }
        self.at.stage.advance(time, cues);
    }

    fn go_to(&mut self, time: Millis, actions: usize) {
        let time = time.min(self.length);
        let before =
            |position: &Position<G>| position.stage.now <= time && position.played <= actions;
        let snapshot = &self.snapshots[self.snapshots.partition_point(before) - 1];
        if !before(&self.at) || self.at.work < snapshot.work {
            self.at = snapshot.clone();
        }
        self.run(time, actions, &mut Vec::new());
    }
}

impl<G: Game> AnyPlayback for Playback<G> {
    fn now(&self) -> Millis {
        self.at.stage.now
    }

    fn length(&self) -> Millis {
        self.length
    }

    fn play_to(&mut self, time: Millis, cues: &mut Vec<Cue>) {
        self.run(time.min(self.length), usize::MAX, cues);
    }

    fn seek(&mut self, time: Millis) {
        self.go_to(time, usize::MAX);
    }

    fn seek_mark(&mut self, mark: &Mark) {
        self.go_to(mark.at, mark.actions);
    }

    fn step(&mut self, by: i32) {
        if by > 0 {
            return self.seek(self.next_event().unwrap_or(self.length));
        }
        self.seek(self.now().saturating_sub(1));
        self.seek(self.at.last_event);
    }

    fn next_change(&self) -> Option<Millis> {
        let next = earliest([self.next_event(), self.at.stage.next_change(), Some(self.length)]);
        next.filter(|_| self.now() < self.length)
    }

    fn draw(&self, painter: &mut Painter, remark: Option<&Mark>, chances: &[Timed<u8>]) {
        let Simulation { game, view, now } = &self.at.stage;
        let assisted = !self.replay.aids.is_empty();
        let context = DrawContext {
            now: *now,
            audience: Audience::Spectator,
            assisted,
            remark,
            chances,
            around: Surroundings::NONE,
        };
        view.draw(game, None, &context, painter);
    }

    fn take_over(&self) -> Option<Box<dyn AnySession>> {
        let open = self.at.stage.game.ending().is_none();
        open.then(|| Box::new(self.play_on(Some(Aid::TakeOver))) as Box<dyn AnySession>)
    }
}
