//! What the player can have the shell do.

use std::sync::Arc;

use super::capture::GifJob;
use super::home::Home;
use super::menu::{Menu, MenuAction};
use super::settings::{Edit, General};
use super::table::GameSlot;
use super::viewer::Viewer;
use super::workshop::HandlingScreen;
use super::{App, Effect, NamedValue, StoreRequest};
use crate::games::GameId;
use crate::gfx::Canvas;
use crate::model::{Aid, Assignment, Choice, Effort, Millis, Options, SetupError, Switch};
use crate::play::{AnyReplay, AnySession, AnySetup, Driver, Phase, step_row};
use crate::sound::Cue;
use crate::text::{Message, Text};
use crate::ui::Painter;

const CLIP_LENGTH: Millis = 10_000;

impl App {
    pub(super) fn grant(&mut self, wish: MenuAction) {
        self.out.cues.push(match wish {
            MenuAction::Close => Cue::BACK,
            MenuAction::Moved
            | MenuAction::Switch(_)
            | MenuAction::Setting { .. }
            | MenuAction::ListReplays => Cue::TICK,
            _ => Cue::ACCEPT,
        });
        match wish {
            MenuAction::Moved => {}
            MenuAction::Close if self.home.is_some() => self.menu = None,
            MenuAction::Close | MenuAction::Resume => {
                self.clear_screens();
                // The menu hid what the player must see first, so such a game waits for a key.
                if self.table().session.focus().is_none() || self.table().is_coached() {
                    self.table_mut().proceed();
                }
            }
            MenuAction::Switch(game) => self.game = game,
            MenuAction::Restart => self.restart(),
            MenuAction::Start(setup) => {
                self.remember(self.game, setup);
                self.start_anew();
            }
            MenuAction::HandlingScreen(preview) => {
                self.keyboard.disengage();
                self.workshop =
                    Some(HandlingScreen::new(preview, self.settings.setup(self.game).boxed()));
            }
            MenuAction::WatchCoach => self.hand_to_coach(),
            MenuAction::Home => self.go_home(),
            MenuAction::Quit => self.effects.push(Effect::Quit),
            MenuAction::Setting { row, by } => self.change(|general| step_row(general, row, by)),
            MenuAction::Bind(binding, keys) => {
                self.store(StoreRequest::Change(Edit::keys(binding, &keys)));
                self.settings.keymap.bind(binding, keys);
            }
            MenuAction::ListReplays => self.store(StoreRequest::ListReplays),
            MenuAction::Watch(name) => self.store(StoreRequest::Open(name)),
            MenuAction::Keep(name) => self.store(StoreRequest::Keep(name)),
        }
    }

    /// Opens a game as the command line asks. Flags start from the default setup, so that the
    /// same command always gives the same game. Only matters of taste carry over.
    pub(super) fn launch(
        &mut self,
        game: GameId,
        options: &[NamedValue],
        seed: Option<u64>,
    ) -> Result<(), SetupError> {
        self.game = game;
        if options.is_empty() && seed.is_none() {
            return Ok(());
        }
        let tastes = self.settings.setup(game).line(Options::Preferences);
        let mut values: Vec<_> = tastes.split_whitespace().map(Assignment::from).collect();
        values.extend(options.iter().map(NamedValue::assignment));
        let setup = game.any().default_setup().with(&values)?;
        let dealt = seed.unwrap_or_else(|| self.seeds.next_u64());
        self.seat(game, setup.start(dealt, seed.map(|_| Aid::KnownBoard)));
        self.remember(game, setup);
        Ok(())
    }

    /// Stops and saves the current game.
    pub(super) fn pause(&mut self) {
        self.keyboard.disengage();
        self.workshop.iter_mut().for_each(HandlingScreen::let_go);
        if let Some(save) = self.table_mut().pause() {
            self.store(save);
        }
    }

    pub(super) fn open_menu(&mut self) {
        self.pause();
        self.menu = Some(Menu::default());
        self.out.cues.push(Cue::TICK);
    }

    pub(super) fn go_home(&mut self) {
        self.pause();
        self.clear_screens();
        self.home = Some(Home::new(self.game, &mut self.seeds, &mut self.out.tasks));
    }

    /// Moves the selection on the home screen.
    pub(super) fn select(&mut self, game: GameId) {
        if std::mem::replace(&mut self.game, game) != game {
            self.out.cues.push(Cue::TICK);
        }
    }

    /// Shows `game` as it was left.
    pub(super) fn enter(&mut self, game: GameId) {
        if game != self.game || !self.is_at_table() {
            self.pause();
            self.clear_screens();
            self.game = game;
            self.out.cues.push(Cue::ACCEPT);
        }
    }

    /// Another game like the one on the table, which may have come from a replay or a file.
    pub(super) fn restart(&mut self) {
        let tastes = self.settings.setup(self.game).line(Options::Preferences);
        let tastes: Vec<_> = tastes.split_whitespace().map(Assignment::from).collect();
        match self.table().session.setup().with(&tastes) {
            Ok(setup) => self.deal(&*setup),
            Err(_) => self.start_anew(),
        }
    }

    fn start_anew(&mut self) {
        self.deal(&*self.settings.setup(self.game).boxed());
    }

    fn deal(&mut self, setup: &dyn AnySetup) {
        let seed = self.seeds.next_u64();
        self.seat(self.game, setup.start(seed, None));
    }

