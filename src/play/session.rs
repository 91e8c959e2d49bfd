//! A game being played: records every action, and brings in the coach.

use std::sync::Arc;

use super::{
    AFTER_THE_END, Advice, AnyReplay, AnySetup, Audience, DrawContext, Game, Gesture, Intent,
    Mouse, Pending, Request, Seat, SetupOf, Simulation, Surroundings, Task, VerifiedReplay, View,
    intent,
};
use crate::gfx::Point;
use crate::model::{
    Aid, Coach, Effort, Ending, EngineFault, ExternalEngine, Launcher, MAX_LENGTH, Mark, Millis,
    MouseChange, NoAdvice, Options, Outcome, Replay, Setup, Side, SizeBudget, Timed, earliest,
};
use crate::sound::Cue;
use crate::ui::Painter;

/// What a session wants done.
#[derive(Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    pub tasks: Vec<Task>,
    /// Why the rival has just forfeited.
    pub fault: Option<EngineFault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the first move. The clock has not started.
    Ready,
    Running,
    Over(Ending),
    /// Stopped at the limits of a replay file.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Person,
    Coach(Effort),
}

/// A [`Session`] game of any kind.
pub trait AnySession {
    fn setup(&self) -> Box<dyn AnySetup>;
    fn phase(&self) -> Phase;
    /// The play time so far.
    fn now(&self) -> Millis;
    fn driver(&self) -> Driver;
    fn set_driver(&mut self, driver: Driver, out: &mut Output);
    /// Seats an outside engine, if this game has an opponent and a protocol.
    fn set_rival(&mut self, launcher: &Launcher);
    /// Lets time pass, and takes any answers that the coach has given.
    fn pass(&mut self, elapsed: Millis, out: &mut Output);
    fn handle(&mut self, gesture: Gesture, out: &mut Output) -> Option<Request>;
    /// Lets go of all that is held, and stops the coach until time passes again.
    fn suspend(&mut self);
    /// Asks for a hint, or puts away the one that is showing.
    fn hint(&mut self, out: &mut Output);
    /// How much time may pass before something happens or the picture changes.
    fn quiet_for(&self) -> Option<Millis>;
    fn draw(&self, painter: &mut Painter, around: Surroundings);
    fn focus(&self) -> Option<Point>;
    fn replay(&self) -> Arc<dyn AnyReplay>;
    /// A new, assisted game with the same deal.
    fn rematch(&self) -> Box<dyn AnySession>;
}

enum Hint<G: Game> {
    Asked(Pending<Result<Advice<G>, NoAdvice>>),
    Given(Option<Advice<G>>),
}

pub struct Session<G: Game> {
    stage: Simulation<G>,
    replay: Replay<G>,
    room: SizeBudget,
    started: bool,
    driver: Driver,
    player: Seat<G>,
    opponent: Seat<G>,
    hint: Option<Hint<G>>,
    hint_turn: Option<u64>,
    inquest: Option<Pending<Option<Mark>>>,
    remark: Option<Mark>,
}

impl<G: Game> Session<G> {
    pub fn new(replay: Replay<G>) -> Self {
        Self::at(Simulation::new(&replay.setup, replay.seed), replay)
    }

    /// Plays on from `stage`, which is where `replay` ends.
    pub(super) fn at(stage: Simulation<G>, replay: Replay<G>) -> Self {
        let mut session = Self {
            room: SizeBudget::after(&replay.actions),
            started: stage.now > 0 || !replay.actions.is_empty(),
            stage,
            replay,
            driver: Driver::Person,
            player: Seat::new(Side::Player),
            opponent: Seat::new(Side::Opponent),
            hint: None,
            hint_turn: None,
            inquest: None,
            remark: None,
        };
        session.suspend();
        session
    }

    pub fn game(&self) -> &G {
        &self.stage.game
    }

    /// Lets the coach play until `done`, the end, or a position where it has no move. Returns
    /// why the rival forfeited, if it did.
    pub fn autoplay(
        &mut self,
        effort: Effort,
        run: &dyn Fn(Task),
        done: impl Fn(&G) -> bool,
    ) -> Option<EngineFault> {
        let mut out = Output::default();
        self.set_driver(Driver::Coach(effort), &mut out);
        while self.phase() == Phase::Running && !done(self.game()) {
            // No time passes while a question is open, so the result does not depend on speed.
            let wait = if out.tasks.is_empty() { self.next_event() } else { Some(self.stage.now) };
            let Some(until) = wait else { break };
            out.tasks.drain(..).for_each(run);
            out.cues.clear();
            self.pass(until.saturating_sub(self.stage.now), &mut out);
        }
        out.fault
    }

