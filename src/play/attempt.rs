//! An exercise being played: has each move judged, and takes a wrong one back.

use std::ops::ControlFlow;

use super::{
    AFTER_THE_END, Adviser, AppContext, Audience, Briefing, DrawContext, ExercisePanel, Game,
    Gesture, Intent, Output, Pace, Pending, Recorder, Simulation, TouchLayout, View,
};
use crate::model::{
    Goal, GuideCell, HintStage, Judgement, Mark, Millis, Outcome, Setup, Side, Stars, Task, Tone,
    earliest,
};
use crate::sound::Cue;
use crate::text::{Message, Text};
use crate::ui::Painter;

/// How long the picture stands before a reply, and before a wrong move is taken back.
const BEFORE_A_REPLY: Millis = 400;
const BEFORE_TAKING_BACK: Millis = 650;
const REMARK_TIME: Millis = 7000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub slips: u32,
    pub hints: u32,
    /// Once it is solved: the most that the goal gives.
    pub stars: Option<Stars>,
}

/// An attempt at any game.
pub trait AnyAttempt {
    fn standing(&self) -> Standing;
    fn touch(&self) -> TouchLayout;
    /// Crosses out a move, until the next one is made.
    fn cross_out(&mut self, mark: Mark);
    fn handle(&mut self, gesture: Gesture, out: &mut Output);
    fn hint(&mut self, first: HintStage, out: &mut Output);
    fn pass(&mut self, elapsed: Millis, out: &mut Output);
    /// Lets go of what is held. A game that does not wait stops until the next key.
    fn suspend(&mut self);
    fn quiet_for(&self) -> Option<Millis>;
    fn draw(&self, painter: &mut Painter, app: AppContext, briefing: Briefing);
    /// Follows the hint for the next move, and has the workers answer.
    #[cfg(test)]
    fn obey(&mut self, runner: &mut super::InlineRunner);
}

enum Stage<Action> {
    Playing,
    /// Gestures queue meanwhile, and so do the sounds of a secret move.
    Judging {
        judgement: Pending<Judgement<Action>>,
        gestures: Vec<Gesture>,
        cues: Vec<Cue>,
    },
    Replying(Action),
    TakingBack(Mark),
    Solved,
}

pub struct Attempt<G: Game> {
    goal: G::Goal,
    recorder: Recorder<G>,
    adviser: Adviser<G>,
    /// Where a wrong move goes back to.
    checkpoint: Simulation<G>,
    /// The goal's count of moves when it last judged one.
    judged: u64,
    stage: Stage<G::Action>,
    /// How long the game has stood, which only the animations see.
    stood: Millis,
    standing: Standing,
    remark: Option<Mark>,
    /// How long its words still take the place of the briefing's.
    remark_for: Millis,
    asked: Message,
    guide: Vec<GuideCell>,
}

impl<G: Game> Attempt<G> {
    /// `None` if the task makes no sense.
    pub fn new(task: &Task, preferences: &str) -> Option<Self> {
        let (mut replay, goal) = G::Goal::read(task)?;
        replay.setup = replay.setup.with(crate::model::assignments(preferences)).ok()?;
        let mut at = Simulation { view: G::View::for_exercise(), ..Simulation::<G>::new(&replay) };
        at.run(&replay.actions, replay.length, &mut Vec::new(), |_| ControlFlow::Continue(()))
            .ok()?;
        let game = &at.head.game;
        let mut attempt = Self {
            judged: game.ending().is_none().then(|| goal.moves(game))?,
            asked: goal.asks(game),
            guide: goal.guide(game),
            checkpoint: at.clone(),
            recorder: Recorder::new(at, replay),
            adviser: Adviser::new(),
            goal,
            stage: Stage::Playing,
            stood: 0,
            standing: Standing::default(),
            remark: None,
            remark_for: 0,
        };
        attempt.adviser.goal = Some(attempt.goal.clone());
        attempt.suspend();
        // The start must not be seen being laid out.
        attempt.pass(AFTER_THE_END, &mut Output::default());
        attempt.checkpoint = attempt.recorder.at.clone();
        Some(attempt)
    }

    pub fn game(&self) -> &G {
        &self.recorder.at.head.game
    }

    fn now(&self) -> Millis {
        self.recorder.at.head.now
    }

    fn is_calm(&self) -> bool {
        G::View::pace(self.game()) == Pace::Calm
    }

    fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Playing)
            && (self.is_calm() || self.recorder.started && !self.adviser.is_being_read())
    }

    fn act(&mut self, action: G::Action, out: &mut Output) {
        let mut cues = Vec::new();
        self.recorder.act(self.game().implied_side(&action), action, &mut cues);
        self.watch(cues, out);
    }

    /// Has the move judged, if one has just been completed.
    fn watch(&mut self, mut cues: Vec<Cue>, out: &mut Output) {
        let moves = self.goal.moves(self.game());
        let is_complete = std::mem::replace(&mut self.judged, moves) != moves;
        if !is_complete || !G::Goal::IS_SECRET {
            out.cues.append(&mut cues);
        }
        if is_complete {
            self.adviser.drop_hint();
            let judgement = self.adviser.coach.judge(
                self.goal.clone(),
                &self.checkpoint.head,
                &self.recorder.replay,
                self.now(),
                out,
            );
            self.stage = Stage::Judging { judgement, gestures: Vec::new(), cues };
        }
    }

    fn go_on(&mut self) {
        (self.stage, self.stood, self.judged) = (Stage::Playing, 0, self.goal.moves(self.game()));
        (self.asked, self.guide) = (self.goal.asks(self.game()), self.goal.guide(self.game()));
    }

    fn take_back(&mut self) {
        self.recorder.at = self.checkpoint.clone();
        self.recorder.replay.actions.truncate(self.checkpoint.head.played);
        self.go_on();
        self.suspend();
    }

    fn follow(&mut self, judgement: Judgement<G::Action>, cues: Vec<Cue>, out: &mut Output) {
        self.remark = None;
        match judgement {
            Judgement::Wrong(mark) => {
                self.standing.slips += 1;
                out.cues.push(Cue::REFUSE);
                self.remark = Some(Mark { played: Vec::new(), ..mark.clone() });
                self.stage = Stage::TakingBack(mark);
                return;
            }
            Judgement::Solved(stars) => {
                (self.standing.stars, self.stage) = (Some(stars), Stage::Solved);
                self.guide.clear();
                out.cues.extend(self.game().ending().is_none().then_some(Cue::WIN));
            }
            Judgement::Right { reply: Some(reply) } => self.stage = Stage::Replying(reply),
            Judgement::Right { reply: None } => {
                self.checkpoint = self.recorder.at.clone();
                self.go_on();
            }
            Judgement::Doubtful => self.go_on(),
        }
        out.cues.extend(cues);
    }

    /// How long the picture stands before the stage ends by itself.
    fn wait(&self) -> Option<Millis> {
        match self.stage {
            Stage::Replying(_) => Some(BEFORE_A_REPLY),
            Stage::TakingBack(_) => Some(if G::Goal::IS_SECRET { 0 } else { BEFORE_TAKING_BACK }),
            _ => None,
        }
    }
}

impl<G: Game> AnyAttempt for Attempt<G> {
    fn standing(&self) -> Standing {
        self.standing
    }

    fn touch(&self) -> TouchLayout {
        G::View::touch(self.game())
    }

    fn cross_out(&mut self, mark: Mark) {
        // A note is about the keys: its move was right.
        let played = if mark.tone == Tone::Note { Vec::new() } else { mark.played };
        self.remark = Some(Mark { tone: Tone::Note, played, ..mark });
    }

    fn handle(&mut self, gesture: Gesture, out: &mut Output) {
        match &mut self.stage {
            Stage::Playing => {}
            Stage::Judging { gestures, .. } => return gestures.push(gesture),
            _ => return,
        }
        // A take-back then leaves the cursor where it is.
        if G::Goal::IS_SECRET
            || self.is_calm() && self.checkpoint.head.played == self.recorder.at.head.played
        {
            self.checkpoint = self.recorder.at.clone();
        }
        let Simulation { head, view, .. } = &mut self.recorder.at;
        if let Some(Intent::Act(action)) = view.interpret(&head.game, gesture) {
            if !self.is_calm() {
                (self.recorder.started, self.remark) = (true, None);
                self.adviser.stop_reading();
            }
            self.act(action, out);
        }
    }

    fn hint(&mut self, first: HintStage, out: &mut Output) {
        let is_new = !self.adviser.is_being_read();
        if matches!(self.stage, Stage::Playing)
            && self.adviser.press(first, &mut self.recorder, out)
        {
            self.standing.hints += u32::from(is_new);
            self.remark.take_if(|remark| remark.tone == Tone::Mistake);
            out.cues.push(Cue::HINT);
        }
    }