    /// Puts a session on its table and shows it. An unfinished one there goes to the replays.
    pub(super) fn seat(&mut self, game: GameId, mut session: Box<dyn AnySession>) {
        self.rival
            .iter()
            .filter(|rival| rival.0 == game)
            .for_each(|(_, launcher)| session.set_rival(launcher));
        let table = GameSlot::new(session, &self.records);
        if let Some(archive) = std::mem::replace(&mut self.tables[game.index()], table).abandon() {
            self.store(archive);
        }
        self.game = game;
        self.clear_screens();
    }

    /// Keeps what was set there. A game under way goes on as it began.
    pub(super) fn leave_workshop(&mut self) {
        let Some(workshop) = self.workshop.take() else { return };
        let changed =
            workshop.setup.line(Options::All) != self.settings.setup(self.game).line(Options::All);
        self.remember(self.game, workshop.setup);
        match self.table().session.phase() {
            Phase::Ready if changed => {
                let screens = (self.menu.take(), self.home.take());
                self.restart();
                (self.menu, self.home) = screens;
            }
            Phase::Running if changed => self.notices.post(Text("shell.from-next-game").into()),
            _ => {}
        }
    }

    fn hand_to_coach(&mut self) {
        if !matches!(self.table().session.phase(), Phase::Ready | Phase::Running) {
            self.restart();
        }
        self.clear_screens();
        let table = &mut self.tables[self.game.index()];
        table.proceed();
        table.session.set_driver(Driver::Coach(Effort::Steady), &mut self.out);
        self.notices.post(Text("shell.coach-plays").into());
    }

    pub(super) fn watch(&mut self, recording: Arc<dyn AnyReplay>) {
        self.pause();
        self.game = GameId::of(&*recording);
        self.viewer = Some(Viewer::new(recording, &mut self.out));
    }

    /// Watches the game on the table, once it is over. Before then it would be a free pause.
    pub(super) fn watch_current(&mut self) {
        match self.table().session.phase() {
            Phase::Ready | Phase::Running => self.notices.post(Text("shell.not-over").into()),
            Phase::Over(_) | Phase::Full => self.watch(self.table().session.replay()),
        }
    }

    pub(super) fn take_over(&mut self) {
        match self.viewer.as_ref().and_then(|viewer| viewer.playback.take_over()) {
            Some(session) => {
                self.seat(self.game, session);
                self.out.cues.push(Cue::ACCEPT);
            }
            None => {
                self.notices.post(Text("viewer.over").into());
                self.out.cues.push(Cue::REFUSE);
            }
        }
    }

    pub(super) fn screenshot(&mut self) {
        let mut picture = Canvas::default();
        self.draw_screens(&mut Painter::new(&mut picture, self.look()));
        self.store(StoreRequest::Screenshot {
            picture,
            scale: self.settings.general.screenshot_scale,
        });
        self.out.cues.push(Cue::SHUTTER);
    }

    pub(super) fn clip(&mut self) {
        let session = self.home.as_ref().map_or(&self.table().session, |home| &home.demo);
        let (recording, end) = match &self.viewer {
            Some(viewer) => (Arc::clone(&viewer.recording), viewer.playback.now()),
            None => (session.replay(), session.now()),
        };
        let (look, scale) = (self.look(), self.settings.general.screenshot_scale);
        let span = end.saturating_sub(CLIP_LENGTH)..=end;
        self.effects.push(Effect::GifJob(GifJob { recording, span, speed: 1, look, scale }));
        self.out.cues.push(Cue::SHUTTER);
    }

    pub(super) fn toggle_sound(&mut self) {
        const SAYS: [Text; 2] = [Text("shell.sound-off"), Text("shell.sound-on")];
        self.change(|general| general.sound = general.sound.stepped(1));
        let says = SAYS[usize::from(self.settings.general.sound == Switch::On)];
        self.notices.replace(|old: &Message| SAYS.contains(&old.text), says.into());
        self.out.cues.push(Cue::TICK);
    }

    pub(super) fn toggle_full_screen(&mut self) {
        self.change(|general| general.full_screen = general.full_screen.stepped(1));
    }

    fn change(&mut self, change: impl FnOnce(&mut General)) {
        let before = self.settings.general;
        change(&mut self.settings.general);
        let after = self.settings.general;
        Edit::general(&before, &after)
            .into_iter()
            .for_each(|edit| self.store(StoreRequest::Change(edit)));
        if after.full_screen != before.full_screen {
            self.effects.push(Effect::FullScreen(after.full_screen == Switch::On));
        }
        if after.scale != before.scale {
            self.effects.push(Effect::Scale(after.scale));
        }
    }

    fn remember(&mut self, game: GameId, setup: Box<dyn AnySetup>) {
        if setup.line(Options::All) != self.settings.setup(game).line(Options::All) {
            self.store(StoreRequest::Change(Edit::setup(&*setup)));
        }
        self.settings.remember(game, setup);
    }

    fn clear_screens(&mut self) {
        self.leave_workshop();
        (self.viewer, self.menu, self.home) = (None, None, None);
        self.keyboard.disengage();
    }

    fn store(&mut self, request: StoreRequest) {
        self.effects.push(Effect::Store(request));
    }
}

impl NamedValue {
    pub fn assignment(&self) -> Assignment<'_> {
        Assignment { name: self.name, value: &self.value }
    }
}
