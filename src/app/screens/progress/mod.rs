//! A game's Progress page: charts of its history, and the coach's word on it.

mod advice;
mod chart;
mod paint;
mod plots;
mod selection;

use advice::Advice;
use chart::{Chart, Meaning};
use selection::{Mode, Quantity};

use super::learn::LessonSeries;
use super::medals::MedalsScreen;
use super::tabs::steer;
use super::{Arrival, ExerciseScreen, LearnScreen, LoadingScreen, Screen, Transition};
use crate::app::input::controls::{
    ACCEPT, ALSO, IN_MENUS, LESS, MORE, ROW_DOWN, ROW_UP, TO_PROGRESS,
};
use crate::app::state::State;
use crate::app::store::StoreRequest;
use crate::app::store::history::{GameHistory, PastGame};
use crate::games::GameId;
use crate::model::{Millis, Options, Role, climbed, cycled, mean};
use crate::play::{Control, Gesture, LEARN, MENU, Prompter, Target};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

#[derive(Clone, Copy, PartialEq)]
enum Plot {
    Trend,
    Histogram,
    Calendar,
    /// By the statistic at this place.
    Bests(usize),
    Endings,
}

/// What the left and right keys change.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Mode,
    Quantity,
    Plot,
    Spot,
}

const FOCI: [Focus; 4] = [Focus::Mode, Focus::Quantity, Focus::Plot, Focus::Spot];
/// The plots' tabs are the items from here on.
const FIRST_TAB: usize = FOCI.len();

/// What is shown of a history that holds games.
struct Selection {
    mode: Mode,
    /// `None` if every game of the mode had help.
    quantity: Option<Quantity>,
    /// Latest, last 10, last 100, all and best.
    summary: [Option<f64>; 5],
    alone: usize,
    assisted: usize,
}

pub struct ProgressScreen {
    game: GameId,
    /// The game that it was opened for, which going back returns to.
    origin: GameId,
    /// `None` until it has been read.
    history: Option<GameHistory>,
    selection: Option<Selection>,
    plot: Plot,
    chart: Chart,
    advice: Advice,
    focus: Focus,
    cursor: usize,
}

impl ProgressScreen {
    pub fn new(state: &mut State) -> Box<Self> {
        let game = state.game;
        state.history = None;
        state.store([StoreRequest::TellDate, StoreRequest::ReadHistory(game)]);
        let (history, selection, chart, cursor) = Default::default();
        Box::new(Self {
            game,
            origin: game,
            history,
            selection,
            plot: Plot::Trend,
            chart,
            advice: Advice::too_early(),
            focus: Focus::Mode,
            cursor,
        })
    }

    fn plots(&self) -> Vec<Plot> {
        let place = |role| self.game.any().statistics().iter().position(|it| it.role == role);
        let own =
            [place(Role::Difficulty).map(Plot::Bests), place(Role::Loss).map(|_| Plot::Endings)];
        [Plot::Trend, Plot::Histogram, Plot::Calendar]
            .into_iter()
            .chain(own.into_iter().flatten())
            .collect()
    }

    /// `wanted` is kept if the mode has it.
    fn select(&mut self, mode: Mode, wanted: Option<Quantity>, state: &State) {
        let (Some(history), statistics) = (&self.history, self.game.any().statistics()) else {
            return;
        };
        let quantities = Quantity::all(mode, history, statistics);
        let quantity = wanted.filter(|it| quantities.contains(it)).or(quantities.first().copied());
        let samples = quantity.map(|it| it.samples(mode, history)).unwrap_or_default();
        let values = || samples.iter().rev().map(|it| it.value);
        let [latest, ten, hundred, all] =
            [1, 10, 100, usize::MAX].map(|count| mean(values().take(count)));
        let best = quantity
            .filter(|it| it.has_best())
            .and_then(|it| values().reduce(|a, b| it.better(a, b)));
        self.chart = match (self.plot, quantity) {
            (Plot::Calendar, _) => plots::calendar(mode, history, state.date().date_naive()),
            (_, None) => Chart::default(),
            (Plot::Trend, Some(quantity)) => plots::trend(&samples, quantity, history),
            (Plot::Histogram, Some(quantity)) => plots::histogram(&samples, quantity),
            (Plot::Bests(place), _) => {
                plots::bests(mode, history, place, statistics[place].label).unwrap_or_default()
            }
            (Plot::Endings, _) => plots::endings(mode, history, statistics),
        };
        let alone = mode.games(history).count();
        let assisted = history.games.iter().filter(|game| mode.holds(game)).count() - alone;
        self.selection = Some(Selection {
            mode,
            quantity,
            summary: [latest.and(best).and(latest), ten, hundred, all, best],
            alone,
            assisted,
        });
        (self.advice, self.cursor) =
            (Advice::of(mode, history, statistics), self.chart.spots.len().saturating_sub(1));
    }

