//! Playing a replay forwards, and seeking in it.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    AFTER_THE_END, Advice, AnyPlayback, AnyReplay, AnySession, AppContext, Audience, CoachHandle,
    Control, Counsel, DrawContext, Game, Gesture, Output, Parcel, Pending, Session, Simulation,
    Topic, View, WorkerHandle,
};
use crate::model::{
    Aid, Budget, Coach, HintStage, Mark, Millis, Replay, Side, Study, Timed, VerifiedReplay,
    earliest,
};
use crate::sound::Cue;
use crate::ui::Painter;

/// A snapshot is kept after this many steps, which bounds the cost of a seek.
const SNAPSHOT_EVERY: usize = 4000;
/// A remark stays on screen, so it is drawn this much later, when no flash or slide still runs.
const SETTLING: Millis = 300;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Playback<G: Game> {
    source: VerifiedReplay<G>,
    at: Simulation<G>,
    snapshots: Vec<Simulation<G>>,
    /// When each move or piece was played.
    moves: Vec<Millis>,
    #[serde(skip)]
    advice: Option<Advice<G>>,
    #[serde(skip)]
    stage: Option<HintStage>,
}

fn turn<G: Game>(game: &G) -> Option<(Side, u64)> {
    Side::BOTH.into_iter().find_map(|side| Some((side, game.turn(side)?)))
}

impl<G: Game> Playback<G> {
    pub fn new(source: VerifiedReplay<G>, budget: &Budget) -> Self {
        let (replay, mut snapshots) = (&source.replay, Vec::new());
        let (mut at, mut steps) = (Simulation::new(replay), 0);
        let (mut moves, mut last) = (Vec::new(), turn(&at.head.game));
        while snapshots.is_empty() || steps == SNAPSHOT_EVERY && !budget.expired() {
            snapshots.push(at.clone());
            steps = 0;
            let played = at.run(&replay.actions, replay.length, &mut Vec::new(), |head| {
                let next = turn(&head.game);
                moves.extend((std::mem::replace(&mut last, next) != next).then_some(head.now));
                steps += 1;
                if steps == SNAPSHOT_EVERY {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });

            assert_in_tests!(played.is_ok());
        }
        let mut playback =
            Self { at: snapshots[0].clone(), source, snapshots, moves, advice: None, stage: None };
        playback.seek(0);
        playback
    }

    fn next_event(&self) -> Option<Millis> {
        let action = self.source.replay.actions.get(self.at.head.played).map(|action| action.at);
        earliest([action, self.at.head.game.deadline().map(|at| at.max(self.now() + 1))])
    }

    /// Goes to `time`, with no more than `actions` actions played.
    fn go_to(&mut self, time: Millis, actions: usize) {
        let (time, all) = (time.min(self.length()), &self.source.replay.actions);
        let place = |at: &Simulation<G>| (at.head.now, at.head.played);
        let before = |at: &Simulation<G>| at.head.now <= time && at.head.played <= actions;
        let snapshot = &self.snapshots[self.snapshots.partition_point(before) - 1];
        if !before(&self.at) || place(&self.at) < place(snapshot) {
            self.at = snapshot.clone();
        }
        self.at.replay_to(&all[..actions.min(all.len())], time, &mut Vec::new());
    }
}

impl<G: Game> AnyPlayback for Playback<G> {
    fn now(&self) -> Millis {
        self.at.head.now
    }

    fn replay(&self) -> Arc<dyn AnyReplay> {
        Arc::new(self.source.clone())
    }

    fn pack(self: Box<Self>) -> Parcel {
        Parcel::of(*self)
    }

    fn length(&self) -> Millis {
        self.source.replay.length + self.source.end.ending().map_or(0, |_| AFTER_THE_END)
    }

    fn play_to(&mut self, time: Millis, cues: &mut Vec<Cue>) {
        self.at.replay_to(&self.source.replay.actions, time.min(self.length()), cues);
    }

    fn seek(&mut self, time: Millis) {
        self.go_to(time, usize::MAX);
    }

    fn seek_mark(&mut self, mark: &Mark) {
        self.go_to(mark.at, mark.actions);
    }

    fn step(&mut self, by: i32) {
        if by > 0 {
            return self.seek(self.next_event().unwrap_or(self.length()));
        }
        self.seek(self.now().saturating_sub(1));
        self.seek(self.at.last_event);
    }

    fn step_move(&mut self, by: i32) {
        let (mut moves, now) = (self.moves.iter().copied(), self.now());
        self.seek(if by > 0 {
            moves.find(|&at| at > now).unwrap_or(self.length())
        } else {
            moves.rfind(|&at| at < now).unwrap_or(0)
        });
    }

    fn press(&mut self, control: Control) {
        for Simulation { head, view, .. } in self.snapshots.iter_mut().chain([&mut self.at]) {
            view.interpret(&head.game, Gesture::Press(control));
        }
    }

    fn follow(&mut self, stage: Option<HintStage>, counsel: &mut Counsel, out: &mut Output) {
        let about =
            turn(&self.at.head.game).filter(|_| stage.is_some() || self.at.view.follows_coach());
        let mut is_news = std::mem::replace(&mut self.stage, stage) != stage;
        if std::mem::replace(&mut counsel.about, about) != about {
            let worker = counsel
                .worker
                .get_or_insert_with(|| WorkerHandle::new(Topic::Game(G::INFO.name.into())));
            let coach = CoachHandle::<G>::on(worker.clone());
            (self.advice, counsel.pending) = (
                None,
                about.map(|(side, _)| coach.advise(self.at.head.game.observe(side), out).cast()),
            );
        } else if let Some(advice) = counsel.pending.as_ref().and_then(Pending::take_as) {
            (self.advice, is_news) = (advice, true);
        }
        if let Some(advice) = self.advice.as_ref().filter(|_| is_news) {
            // Play time stands, so whatever the view unfolds must have begun long ago.
            self.at.view.advised(&self.at.head.game, advice, 0);
        }
    }

    fn study(&self) -> Option<Study> {
        self.at.head.game.study()
    }

    fn next_change(&self) -> Option<Millis> {
        let next = earliest([self.next_event(), self.at.next_change(), Some(self.length())]);
        next.filter(|_| self.now() < self.length())
    }

    fn draw(
        &self,
        painter: &mut Painter,
        app: AppContext,
        remark: Option<&Mark>,
        chances: &[Timed<u8>],
    ) {
        let now = self.now() + remark.map_or(0, |_| SETTLING);
        let assisted = !self.source.replay.aids.is_empty();
        let audience = Audience::Spectator;
        let context = DrawContext {
            now,
            audience,
            assisted,
            remark,
            step: self
                .stage
                .zip(self.advice.as_ref())
                .map(|(stage, advice)| (stage, &G::Coach::explanation(advice)[stage])),
            exercise: None,
            race: None,
            advised: Side::First,
            scoreboard: super::scoreboard(&self.source.replay, &self.at.head.game),
            chances,
            app,
        };
        let advice = self
            .advice
            .as_ref()
            .filter(|_| self.stage == Some(HintStage::Move) || self.at.view.follows_coach());
        self.at.view.draw(&self.at.head.game, advice, &context, painter);
    }

    fn take_over(&self) -> Option<Box<dyn AnySession>> {
        let mut replay =
            self.at.head.game.ending().is_none().then(|| Replay::clone(&self.source.replay))?;
        replay.actions.truncate(self.at.head.played);
        replay.aids.insert(Aid::TakeOver);
        replay.round = None;
        Some(Box::new(Session::at(self.at.clone(), replay)))
    }
}
