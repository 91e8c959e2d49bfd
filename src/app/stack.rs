//! The stack of screens: changes to it, and its picture.

use std::cell::RefCell;
use std::sync::Arc;

use super::input::controls::BACK;
use super::input::{Device, Regions};
use super::screens::{
    GameScreen, LobbyScreen, MenuScreen, ModesScreen, ProgressScreen, Screen, Transition,
};
use super::state::State;
use super::store::{Form, StoreRequest};
use crate::gfx::{Canvas, Rect};
use crate::model::{MouseChange, Timed};
use crate::play::{AnyReplay, BoardPlace, Control, Legend, MENU, Mouse, Prompter, Target};
use crate::sound::Cue;
use crate::ui::{Cap, Painter};

pub struct Stack {
    /// The current game's first.
    screens: Vec<Box<dyn Screen>>,
    pub regions: Regions,
    /// How often the top screen has changed.
    pub changes: u64,
    /// For finding the regions. It is wholly clipped, so that costs little.
    unseen: RefCell<Option<Canvas>>,
}

impl Stack {
    pub fn new() -> Self {
        let (regions, unseen) = Default::default();
        Self { screens: vec![Box::<GameScreen>::default()], regions, changes: 0, unseen }
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.screens.last_mut().expect("the game is never taken off")
    }

    pub fn is_at_game(&self) -> bool {
        self.screens.len() == 1
    }

    pub fn showing(&self, state: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        self.screens.iter().rev().find_map(|screen| screen.showing(state))
    }

    pub fn is_in_play(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_in_play())
    }

    pub fn copy(&self, form: Form, state: &mut State) {
        self.screens.iter().rev().any(|screen| screen.copy(form, state));
    }

    pub fn change(&mut self, transition: Transition, state: &mut State) {
        let count = self.screens.len();
        let (kept, opened): (_, Option<Box<dyn Screen>>) = match transition {
            Transition::Push(screen) => (count, Some(screen)),
            Transition::Pop => (count - 1, None),
            Transition::Replace(screen) => (count - 1, Some(screen)),
            Transition::ToGame => (1, None),
            Transition::Only(screen) => (1, Some(screen)),
            Transition::Progress => (count, Some(ProgressScreen::new(state))),
            Transition::Modes => {
                state.store([StoreRequest::ListStudies]);
                (count, Some(ModesScreen::new(state)))
            }
            Transition::Lobby => (count, Some(LobbyScreen::new(state))),
            Transition::Custom => (count, Some(MenuScreen::custom())),
            Transition::Menu => {
                state.out.cues.push(Cue::TICK);
                (count, Some(MenuScreen::new(self.is_at_game())))
            }
        };
        if opened.is_some() {
            state.pause();
        }
        self.screens.drain(kept.max(1)..).rev().for_each(|screen| screen.close(state));
        self.screens.extend(opened);
        self.changes += 1;
        self.regions.clear();
        self.regions.is_stale.set(true);
    }

    pub fn draw(&self, state: &State, painter: &mut Painter) {
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        for screen in &self.screens[lowest..] {
            // So that only the top screen's are left.
            self.regions.clear();
            let prompter = ScreenPrompter { screen: &**screen, state, regions: &self.regions };
            screen.draw(state, painter, &prompter);
        }
        if !self.top().places_notices() {
            state.notices.draw(painter);
        }
        self.regions.is_stale.set(false);
    }

    /// A button goes by the present picture, even if that has not been shown yet.
    pub fn target(&self, mouse: Mouse, state: &State) -> Option<Target> {
        if self.regions.is_stale.get() && mouse.change != MouseChange::Move {
            let mut canvas = self.unseen.borrow_mut();
            let mut painter = Painter::new(canvas.get_or_insert_default(), state.look());
            painter.within(Rect::new(0, 0, 0, 0), |painter| self.draw(state, painter));
        }
        self.regions.at(mouse.at)
    }
}

struct ScreenPrompter<'a> {
    screen: &'a dyn Screen,
    state: &'a State,
    regions: &'a Regions,
}

impl Prompter for ScreenPrompter<'_> {
    fn cap(&self, control: Control) -> Option<Cap> {
        match self.screen.fixed_controls().contains(&control) {
            _ if self.is_touch() => Some(Cap::Blank).filter(|_| {
                control.direction.is_none() && self.screen.is_clickable(control, self.state)
            }),
            _ if self.is_pad() && control == MENU && self.screen.goes_back(self.state) => {
                Some(BACK.cap())
            }
            true if self.is_pad() => control.default_buttons.first().map(|button| button.cap()),
            true => {
                control.default_keys.first().map(|&key| self.state.settings.keymap.layout.cap(key))
            }
            false => self
                .state
                .settings
                .keymap
                .within(self.screen.scope(self.state), self.state.device)
                .cap(control),
        }
    }

    fn is_pad(&self) -> bool {
        self.state.device == Device::Pad && !self.is_touch()
    }

    fn is_touch(&self) -> bool {
        self.state.is_touched
    }

    fn offer(&self, legend: Legend) {
        if self.is_touch() && legend.controls.len() == 1 && legend.applies(self) {
            self.regions.offers.borrow_mut().push(legend);
        }
    }

    fn board(&self, place: BoardPlace) {
        self.regions.board.set(Some(place));
    }

    fn button(&self, area: Rect, target: Target) {
        match target {
            Target::Control(control) if !self.screen.is_clickable(control, self.state) => {}
            _ => self.regions.add(area, target),
        }
    }
}
