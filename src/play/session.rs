//! A game being played: gives each side to its controller.

use std::sync::Arc;

use super::{
    AFTER_THE_END, Adviser, AnyReplay, AnySession, AnySetup, AppContext, Audience, CoachHandle,
    DrawContext, Game, Gesture, Ghost, InlineRunner, Intent, Legend, Output, Pace, Pending, Phase,
    PlanRunner, Race, Recorder, Scoreboard, SetupOf, Simulation, TouchLayout, View, intent,
};
use crate::model::{
    Aid, Controller, Effort, HintStage, MAX_LENGTH, MatchRound, Millis, Player, Recorded, Replay,
    Seat, Side, Timed, Track, VerifiedReplay, earliest,
};
use crate::sound::Cue;
use crate::ui::Painter;

/// An action that waits for its board. The clock stands meanwhile, and gestures queue, so the
/// replay does not depend on how long dealing takes.
struct Dealing<G: Game> {
    prelude: Pending<Option<G::Action>>,
    side: Side,
    action: G::Action,
    gestures: Vec<Gesture>,
}

pub struct Session<G: Game> {
    recorder: Recorder<G>,
    /// By [`Side`], as are the runners.
    controllers: [Option<Controller>; 2],
    runners: [PlanRunner<G>; 2],
    /// By [`Player`]: set while the coach plays for them.
    coached: [Option<Effort>; 2],
    adviser: Adviser<G>,
    dealing: Option<Dealing<G>>,
    race: Option<Race>,
    ghost: Option<Ghost<G>>,
}

impl<G: Game> Session<G> {
    /// Plays on from the end of a legal replay, which may be empty. An opponent goes on with its plan.
    pub fn resume(replay: Replay<G>) -> Self {
        let (mut at, actions) = (Simulation::new(&replay), &replay.actions);
        let is_opponents = |action: &&Recorded<G::Action>| action.side == Side::Second;
        let ends_plan = |action: &Recorded<_>| {
            is_opponents(&action) && Some(&action.what) == G::ENDS_PLAN.as_ref()
        };
        let (done, rest) =
            actions.split_at(actions.iter().rposition(ends_plan).map_or(0, |last| last + 1));
        at.replay_to(done, done.last().map_or(0, |last| last.at), &mut Vec::new());
        let has_plan = G::ENDS_PLAN.is_some()
            && replay.length > 0
            && at.head.game.turn(Side::Second).is_some();
        let seen =
            has_plan.then(|| Timed { at: at.head.now, what: at.head.game.observe(Side::Second) });
        let played = rest.iter().filter(is_opponents).count();
        at.replay_to(actions, replay.length, &mut Vec::new());
        let mut session = Self::at(at, replay);
        if let Some(seen) = seen.filter(|_| session.phase() == Phase::Running) {
            session.runners[Side::Second as usize].resume(seen, played);
        }
        session
    }

    /// Plays on from `at`, which is where `replay` ends.
    pub(super) fn at(at: Simulation<G>, replay: Replay<G>) -> Self {
        let (mut controllers, adviser) = (G::controllers(&replay.setup), Adviser::new());
        if let Some(MatchRound { seats: [Seat::Coach(strength), _], .. }) = replay.round {
            controllers[Side::First as usize] = Some(Controller::Coach(strength));
        }
        let runners = Side::BOTH.map(|side| match controllers[side as usize] {
            Some(Controller::OWNER) => PlanRunner::new(side, adviser.coach.clone()),
            _ => PlanRunner::new(side, CoachHandle::new()),
        });
        let recorder = Recorder::new(at, replay);
        let mut session = Self {
            recorder,
            controllers,
            runners,
            coached: [None; 2],
            adviser,
            dealing: None,
            race: None,
            ghost: None,
        };
        session.suspend();
        session
    }

    /// `replay` holds only a deal, and perhaps a first move, with which the clock has begun.
    pub(super) fn from_deal(replay: Replay<G>, has_begun: bool) -> Self {
        let mut session = Self::resume(replay);
        session.recorder.started = has_begun;
        session
    }

    pub(super) fn with_ghost(self, other: &VerifiedReplay<G>) -> Self {
        Self {
            race: Race::new(&self.recorder.replay, Track::of(&other.replay)),
            ghost: Some(Ghost::new(other)),
            ..self
        }
    }

    /// Leaves every side to [`Self::act`].
    #[cfg(test)]
    pub fn without_opponents(self) -> Self {
        let runners = Side::BOTH.map(|side| PlanRunner::new(side, CoachHandle::new()));
        Self { controllers: [None; 2], runners, ..self }
    }

    #[cfg(test)]
    pub fn recorded(&self) -> Replay<G> {
        self.recorder.so_far()
    }

