//! The one menu of every game. Its own keys are fixed, so no rebinding can lock a player out.

mod action;
mod list;
mod pages;
mod paint;
mod passing_on;
mod rebinding;
mod replay_list;
mod typing;

use action::{MenuAction, Page};
use list::{List, Row, Value};
use pages::{Pages, Rows};
use rebinding::Capture;
use replay_list::{FIRST_REPLAY, Filter, Sort};
use typing::Typing;

use super::handling::HandlingScreen;
use super::name::NameScreen;
use super::{Arrival, Field, HomeScreen, LoadingScreen, Screen, Track, Transition};
use crate::app::Effect;
use crate::app::input::Binding;
use crate::app::input::controls::{
    ACCEPT, ALSO, IN_MENUS, LESS, MORE, NEXT_GAME, PAGE_DOWN, PAGE_UP, RESET, ROW_DOWN, ROW_UP,
    SHARE, TO_PROGRESS,
};
use crate::app::state::State;
use crate::app::store::bundle::Bundle;
use crate::app::store::{Form, Given, ReplayName, StoreRequest, Subject};
use crate::games::GameId;
use crate::model::{Choice, Effort, MouseButton, MouseChange, Options, Switch};
use crate::play::{
    AnySetup, Control, Gesture, MENU, Mouse, Pace, Prompter, Target, Trigger, step_row,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

pub struct MenuScreen {
    /// And not over the home screen.
    is_over_game: bool,
    page: Page,
    /// Another screen has opened the page, and going back returns there.
    is_errand: bool,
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
    /// The replay that the Share page is for, if not the current game, and the list to go back to.
    shared: Option<(ReplayName, List)>,
    /// The replay that one more press deletes.
    doomed: Option<ReplayName>,
    bundle: Option<Box<Bundle>>,
}

impl MenuScreen {
    pub fn new(is_over_game: bool) -> Box<Self> {
        let (main, list, draft, capture, typing, repeats) = Default::default();
        let (filter, sort, shared, doomed) = Default::default();
        Box::new(Self {
            is_over_game,
            page: Page::Main,
            is_errand: false,
            main,
            list,
            draft,
            capture,
            typing,
            repeats,
            filter,
            sort,
            shared,
            doomed,
            bundle: None,
        })
    }

    pub fn custom() -> Box<Self> {
        Box::new(Self { page: Page::Custom, is_errand: true, ..*Self::new(false) })
    }

    /// The Keys page, at `binding`.
    pub fn keys(binding: Option<Binding>, state: &State) -> Box<Self> {
        let mut menu = Self { page: Page::Keys, is_errand: true, ..*Self::new(false) };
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
            is_errand: true,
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
            Page::Share => pages.share_rows(self.shared.as_ref().map(|it| &it.0)),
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

    /// What a gesture asks for, and which way. One that only moves the selection is dealt with here.
    fn interpret(&mut self, gesture: Gesture, state: &mut State) -> Option<(MenuAction, i32)> {
        let (rows, area) = (self.rows(state), paint::list_area(self.page));
        if let Gesture::Mouse(mouse, Some(Target::Item(row) | Target::Less(row))) = gesture
            && !matches!(mouse.change, MouseChange::Up(_))
        {
            // The way to the footer's buttons leads over other replays, so here a first click selects.
            let is_picking =
                self.page == Page::Replays && row >= FIRST_REPLAY && self.list.selected() != row;
            if self.page != Page::Replays || !gesture.is_pointer_move() {
                self.list().select(row);
            }
            if is_picking && !gesture.goes_back() {
                self.doomed.take_if(|_| !gesture.is_pointer_move());
                return None;
            }
        }
        let row = self.list().current(&rows);
        let is_choice = row.is_some_and(|row| matches!(row.value, Value::Choice(_)));
        let by = if matches!(gesture, Gesture::Press(LESS | ROW_UP | PAGE_UP)) { -1 } else { 1 };
        let action = match (gesture, row.and_then(|row| row.action.clone())) {
            (Gesture::Press(control @ (ROW_UP | ROW_DOWN | PAGE_UP | PAGE_DOWN)), _) => {
                let by = if control.direction.is_some() { by } else { 10 * by };
                self.list().step(&rows, area, by);
                state.out.cues.push(Cue::TICK);
                return None;
            }
            (Gesture::Wheel(by), _) => {
                self.list().scroll(&rows, area, 3 * by);
                return None;
            }
            (Gesture::Press(MENU), _) => MenuAction::Back,
            (Gesture::Mouse(mouse, _), _)
                if mouse.change == MouseChange::Down(MouseButton::Right) =>
            {
                MenuAction::Back
            }
            (Gesture::Mouse(mouse, Some(target)), action) if mouse.is_click() => match target {
                Target::Game(index) => MenuAction::Switch(GameId::all().nth(index)?),
                Target::Item(_) | Target::Less(_) => return Some((action?, target.step())),
                _ => return None,
            },
            (Gesture::Press(LESS | MORE), Some(action)) if is_choice => action,
            (Gesture::Press(LESS | MORE | NEXT_GAME), _) => {
                MenuAction::Switch(state.game.stepped(by))
            }
            (Gesture::Press(ACCEPT), Some(MenuAction::Draft(_))) => MenuAction::Start,
            (Gesture::Press(TO_PROGRESS), _) => MenuAction::Progress,
            (Gesture::Press(ALSO), _) if self.page == Page::Records => MenuAction::Name,
            (Gesture::Press(SHARE), Some(MenuAction::Watch(name))) => MenuAction::ShareStored(name),
            (Gesture::Press(RESET), Some(MenuAction::Watch(name)))
                if self.page == Page::Replays =>
            {
                MenuAction::Delete(name)
            }
            (Gesture::Press(ALSO), Some(MenuAction::Watch(name))) => MenuAction::Keep(name),
            (Gesture::Press(ALSO), Some(MenuAction::Rebind(binding))) => {
                MenuAction::AddKey(binding)
            }
            (Gesture::Press(RESET), Some(MenuAction::Rebind(binding))) => {
                MenuAction::ResetKeys(binding)
            }
            (Gesture::Press(ACCEPT | ALSO), Some(action)) => action,
            _ => return None,
        };
        Some((action, by))
    }

    fn run(&mut self, action: MenuAction, by: i32, state: &mut State) -> Option<Transition> {
        match action {
            MenuAction::Modes => return Some(Transition::Modes),
            MenuAction::Press(control) => {
                state.pressed = Some(control);
                return Some(Transition::Pop);
            }
            MenuAction::Merge => {
                state.store(self.bundle.take().map(StoreRequest::Merge));
                return Some(Transition::Pop);
            }
            MenuAction::Progress => return Some(Transition::Progress),
            MenuAction::Go(Page::Records)
                if state.profile.name.is_none() && state.records.entries().next().is_some() =>
            {
                self.stay(action, by, state);
                return Some(Transition::Push(NameScreen::new(state)));
            }
            MenuAction::Name => return Some(Transition::Push(NameScreen::new(state))),
            MenuAction::BringBack => _ = state.bring_back(|_| true),
            MenuAction::Back if let Some((_, list)) = self.shared.take() => {
                (self.page, self.list) = (Page::Replays, list);
                state.store([StoreRequest::ListReplays]);
                return None;
            }
            MenuAction::Back if self.page != Page::Main && !self.is_errand => {
                return self.run(MenuAction::Go(Page::Main), by, state);
            }
            MenuAction::Back if !self.is_over_game => return Some(Transition::Pop),
            MenuAction::Back | MenuAction::Resume => {
                // The menu hid what the player must see first, so with no countdown such a game waits for a key.
                let session = &state.slot().session;
                if state.settings.general.countdown == Switch::On
                    || session.pace() == Pace::Calm
                    || session.is_coached()
                {
                    // Going back from the menu is no answer to "Ready?".
                    if session.now() > 0 || matches!(action, MenuAction::Resume) {
                        state.resume();
                    }
                }
            }
            MenuAction::Restart => {
                state.restart();
                state.count_in();
            }
            MenuAction::Start => state.choose(self.draft(state).boxed()),

            MenuAction::WatchCoach => {
                if state.slot().is_over() {
                    state.restart();
                }
                let (slot, out) = state.slot_mut();
                slot.proceed();
                slot.session.set_coached(Some(Effort::Steady), out);
                state.notices.post(Text("app.coach-plays").into());
            }
            MenuAction::HandOver(player) => {
                state.slot_mut().0.session.hand_over(player);
                state.notices.post(Text("match.handed-over").into());
                state.resume();
            }
            MenuAction::Home => return Some(Transition::Only(HomeScreen::new(state))),
            MenuAction::Handling(preview) => {
                let setup = state.settings.setup(state.game).boxed();
                return Some(Transition::Push(HandlingScreen::new(preview, setup)));
            }
            other => {
                self.stay(other, by, state);
                return None;
            }
        }
        Some(Transition::ToGame)
    }

    /// The actions after which the menu is still open.
    fn stay(&mut self, action: MenuAction, by: i32, state: &mut State) {
        match action {
            MenuAction::Go(page) => {
                (self.page, self.list, self.draft) = (page, List::default(), None);
                self.shared = None;
                self.list.select(if page == Page::Replays { FIRST_REPLAY } else { 0 });
                let folder = state.folder.as_ref().map(|it| it.path.clone());
                state.store(match page {
                    Page::Replays => Some(StoreRequest::ListReplays),
                    Page::Open => Some(StoreRequest::Browse(folder)),
                    _ => None,
                });
            }
            MenuAction::Filter => self.filter = self.filter.stepped(by),
            MenuAction::Sort => self.sort = self.sort.stepped(by),
            MenuAction::ShareStored(name) => {
                let list = if self.page == Page::Replays { self.list } else { List::default() };
                (self.page, self.list, self.shared) =
                    (Page::Share, List::default(), Some((name, list)));
            }
            MenuAction::Share(form) => {
                let subject = self.shared.clone().map_or_else(
                    || Subject::Game(state.slot().session.replay()),
                    |it| Subject::Stored(it.0),
                );
                state.store([StoreRequest::Share(subject, form)]);
            }
            MenuAction::Delete(name)
                if state.records.entries().any(|entry| entry.replay == name) =>
            {
                state.notices.post(Text("replays.is-a-record").into())
            }
            MenuAction::Delete(name) if self.doomed.take_if(|it| *it == name).is_some() => {
                state.store([StoreRequest::Delete(name)])
            }
            MenuAction::Delete(name) => self.doomed = Some(name),
            MenuAction::PickFile => state.effects.push(Effect::PickFile),
            MenuAction::ExportAll => state.store([StoreRequest::ExportAll]),
            MenuAction::Paste => state.effects.push(Effect::Paste),
            MenuAction::Browse(folder) => {
                self.list = List::default();
                self.list.select(1);
                state.store([StoreRequest::Browse(Some(folder))]);
            }
            MenuAction::OpenFile(path) => state.store([StoreRequest::Read(Given::Path(path))]),
            MenuAction::Switch(game) => {
                (state.game, self.list, self.draft, self.shared) =
                    (game, List::default(), None, None);
                self.list.select(if self.page == Page::Replays { FIRST_REPLAY } else { 0 });
            }
            MenuAction::Quit => state.effects.push(Effect::Quit),
            MenuAction::Setting(row) => state.change_settings(|general| step_row(general, row, by)),
            MenuAction::Watch(name) => state.store([StoreRequest::Open(name)]),
            MenuAction::Keep(name) => state.store([StoreRequest::Keep(name)]),
            MenuAction::Rebind(binding) => self.capture = Some(Capture { binding, adds: false }),
            MenuAction::AddKey(binding) => self.capture = Some(Capture { binding, adds: true }),
            MenuAction::ResetKeys(binding) => rebinding::reset(binding, state),
            MenuAction::Draft(id) => {
                let is_number = typing::number(self.draft(state), id).is_some();
                let stride = if is_number { 1 + self.repeats / 8 } else { 1 };
                self.draft = Some(self.draft(state).stepped(id, by * stride));

                // Rows above this one may have come or gone.
                let is_same =
                    |row: &Row<_>| matches!(row.action, Some(MenuAction::Draft(it)) if it == id);
                if let Some(row) = self.rows(state).iter().position(is_same) {
                    self.list.select(row);
                }
            }
            MenuAction::Board => {
                let (setups, shown) =
                    (Pages(state).ranked_setups(), self.draft(state).line(Options::Ranked));
                let place = setups.iter().position(|setup| setup.line(Options::Ranked) == shown);
                let next = (place.unwrap_or(0) as i32 + by).rem_euclid(setups.len() as i32);
                self.draft = setups.into_iter().nth(next as usize);
            }
            _ => {}
        }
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
        self.doomed.take_if(|_| matches!(gesture, Gesture::Press(control) if control != RESET));
        let (action, by) = self.interpret(gesture, state)?;
        state.out.cues.push(action.cue(self.page));
        self.run(action, by, state)
    }

    fn unbound(&mut self, trigger: Trigger, state: &mut State) {
        let rows = self.rows(state);
        if let Some(capture) = self.capture.take() {
            let is_bound = capture.take(trigger, state);
            state.out.cues.push(if is_bound { Cue::ACCEPT } else { Cue::TICK });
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
    }

    /// A paused game is silent, but the volume must be heard where it is set.
    fn music(&self, _: &State) -> Option<Track> {
        (!self.is_over_game || self.page == Page::Settings).then_some(Track::HOME)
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
            _ => self.shared.clone().map(|it| it.0),
        };
        name.map(|name| state.store([StoreRequest::Share(Subject::Stored(name), form)])).is_some()
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.paint(Pages(state), painter, keys);
    }
}
