//! Everything around the games, written once. The shell turns inputs and time into a frame and a
//! list of effects, and touches no window, clock or disk.

mod actions;
pub mod capture;
mod confetti;
mod effect;
pub mod gauges;
mod home;
mod input;
mod keyboard;
mod keymap;
mod menu;
mod notices;
pub mod records;
pub mod settings;
mod table;
#[cfg(test)]
pub mod tests;
mod viewer;
mod workshop;

pub use effect::{Effect, HostEvent, Listing, RECENT_REPLAYS, ReplayName, StoreRequest};

use std::sync::Arc;

use crate::games::GameId;
use crate::gfx::Canvas;
use crate::model::{Aid, Launcher, Millis, Random, SetupError, earliest};
use crate::play::{AnyReplay, Output};
use crate::sound::Cue;
use crate::text::{Language, Message, Text};
use crate::ui::{Look, Painter};
use gauges::{Frame, PerfOverlay};
use home::Home;
use keyboard::Keyboard;
use keymap::Scope;
use menu::Menu;
use notices::Notices;
use records::Records;
use settings::Settings;
use table::GameSlot;
use viewer::Viewer;
use workshop::HandlingScreen;

/// A game left alone for this long pauses itself.
const IDLE_LIMIT: Millis = 15 * 60 * 1000;
/// When the machine stalls for longer than this, the lost time is not played.
const LONGEST_STALL: Millis = 250;

/// What was stored when the program last ran.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Records,
    pub saves: Vec<Arc<dyn AnyReplay>>,
}

/// What the command line asked to see first.
pub enum Opening {
    /// A seed deals every game afresh.
    Home {
        seed: Option<u64>,
    },
    /// Goes on with the game, unless an option or a seed asks for a new one.
    Game {
        game: GameId,
        options: Vec<NamedValue>,
        rival: Option<Launcher>,
        seed: Option<u64>,
    },
    Replay(Arc<dyn AnyReplay>),
    Board(Arc<dyn AnyReplay>),
}

pub struct NamedValue {
    pub name: &'static str,
    pub value: String,
}

/// The screens lie over each other: viewer or workshop, menu, home, and the current game at the bottom.
pub struct App {
    viewer: Option<Viewer>,
    workshop: Option<HandlingScreen>,
    menu: Option<Menu>,
    home: Option<Home>,
    game: GameId,
    tables: Vec<GameSlot>,

    settings: Settings,
    records: Records,
    replays: Option<Vec<Listing>>,
    notices: Notices,
    gauges: Option<PerfOverlay>,
    keyboard: Keyboard,
    seeds: Random,
    /// The outside engine of the command line, and its game.
    rival: Option<(GameId, Launcher)>,
    system_language: Language,
    has_speaker: bool,
    focused: bool,
    now: Millis,
    last_input: Millis,
    out: Output,
    effects: Vec<Effect>,
}

impl App {
    /// `seed` deals every game that is given no seed of its own.
    pub fn new(stored: Stored, system_language: Language, seed: u64) -> Self {
        let Stored { settings, records, saves } = stored;
        let mut seeds = Random::new(seed);
        let table = |game: GameId| {
            let saved = saves.iter().find(|save| GameId::of(&***save) == game);
            let fresh = settings.setup(game).start(seeds.next_u64(), None);
            GameSlot::new(saved.map_or(fresh, |save| save.resume()), &records)
        };
        Self {
            tables: GameId::all().map(table).collect(),
            viewer: None,
            workshop: None,
            menu: None,
            home: None,
            game: GameId::default(),
            settings,
            records,
            replays: None,
            notices: Notices::default(),
            gauges: None,
            keyboard: Keyboard::default(),
            seeds,
            rival: None,
            system_language,
            has_speaker: true,
            focused: true,
            now: 0,
            last_input: 0,
            out: Output::default(),
            effects: Vec::new(),
        }
    }

    pub fn open(&mut self, opening: Opening) -> Result<(), SetupError> {
        match opening {
            Opening::Home { seed } => {
                GameId::all().try_for_each(|game| self.launch(game, &[], seed))?;
                self.game = GameId::default();
                self.go_home();
            }
            Opening::Game { game, options, rival, seed } => {
                self.rival = rival.map(|launcher| (game, launcher));
                self.launch(game, &options, seed)?;
            }
            Opening::Board(recording) => {
                self.seat(GameId::of(&*recording), recording.resume().rematch());
            }
            Opening::Replay(recording) => self.watch(recording),
        }
        let lost_its_rival = |table: &GameSlot| {
            table.is_running() && table.session.replay().header().aids.contains(&Aid::Rival)
        };
        if self.rival.is_none() && self.tables.iter().any(lost_its_rival) {
            self.notices.post(Text("shell.no-rival").into());
        }
        self.pass(0);
        Ok(())
    }

    /// Brings the shell up to `now`, in milliseconds since it was made. Call it before each input.
    pub fn advance(&mut self, now: Millis) {
        let now = now.max(self.now);
        let played_to = match self.deadline() {
            Some(deadline) if now > deadline + LONGEST_STALL => deadline.max(self.now),
            _ => now,
        };
        let elapsed = played_to - self.now;
        self.now = now;
        self.pass(elapsed);
        if let Some(key) = self.keyboard.due_repeat(now) {
            self.route_key(key);
            self.pass(0);
        }
        if now >= self.last_input + IDLE_LIMIT && self.is_at_table() && !self.table().is_coached() {
            self.pause();
        }
    }

