//! The one screen on which lessons, puzzles and second tries are played.

use super::series::{Manner, Series};
use crate::app::input::Scope;
use crate::app::input::controls::{ACCEPT, DAILY_COPYING, SHARE};
use crate::app::screens::{Screen, Transition, WantedMusic};
use crate::app::state::State;
use crate::app::store::Form;
use crate::model::{Millis, earliest};
use crate::play::{
    AnyAttempt, AppContext, Briefing, Control, Gesture, HINT, Key, Legend, MENU, PadButton,
    Prompter, RESTART, Standing, TouchLayout,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

const SKIP: Control = Control::new("", Text("learn.skip"), &[Key::TAB]).on_pad(&[PadButton::R2]);
/// For this long after an answer, the key or click that gave it cannot go on.
const GUARD: Millis = 350;
/// Against the clock: how long a right answer shows, and a wrong one.
const RIGHT_SHOWN: Millis = 450;
const WRONG_SHOWN: Millis = 1400;

pub struct ExerciseScreen {
    series: Box<dyn Series>,
    pub attempt: Box<dyn AnyAttempt>,
    /// As the series last heard of it.
    standing: Standing,
    /// The slips and hints from before a restart.
    earlier: Standing,
    is_tried: bool,
    /// Since it was last answered.
    waited: Millis,
}

/// Passes over what cannot be set up, which only an edited pile holds.
fn set_up(series: &mut dyn Series, state: &mut State) -> Option<Box<dyn AnyAttempt>> {
    loop {
        if let Some(mut attempt) =
            state.game.any().teacher().attempt(series.task(), state.settings.setup(state.game))
        {
            series.mark().into_iter().for_each(|mark| attempt.cross_out(mark.clone()));
            return Some(attempt);
        }
        state.notices.post(Text("learn.damaged").into());
        series.advance(state).then_some(())?;
    }
}

impl ExerciseScreen {
    pub fn new(series: impl Series + 'static, state: &mut State) -> Option<Box<Self>> {
        let mut series = Box::new(series);
        let (attempt, (standing, earlier, is_tried, waited)) =
            (set_up(&mut *series, state)?, Default::default());
        Some(Box::new(Self { series, attempt, standing, earlier, is_tried, waited }))
    }

    fn is_solved(&self) -> bool {
        self.standing.stars.is_some()
    }

    fn is_finished(&self) -> bool {
        self.series.manner() == Manner::Over
            || self.is_solved() && self.series.manner() != Manner::Timed
    }

    fn tried(&mut self, is_clean: bool, state: &mut State) {
        if !std::mem::replace(&mut self.is_tried, true) {
            self.waited = 0;
            self.series.tried(is_clean, state);
        }
    }

    fn go_on(&mut self, state: &mut State) -> Option<Transition> {
        let Some(attempt) =
            self.series.advance(state).then(|| set_up(&mut *self.series, state)).flatten()
        else {
            return Some(Transition::Pop);
        };
        (self.attempt, (self.standing, self.earlier, self.is_tried)) =
            (attempt, Default::default());
        state.out.cues.push(Cue::TICK);
        None
    }

    /// Until the next exercise comes by itself.
    fn time_to_go_on(&self) -> Option<Millis> {
        let shown = if self.is_solved() { RIGHT_SHOWN } else { WRONG_SHOWN };
        (self.is_tried && self.series.manner() == Manner::Timed)
            .then(|| shown.saturating_sub(self.waited))
    }
}

impl Screen for ExerciseScreen {
    fn scope(&self, state: &State) -> Scope {
        Scope::Game(state.game)
    }

    fn fixed_controls(&self) -> &'static [Control] {
        if self.is_finished() { &[ACCEPT] } else { &[SKIP] }
    }

    fn is_clickable(&self, control: Control, _: &State) -> bool {
        [ACCEPT, SKIP, HINT, MENU, RESTART, SHARE].contains(&control)
    }

    fn is_in_play(&self) -> bool {
        !self.is_finished()
    }

    fn copy(&self, _: Form, state: &mut State) -> bool {
        self.series.copy(state);
        true
    }

    fn touch(&self, _: &State) -> TouchLayout {
        self.attempt.touch()
    }

    fn goes_back(&self, _: &State) -> bool {
        self.is_finished()
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let manner = self.series.manner();
        match gesture {
            Gesture::Press(MENU) => {
                state.out.cues.push(Cue::BACK);
                return Some(Transition::Pop);
            }
            Gesture::Press(SHARE) => self.series.copy(state),
            _ if self.is_finished() && self.waited < GUARD => {}
            Gesture::Press(ACCEPT) => return self.go_on(state),
            Gesture::Mouse(mouse, _)
                if mouse.is_click() && self.is_finished() && manner != Manner::Over =>
            {
                return self.go_on(state);
            }
            _ if self.is_finished() || self.time_to_go_on().is_some() => {}
            Gesture::Press(SKIP) if manner == Manner::Free => {
                self.tried(false, state);
                return self.go_on(state);
            }
            Gesture::Press(RESTART) if manner != Manner::Timed => {
                (self.earlier, self.attempt) = (self.standing, set_up(&mut *self.series, state)?);
                state.out.cues.push(Cue::BACK);
            }
            Gesture::Press(HINT) if manner != Manner::Timed => {
                self.attempt.hint(state.first_hint_stage(), &mut state.out)
            }
            _ => self.attempt.handle(gesture, &mut state.out),
        }
        None
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        let was_over = self.series.manner() == Manner::Over;
        self.series.pass(elapsed, state);
        self.attempt.pass(elapsed, &mut state.out);
        let is_over = self.series.manner() == Manner::Over;
        self.waited = if is_over && !was_over { 0 } else { self.waited + elapsed };
        let own = self.attempt.standing();
        let standing = Standing {
            slips: own.slips + self.earlier.slips,
            hints: own.hints + self.earlier.hints,
            ..own
        };
        if std::mem::replace(&mut self.standing, standing) != standing && !is_over {
            if self.is_solved() || standing.slips + standing.hints > 0 {
                self.tried(standing.slips + standing.hints == 0, state);
                self.waited = 0;
            }
            self.series.note(standing, state);
        }
        (self.time_to_go_on() == Some(0)).then(|| self.go_on(state))?
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        earliest([self.attempt.quiet_for(), self.series.quiet_for(), self.time_to_go_on()])
    }

    fn suspend(&mut self) {
        self.attempt.suspend();
    }

    fn places_notices(&self) -> bool {
        true
    }

    fn music(&self, _: &State) -> Option<WantedMusic> {
        None
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        if self.series.has_result(state) {
            keys.offer(DAILY_COPYING);
        }
        const HINTING: Legend = Legend::of(&[HINT]);
        let prompts: &[Legend] = match self.series.manner() {
            Manner::Over => &[Legend::keys(&[ACCEPT], Text("game.again")), Legend::BACK],
            Manner::Timed => &[Legend::BACK],
            _ if self.is_solved() => &[Legend::keys(&[ACCEPT], Text("learn.next")), Legend::BACK],
            Manner::Free => &[HINTING, Legend::of(&[SKIP]), Legend::BACK],
            Manner::InOrder => &[HINTING, Legend::of(&[RESTART]), Legend::BACK],
        };
        let app = AppContext { keys, notice: state.notices.caption(), ..AppContext::NONE };
        self.series.brief(state, self.is_solved(), &mut |briefing| {
            let outcome = briefing.outcome.or(self.is_solved().then_some(&Text("learn.solved")));
            self.attempt.draw(painter, app, Briefing { prompts, outcome, ..briefing });
        });
    }
}
