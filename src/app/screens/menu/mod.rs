//! The one menu of every game. Its own keys are fixed, so no rebinding can lock a player out.

mod action;
mod gestures;
mod list;
mod pages;
mod paint;
mod passing_on;
mod perform;
mod rebinding;
mod replay_list;

use action::{MenuAction, Page};
use list::{List, Row};
use pages::{Pages, Rows};
use rebinding::Capture;
use replay_list::{Filter, Sort};

use super::typing::{self, Typing};
use super::{Arrival, Field, LoadingScreen, Screen, Transition, WantedMusic};
use crate::app::input::Binding;
use crate::app::input::controls::{IN_MENUS, LESS, MORE, RESET};
use crate::app::state::State;
use crate::app::store::bundle::Bundle;
use crate::app::store::{Form, ReplayName, StoreRequest, Subject};
use crate::model::MouseChange;
use crate::play::{AnySetup, Control, Gesture, Mouse, Prompter, Trigger};
use crate::sound::Cue;
use crate::ui::Painter;

pub struct MenuScreen {
    /// And not over the home screen.
    is_over_game: bool,
    page: Page,
    /// Another screen has opened the page, and going back returns there.
    is_opened_directly: bool,
    main: List,
    list: List,
    /// The setup on the new-game page, or the one whose records are shown.
    draft: Option<Box<dyn AnySetup>>,
    capture: Option<Capture>,
    typing: Option<Typing>,
    /// How often the held key has repeated.
    repeats: i32,
    filter: Filter,
    sort: Sort,
    /// `None` while the Share page is for the current game.
    shared: Option<Sharing>,
    /// The replay that one more press deletes.
    to_delete: Option<ReplayName>,
    bundle: Option<Box<Bundle>>,
}

#[derive(Clone)]
struct Sharing {
    name: ReplayName,
    /// To go back to.
    list: List,
}

impl MenuScreen {
    pub fn new(is_over_game: bool) -> Box<Self> {
        let (main, list, draft, capture, typing, repeats) = Default::default();
        let (filter, sort, shared, to_delete) = Default::default();
        Box::new(Self {
            is_over_game,
            page: Page::Main,
            is_opened_directly: false,
            main,
            list,
            draft,
            capture,
            typing,
            repeats,
            filter,
            sort,
            shared,
            to_delete,
            bundle: None,
        })
    }

    pub fn custom() -> Box<Self> {
        Box::new(Self { page: Page::Custom, is_opened_directly: true, ..*Self::new(false) })
    }

    /// The Keys page, at `binding`.
    pub fn keys(binding: Option<Binding>, state: &State) -> Box<Self> {
        let mut menu = Self { page: Page::Keys, is_opened_directly: true, ..*Self::new(false) };
        let rows = menu.rows(state);
        let is_it = |row: &Row<_>| matches!(row.action, Some(MenuAction::Rebind(it)) if Some(it) == binding);
        if let Some(row) = rows.iter().position(is_it) {
            // From below, so that the rest of that player's keys show.
            menu.list.select(rows.len() - 1);
            menu.list.step(&rows, paint::list_area(Page::Keys), 0);
            menu.list.select(row);
            menu.list.step(&rows, paint::list_area(Page::Keys), 0);
        }
        Box::new(menu)
    }

    pub fn merging(bundle: Box<Bundle>) -> Box<Self> {
        Box::new(Self {
            page: Page::Merge,
            is_opened_directly: true,
            bundle: Some(bundle),
            ..*Self::new(false)
        })
    }

    fn draft<'a>(&'a self, state: &'a State) -> &'a dyn AnySetup {
        self.draft.as_deref().unwrap_or(state.settings.setup(state.game))
    }