    fn pass(&mut self, elapsed: Millis, out: &mut Output) {
        let target = self.now() + elapsed;
        if (1..=elapsed).contains(&self.remark_for) && matches!(self.stage, Stage::Playing) {
            self.remark.iter_mut().for_each(|remark| remark.tone = Tone::Note);
        }
        self.remark_for = self.remark_for.saturating_sub(elapsed);
        if !matches!(self.stage, Stage::Playing | Stage::Judging { .. }) {
            self.stood = (self.stood + elapsed).min(AFTER_THE_END);
        }
        while self.is_running() && self.now() < target {
            let (stop, mut cues) =
                (self.game().deadline().map_or(target, |at| at.min(target)), Vec::new());
            self.recorder.at.replay_to(&[], stop.max(self.now() + 1), &mut cues);
            self.watch(cues, out);
            if !self.is_calm() {
                self.asked = self.goal.asks(self.game());
            }
        }
        self.adviser.collect(&mut self.recorder.at);
        if let Stage::Judging { judgement, gestures, cues } = &mut self.stage
            && let Some(judgement) = judgement.take()
        {
            let (gestures, cues) = (std::mem::take(gestures), std::mem::take(cues));
            self.follow(judgement, cues, out);
            gestures.into_iter().for_each(|gesture| self.handle(gesture, out));
        }
        if self.wait().is_some_and(|wait| self.stood >= wait) {
            match std::mem::replace(&mut self.stage, Stage::Playing) {
                Stage::Replying(reply) => {
                    self.recorder.at.replay_to(&[], self.now() + self.stood, &mut out.cues);
                    self.recorder.act(self.game().implied_side(&reply), reply, &mut out.cues);
                    self.checkpoint = self.recorder.at.clone();
                    self.go_on();
                }
                Stage::TakingBack(mark) => {
                    self.take_back();
                    (self.remark, self.remark_for) =
                        (Some(mark), if self.is_calm() { REMARK_TIME } else { 0 });
                }
                _ => {}
            }
        }
    }

    fn suspend(&mut self) {
        if let (Stage::Playing, Some(action)) = (&self.stage, self.game().release()) {
            self.recorder.act(Side::First, action, &mut Vec::new());
        }
        self.recorder.started = false;
    }

    fn quiet_for(&self) -> Option<Millis> {
        let (at, now) = (&self.recorder.at, self.now() + self.stood);
        let next = match self.stage {
            Stage::Playing if self.is_running() => at.next_change(),
            Stage::Playing | Stage::Judging { .. } => None,
            _ => at.view.next_frame(self.game(), now).filter(|_| self.stood < AFTER_THE_END),
        };
        earliest([
            next.map(|next| next.max(now + 1) - now),
            self.wait().map(|wait| wait - self.stood),
            Some(self.remark_for).filter(|&left| left > 0),
        ])
    }

    fn draw(&self, painter: &mut Painter, app: AppContext, briefing: Briefing) {
        let is_hidden = G::Goal::IS_SECRET && matches!(self.stage, Stage::Judging { .. });
        let at = if is_hidden { &self.checkpoint } else { &self.recorder.at };
        // The best of guesses may still go wrong.
        let is_unlucky = self.standing.stars.is_some()
            && self.game().ending().is_some_and(|ending| ending.outcome == Outcome::Failed);
        let briefing = Briefing {
            words: if is_unlucky { &Text("learn.unlucky") } else { briefing.words },
            ..briefing
        };
        let context = DrawContext {
            now: self.now() + self.stood,
            audience: Audience::Player,
            assisted: true,
            remark: self.remark.as_ref().filter(|_| !matches!(self.stage, Stage::Judging { .. })),
            step: self.adviser.step(),
            chances: &[],
            race: None,
            advised: Side::First,
            scoreboard: None,
            exercise: Some(ExercisePanel {
                layout: G::View::EXERCISE,
                briefing,
                goal: &self.asked,
                guide: &self.guide,
            }),
            app,
        };
        at.view.draw(&at.head.game, self.adviser.advice(), &context, painter);
    }

    #[cfg(test)]
    fn obey(&mut self, runner: &mut super::InlineRunner) {
        let advice =
            self.goal.advise(self.game(), &crate::model::Budget::STEADY).expect("there is a hint");
        let (plan, start) = (self.goal.obey(self.game(), &advice), self.now());
        self.recorder.started = true;
        self.adviser.stop_reading();
        let steps = plan.steps.into_iter().map(|step| (step.at, Some(step.what)));
        for (at, action) in steps.chain([(plan.length, None)]) {
            self.pass((start + at).saturating_sub(self.now()), &mut runner.out);
            if let (Stage::Playing, Some(action)) = (&self.stage, action) {
                if G::Goal::IS_SECRET {
                    self.checkpoint = self.recorder.at.clone();
                }
                self.act(action, &mut runner.out);
            }
            runner.answer();
            self.pass(0, &mut runner.out);
        }
        self.pass(self.wait().unwrap_or(0), &mut runner.out);
    }
}
