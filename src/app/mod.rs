//! Everything around the games, written once. The app turns inputs and time into a picture and a
//! list of effects, and touches no window, clock, thread or disk.

pub mod capture;
mod confetti;
mod countdown;
mod effect;
mod honours;
pub mod input;
mod launch;
mod making_way;
mod matches;
mod notices;
pub mod perf_overlay;
mod places;
mod routing;
mod screens;
mod slot;
mod stack;
mod starting;
mod state;
pub mod store;
#[cfg(test)]
pub mod tests;
mod touch_view;
mod workers;

use std::any::Any;

pub use effect::{Effect, HostEvent};
use input::HeldTriggers;
pub use launch::{Launch, NamedValue, Opened};
use perf_overlay::{FrameStats, PerfOverlay};
pub use screens::Field;
use screens::{
    Arrival, DailyScreen, GamesScreen, HomeScreen, LearnScreen, LoadingScreen, MenuScreen,
    QuestionScreen, Screen, StudyScreen, Transition, WantedMusic,
};
use slot::GameSlot;
use stack::Stack;
use state::State;
use store::{StoreEvent, StoreRequest, Stored};
pub use touch_view::TouchView;
pub use workers::{ReplayJob, worker_for};

use crate::games::GameId;
use crate::gfx::{Canvas, Point};
use crate::model::{Aid, Millis, SetupError, Switch, Timed, earliest};
use crate::play::{Pending, Topic, WorkerHandle};
use crate::sound::{Cue, Music, Sound};
use crate::text::{Language, Message, Text};
use crate::ui::Painter;

/// A game left alone for this long pauses itself.
const IDLE_LIMIT: Millis = 15 * 60 * 1000;
/// When the machine stalls for longer than this, the lost time is not played.
const LONGEST_STALL: Millis = 250;

pub struct App {
    state: State,
    stack: Stack,
    held: HeldTriggers,
    last_input: Millis,
    perf: Option<PerfOverlay>,
    /// What the host was last told to play.
    music: Option<Music>,
    gifs: Vec<Pending<Vec<u8>>>,
    /// One for all, so that several GIFs leave a core to the window.
    gif_worker: WorkerHandle,
    /// The click that last changed the screen.
    opening_click: Option<Timed<Point>>,
    /// The last key opened a field for text, and must not type into it.
    is_opening_key: bool,
}

impl App {
    /// `seed` deals every game that is given no seed of its own.
    pub fn new(
        stored: Stored,
        launch: Launch,
        system_language: Language,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let (mut state, mut stack) = (State::new(stored, system_language, seed), Stack::new());
        match launch {
            Launch::Home { seed } => {
                GameId::all().try_for_each(|game| state.launch(game, &[], seed, None))?;
                state.game = GameId::default();
                GameId::all().for_each(|game| state.offer_friendliest(game));
                stack.change(Transition::Push(HomeScreen::new(&mut state)), &mut state);
            }
            Launch::Learn(game) => {
                GameId::all().for_each(|game| state.offer_friendliest(game));
                state.game = game;
                stack.change(Transition::Push(HomeScreen::new(&mut state)), &mut state);
                stack.change(Transition::Push(LearnScreen::new(&mut state)), &mut state);
            }
            Launch::Game { game, options, has_engine, seed, first_to } => {
                state.engine_game = has_engine.then_some(game);
                state.launch(game, &options, seed, first_to)?;
            }
            Launch::Opened(opened) => {
                state.game = opened.game();
                if matches!(opened, Opened::Daily(..)) {
                    stack.change(Transition::Push(HomeScreen::new(&mut state)), &mut state);
                    stack.change(Transition::Push(DailyScreen::new(&mut state)), &mut state);
                }
                show(opened, &mut state).into_iter().for_each(|it| stack.change(it, &mut state));
            }
        }
        let lost_its_rival = |slot: &GameSlot| {
            slot.is_running() && slot.session.replay().header().aids.contains(&Aid::Rival)
        };
        if state.engine_game.is_none() && state.slots.iter().any(lost_its_rival) {
            state.notices.post(Text("app.no-rival").into());
        }
        stack.regions.is_stale.set(true);
        let (held, last_input, perf, gifs) = Default::default();
        let gif_worker = WorkerHandle::new(Topic::Gifs);
        let mut app = Self {
            state,
            stack,
            held,
            last_input,
            perf,
            music: None,
            gifs,
            gif_worker,
            opening_click: None,
            is_opening_key: false,
        };
        app.pass(0);
        Ok(app)
    }