    fn rows(&self, state: &State) -> Rows {
        let pages = Pages(state);
        match self.page {
            Page::Main => pages.main_rows(),
            Page::Custom => pages.custom_rows(self.draft(state)),
            Page::Keys => pages.keys_rows(),
            Page::Records => pages.records_rows(self.draft(state)),
            Page::Replays => pages.replays_rows(self.filter, self.sort),
            Page::Share => pages.share_rows(self.shared.as_ref().map(|it| &it.name)),
            Page::Open => pages.open_rows(),
            Page::Merge => pages.merge_rows(self.bundle.as_ref().map_or(0, |it| it.games())),
            Page::Settings => pages.settings_rows(),
        }
    }

    /// The selected row, if a number can be typed into it.
    fn number_row(&self, state: &State) -> Option<usize> {
        let rows = (self.page == Page::Custom).then(|| self.rows(state))?;
        let MenuAction::Draft(id) = *self.list.current(&rows)?.action.as_ref()? else {
            return None;
        };
        typing::number(self.draft(state), id).map(|_| id)
    }

    fn list(&mut self) -> &mut List {
        if self.page == Page::Main { &mut self.main } else { &mut self.list }
    }
}

impl Screen for MenuScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn wants_any_key(&self) -> bool {
        self.capture.is_some()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        if self.capture.is_some() {
            let is_pressed =
                matches!(gesture, Gesture::Mouse(Mouse { change: MouseChange::Down(_), .. }, _));
            state.out.cues.extend(self.capture.take_if(|_| is_pressed).map(|_| Cue::TICK));
            return None;
        }
        match gesture {
            Gesture::Press(LESS | MORE) => self.repeats += 1,
            Gesture::Mouse(Mouse { change: MouseChange::Move, .. }, _) => {}
            _ => self.repeats = 0,
        }
        self.typing.take_if(|_| matches!(gesture, Gesture::Press(_)));
        self.to_delete.take_if(|_| matches!(gesture, Gesture::Press(control) if control != RESET));
        let (action, by) = self.interpret(gesture, state)?;
        state.out.cues.push(action.cue(self.page));
        self.run(action, by, state)
    }

    fn unbound(&mut self, trigger: Trigger, state: &mut State) -> Option<Transition> {
        let rows = self.rows(state);
        if let Some(capture) = self.capture.take() {
            let is_bound = capture.take(trigger, state);
            state.out.cues.push(if is_bound { Cue::ACCEPT } else { Cue::TICK });
        } else if let Some(action) =
            self.main_action(state, |it| it.digit().map(Trigger::Key) == Some(trigger))
        {
            state.out.cues.push(action.cue(self.page));
            return self.run(action, 1, state);
        } else if let Some(Row { action: Some(MenuAction::Draft(id)), .. }) =
            self.list.current(&rows)
            && let Trigger::Key(key) = trigger
            && let Some(typing) =
                Typing::go_on(self.typing.take(), self.draft(state), *id, key, state.now)
        {
            self.draft = Some(typing.setup());
            self.typing = Some(typing);
            state.out.cues.push(Cue::TICK);
        }
        None
    }

    /// A paused game is silent, but the volume must be heard where it is set.
    fn music(&self, _: &State) -> Option<WantedMusic> {
        (!self.is_over_game || self.page == Page::Settings).then_some(WantedMusic::HOME)
    }

    fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<Transition> {
        if let (Arrival::Entered(text), Some(row)) = (&arrival, self.number_row(state)) {
            self.draft =
                Some(Typing::whole(self.draft(state), row, text.trim().parse().ok()?).setup());
        }
        LoadingScreen::on(arrival, state)
    }

    fn field(&self, state: &State) -> Option<Field> {
        self.number_row(state).map(|_| Field::Number)
    }

    fn copy(&self, form: Form, state: &mut State) -> bool {
        let rows = self.rows(state);
        let name = match self.list.current(&rows).and_then(|row| row.action.clone()) {
            Some(MenuAction::Watch(name)) => Some(name),
            _ => self.shared.clone().map(|it| it.name),
        };
        name.map(|name| state.store([StoreRequest::Share(Subject::Stored(name), form)])).is_some()
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.paint(Pages(state), painter, keys);
    }
}