    pub fn game(&self) -> &G {
        &self.recorder.at.head.game
    }

    /// Lets the coach play until `done`, the end, or a position where it has no move.
    pub fn autoplay(
        &mut self,
        effort: Effort,
        runner: &mut InlineRunner,
        done: impl Fn(&G) -> bool,
    ) {
        self.set_coached(Some(effort), &mut runner.out);
        while self.phase() == Phase::Running && !done(self.game()) {
            // No time passes while a question is open, so the result does not depend on speed.
            let until =
                if runner.out.work.is_waiting() { Some(self.now()) } else { self.next_event() };
            let Some(wait) = until.map(|until| until.saturating_sub(self.now())) else { break };
            runner.pass(self, wait);
        }
    }

    /// Applies and records an action, after its prelude. Returns false if it is refused.
    pub fn act(&mut self, side: Side, action: G::Action, out: &mut Output) -> bool {
        if self.phase() == Phase::Full {
            return false;
        } else if self.game().needs_dealer(&action) {
            let prelude = self.adviser.coach.deal(self.game().clone(), action.clone(), out);
            self.dealing = Some(Dealing { prelude, side, action, gestures: Vec::new() });
            return true;
        }
        self.record(side, self.game().prelude(&action), action, out)
    }

    fn record(
        &mut self,
        side: Side,
        prelude: Option<G::Action>,
        action: G::Action,
        out: &mut Output,
    ) -> bool {
        prelude.into_iter().chain([action]).all(|each| self.recorder.act(side, each, &mut out.cues))
    }

    /// The side that `player` acts for: the one to move, of two. With no side, it is the first player's.
    fn side_of(&self, player: Player) -> Side {
        let own = Side::BOTH
            .into_iter()
            .filter(|&side| self.controllers[side as usize] == Some(Controller::Person(player)));
        own.min_by_key(|&side| self.game().turn(side).is_none()).unwrap_or(Side::First)
    }

    fn has_no_person(&self) -> bool {
        matches!(
            self.controllers[Side::First as usize],
            Some(Controller::Coach(_) | Controller::Engine)
        )
    }

    fn next_event(&self) -> Option<Millis> {
        earliest([self.game().deadline(), self.next_step()])
    }

    fn next_step(&self) -> Option<Millis> {
        earliest(self.runners.iter().map(|runner| runner.deadline(self.now())))
    }

    /// The time that play cannot pass as things stand.
    fn horizon(&self) -> Millis {
        let waits = self.runners.iter().zip(self.controllers).map(|(runner, controller)| {
            let since = runner.thinking_since()?;
            match controller {
                // While the coach plays for a person against the clock, the clock waits for it.
                Some(Controller::Person(_)) if self.is_coached() => {
                    self.game().deadline().map(|_| self.now())
                }
                _ => Some(self.game().patience(since)),
            }
        });
        match self.phase() {
            Phase::Running if self.adviser.is_being_read() && self.pace() > Pace::Calm => {
                self.now()
            }
            Phase::Running if self.dealing.is_none() => {
                earliest(waits).unwrap_or(MAX_LENGTH).clamp(self.now(), MAX_LENGTH)
            }
            Phase::Over(ending) => (ending.at + AFTER_THE_END).min(MAX_LENGTH),
            _ => self.now(),
        }
    }

    /// Plays the steps that are due, and asks the coach whatever there is to ask.
    fn attend(&mut self, out: &mut Output) {
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            while self.dealing.is_none()
                && let Some(action) = self.runners[index].take_due(self.recorder.at.head.now)
            {
                if self.game().ending().is_some() || !self.act(side, action, out) {
                    self.runners[index].forget();
                }
            }
        }
        if self.dealing.is_some() {
            return;
        }
        let (is_coached, effort) = (self.is_coached(), self.coached[0].or(self.coached[1]));
        let Recorder { at, replay, started, .. } = &mut self.recorder;
        for (runner, controller) in self.runners.iter_mut().zip(self.controllers) {
            let controller = match controller {
                Some(Controller::Person(player)) if self.coached[player as usize].is_some() => {
                    Controller::Coach(G::stand_in(&replay.setup))
                }
                Some(Controller::Person(_)) | None => continue,
                // The computer waits for a person's first move, unless that move is its own.
                Some(_) if !*started && at.head.game.turn(Side::First).is_some() => continue,
                Some(computer) => computer,
            };
            runner.ask(&at.head, controller, effort.unwrap_or(Effort::Steady), out);
            *started |= runner.thinking_since().is_some();
        }
        self.adviser.follow(&mut self.recorder, is_coached, out);
        let game = &self.recorder.at.head.game;
        self.race.iter_mut().for_each(|race| race.follow(game));
        self.ghost.iter_mut().for_each(|ghost| ghost.follow(game));
    }

    fn collect_answers(&mut self, out: &mut Output) {
        if let Some(prelude) = self.dealing.as_ref().and_then(|dealing| dealing.prelude.take())
            && let Some(Dealing { side, action, gestures, .. }) = self.dealing.take()
        {
            self.record(side, prelude, action, out);
            gestures.into_iter().for_each(|gesture| self.handle(gesture, out));
        }
        self.adviser.collect(&mut self.recorder.at);
        for side in Side::BOTH {
            let fault = self.runners[side as usize].collect(&self.recorder.at.head.game).err();
            if let Some((fault, protocol)) = fault.zip(G::PROTOCOL) {
                self.act(side, protocol.forfeit, out);
                out.fault = Some(fault);
            }
        }
    }
}

