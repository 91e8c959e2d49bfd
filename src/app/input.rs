//! Hands each key and click to the screen on top.

use super::App;
use super::gauges::PerfOverlay;
use super::keyboard::Keyboard;
use super::keymap::{self, Binding, Scope};
use super::menu::{Menu, MenuAction};
use super::viewer::Exit;
use crate::games::GameId;
use crate::model::{MouseButton, MouseChange};
use crate::play::{
    CONFIRM, Control, Driver, Gesture, HINT, Input, Key, MENU, Mouse, REPLAY, Request,
};
use crate::sound::Cue;
use crate::text::Text;

impl App {
    pub fn input(&mut self, input: Input) {
        self.last_input = self.now;
        match input {
            Input::KeyDown(key) if self.keyboard.press(key) => self.route_key(key),
            Input::KeyDown(_) => {}
            Input::KeyUp(key) => match (self.keyboard.release(key), &mut self.workshop) {
                (Some(control), Some(workshop)) => {
                    workshop.play(Gesture::Release, control, &mut self.out)
                }
                (Some(control), None) => self.gesture(Gesture::Release(control)),
                (None, _) => {}
            },
            Input::Mouse(mouse) => self.route_mouse(mouse),
            Input::Wheel(by) if self.workshop.is_some() => {
                self.workshop.iter_mut().for_each(|workshop| workshop.change(-by))
            }
            Input::Wheel(by) if self.is_at_table() => self.gesture(Gesture::Wheel(by)),
            Input::Wheel(by) => self.ask_menu(|menu, context| {
                menu.wheel(by, context);
                None
            }),
            Input::Focus(focused) => {
                self.focused = focused;
                if !focused {
                    self.keyboard = Keyboard::default();
                    self.viewer.iter_mut().for_each(|viewer| viewer.pause());
                    self.pause();
                }
            }
        }
        self.pass(0);
    }

    pub(super) fn route_key(&mut self, key: Key) {
        let capturing =
            self.viewer.is_none() && self.menu.as_ref().is_some_and(Menu::wants_any_key);
        let steering = [Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT, Key::PAGE_UP, Key::PAGE_DOWN];
        let in_menus = self.scope() == Scope::Everywhere;
        if in_menus && steering.contains(&key) && !capturing {
            self.keyboard.start_repeating(key, self.now);
        }
        let reserved =
            in_menus && (steering.contains(&key) || [Key::ENTER, Key::ESC].contains(&key));
        let bound =
            self.settings.keymap.lookup(self.scope(), key).filter(|_| !reserved && !capturing);
        let control =
            bound.map(|binding| binding.control).or(Some(MENU).filter(|_| key == Key::ESC));
        if let Some(Binding { scope: Scope::Everywhere, control }) = bound
            && self.works_everywhere(control)
        {
            return;
        }
        if control.is_some_and(|control| control.repeats) {
            self.keyboard.start_repeating(key, self.now);
        }
        let key_for_menus = if control == Some(MENU) && !capturing { Key::ESC } else { key };
        if let Some(viewer) = &mut self.viewer {
            let exit = control.and_then(|control| viewer.press(control));
            self.leave_viewer(exit);
        } else if let Some(workshop) = &mut self.workshop {
            match control {
                Some(MENU) => self.leave_workshop(),
                _ if workshop.key(key) => self.keyboard.start_repeating(key, self.now),
                Some(control) => {
                    self.keyboard.holds(key, control);
                    workshop.play(Gesture::Press, control, &mut self.out);
                }
                None => {}
            }
        } else if self.menu.is_some() {
            self.ask_menu(|menu, context| menu.key(key_for_menus, context));
        } else if self.home.is_some() {
            self.home_key(key_for_menus);
        } else {
            self.table_key(key, control);
        }
    }

    /// Returns whether `control` is one of those that do the same on every screen.
    fn works_everywhere(&mut self, control: Control) -> bool {
        match control {
            keymap::SCREENSHOT => self.screenshot(),
            keymap::CLIP => self.clip(),
            keymap::GAUGES => {
                self.gauges = self.gauges.take().xor(Some(PerfOverlay::new(self.now)))
            }
            keymap::MUTE => self.toggle_sound(),
            keymap::FULL_SCREEN => self.toggle_full_screen(),
            _ => match GameId::all().find(|&game| keymap::switch_to(game) == control) {
                Some(game) => self.enter(game),
                None => return false,
            },
        }
        true
    }

