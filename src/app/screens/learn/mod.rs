//! A game's Learn page: its path of lessons, and the doors to its puzzles.

mod daily;
mod drill;
mod exercise;
mod lesson;
mod mistakes;
mod paint;
mod rated;
mod review;
mod rush;
mod series;

use std::cell::RefCell;

pub use daily::DailySeries;
pub use drill::DrillSeries;
pub use exercise::ExerciseScreen;
pub use lesson::LessonSeries;
use mistakes::MistakeSeries;
use rated::RatedSeries;
pub use review::ReviewScreen;
use rush::RushSeries;

use super::tabs::steer;
use super::{Screen, Transition};
use crate::app::input::controls::{ACCEPT, ALSO, IN_MENUS};
use crate::app::state::State;
use crate::app::store::StoreRequest;
use crate::games::GameId;
use crate::gfx::{Canvas, SCREEN};
use crate::model::{Direction, Lesson, Millis, Puzzle};
use crate::play::{AnyAttempt, Control, Gesture, LEARN, MENU, Prompter, Target};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Lesson(usize),
    Puzzles,
    Rush,
    Pile,
}

/// Where the lesson that was last selected would open.
struct Preview {
    lesson: usize,
    stage: usize,
    attempt: Box<dyn AnyAttempt>,
}

pub struct LearnScreen {
    game: GameId,
    /// The game that it was opened for, which going back returns to.
    origin: GameId,
    lessons: Vec<Lesson>,
    puzzles: Vec<Puzzle>,
    items: Vec<Item>,
    selected: usize,
    /// How many lessons had stars when the selection was last moved on.
    finished: usize,
    preview: Option<Preview>,
    picture: RefCell<Canvas>,
}

impl LearnScreen {
    pub fn new(state: &mut State) -> Box<Self> {
        state.store([StoreRequest::TellDate]);
        let (game, teacher) = (state.game, state.game.any().teacher());
        let (lessons, puzzles): (Vec<_>, _) =
            (teacher.lessons().iter().map(|file| file.read()).collect(), teacher.puzzles());
        let doors = [Item::Puzzles, Item::Rush, Item::Pile]
            .into_iter()
            .skip(if puzzles.is_empty() { 2 } else { 0 });
        let items = (0..lessons.len()).map(Item::Lesson).chain(doors).collect();
        let (selected, finished, preview, picture) = Default::default();
        let mut screen = Self {
            game,
            origin: game,
            lessons,
            puzzles,
            items,
            selected,
            finished,
            preview,
            picture,
        };
        screen.select_next_lesson(state);
        Box::new(screen)
    }

    /// Or what follows the lessons, once all are done.
    fn select_next_lesson(&mut self, state: &State) {
        let (stars, files) =
            (&state.learning.of(self.game).stars, self.game.any().teacher().lessons());
        self.finished = stars.len();
        let next = files.iter().position(|file| !stars.contains_key(file.name));
        self.selected = next.unwrap_or(files.len());
        self.show(next.unwrap_or(files.len() - 1), state);
    }

    fn select(&mut self, index: usize, state: &State) {
        self.selected = index;
        if let Item::Lesson(lesson) = self.items[index] {
            self.show(lesson, state);
        }
    }

    fn show(&mut self, lesson: usize, state: &State) {
        let game = self.game.any();
        let stage = state.bookmark(game.teacher().lessons()[lesson].name).stage;
        if self.preview.as_ref().is_none_or(|it| [it.lesson, it.stage] != [lesson, stage]) {
            let task = &self.lessons[lesson].stages[stage].task;
            let attempt = game.teacher().attempt(task, &*game.default_setup());
            self.preview = attempt.map(|attempt| Preview { lesson, stage, attempt });
        }
    }

    /// To the nearest item that way, and from an edge round to the other.
    fn step(&mut self, way: Direction, state: &State) {
        let from = self.area(self.selected).centre();
        let distance = |index: usize| {
            let to = self.area(index).centre();
            let [dx, dy] = [to.x - from.x, to.y - from.y];
            let [along, across] =
                [dx * way.dx() + dy * way.dy(), (dx * way.dy() + dy * way.dx()).abs()];
            let along = if along > 0 { along } else { along + 2 * SCREEN.w };
            (way.dy() != 0 || across == 0).then_some((3 * along + across, index))
        };
        self.select(
            (0..self.items.len()).filter_map(distance).min().map_or(self.selected, |it| it.1),
            state,
        );
    }

    fn open(&self, state: &mut State) -> Option<Transition> {
        let due: Vec<_> = state.learning.of(self.game).due(state.date()).cloned().collect();
        let waiting: Vec<_> =
            state.learning.of(self.game).pile.iter().map(|it| it.puzzle.clone()).collect();
        let screen = match self.items[self.selected] {
            Item::Lesson(index) => ExerciseScreen::new(
                LessonSeries::new(&self.game.any().teacher().lessons()[index..], state),
                state,
            ),
            Item::Puzzles => {
                ExerciseScreen::new(RatedSeries::new(self.puzzles.clone(), state), state)
            }
            Item::Rush => ExerciseScreen::new(RushSeries::new(&self.puzzles, state), state),
            Item::Pile if due.is_empty() && !waiting.is_empty() => {
                ExerciseScreen::new(MistakeSeries::rehearsal(waiting), state)
            }
            Item::Pile if due.is_empty() => {
                state.notices.post(Text("learn.none-due").into());
                None
            }
            Item::Pile => ExerciseScreen::new(MistakeSeries::pile(due), state),
        };
        state.out.cues.push(if screen.is_some() { Cue::ACCEPT } else { Cue::REFUSE });
        Some(Transition::Push(screen?))
    }
}

impl Screen for LearnScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let before = self.selected;
        match gesture {
            Gesture::Press(LEARN) => return steer(Gesture::Press(MENU), self.origin, state),
            Gesture::Press(ACCEPT | ALSO) => return self.open(state),

            Gesture::Press(Control { direction: Some(way), .. }) => self.step(way, state),

            Gesture::Mouse(mouse, Some(Target::Item(index))) => {
                self.select(index, state);
                if mouse.is_click() {
                    return self.open(state);
                }
            }
            _ => return steer(gesture, self.origin, state),
        }
        state.out.cues.extend((self.selected != before).then_some(Cue::TICK));
        None
    }

    fn pass(&mut self, _: Millis, state: &mut State) -> Option<Transition> {
        // In a browser they may come after this page has opened.
        let have_come = self.puzzles.is_empty() && !self.game.any().teacher().puzzles().is_empty();
        if state.game != self.game || have_come {
            *self = Self { origin: self.origin, ..*Self::new(state) };
        } else if state.learning.of(self.game).stars.len() != self.finished {
            self.select_next_lesson(state);
        } else {
            // Its lesson may have been left at a later stage.
            self.select(self.selected, state);
        }
        None
    }

    fn quiet_for(&self, state: &State) -> Option<Millis> {
        let waits = state
            .learning
            .of(self.game)
            .pile
            .iter()
            .map(|it| (it.due - state.date()).num_milliseconds());
        waits.filter(|&wait| wait > 0).min().map(|wait| wait as Millis)
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        self.paint(state, painter, keys);
    }
}