    fn change(&mut self, by: i32, state: &mut State) -> Option<()> {
        let (history, &Selection { mut mode, mut quantity, .. }) =
            (self.history.as_ref()?, self.selection.as_ref()?);
        let statistics = self.game.any().statistics();
        state.out.cues.push(Cue::TICK);
        match self.focus {
            Focus::Mode => mode = cycled(&Mode::all(history, statistics), &mode, by),
            Focus::Quantity => {
                quantity = Some(cycled(&Quantity::all(mode, history, statistics), &quantity?, by))
            }
            Focus::Plot => self.plot = cycled(&self.plots(), &self.plot, by),
            Focus::Spot => {
                self.cursor = self
                    .cursor
                    .saturating_add_signed(by as isize)
                    .min(self.chart.spots.len().checked_sub(1)?);
                return None;
            }
        }
        self.select(mode, quantity, state);
        None
    }

    fn meaning(&self) -> Option<&Meaning> {
        Some(&self.chart.spots.get(self.cursor).filter(|_| self.focus == Focus::Spot)?.meaning)
    }

    fn pointed_game(&self) -> Option<&PastGame> {
        let Meaning::Game(sample, _) = self.meaning()? else { return None };
        self.history.as_ref()?.games.get(sample.game)
    }

    fn watch(&self, state: &mut State) {
        match self.pointed_game().map(|game| game.replay.clone()) {
            Some(Some(name)) => state.store([StoreRequest::Open(name)]),
            Some(None) => state.notices.post(Text("progress.not-kept").into()),
            None => {}
        }
    }

    /// The one that the coach names, or else the Learn page.
    fn lesson(&self, state: &mut State) -> Option<Transition> {
        let lessons = self.game.any().teacher().lessons();
        state.out.cues.push(Cue::ACCEPT);
        Some(Transition::Push(
            match lessons.iter().position(|it| Some(it.name) == self.advice.lesson) {
                Some(place) => {
                    ExerciseScreen::new(LessonSeries::new(&lessons[place..=place], state), state)?
                }
                None => LearnScreen::new(state),
            },
        ))
    }
}

impl Screen for ProgressScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        match gesture {
            _ if gesture.goes_back() || gesture == Gesture::Press(TO_PROGRESS) => {
                return steer(Gesture::Press(MENU), self.origin, state);
            }
            Gesture::Press(LEARN) => return self.lesson(state),
            Gesture::Press(ALSO) => {
                state.out.cues.push(Cue::ACCEPT);
                return Some(Transition::Push(MedalsScreen::new(state)));
            }
            Gesture::Press(control @ (ROW_UP | ROW_DOWN)) => {
                self.focus = climbed(&FOCI, &self.focus, control.direction?.dy());
                state.out.cues.push(Cue::TICK);
            }
            Gesture::Press(control @ (LESS | MORE)) => {
                self.change(control.direction?.dx(), state)?
            }
            Gesture::Press(ACCEPT) if self.focus == Focus::Spot => self.watch(state),
            Gesture::Press(ACCEPT) => self.change(1, state)?,
            Gesture::Mouse(mouse, Some(Target::Item(item))) if item == Focus::Spot as usize => {
                (self.cursor, self.focus) = (self.chart.nearest(mouse.at)?, Focus::Spot);
                mouse.is_click().then(|| self.watch(state));
            }
            Gesture::Mouse(mouse, Some(Target::Item(item @ FIRST_TAB..))) if mouse.is_click() => {
                (self.focus, self.plot) = (Focus::Plot, self.plots()[item - FIRST_TAB]);
                self.change(0, state);
            }
            Gesture::Mouse(mouse, Some(target @ (Target::Item(item) | Target::Less(item))))
                if mouse.is_click() =>
            {
                self.focus = FOCI[item];
                self.change(target.step(), state);
            }
            _ => return steer(gesture, self.origin, state),
        }
        None
    }

    fn receive(&mut self, arrival: Arrival, state: &mut State) -> Option<Transition> {
        LoadingScreen::on(arrival, state)
    }

    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        if state.game != self.game {
            *self = Self { origin: self.origin, focus: self.focus, ..*Self::new(state) };
        }
        let (_, history) = state.history.take().filter(|it| it.0 == self.game)?;
        let (modes, current) = (
            Mode::all(&history, self.game.any().statistics()),
            state.slot().session.setup().line(Options::Ranked),
        );
        let mode = modes
            .iter()
            .find(|mode| history.setups[mode.setup].line(Options::Ranked) == current)
            .or(modes.first())
            .copied();
        self.history = Some(history);
        self.select(mode?, None, state);
        None
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.paint(painter, keys);
    }
}