    /// Brings the app up to `now`, in milliseconds since it was made. Call it before each input.
    pub fn advance(&mut self, now: Millis) {
        let (before, now) = (self.state.now, now.max(self.state.now));
        let played_to = self.deadline().filter(|deadline| now > deadline + LONGEST_STALL);
        self.state.now = now;
        self.pass(played_to.map_or(now, |deadline| deadline.max(before)) - before);

        if now >= self.last_input + IDLE_LIMIT
            && self.stack.is_at_game()
            && !self.state.slot().session.is_coached()
        {
            self.held.disengage();
            self.state.pause();
        }
    }

    /// Call it before drawing, once the inputs are in: a key may have come up during a stall.
    pub fn repeat_held(&mut self) {
        if let Some(trigger) = self.held.due_repeat(self.state.now) {
            self.trigger(trigger);
            self.pass(0);
        }
    }

    pub fn hear(&mut self, event: HostEvent) {
        let state = &mut self.state;
        match event {
            HostEvent::Store(StoreEvent::Notice(message)) => state.notices.post(message),
            HostEvent::Store(StoreEvent::Captured(path)) => {
                let saved = Text("app.saved");
                state.notices.replace(|old| old.text == saved, Message::new(saved, &[&path]));
            }
            HostEvent::Store(StoreEvent::Records(records)) => state.see_records(records),
            HostEvent::Store(StoreEvent::Earned(changes)) => {
                changes.iter().for_each(|change| state.see_change(change))
            }
            HostEvent::Store(StoreEvent::Profile(profile)) => state.profile = profile,
            HostEvent::Store(StoreEvent::History(game, history)) => {
                state.history = Some((game, history))
            }
            HostEvent::Store(StoreEvent::Track(name, track)) => {
                state.slots.iter_mut().for_each(|slot| slot.see_track(&name, &track))
            }
            HostEvent::Store(StoreEvent::Studies(listings)) => state.studies = listings,
            HostEvent::Store(StoreEvent::Folder(folder)) => state.folder = Some(folder),
            HostEvent::Store(StoreEvent::Copy { text, says }) => state.copy(text, says),
            HostEvent::Store(StoreEvent::Merged(stored)) => state.see_merged(*stored),
            HostEvent::Store(StoreEvent::Read(_) | StoreEvent::Bundle(_))
                if self.stack.is_in_play() =>
            {
                state.notices.post(Text("share.leave-first").into())
            }
            HostEvent::Store(StoreEvent::Bundle(bundle)) => {
                self.tell_top(|_, _| Some(Transition::Push(MenuScreen::merging(bundle))))
            }
            HostEvent::Store(StoreEvent::Read(opened)) => {
                state.out.cues.push(Cue::ACCEPT);
                if (self.stack.top() as &dyn Any).is::<StudyScreen>() {
                    self.tell_top(|_, _| Some(Transition::Pop));
                }
                self.tell_top(|_, state| show(opened, state));
            }
            HostEvent::Store(StoreEvent::Date(date)) => {
                state.epoch = date - (state.date() - state.epoch)
            }
            HostEvent::Store(StoreEvent::Confirmed) => state.unconfirmed -= 1,
            HostEvent::Store(StoreEvent::Replays(listings)) => state.replays = Some(listings),
            HostEvent::Store(StoreEvent::Opened(name, bytes)) => {
                self.tell_top(|screen, state| screen.receive(Arrival::Stored(name, bytes), state))
            }
            HostEvent::Answer(answer, stats) => {
                state.out.work.deliver(answer);
                self.perf.iter_mut().zip(stats).for_each(|(perf, stats)| perf.last_answer = stats);
                self.gifs.retain(|gif| {
                    gif.take().map(|file| state.store([StoreRequest::Gif(file)])).is_none()
                });
            }
            HostEvent::Input(input) => return self.input(input),
            HostEvent::Speaker { is_found } => state.has_speaker = is_found,
        }
        self.pass(0);
    }

