//! The one menu of every game. Its own keys are fixed, so no rebinding can lock a player out.

mod list;
mod pages;
mod paint;

use super::effect::{Listing, ReplayName};
use super::keymap::Binding;
use super::records::Records;
use super::settings::Settings;
use crate::games::GameId;
use crate::model::{MouseButton, MouseChange};
use crate::play::{AnySetup, Key, Mouse, Preview};
use crate::text::{Language, Text};
use list::{List, Row, Value};
use pages::Rows;

/// A control takes no more keys than its row can show.
const MOST_KEYS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    NewGame,
    Keys,
    Records,
    Replays,
    Settings,
}

impl Page {
    fn title(self) -> Text {
        Text(match self {
            Self::Main => "keys.menu",
            Self::NewGame => "menu.new-game",
            Self::Keys => "menu.keys",
            Self::Records => "menu.records",
            Self::Replays => "menu.replays",
            Self::Settings => "menu.settings",
        })
    }
}

/// What the menu shows of the shell.
pub struct Context<'a> {
    pub game: GameId,
    pub in_play: bool,
    pub settings: &'a Settings,
    pub records: &'a Records,
    /// `None` until they have been listed.
    pub replays: Option<&'a [Listing]>,
    pub language: Language,
    pub has_speaker: bool,
}

/// What a row does.
#[derive(Clone)]
enum Command {
    Go(Page),
    Resume,
    Restart,
    WatchCoach,
    Home,
    Quit,
    /// These two hold the row's number in its declaration.
    Draft(usize),
    Setting(usize),
    Start,
    HandlingScreen(Preview),
    Rebind(Binding),
    Board,
    Watch(ReplayName),
}

/// What the menu asks of the shell.
pub enum MenuAction {
    /// The menu itself moved, which wants only a sound.
    Moved,
    Close,
    Switch(GameId),
    Resume,
    Restart,
    Start(Box<dyn AnySetup>),
    HandlingScreen(Preview),
    WatchCoach,
    Home,
    Quit,
    Setting {
        row: usize,
        by: i32,
    },
    Bind(Binding, Vec<Key>),
    ListReplays,
    Watch(ReplayName),
    Keep(ReplayName),
}

/// A control that is waiting for its new key.
struct Capture {
    binding: Binding,
    kept: Vec<Key>,
}

pub struct Menu {
    page: Page,
    main: List,
    list: List,
    /// The setup on the new-game page, or the one whose records are shown.
    draft: Option<Box<dyn AnySetup>>,
    capture: Option<Capture>,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            page: Page::Main,
            main: List::default(),
            list: List::default(),
            draft: None,
            capture: None,
        }
    }
}

impl Menu {
    /// Whether the next key is meant for rebinding, whatever it would otherwise do.
    pub fn wants_any_key(&self) -> bool {
        self.capture.is_some()
    }

    fn draft<'a>(&'a self, context: &'a Context) -> &'a dyn AnySetup {
        self.draft.as_deref().unwrap_or(context.settings.setup(context.game))
    }

    fn rows(&self, context: &Context) -> Rows {
        match self.page {
            Page::Main => context.main_rows(),
            Page::NewGame => context.new_game_rows(self.draft(context)),
            Page::Keys => context.keys_rows(),
            Page::Records => context.records_rows(self.draft(context)),
            Page::Replays => context.replays_rows(),
            Page::Settings => context.settings_rows(),
        }
    }

    fn list(&mut self) -> &mut List {
        if self.page == Page::Main { &mut self.main } else { &mut self.list }
    }

    fn go(&mut self, page: Page) -> MenuAction {
        (self.page, self.list, self.draft) = (page, List::default(), None);
        if page == Page::Replays { MenuAction::ListReplays } else { MenuAction::Moved }
    }

    fn back(&mut self) -> MenuAction {
        if self.page == Page::Main { MenuAction::Close } else { self.go(Page::Main) }
    }

    fn switch(&mut self, game: GameId) -> MenuAction {
        self.go(self.page);
        MenuAction::Switch(game)
    }

