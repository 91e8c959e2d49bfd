//! Hands each input to the top screen, but for the controls that do the same everywhere.

use super::capture::GifJob;
use super::input::controls::{
    BACK, CLIP, FULL_SCREEN, MUTE, PERF_OVERLAY, PROGRESS, RESERVED, SCREENSHOT, STUDY, switch_to,
};
use super::input::{Binding, Data, Device, HeldTriggers, Input, Scope};
use super::perf_overlay::PerfOverlay;

use super::screens::{Arrival, Transition};
use super::store::{Form, Given, StoreRequest};
use super::workers::ReplayJob;
use super::{App, Effect};
use crate::games::{GameId, SharedReplay};
use crate::gfx::Canvas;
use crate::model::{Choice, Millis, MouseChange, Player, Switch, Timed};
use crate::play::{
    Control, Gesture, HINT, Key, LEARN, MENU, MODES, Modifier, Mouse, REPLAY, RESTART, Target,
    Trigger, UNDO,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

const CLIP_LENGTH: Millis = 10_000;
const DOUBLE_CLICK: Millis = 400;

impl App {
    pub fn input(&mut self, input: Input) {
        // The system reports a pad to every program.
        if matches!(input, Input::Down(Trigger::Pad(..))) && !self.state.focused {
            return;
        }
        self.last_input = self.state.now;
        match input {
            Input::Down(Trigger::Pad(pad, _)) => {
                (self.state.device, self.state.pads_in_hand[pad as usize]) = (Device::Pad, true)
            }
            Input::Down(_) | Input::Mouse(Mouse { change: MouseChange::Down(_), .. }) => {
                self.state.device = Device::Keyboard
            }
            _ => {}
        }
        match input {
            Input::Down(trigger) if self.held.press(trigger) => {
                let took_text = self.stack.top().takes_text();
                self.trigger(trigger);
                self.is_opening_key = !took_text && self.stack.top().takes_text();
            }
            Input::Data(Data::Typed(_)) if self.is_opening_key => {}
            Input::Down(_) => {}
            Input::Up(trigger) => {
                self.is_opening_key = false;
                if let Some(control) = self.held.release(trigger) {
                    self.gesture(Gesture::Release(control));
                }
            }
            Input::Mouse(mouse) => self.point(mouse),

            Input::Wheel(by) => self.gesture(Gesture::Wheel(by)),
            Input::Data(Data::Typed(text) | Data::Pasted(text))
                if self.stack.top().takes_text() =>
            {
                self.tell_top(|screen, state| screen.receive(Arrival::Text(text), state))
            }
            Input::Data(Data::Typed(_)) => {}
            Input::Data(Data::Entered(text)) => {
                self.tell_top(|screen, state| screen.receive(Arrival::Entered(text), state))
            }
            Input::Data(Data::Pasted(text)) => {
                self.state.note_pasted(&text);
                self.state.store([StoreRequest::Read(Given::Text(text))])
            }
            Input::Data(Data::Dropped { name, bytes }) => {
                self.state.store([StoreRequest::Read(Given::File { name, bytes })])
            }
            Input::Layout(layout) => self.state.settings.keymap.set_layout(layout),
            Input::Focus(true) => self.state.focused = true,
            Input::Focus(false) | Input::Unplugged => {
                self.state.focused &= input == Input::Unplugged;
                if input == Input::Unplugged {
                    self.state.pads_in_hand = [false; 2];
                    self.state.notices.post(Text("app.unplugged").into());
                }
                self.held = HeldTriggers::default();
                self.stack.top_mut().suspend();
                self.state.pause();
            }
        }
        self.stack.regions.is_stale.set(true);
        self.pass(0);
    }

    pub fn copy(&mut self, form: Form) {
        self.stack.copy(form, &mut self.state);
    }

    fn point(&mut self, mouse: Mouse) {
        // The release of a click, or the rest of a double click, must not act on the screen that it opened.
        let is_tail = self.opening_click.is_some_and(|Timed { at, what }| {
            let is_prompt =
                self.state.now < at + DOUBLE_CLICK || matches!(mouse.change, MouseChange::Up(_));
            is_prompt && what.x.abs_diff(mouse.at.x).max(what.y.abs_diff(mouse.at.y)) <= 3
        });
        if is_tail {
            return;
        }
        let changes = self.stack.changes;
        match self.stack.target(mouse, &self.state) {
            Some(Target::Control(control)) if mouse.is_click() => {
                self.press(control);
                self.gesture(Gesture::Release(control));
            }
            target
                if self.stack.top().scope(&self.state) == Scope::Game(self.state.game)
                    && self.state.game.any().modifies_clicks() =>
            {
                let change = self.held.modify(mouse.change);
                self.gesture(Gesture::Mouse(Mouse { change, ..mouse }, target));
            }
            target => self.gesture(Gesture::Mouse(mouse, target)),
        }
        self.opening_click =
            (self.stack.changes != changes).then_some(Timed { at: self.state.now, what: mouse.at });
    }

    pub(super) fn trigger(&mut self, trigger: Trigger) {
        let key = if let Trigger::Key(key) = trigger { Some(key) } else { None };
        let is_command = self.held.has(Modifier::Ctrl)
            || cfg!(target_os = "macos") && self.held.has(Modifier::Other);
        match key.filter(|_| is_command) {
            Some(key) if key == Key::named("C") => {
                let form = if self.held.has(Modifier::Shift) { Form::Code } else { Form::Text };
                return self.copy(form);
            }
            Some(key) if key == Key::named("V") => return self.state.effects.push(Effect::Paste),
            // It may be on its way to a C, and must not hold a piece.
            Some(key) if key.modifier() == Some(Modifier::Shift) => return,
            _ => {}
        }
        if key.is_some_and(Key::is_character)
            && (self.stack.top().takes_text()
                || self.held.has(Modifier::Ctrl)
                || self.held.has(Modifier::Other))
        {
            return;
        }
        if self.stack.top_mut().takes_first(trigger, &mut self.state) {
            return;
        }
        let as_arrow = || self.control_of(Trigger::Key(key?.without_num_lock()?));
        // A second pad does the first one's work wherever it has none of its own.
        let as_first = || match trigger {
            Trigger::Pad(_, button) => self.control_of(Trigger::Pad(Player::One, button)),
            _ => None,
        };
        let Some(control) = self.control_of(trigger).or_else(as_arrow).or_else(as_first) else {
            return self.tell_top(|screen, state| screen.unbound(trigger, state));
        };
        if self.is_out_of_turn(trigger, control) {
            return;
        }
        self.held.holds(trigger, control);
        if control.repeats {
            self.held.start_repeating(trigger, self.state.now);
        }
        self.press(control);
    }

    /// Of two who take turns with a pad each, the one who waits can only pause or ask for an undo.
    fn is_out_of_turn(&self, trigger: Trigger, control: Control) -> bool {
        let Trigger::Pad(pad, _) = trigger else { return false };
        if [MENU, UNDO].contains(&control) || self.state.pads_in_hand != [true; 2] {
            return false;
        }
        let (slot, side) = (self.state.slot(), self.state.places.side_of(pad));
        let is_in_play = self.stack.is_at_game() && !slot.is_over() && !slot.is_waiting();
        is_in_play
            && slot.session.scoreboard().is_some()
            && !slot.session.is_paired()
            && side.is_some_and(|side| !slot.session.is_turn_of(side))
    }

    /// A screen's fixed controls come before its rebindable ones, and after those of everywhere.
    fn control_of(&self, trigger: Trigger) -> Option<Control> {
        let screen = Some(self.stack.top()).filter(|screen| !screen.wants_any_key())?;
        if let Trigger::Touch(control) = trigger {
            return Some(control);
        }
        let is_default = |control: &Control| {
            control.answers(trigger, control.default_keys, control.default_buttons)
        };
        let fixed = screen.fixed_controls().iter().copied().find(is_default);
        let lookup = |scope| Some(self.state.settings.keymap.lookup(scope, trigger)?.control);
        let is_pad = matches!(trigger, Trigger::Pad(..));
        let after_the_end = is_pad && self.stack.is_at_game() && self.state.slot().is_over();
        let is_paired = self.stack.is_at_game() && self.state.slot().session.is_paired();
        let own = if is_paired {
            self.control_of_two(trigger)
        } else {
            let twin = screen
                .borrows_keys_of()
                .and_then(|player| self.twin_of(trigger).filter(|it| it.player == player));
            twin.map(|it| it.for_player(Player::One)).or(lookup(screen.scope(&self.state)))
        };
        let bound = lookup(Scope::Everywhere).filter(|_| after_the_end).or(own);
        let goes_back = trigger == Trigger::Pad(Player::One, BACK) && screen.goes_back(&self.state);
        let everywhere = bound.filter(|&control| control == MENU || works_everywhere(control));
        let reserved = fixed.filter(|control| RESERVED.contains(control));
        reserved
            .or(everywhere)
            .or(fixed)
            .or(bound)
            .or(Some(MENU).filter(|menu| goes_back || is_default(menu)))
    }

    fn twin_of(&self, trigger: Trigger) -> Option<Control> {
        let keymap = &self.state.settings.keymap;
        Some(
            Binding::twins(self.state.game)
                .find(|it| it.0.control.answers(trigger, keymap.keys(it.0), &[]))?
                .1,
        )
    }

    /// While two people play at once.
    fn control_of_two(&self, trigger: Trigger) -> Option<Control> {
        let (state, keymap) = (&self.state, &self.state.settings.keymap);
        let control = match trigger {
            Trigger::Pad(pad, button) => {
                let lookup =
                    |pad| keymap.lookup(Scope::Game(state.game), Trigger::Pad(pad, button));
                let Binding { scope, control } = lookup(pad).or(lookup(Player::One))?;
                let player = if state.are_pads_swapped { pad.other() } else { pad };
                if scope != Scope::Everywhere || control == HINT {
                    control.for_player(player)
                } else {
                    control
                }
            }
            Trigger::Swipe(_) => keymap.lookup(Scope::Game(state.game), trigger)?.control,
            _ => self
                .twin_of(trigger)
                .or(keymap.lookup(Scope::Everywhere, trigger).map(|it| it.control))?,
        };
        // One player's slip must not end the other's round.
        let leaves = [RESTART, MODES, LEARN, STUDY, PROGRESS, REPLAY].contains(&control);
        (!leaves || !state.slot().is_running()).then_some(control)
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.tell_top(|screen, state| screen.gesture(gesture, state));
    }

    pub(super) fn press(&mut self, control: Control) {
        let state = &mut self.state;
        let (look, scale) = (state.look(), state.settings.general.screenshot_scale);
        match control {
            SCREENSHOT => {
                let mut picture = Canvas::default();
                let notices = std::mem::take(&mut state.notices);
                self.stack.draw(state, &mut Painter::new(&mut picture, look));
                state.notices = notices;
                state.store([StoreRequest::Screenshot { picture, scale }]);
                state.out.cues.push(Cue::SHUTTER);
            }
            CLIP => {
                let Some(Timed { at, what }) = self.stack.showing(state) else {
                    return state.notices.post(Text("app.no-gif").into());
                };
                let (replay, span) = (SharedReplay(what), at.saturating_sub(CLIP_LENGTH)..=at);
                let job = ReplayJob::Gif(GifJob { replay, span, speed: 1, look, scale });
                self.gifs.push(state.out.work.ask(&self.gif_worker, job));
                state.out.cues.push(Cue::SHUTTER);
            }
            PERF_OVERLAY => self.perf = self.perf.take().xor(Some(PerfOverlay::new(state.now))),
            MUTE => {
                const SAYS: [Text; 2] = [Text("app.sound-off"), Text("app.sound-on")];
                state.change_settings(|general| general.sound = general.sound.stepped(1));
                let says = SAYS[usize::from(state.settings.general.sound == Switch::On)];
                state.notices.replace(|old| SAYS.contains(&old.text), says.into());
                state.out.cues.push(Cue::TICK);
            }
            FULL_SCREEN => state
                .change_settings(|general| general.full_screen = general.full_screen.stepped(1)),
            _ => match GameId::all().find(|&game| switch_to(game) == control) {
                Some(game) if game == state.game && self.stack.is_at_game() => {}
                Some(game) => {
                    state.pause();
                    self.tell_top(|_, _| Some(Transition::ToGame));
                    self.state.game = game;
                    self.state.out.cues.push(Cue::ACCEPT);
                }
                None => self.gesture(Gesture::Press(control)),
            },
        }
    }
}

fn works_everywhere(control: Control) -> bool {
    [SCREENSHOT, CLIP, PERF_OVERLAY, MUTE, FULL_SCREEN].contains(&control)
        || GameId::all().any(|game| switch_to(game) == control)
}