    pub fn note_frame(&mut self, frame: FrameStats) {
        self.perf.iter_mut().for_each(|perf| perf.note(frame));
    }

    /// Saves what is in play, for the end of the program.
    pub fn close(&mut self) {
        self.stack.change(Transition::ToGame, &mut self.state);
        self.state.pause();
    }

    /// Whether a file is still being made, which the host waits for before it ends.
    pub fn is_busy(&self) -> bool {
        !self.gifs.is_empty()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let general = self.state.settings.general;
        let [volume, music_volume] = [general.volume, general.music].map(|it| general.loudness(it));
        let track = self
            .stack
            .top()
            .music(&self.state)
            .filter(|_| music_volume > 0.0 && self.state.focused);
        let music = track.map(|WantedMusic { tune, is_hurried }| Music {
            tune,
            is_hurried,
            volume: music_volume,
        });
        let music =
            (std::mem::replace(&mut self.music, music) != music).then_some(Sound::Music(music));
        let State { out, effects, unconfirmed, .. } = &mut self.state;
        let cues =
            out.cues.drain(..).filter(|_| volume > 0.0).map(|cue| Sound::Cue { cue, volume });
        let sounds = cues.chain(music).map(Effect::Sound);

        let orders = if *unconfirmed == 0 { out.work.take_orders() } else { Vec::new() };
        sounds.chain(orders.into_iter().map(Effect::Work)).chain(effects.drain(..)).collect()
    }

    /// When the app next wants to be advanced, if nothing comes in before then.
    pub fn deadline(&self) -> Option<Millis> {
        let screen = self.stack.top().quiet_for(&self.state).map(|wait| self.state.now + wait);
        let perf = self.perf.as_ref().map(PerfOverlay::deadline);
        earliest([screen, perf, self.state.notices.deadline(), self.held.deadline()])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let painter = &mut Painter::new(canvas, self.state.look());
        self.stack.draw(&self.state, painter);
    }

    fn tell_top(&mut self, tell: impl FnOnce(&mut dyn Screen, &mut State) -> Option<Transition>) {
        if let Some(transition) = tell(self.stack.top_mut(), &mut self.state) {
            self.held.disengage();
            self.stack.change(transition, &mut self.state);
        }
    }

    /// Lets time pass on the top screen.
    fn pass(&mut self, elapsed: Millis) {
        self.tell_top(|screen, state| screen.pass(elapsed, state));
        self.state.pressed.take().into_iter().for_each(|control| self.press(control));
        let state = &mut self.state;
        let notes = state.slots[state.game.index()].note_help(&state.records);
        state.unconfirmed += usize::from(!notes.is_empty());
        state.store(notes);
        let slot = &mut state.slots[state.game.index()];
        if let Some(request) = slot.settle(&state.records, state.now) {
            state.out.cues.extend(slot.has_set_record().then_some(Cue::RECORD));
            state.store([request]);
            if state.slot().is_over() {
                state.count_round();
            }
        }
        state.follow_daily();
        let shows_pace = state.settings.general.pace == Switch::On;
        let request = state.slot_mut().0.follow_best_run(shows_pace);
        state.store(request);
        if let Some(fault) = state.out.fault.take() {
            state.notices.post(Message::new(Text("app.forfeit"), &[&fault]));
        }
        state.notices.pass(state.now);
        self.perf.iter_mut().for_each(|perf| perf.pass(state.now));
        state.notices.standing = self.perf.as_ref().map(PerfOverlay::message);
    }
}

fn show(opened: Opened, state: &mut State) -> Option<Transition> {
    Some(match opened {
        Opened::Board(replay) => {
            state.take_up(replay.0);
            Transition::ToGame
        }
        Opened::Study(study, id) => Transition::Push(StudyScreen::new(study, id, state)),
        Opened::Games(_, entries) => Transition::Push(GamesScreen::new(entries)),
        Opened::Daily(game, day) => screens::open_daily(game, day, state)?,
        Opened::Unsettled(replay, assumption) => {
            Transition::Push(QuestionScreen::new(replay.0, assumption))
        }
        Opened::Replay(replay) => {
            state.note_seen(&*replay.0);
            Transition::Push(LoadingScreen::of(replay.0, state))
        }
    })
}