    pub fn key(&mut self, key: Key, context: &Context) -> Option<MenuAction> {
        if let Some(Capture { binding, mut kept }) = self.capture.take() {
            kept.retain(|&other| other != key);
            kept.push(key);
            return Some(if key == Key::ESC {
                MenuAction::Moved
            } else {
                MenuAction::Bind(binding, kept)
            });
        }
        let (rows, area) = (self.rows(context), paint::list_area(self.page));
        let row = self.list().current(&rows);
        let is_choice = row.is_some_and(|row| matches!(row.value, Value::Choice(_)));
        let sideways = if key == Key::LEFT { -1 } else { 1 };
        let by = match (key, row.and_then(|row| row.command.clone())) {
            (Key::UP, _) => -1,
            (Key::DOWN, _) => 1,
            (Key::PAGE_UP, _) => -10,
            (Key::PAGE_DOWN, _) => 10,
            (Key::ESC, _) => return Some(self.back()),
            (Key::LEFT | Key::RIGHT, Some(command)) if is_choice => {
                return Some(self.run(command, sideways, context));
            }
            (Key::LEFT | Key::RIGHT | Key::TAB, _) => {
                return Some(self.switch(context.game.stepped(sideways)));
            }
            (Key::ENTER, Some(Command::Draft(_))) => {
                return Some(self.run(Command::Start, 1, context));
            }
            (Key::SPACE, Some(Command::Watch(name))) => return Some(MenuAction::Keep(name)),
            (Key::SPACE, Some(Command::Rebind(binding))) => {
                let keys = context.settings.keymap.keys(binding);
                let kept = keys[keys.len().saturating_sub(MOST_KEYS - 1)..].to_vec();
                self.capture = Some(Capture { binding, kept });
                return Some(MenuAction::Moved);
            }
            (Key::DELETE, Some(Command::Rebind(binding))) => {
                return Some(MenuAction::Bind(binding, binding.control.default_keys.to_vec()));
            }
            (Key::ENTER | Key::SPACE, Some(command)) => return Some(self.run(command, 1, context)),
            _ => return None,
        };
        self.list().step(&rows, area, by);
        Some(MenuAction::Moved)
    }

    pub fn mouse(&mut self, mouse: Mouse, context: &Context) -> Option<MenuAction> {
        let pressed = matches!(mouse.change, MouseChange::Down(_));
        if self.capture.is_some() {
            return self.capture.take_if(|_| pressed).map(|_| MenuAction::Moved);
        }
        let outside = mouse.is_click() && !paint::PANEL.contains(mouse.at);
        if mouse.change == MouseChange::Down(MouseButton::Right) || outside {
            return Some(self.back());
        }
        if mouse.is_click() {
            if let Some(game) = GameId::all().find(|&game| paint::tab(game).contains(mouse.at)) {
                return Some(self.switch(game));
            }
            if let Some(key) = paint::footer_key(self.page, mouse.at) {
                return self.key(key, context);
            }
        }
        let (rows, area) = (self.rows(context), paint::list_area(self.page));
        let by = self.list().point_at(&rows, area, mouse.at).filter(|_| mouse.is_click())?;
        let command = self.list().current(&rows)?.command.clone()?;
        Some(self.run(command, by, context))
    }

    pub fn wheel(&mut self, by: i32, context: &Context) {
        let (rows, area) = (self.rows(context), paint::list_area(self.page));
        self.list().scroll(&rows, area, 3 * by);
    }

    fn run(&mut self, command: Command, by: i32, context: &Context) -> MenuAction {
        match command {
            Command::Go(page) => return self.go(page),
            Command::Resume => return MenuAction::Resume,
            Command::Restart => return MenuAction::Restart,
            Command::WatchCoach => return MenuAction::WatchCoach,
            Command::HandlingScreen(preview) => return MenuAction::HandlingScreen(preview),
            Command::Home => return MenuAction::Home,
            Command::Quit => return MenuAction::Quit,
            Command::Setting(row) => return MenuAction::Setting { row, by },
            Command::Start => return MenuAction::Start(self.draft(context).boxed()),
            Command::Watch(name) => return MenuAction::Watch(name),
            Command::Draft(id) => {
                self.draft = Some(self.draft(context).stepped(id, by));
                // Rows above this one may have come or gone.
                let is_same = |row: &Row<_>| matches!(row.command, Some(Command::Draft(other)) if other == id);
                if let Some(index) = self.rows(context).iter().position(is_same) {
                    self.list.select(index);
                }
            }
            Command::Rebind(binding) => self.capture = Some(Capture { binding, kept: Vec::new() }),
            Command::Board => {
                let (mut setups, options) =
                    (context.ranked_setups(), crate::model::Options::Ranked);
                let shown = self.draft(context).line(options);
                let place =
                    setups.iter().position(|setup| setup.line(options) == shown).unwrap_or(0);
                let next = (place as i32 + by).rem_euclid(setups.len() as i32);
                self.draft = Some(setups.swap_remove(next as usize));
            }
        }
        MenuAction::Moved
    }
}