    pub fn hear(&mut self, news: HostEvent) {
        match news {
            HostEvent::Notice(message) => self.notices.post(message),
            HostEvent::Captured(path) => {
                let saved = Text("shell.saved");
                self.notices.replace(|old| old.text == saved, Message::new(saved, &[&path]));
            }
            HostEvent::Records(records) => {
                self.tables.iter_mut().for_each(|table| table.see_records(&records));
                self.records = records;
            }
            HostEvent::Replays(listings) => self.replays = Some(listings),
            // The player may have left the list while the file was being read.
            HostEvent::Opened(recording) if self.menu.is_some() => self.watch(recording),
            HostEvent::Opened(_) => {}
            HostEvent::Thought(thought) => {
                self.gauges.iter_mut().for_each(|gauges| gauges.thought = thought)
            }
            HostEvent::NoSpeaker => self.has_speaker = false,
        }
        self.pass(0);
    }

    pub fn note_frame(&mut self, frame: Frame) {
        self.gauges.iter_mut().for_each(|gauges| gauges.note(frame));
    }

    /// Saves what is in play, for the end of the program.
    pub fn close(&mut self) {
        self.leave_workshop();
        self.pause();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let (volume, Output { cues, tasks, .. }) =
            (self.settings.general.loudness(), std::mem::take(&mut self.out));
        let sounds =
            cues.into_iter().filter(|_| volume > 0.0).map(|cue| Effect::Play { cue, volume });
        sounds.chain(tasks.into_iter().map(Effect::Think)).chain(self.effects.drain(..)).collect()
    }

    /// When the shell next wants to be advanced, if nothing comes in before then.
    pub fn deadline(&self) -> Option<Millis> {
        let screen = match (&self.viewer, &self.menu, &self.home) {
            (Some(viewer), ..) => viewer.deadline(self.now),
            (_, Some(_), _) => {
                self.workshop.as_ref().and_then(|workshop| workshop.deadline(self.now))
            }
            (.., Some(home)) => self.focused.then(|| home.deadline(self.now)),
            _ => self.table().deadline(self.now),
        };
        let gauges = self.gauges.as_ref().map(PerfOverlay::deadline);
        earliest([screen, gauges, self.notices.deadline(), self.keyboard.deadline()])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let painter = &mut Painter::new(canvas, self.look());
        self.draw_screens(painter);
        self.notices.draw(painter);
        self.gauges.iter().for_each(|gauges| gauges.draw(painter));
    }

    fn draw_screens(&self, painter: &mut Painter) {
        let keys = self.settings.keymap.within(self.scope());
        if let Some(viewer) = &self.viewer {
            return viewer.draw(painter, &keys);
        } else if let Some(workshop) = &self.workshop {
            return workshop.draw(painter, &keys);
        }
        match &self.home {
            Some(home) => home.draw(painter, &keys, |game| self.tables[game.index()].is_running()),
            None => self.table().draw(painter, &keys, self.now),
        }
        match &self.menu {
            Some(menu) => menu.draw(painter, &self.menu_context()),
            None if self.home.is_none() => self.table().draw_status(painter),
            None => {}
        }
    }

    /// Lets time pass on the top screen.
    fn pass(&mut self, elapsed: Millis) {
        let table = &mut self.tables[self.game.index()];
        match (&mut self.viewer, &self.menu, &mut self.home) {
            (Some(viewer), ..) => viewer.pass(elapsed, &mut self.out),
            (_, Some(_), _) => {
                self.workshop.iter_mut().for_each(|workshop| workshop.pass(elapsed, &mut self.out))
            }
            (.., Some(home)) => {
                let elapsed = if self.focused { elapsed } else { 0 };
                home.pass(self.game, elapsed, &mut self.seeds, &mut self.out.tasks);
            }
            _ if table.is_waiting() => {}
            _ => table.session.pass(elapsed, &mut self.out),
        }
        if let Some(request) = table.settle(&self.records, self.now) {
            self.out.cues.extend(table.has_set_record().then_some(Cue::RECORD));
            self.effects.push(Effect::Store(request));
        }
        if let Some(fault) = self.out.fault.take() {
            self.notices.post(Message::new(Text("shell.forfeit"), &[&fault]));
        }
        self.notices.pass(self.now);
        self.gauges.iter_mut().for_each(|gauges| gauges.pass(self.now));
    }

    fn table(&self) -> &GameSlot {
        &self.tables[self.game.index()]
    }

    fn table_mut(&mut self) -> &mut GameSlot {
        &mut self.tables[self.game.index()]
    }

    fn is_at_table(&self) -> bool {
        self.viewer.is_none() && self.menu.is_none() && self.home.is_none()
    }

    fn scope(&self) -> Scope {
        match self.viewer {
            Some(_) => Scope::Viewer,
            None if self.is_at_table() || self.workshop.is_some() => Scope::Game(self.game),
            None => Scope::Everywhere,
        }
    }

    fn look(&self) -> Look {
        self.settings.general.look(self.system_language)
    }

    fn menu_context(&self) -> menu::Context<'_> {
        menu::Context {
            game: self.game,
            in_play: self.table().is_running(),
            settings: &self.settings,
            records: &self.records,
            replays: self.replays.as_deref(),
            language: self.look().language,
            has_speaker: self.has_speaker,
        }
    }
}