impl<G: Game> AnySession for Session<G> {
    fn setup(&self) -> Box<dyn AnySetup> {
        Box::new(SetupOf::<G>(self.recorder.replay.setup.clone()))
    }

    fn phase(&self) -> Phase {
        self.recorder.phase()
    }

    fn now(&self) -> Millis {
        self.recorder.at.head.now
    }

    fn is_assisted(&self) -> bool {
        !self.recorder.replay.aids.is_empty()
    }

    fn seed(&self) -> u64 {
        self.recorder.replay.seed
    }

    fn add_aid(&mut self, aid: Aid) {
        self.recorder.replay.aids.insert(aid);
    }

    fn set_best_run(&mut self, best: Option<Track>) {
        if self.ghost.is_none() {
            self.race = best.and_then(|best| Race::new(&self.recorder.so_far(), best));
        }
    }

    fn scoreboard(&self) -> Option<Scoreboard<'_>> {
        super::scoreboard(&self.recorder.replay, self.game())
    }

    fn is_paired(&self) -> bool {
        self.controllers[Side::Second as usize] == Some(Controller::Person(Player::Two))
    }

    fn is_turn_of(&self, side: Side) -> bool {
        self.game().turn(side).is_some()
    }

    fn hand_over(&mut self, player: Player) {
        self.coached[player as usize] = Some(Effort::Steady);
        self.recorder.replay.aids.insert(Aid::Autoplay);
        self.recorder.started = true;
    }

    fn is_coached(&self) -> bool {
        self.coached.iter().all(Option::is_some)
    }

    fn set_coached(&mut self, effort: Option<Effort>, out: &mut Output) {
        self.suspend();
        self.coached = [effort; 2];
        if effort.is_some() {
            self.recorder.replay.aids.insert(Aid::Autoplay);
            self.recorder.started = true;
            self.adviser.drop_hint();
        }
        self.attend(out);
    }

    fn use_engine(&mut self) {
        for (controller, runner) in self.controllers.iter_mut().zip(&mut self.runners).skip(1) {
            if matches!(controller, Some(Controller::Coach(_))) && G::PROTOCOL.is_some() {
                *controller = Some(Controller::Engine);
                runner.forget();
                self.recorder.replay.aids.insert(Aid::Rival);
            }
        }
    }

    fn pass(&mut self, elapsed: Millis, out: &mut Output) {
        let target = self.now().saturating_add(elapsed);
        // After a pause an opponent may have to be asked before any time passes.
        if elapsed > 0 {
            self.attend(out);
        }
        while self.now() < target.min(self.horizon()) {
            let stop = self.next_event().unwrap_or(target).min(target).min(self.horizon());
            self.recorder.at.replay_to(&[], stop.max(self.now() + 1), &mut out.cues);
            self.attend(out);
        }
        self.collect_answers(out);
        self.attend(out);
    }

    fn handle(&mut self, gesture: Gesture, out: &mut Output) {
        if let Some(dealing) = &mut self.dealing {
            return dealing.gestures.push(gesture);
        }
        if matches!(gesture, Gesture::Press(_) | Gesture::Early(..)) && self.pace() > Pace::Calm {
            self.adviser.stop_reading();
        }
        let side = self.side_of(gesture.player());
        if self.is_paired()
            && matches!(gesture, Gesture::Press(_))
            && self.coached[gesture.player() as usize].take().is_some()
        {
            self.runners[side as usize].forget();
        }
        // A round that is over has been counted, and stays over.
        let is_closed =
            self.has_no_person() || self.scoreboard().is_some_and(|it| it.outcome.is_some());
        let Simulation { head, view, .. } = &mut self.recorder.at;
        match intent(view, &head.game, gesture.as_first_players()) {
            _ if is_closed => {}
            Some(Intent::Ask(request)) => return out.request = Some(request),
            Some(Intent::Act(action)) if self.recorder.started || !gesture.is_pointer_move() => {
                let turn = self.game().turn(side.other());
                self.act(side, action, out);
                if turn != self.game().turn(side.other()) {
                    self.runners[side.other() as usize].forget();
                }
            }
            _ => {}
        }
        self.attend(out);
    }

    fn suspend(&mut self) {
        self.dealing = None;
        if let Some(action) = self.game().release() {
            self.act(Side::First, action, &mut Output::default());
            // That may have undone an opponent's move too.
            self.runners.iter_mut().for_each(PlanRunner::hurry);
        }
        let runners = self.runners.iter_mut().zip(self.controllers);
        runners
            .filter(|(_, by)| matches!(by, Some(Controller::Person(_))))
            .for_each(|(runner, _)| runner.forget());
        self.adviser.stop_thinking();
    }

    fn hint_for(&mut self, player: Player, first: HintStage, out: &mut Output) {
        self.adviser.turn_to(player);
        if self.adviser.press(first, &mut self.recorder, out) {
            out.cues.push(Cue::HINT);
        }
        // Someone who asks only for the move wants no halt.
        if first == HintStage::Move && self.pace() > Pace::Calm {
            self.adviser.stop_reading();
        }
    }

    fn quiet_for(&self) -> Option<Millis> {
        let (now, horizon) = (self.now(), self.horizon());
        let clock = self.game().clock();
        let raced = [
            self.race.as_ref().map(|it| it.next_frame(clock)),
            self.ghost.as_ref().and_then(|it| it.next_frame(clock)),
        ];
        let raced =
            earliest(raced).filter(|_| self.phase() == Phase::Running).map(|wait| now + wait);
        let next = earliest([self.recorder.at.next_change(), self.next_step(), raced])
            .filter(|_| now < horizon);
        next.map(|next| next.clamp(now + 1, horizon) - now)
    }

    fn draw(&self, painter: &mut Painter, app: AppContext) {
        let audience = match self.coached[0].filter(|_| self.is_coached()) {
            None if self.has_no_person() && self.game().ending().is_none() => Audience::Spectator,
            Some(_) if app.coached && self.phase() != Phase::Running => Audience::Player,
            Some(_) => Audience::Spectator,
            None if self.recorder.started => Audience::Player,
            None => Audience::Newcomer,
        };
        let (assisted, remark) = (self.is_assisted(), self.adviser.remark.as_ref());
        let context = DrawContext {
            now: self.now(),
            audience,
            assisted,
            remark,
            step: self.adviser.step(),
            chances: &[],
            advised: self.adviser.side().filter(|_| self.is_paired()).unwrap_or(Side::First),
            exercise: None,
            scoreboard: self.scoreboard(),
            // After help the best run is no measure any more.
            race: self
                .race
                .as_ref()
                .filter(|_| !assisted || self.ghost.is_some())
                .and_then(Race::comparison),
            app,
        };
        self.recorder.at.view.draw(self.game(), self.adviser.advice(), &context, painter);
        if let Some(ghost) =
            self.ghost.as_ref().filter(|_| self.phase() == Phase::Running && app.status.is_none())
        {
            self.recorder.at.view.draw_ghost(self.game(), ghost.game(), painter);
        }
    }

    fn pace(&self) -> Pace {
        G::View::pace(self.game())
    }

    fn touch(&self) -> TouchLayout {
        G::View::touch(self.game())
    }

    fn legends(&self) -> &'static [Legend] {
        G::View::legends(self.game())
    }

    fn is_in_danger(&self) -> bool {
        G::View::is_in_danger(self.game())
    }

    fn start(&mut self) {
        self.recorder.started = true;
    }

    fn is_from_file(&self) -> bool {
        self.game().is_from_file()
    }

    fn rematch(&self) -> Box<dyn AnySession> {
        let Replay { setup, seed, .. } = &self.recorder.replay;
        let actions =
            Vec::from_iter(self.game().same_deal().map(|deal| Recorded::by_first(0, deal)));
        Box::new(Self::from_deal(
            Replay { actions, aids: [Aid::KnownBoard].into(), ..Replay::new(setup.clone(), *seed) },
            false,
        ))
    }

    fn replay(&self) -> Arc<dyn AnyReplay> {
        Arc::new(VerifiedReplay::trusted(self.recorder.so_far(), self.game().clone()))
    }
}

impl<G: Game> Session<G> {
    /// A study's answer to "Play from here".
    pub fn play_from(position: Option<Replay<G>>) -> super::Response {
        match position {
            Some(replay) => super::Response::Play(Box::new(Self::resume(replay))),
            None => super::Response::Refuse(crate::model::plainly("study.cannot-play")),
        }
    }
}
