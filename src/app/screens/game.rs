//! The current game, which is the bottom of the stack.

use std::sync::Arc;

use super::name::NameScreen;
use super::winner::WinnerScreen;
use super::{
    LearnScreen, LoadingScreen, ReviewScreen, Screen, StudyScreen, Transition, WantedMusic, showing,
};
use crate::app::input::controls::{DAILY_COPYING, PROGRESS, SHARE, STUDY};
use crate::app::input::{Device, Scope};
use crate::app::state::State;
use crate::app::store::{Form, StoreRequest, Subject};
use crate::model::{Millis, MouseChange, Options, Player, StudyId, Switch, Timed};
use crate::play::{
    AnyReplay, CONFIRM, Caption, Control, GameInfo, Gesture, HINT, LEARN, Legend, MENU, MODES,
    Mouse, Pace, Phase, Prompter, REPLAY, RESTART, Request, Target, TouchLayout, TouchStyle,
    Trigger,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

#[derive(Default)]
pub struct GameScreen {
    /// The meaning of the word under the pointer.
    meaning: Option<Text>,
}

/// Ends a pause, or else takes the game back from the coach. Returns whether it did either.
fn wake(state: &mut State) -> bool {
    if state.slot().countdown.is_some() {
        return false;
    } else if state.slot().is_waiting() {
        state.resume();
    } else if state.slot().session.is_coached() {
        let (slot, out) = state.slot_mut();
        slot.session.set_coached(None, out);
        state.notices.withdraw(Text("app.coach-plays"));
    } else {
        return false;
    }
    true
}

/// The study in which this game's board was drawn.
fn own_board(state: &State) -> Option<StudyId> {
    let setup = state.slot().session.setup().line(Options::Ranked);
    Some(
        state
            .studies
            .iter()
            .find(|it| {
                it.header.game == state.game.name() && it.header.setup.as_ref() == Some(&setup)
            })?
            .id,
    )
}

fn waits_for_a_touch(state: &State) -> bool {
    let slot = state.slot();
    state.is_touched
        && slot.countdown.is_none()
        && slot.session.phase() == Phase::Ready
        && slot.session.pace() > Pace::Calm
        && slot.session.touch().style != TouchStyle::Drag
}

fn wants_name(state: &State) -> bool {
    state.slot().has_real_record()
        && state.profile.name.is_none()
        && state.slot().session.scoreboard().is_none()
}

impl Screen for GameScreen {
    fn scope(&self, state: &State) -> Scope {
        Scope::Game(state.game)
    }

    /// In play only two answer, lest a click slip.
    fn is_clickable(&self, control: Control, state: &State) -> bool {
        if control == HINT {
            !state.slot().is_over()
        } else {
            state.slot().is_over() || control == MENU
        }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let is_over = state.slot().is_long_over(state.now);
        self.meaning = match gesture {
            Gesture::Mouse(_, Some(Target::Term(term))) => Text::meaning(term),
            _ => None,
        };
        match gesture {
            Gesture::Press(MENU) => return Some(Transition::Menu),
            Gesture::Press(MODES) if state.slot().is_just_over(state.now) => {}
            // A slip on a pad must not take two people out of their round.
            Gesture::Press(MODES)
                if state.device == Device::Pad
                    && state.slot().is_running()
                    && state.slot().holds_a_match() => {}
            Gesture::Press(MODES) => {
                state.out.cues.push(Cue::TICK);
                return Some(Transition::Modes);
            }
            Gesture::Press(LEARN) if state.slot().is_just_over(state.now) => {}
            Gesture::Press(LEARN) if is_over => {
                return Some(Transition::Push(ReviewScreen::of(
                    state.slot().session.replay(),
                    state,
                )));
            }
            // On a pad it would be pressed by mistake.
            Gesture::Press(LEARN) if state.device == Device::Pad => {}
            Gesture::Press(LEARN) => return Some(Transition::Push(LearnScreen::new(state))),
            Gesture::Press(STUDY) if let Some(id) = own_board(state) => {
                state.store([StoreRequest::OpenStudy(state.game, Some(id))])
            }
            Gesture::Press(STUDY) if state.slot().is_over() => {
                return StudyScreen::of(state.slot().session.replay().study(), state);
            }
            Gesture::Press(STUDY) => state.store([StoreRequest::OpenStudy(state.game, None)]),
            Gesture::Press(SHARE) => _ = self.copy(Form::Text, state),
            Gesture::Press(PROGRESS) => {
                state.out.cues.push(Cue::TICK);
                return Some(Transition::Progress);
            }
            Gesture::Press(CONFIRM | RESTART)
                if is_over && state.slot().winner_due_at().is_some() =>
            {
                return WinnerScreen::open(state);
            }
            Gesture::Press(CONFIRM | RESTART) if is_over && wants_name(state) => {
                return Some(Transition::Push(NameScreen::new(state)));
            }
            Gesture::Press(CONFIRM) if is_over && let Some(card) = state.slot().next_opponent() => {
                state.choose(
                    state.slot().session.setup().with(&Vec::from_iter(card.assignments())).ok()?,
                );
                return Some(Transition::ToGame);
            }
            Gesture::Press(RESTART)
                if state.slot().is_running() && state.slot().holds_a_match() =>
            {
                state.notices.post(Text("match.no-restart").into())
            }
            Gesture::Press(control) if control == RESTART || control == CONFIRM && is_over => {
                state.restart();
                state.count_in();
                return Some(Transition::ToGame);
            }
            Gesture::Press(REPLAY)
                if state.slot().is_just_over(state.now) && state.device == Device::Pad => {}

            // Before the end it would be a free pause.
            Gesture::Press(REPLAY) if !state.slot().is_over() => {
                state.notices.post(Text("app.not-over").into())
            }
            Gesture::Press(REPLAY) => {
                let replay = state.slot().session.replay();
                return Some(Transition::Push(LoadingScreen::of(replay, state)));
            }
            // The key that wakes a game should not drop a piece or open a cell. An arrow may steer.
            Gesture::Press(control)
                if (wake(state)
                    || control.for_player(Player::One) != HINT
                        && state.slot().countdown.is_none()
                        && state.count_in())
                    && control.direction.is_none() => {}
            Gesture::Mouse(Mouse { change: MouseChange::Down(_), .. }, _) if wake(state) => {}
            Gesture::Mouse(mouse, _) if mouse.is_click() && waits_for_a_touch(state) => {
                if !state.count_in() {
                    state.slot_mut().0.session.start();
                }
            }
            _ if let Some(countdown) = &mut state.slot_mut().0.countdown => countdown.note(gesture),
            _ if state.slot().is_waiting() || state.slot().session.is_coached() => {}
            Gesture::Press(CONFIRM) if state.slot().session.pace() > Pace::Calm => {
                state.slot_mut().0.session.start()
            }
            _ => {
                let first = state.first_hint_stage();

                let (slot, out) = state.slot_mut();
                match gesture {
                    _ if gesture.as_first_players() == Gesture::Press(HINT) => {
                        slot.session.hint_for(gesture.player(), first, out)
                    }
                    _ => slot.session.handle(gesture, out),
                }
            }
        }
        None
    }

    /// A modifier may be the start of Alt+Tab.
    fn unbound(&mut self, trigger: Trigger, state: &mut State) -> Option<Transition> {
        if !matches!(trigger, Trigger::Key(key) if key.modifier().is_some()) {
            wake(state);
        }
        None
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        if state.slot().winner_due_at().is_some_and(|at| at <= state.now) {
            return WinnerScreen::open(state);
        }
        let (slot, out) = state.slot_mut();
        slot.pass(elapsed, out);
        match out.request.take()? {
            Request::NewGame if state.slot().is_just_over(state.now) => return None,
            Request::NewGame if wants_name(state) => {
                return Some(Transition::Push(NameScreen::new(state)));
            }
            Request::NewGame => state.restart(),
            Request::Rematch => state.begin(state.slot().session.rematch()),
        }
        Some(Transition::ToGame)
    }

    fn copy(&self, form: Form, state: &mut State) -> bool {
        match state.slot().day.filter(|_| state.slot().is_over() && form == Form::Text) {
            Some(day) => state.copy_daily(state.game, day),
            None => state
                .store([StoreRequest::Share(Subject::Game(state.slot().session.replay()), form)]),
        }
        true
    }

    /// After the end, a thumb that is still tapping must find no button under it.
    fn touch(&self, state: &State) -> TouchLayout {
        let layout = state.slot().session.touch();
        if state.slot().is_over() && !matches!(layout.style, TouchStyle::Cells { .. }) {
            TouchLayout::NONE
        } else {
            layout
        }
    }

    fn touch_bar(&self, state: &State) -> Option<Vec<Legend>> {
        (!state.slot().is_over()).then(|| {
            [&[Legend::MENU, Legend::of(&[HINT])], state.slot().session.touch().bar].concat()
        })
    }

    fn quiet_for(&self, state: &State) -> Option<Millis> {
        state.slot().deadline(state.now).map(|at| at - state.now)
    }

    fn showing(&self, state: &State) -> Option<Timed<Arc<dyn AnyReplay>>> {
        showing(&*state.slot().session).filter(|_| !state.slot().is_hidden())
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        if state.slot().day.is_some() && state.slot().is_over() {
            keys.offer(DAILY_COPYING);
        }
        let meaning = self.meaning.as_ref().map(|meaning| Caption::of(meaning));
        state.slot().draw(painter, keys, state.notices.caption().or(meaning), state.now);
    }

    fn places_notices(&self) -> bool {
        true
    }

    fn music(&self, state: &State) -> Option<WantedMusic> {
        let (slot, GameInfo { tune, is_quiet, .. }) = (state.slot(), state.game.any().info());
        let plays = if is_quiet {
            state.settings.general.calm_music == Switch::On
        } else {
            slot.is_running()
        };
        (plays && !slot.is_waiting())
            .then(|| WantedMusic { tune, is_hurried: slot.session.is_in_danger() })
    }
}