    /// Applies and records an action. Returns whether it was accepted.
    pub fn act(&mut self, action: G::Action, out: &mut Output) -> bool {
        if self.phase() == Phase::Full {
            return false;
        }
        for action in self.stage.game.prelude(&action).into_iter().chain([action]) {
            if let Err(refusal) = self.stage.apply(&action, &mut out.cues) {
                out.cues.extend(self.stage.view.refused(refusal, self.stage.now));
                return false;
            }
            self.replay.aids.extend(G::UNDO.filter(|undo| *undo == action).map(|_| Aid::Undo));
            let timed = Timed { at: self.stage.now, what: action };
            self.room.take(&timed);
            self.replay.actions.push(timed);
            self.started = true;
        }
        true
    }

    fn next_event(&self) -> Option<Millis> {
        earliest([self.stage.game.deadline(), self.next_step()])
    }

    fn next_step(&self) -> Option<Millis> {
        earliest([self.player.deadline(self.stage.now), self.opponent.deadline(self.stage.now)])
    }

    /// While the coach plays against the clock, the clock waits for it.
    fn is_held(&self) -> bool {
        self.player.is_thinking() && self.stage.game.deadline().is_some()
    }

    /// The time that play cannot pass as things stand.
    fn horizon(&self) -> Millis {
        match self.phase() {
            Phase::Running if !self.is_held() => MAX_LENGTH,
            Phase::Over(ending) => (ending.at + AFTER_THE_END).min(MAX_LENGTH),
            _ => self.stage.now,
        }
    }

    /// Plays the steps that are due, and asks the coach whatever there is to ask.
    fn attend(&mut self, out: &mut Output) {
        for side in [Side::Player, Side::Opponent] {
            let now = self.stage.now;
            while let Some(action) = self.seat(side).take_due(now) {
                if self.stage.game.ending().is_some() || !self.act(action, out) {
                    self.seat(side).forget();
                }
            }
        }
        let (game, now) = (&self.stage.game, self.stage.now);
        let effort = match self.driver {
            Driver::Coach(effort) => {
                self.player.ask(game, now, effort, &mut out.tasks);
                effort
            }
            Driver::Person => Effort::Steady,
        };
        if self.started || game.turn(Side::Player).is_none() {
            self.opponent.ask(game, now, effort, &mut out.tasks);
            self.started |= self.opponent.is_thinking();
        }
        if self.hint_turn != game.turn(Side::Player) {
            self.hint = None;
        }
        if self.hint.is_none() && self.stage.view.follows_coach() {
            self.ask_for_hint(out);
        }
        self.hold_inquest(out);
    }

    fn seat(&mut self, side: Side) -> &mut Seat<G> {
        match side {
            Side::Player => &mut self.player,
            Side::Opponent => &mut self.opponent,
        }
    }

    fn ask_for_hint(&mut self, out: &mut Output) {
        self.hint_turn = self.stage.game.turn(Side::Player);
        if self.hint_turn.is_some() && self.phase() != Phase::Full {
            let observation = self.stage.game.observe(Side::Player);
            let pending =
                self.player.consult(&mut out.tasks, Effort::Steady, move |coach, budget| {
                    coach.advise(&observation, budget)
                });
            self.hint = Some(Hint::Asked(pending));
            self.replay.aids.insert(Aid::Hint);
        }
    }

    fn hold_inquest(&mut self, out: &mut Output) {
        if self.stage.game.ending().is_none_or(|ending| ending.outcome != Outcome::Lost) {
            (self.inquest, self.remark) = (None, None);
        } else if self.inquest.is_none() && self.driver == Driver::Person {
            let replay = self.replay_so_far();
            let inquest =
                self.player.consult(&mut out.tasks, Effort::Steady, move |coach, budget| {
                    coach.post_mortem(&replay, budget)
                });
            self.inquest = Some(inquest);
        }
    }

    fn collect_answers(&mut self) {
        self.player.collect(&self.stage.game);
        self.opponent.collect(&self.stage.game);
        if let Some(Hint::Asked(pending)) = &self.hint
            && let Some(answer) = pending.take()
        {
            answer.iter().for_each(|advice| self.stage.view.advised(&self.stage.game, advice));
            self.hint = Some(Hint::Given(answer.ok()));
        }
        if let Some(remark) = self.inquest.as_ref().and_then(Pending::take) {
            self.remark = remark;
        }
    }

    fn replay_so_far(&self) -> Replay<G> {
        let last_action = self.replay.actions.last().map_or(0, |action| action.at);
        let end = self.stage.game.ending().map_or(self.stage.now, |ending| ending.at);
        Replay { length: end.max(last_action), ..self.replay.clone() }
    }
}

impl<G: Game> AnySession for Session<G> {
    fn setup(&self) -> Box<dyn AnySetup> {
        Box::new(SetupOf::<G>(self.replay.setup.clone()))
    }