    fn home_key(&mut self, key: Key) {
        match key {
            Key::UP | Key::LEFT => self.select(self.game.stepped(-1)),
            Key::DOWN | Key::RIGHT | Key::TAB => self.select(self.game.stepped(1)),
            Key::ENTER | Key::SPACE => self.enter(self.game),
            Key::ESC => self.open_menu(),
            _ => {}
        }
    }

    fn table_key(&mut self, key: Key, control: Option<Control>) {
        let over = self.table().is_long_over(self.now);
        match control {
            Some(MENU) => return self.open_menu(),
            Some(keymap::RESTART) => return self.restart(),
            Some(REPLAY) => return self.watch_current(),
            Some(CONFIRM) if over => return self.restart(),
            _ => {}
        }
        // The key that wakes a game should not drop a piece or open a cell. An arrow may steer.
        let woken = self.wake();
        match control.filter(|control| !woken || control.direction().is_some()) {
            Some(HINT) => self.tables[self.game.index()].session.hint(&mut self.out),
            Some(control) => {
                self.keyboard.holds(key, control);
                self.gesture(Gesture::Press(control));
            }
            None => {}
        }
    }

    /// Ends a pause, or else takes the game back from the coach. Returns whether it did either.
    fn wake(&mut self) -> bool {
        let table = &mut self.tables[self.game.index()];
        if table.is_waiting() {
            table.proceed();
        } else if table.is_coached() {
            table.session.set_driver(Driver::Person, &mut self.out);
            self.notices.withdraw(Text("shell.coach-plays"));
        } else {
            return false;
        }
        true
    }

    fn route_mouse(&mut self, mouse: Mouse) {
        if let Some(viewer) = &mut self.viewer {
            let exit = viewer.mouse(mouse);
            self.leave_viewer(exit);
        } else if let Some(workshop) = &mut self.workshop {
            match mouse.change {
                MouseChange::Down(MouseButton::Right) => self.leave_workshop(),
                _ => workshop.mouse(mouse),
            }
        } else if self.menu.is_some() {
            self.ask_menu(|menu, context| menu.mouse(mouse, context));
        } else if let Some(home) = &self.home {
            match home.game_at(mouse.at) {
                Some(game) if mouse.is_click() => self.enter(game),
                Some(game) => self.select(game),
                None => {}
            }
        } else if let Some(key) = self.clicked_prompt(mouse) {
            [Input::KeyDown(key), Input::KeyUp(key)].into_iter().for_each(|key| self.input(key));
        } else if !(matches!(mouse.change, MouseChange::Down(_)) && self.wake()) {
            self.gesture(Gesture::Mouse(mouse));
        }
    }

    fn clicked_prompt(&self, mouse: Mouse) -> Option<Key> {
        let keys = self.settings.keymap.within(self.scope());
        mouse.is_click().then(|| self.table().prompted_key(mouse.at, self.look(), &keys))?
    }

    fn gesture(&mut self, gesture: Gesture) {
        if !self.is_at_table() || self.table().is_waiting() || self.table().is_coached() {
            return;
        }
        let table = &mut self.tables[self.game.index()];
        match table.session.handle(gesture, &mut self.out) {
            Some(Request::NewGame) if table.is_just_over(self.now) => {}
            Some(Request::NewGame) => self.restart(),
            Some(Request::Rematch) => {
                let rematch = table.session.rematch();
                self.seat(self.game, rematch);
            }
            None => {}
        }
    }

    fn leave_viewer(&mut self, exit: Option<Exit>) {
        match exit {
            Some(Exit::TakeOver) => self.take_over(),
            Some(Exit::Close) => {
                self.viewer = None;
                self.keyboard.disengage();
                self.out.cues.push(Cue::BACK);
            }
            None => {}
        }
    }

    fn ask_menu(
        &mut self,
        ask: impl FnOnce(&mut Menu, &super::menu::Context) -> Option<MenuAction>,
    ) {
        let Some(mut menu) = self.menu.take() else { return };
        let wish = ask(&mut menu, &self.menu_context());
        self.menu = Some(menu);
        if let Some(wish) = wish {
            self.grant(wish);
        }
    }
}
