//! Plays one game step by step, for tests and golden frames.

use super::GoldenFrames;
use crate::gfx::SCREEN;
use crate::model::{Budget, Effort, Millis, Replay, Setup};
use crate::play::{AnySession, Control, Driver, Game, Gesture, Output, Session, Surroundings};
use crate::ui::{Painter, Style};

pub struct Script<G: Game> {
    pub session: Session<G>,
    out: Output,
}

impl<G: Game> Script<G> {
    pub fn new(setup: &str, seed: u64) -> Self {
        Self::of(Replay::new(G::Setup::parse(setup).unwrap(), seed))
    }

    pub fn of(start: Replay<G>) -> Self {
        let mut session = Session::new(Replay::new(start.setup, start.seed));
        for action in start.actions {
            assert!(session.act(action.what, &mut Output::default()));
        }
        Self { session, out: Output::default() }
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    /// Actions as a replay spells them, parted by semicolons. No time passes.
    pub fn act(&mut self, actions: &str) -> &mut Self {
        for text in actions.split(';').map(str::trim) {
            let action = text.parse().ok().unwrap_or_else(|| panic!("{text} is no action"));
            assert!(self.session.act(action, &mut self.out), "{text} was refused");
        }
        self
    }

    pub fn press(&mut self, control: Control) -> &mut Self {
        self.gesture(Gesture::Press(control)).gesture(Gesture::Release(control))
    }

    pub fn gesture(&mut self, gesture: Gesture) -> &mut Self {
        self.session.handle(gesture, &mut self.out);
        self
    }

    /// Lets time pass, with the coach answering at once.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        for step in std::iter::repeat_n(10, time as usize / 10).chain([time % 10]) {
            self.session.pass(0, &mut self.out);
            self.out.tasks.drain(..).for_each(|task| _ = task(&|| 0));
            self.session.pass(0, &mut self.out);
            self.session.pass(step, &mut self.out);
        }
        self
    }

    pub fn hint(&mut self) -> &mut Self {
        self.session.hint(&mut self.out);
        self.wait(0)
    }

    pub fn coach_until(&mut self, done: impl Fn(&G) -> bool) -> &mut Self {
        self.session.autoplay(Effort::Light, &|task| _ = task(&|| 0), done);
        self.session.set_driver(Driver::Person, &mut self.out);
        self
    }

    pub fn shot(&mut self, golden: &mut GoldenFrames, name: &str) -> &mut Self {
        golden.take(&format!("{}-{name}", G::INFO.name), |canvas, look| {
            self.session.draw(&mut Painter::new(canvas, look), Surroundings::NONE);
        });
        self
    }

    /// As the viewer shows the game at its last mark.
    pub fn shot_of_review(&mut self, golden: &mut GoldenFrames, name: &str) {
        let recording = self.session.replay();
        let (review, mut playback) = (recording.review(&Budget::STEADY), recording.playback());
        let mark = review.marks.last().expect("there is a mark");
        playback.seek_mark(mark);
        golden.take(&format!("{}-{name}", G::INFO.name), |canvas, look| {
            playback.draw(&mut Painter::new(canvas, look), Some(mark), &review.chances);
        });
        self.glance_at_review();
    }

    /// The same for the words that the viewer shows at the coach's marks.
    pub fn glance_at_review(&mut self) -> &mut Self {
        for mark in self.session.replay().review(&Budget::STEADY).marks {
            super::glance(|painter| painter.text(SCREEN.inset(6, 0), Style::BODY, &mark.says));
        }
        self
    }

    /// Draws it in every language without keeping the picture, which checks that its texts fit.
    pub fn glance(&mut self) -> &mut Self {
        super::glance(|painter| self.session.draw(painter, Surroundings::NONE));
        self
    }
}