    fn phase(&self) -> Phase {
        match self.stage.game.ending() {
            _ if self.room.is_spent() => Phase::Full,
            Some(ending) => Phase::Over(ending),
            None if self.stage.now >= MAX_LENGTH => Phase::Full,
            None if self.started => Phase::Running,
            None => Phase::Ready,
        }
    }

    fn now(&self) -> Millis {
        self.stage.now
    }

    fn driver(&self) -> Driver {
        self.driver
    }

    fn set_driver(&mut self, driver: Driver, out: &mut Output) {
        self.suspend();
        self.driver = driver;
        if driver != Driver::Person {
            self.replay.aids.insert(Aid::Autoplay);
            (self.started, self.hint) = (true, None);
        }
        self.attend(out);
    }

    fn set_rival(&mut self, launcher: &Launcher) {
        let line = self.replay.setup.line(Options::All);
        if let Some(protocol) =
            G::PROTOCOL.filter(|protocol| line.split(' ').any(|option| option == protocol.needs))
        {
            self.opponent.hand_to(ExternalEngine {
                launcher: Arc::clone(launcher),
                client: (protocol.client)(),
                link: None,
            });
            self.replay.aids.insert(Aid::Rival);
        }
    }

    fn pass(&mut self, elapsed: Millis, out: &mut Output) {
        let target = self.stage.now.saturating_add(elapsed);
        while self.stage.now < target.min(self.horizon()) {
            let stop = self.next_event().unwrap_or(target).min(target).min(self.horizon());
            self.stage.advance(stop.max(self.stage.now + 1), &mut out.cues);
            self.attend(out);
        }
        self.collect_answers();
        if let Some((fault, protocol)) = self.opponent.take_fault().zip(G::PROTOCOL) {
            self.act(protocol.forfeit, out);
            out.fault = Some(fault);
        }
        self.attend(out);
    }

    fn handle(&mut self, gesture: Gesture, out: &mut Output) -> Option<Request> {
        match intent(&mut self.stage.view, &self.stage.game, gesture) {
            Some(Intent::Ask(request)) => return Some(request),
            Some(Intent::Act(action)) => {
                let drifting =
                    matches!(gesture, Gesture::Mouse(Mouse { change: MouseChange::Move, .. }));
                let turn = self.stage.game.turn(Side::Opponent);
                if self.started || !drifting {
                    self.act(action, out);
                }
                if turn != self.stage.game.turn(Side::Opponent) {
                    self.opponent.forget();
                }
            }
            None => {}
        }
        self.attend(out);
        None
    }

    fn suspend(&mut self) {
        if let Some(action) = self.stage.game.release() {
            self.act(action, &mut Output::default());
        }
        self.player.forget();
        self.opponent.forget();
        self.hint.take_if(|hint| matches!(hint, Hint::Asked(_)));
    }

    fn hint(&mut self, out: &mut Output) {
        if self.hint.take().is_none() {
            self.ask_for_hint(out);
            out.cues.extend(self.hint.as_ref().map(|_| Cue::HINT));
        }
    }

    fn quiet_for(&self) -> Option<Millis> {
        let (now, horizon) = (self.stage.now, self.horizon());
        let next = earliest([self.stage.next_change(), self.next_step()]).filter(|_| now < horizon);
        next.map(|next| next.clamp(now + 1, horizon) - now)
    }

    fn draw(&self, painter: &mut Painter, around: Surroundings) {
        let audience = match self.driver {
            Driver::Coach(_) if around.coached && self.phase() != Phase::Running => {
                Audience::Player
            }
            Driver::Coach(_) => Audience::Spectator,
            Driver::Person if self.started => Audience::Player,
            Driver::Person => Audience::Newcomer,
        };
        let assisted = !self.replay.aids.is_empty();
        let context = DrawContext {
            now: self.stage.now,
            audience,
            assisted,
            remark: self.remark.as_ref(),
            chances: &[],
            around,
        };
        let hint = match &self.hint {
            Some(Hint::Given(advice)) => advice.as_ref(),
            _ => None,
        };
        self.stage.view.draw(&self.stage.game, hint, &context, painter);
    }

    fn focus(&self) -> Option<Point> {
        self.stage.view.focus(&self.stage.game)
    }

    fn rematch(&self) -> Box<dyn AnySession> {
        let mut session = Self::new(Replay::new(self.replay.setup.clone(), self.replay.seed));
        session.replay.aids.insert(Aid::KnownBoard);
        if let Some(deal) = self.stage.game.deal() {
            session.act(deal, &mut Output::default());
            session.started = false;
        }
        Box::new(session)
    }

    fn replay(&self) -> Arc<dyn AnyReplay> {
        Arc::new(VerifiedReplay::trusted(self.replay_so_far(), self.stage.game.clone()))
    }
}
