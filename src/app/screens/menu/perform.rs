//! Carries out the menu's actions.

use super::action::{MenuAction, Page};
use super::list::{List, Row};
use super::pages::Pages;
use super::rebinding::Capture;
use super::replay_list::FIRST_REPLAY;
use super::{MenuScreen, Sharing, rebinding};
use crate::app::Effect;
use crate::app::screens::handling::HandlingScreen;
use crate::app::screens::name::NameScreen;
use crate::app::screens::{HomeScreen, LearnScreen, Transition, typing};
use crate::app::state::State;
use crate::app::store::{Given, StoreRequest, Subject};
use crate::model::{Choice, Effort, Options, Switch};
use crate::play::{Pace, step_row};
use crate::text::Text;

impl MenuScreen {
    pub(super) fn run(
        &mut self,
        action: MenuAction,
        by: i32,
        state: &mut State,
    ) -> Option<Transition> {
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
            MenuAction::Learn => return Some(Transition::Replace(LearnScreen::new(state))),
            MenuAction::Go(Page::Records)
                if state.profile.name.is_none() && state.records.entries().next().is_some() =>
            {
                self.stay(action, by, state);
                return Some(Transition::Push(NameScreen::new(state)));
            }
            MenuAction::Name => return Some(Transition::Push(NameScreen::new(state))),
            MenuAction::BringBack => _ = state.bring_back(|_| true),
            MenuAction::Back if let Some(Sharing { list, .. }) = self.shared.take() => {
                (self.page, self.list) = (Page::Replays, list);
                state.store([StoreRequest::ListReplays]);
                return None;
            }
            MenuAction::Back if self.page != Page::Main && !self.is_opened_directly => {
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
                    (Page::Share, List::default(), Some(Sharing { name, list }));
            }
            MenuAction::Share(form) => {
                let subject = self.shared.clone().map_or_else(
                    || Subject::Game(state.slot().session.replay()),
                    |it| Subject::Stored(it.name),
                );
                state.store([StoreRequest::Share(subject, form)]);
            }
            MenuAction::Delete(name)
                if state.records.entries().any(|entry| entry.replay == name) =>
            {
                state.notices.post(Text("replays.is-a-record").into())
            }
            MenuAction::Delete(name) if self.to_delete.take_if(|it| *it == name).is_some() => {
                state.store([StoreRequest::Delete(name)])
            }
            MenuAction::Delete(name) => self.to_delete = Some(name),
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
