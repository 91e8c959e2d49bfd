//! What each key and click means in the menu.

use super::action::{MenuAction, Page};
use super::list::Value;
use super::replay_list::FIRST_REPLAY;
use super::{MenuScreen, paint};
use crate::app::input::Device;
use crate::app::input::controls::{
    ACCEPT, ALSO, LESS, MORE, NEXT_GAME, PAGE_DOWN, PAGE_UP, RESET, ROW_DOWN, ROW_UP, SHARE,
    TO_PROGRESS,
};
use crate::app::state::State;
use crate::games::GameId;
use crate::model::{MouseButton, MouseChange};
use crate::play::{Gesture, LEARN, MENU, Target};
use crate::sound::Cue;

impl MenuScreen {
    pub(super) fn main_action(
        &self,
        state: &State,
        is_it: impl Fn(&MenuAction) -> bool,
    ) -> Option<MenuAction> {
        let rows = (self.page == Page::Main).then(|| self.rows(state))?;
        rows.into_iter().filter_map(|row| row.action).find(is_it)
    }

    /// What a gesture asks for, and which way. One that only moves the selection is dealt with here.
    pub(super) fn interpret(
        &mut self,
        gesture: Gesture,
        state: &mut State,
    ) -> Option<(MenuAction, i32)> {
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
                self.to_delete.take_if(|_| !gesture.is_pointer_move());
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
            (Gesture::Press(LEARN), _) if self.page == Page::Main => MenuAction::Learn,
            (Gesture::Press(control), _)
                if state.device == Device::Keyboard
                    && let Some(action) =
                        self.main_action(state, |it| it.control() == Some(control)) =>
            {
                action
            }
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
}
