//! Plays one game step by step, for tests and golden frames.

use super::GoldenFrames;
use crate::model::{Budget, Effort, Goal, HintStage, Millis, Moment, Replay, Setup, parse_action};
use crate::play::{AnySession, AppContext, Control, Game, Gesture, InlineRunner, Session};
use crate::text::{Language, Message, Text};
use crate::ui::Painter;

pub struct Script<G: Game> {
    pub session: Session<G>,
    runner: InlineRunner,
}

impl<G: Game> Script<G> {
    pub fn new(setup: &str, seed: u64) -> Self {
        Self::of(Replay::new(G::Setup::parse(setup).unwrap(), seed))
    }

    pub fn of(start: Replay<G>) -> Self {
        Self {
            session: Session::resume(Replay { length: 0, aids: [].into(), ..start }),
            runner: super::runner(),
        }
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    /// Actions as a replay spells them, parted by semicolons. No time passes.
    pub fn act(&mut self, actions: &str) -> &mut Self {
        for text in actions.split(';').map(str::trim) {
            let (side, action) =
                parse_action(self.game(), text).unwrap_or_else(|| panic!("{text} is no action"));
            assert!(self.session.act(side, action, &mut self.runner.out), "{text} was refused");
        }
        self
    }

    pub fn press(&mut self, control: Control) -> &mut Self {
        self.gesture(Gesture::Press(control)).gesture(Gesture::Release(control))
    }

    pub fn gesture(&mut self, gesture: Gesture) -> &mut Self {
        self.session.handle(gesture, &mut self.runner.out);
        self
    }

    /// Lets time pass, with the coach answering at once.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        for step in std::iter::repeat_n(10, time as usize / 10).chain([time % 10]) {
            self.session.pass(0, &mut self.runner.out);
            self.runner.pass(&mut self.session, 0);
            self.session.pass(step, &mut self.runner.out);
        }
        self
    }

    /// Straight to the move.
    pub fn hint(&mut self) -> &mut Self {
        self.session.hint(HintStage::Move, &mut self.runner.out);
        self.wait(0)
    }

    pub fn hint_step(&mut self) -> &mut Self {
        self.session.hint(HintStage::Nudge, &mut self.runner.out);
        self.wait(0)
    }

    /// Goes through a hint, and puts it away.
    pub fn glance_at_hint(&mut self) -> &mut Self {
        self.hint_step().glance().hint_step().glance().hint_step().glance().hint_step()
    }

    pub fn coach_until(&mut self, done: impl Fn(&G) -> bool) -> &mut Self {
        self.session.autoplay(Effort::Light, &mut self.runner, done);
        self.session.set_coached(None, &mut self.runner.out);
        self
    }

    pub fn shot(&mut self, golden: &mut GoldenFrames, name: &str) -> &mut Self {
        golden.take(&format!("{}-{name}", G::INFO.name), |canvas, look| {
            self.session.draw(&mut Painter::new(canvas, look), AppContext::NONE);
        });
        self
    }

    /// As the viewer shows the game at its last mark.
    pub fn shot_of_review(&mut self, golden: &mut GoldenFrames, name: &str) {
        let replay = self.session.replay();
        let (review, mut playback) =
            (replay.review(&Budget::STEADY), replay.playback(&Budget::STEADY));
        let mark = review.marks.last().expect("there is a mark");
        playback.seek_mark(mark);
        golden.take(&format!("{}-{name}", G::INFO.name), |canvas, look| {
            playback.draw(
                &mut Painter::new(canvas, look),
                AppContext::NONE,
                Some(mark),
                &review.chances,
            );
        });
        self.glance_at_review();
    }

    /// The same for the words that the viewer shows at the coach's marks.
    pub fn glance_at_review(&mut self) -> &mut Self {
        for mark in self.session.replay().review(&Budget::STEADY).marks {
            super::glance_at_mark(&mark.says);
        }
        self
    }

    /// The goal of each second try at the game so far, with what is said of it.
    pub fn moments(&mut self) -> Vec<String> {
        let describe = |Moment { puzzle, mark }| {
            let (start, goal) = G::Goal::read(&puzzle.task).unwrap();
            let asked = goal.asks(&start.end().unwrap());
            super::exercises::said::<G>(
                &asked,
                &Message::from(Text("learn.try-again")).and([mark.says.clone()]),
            );
            format!("{}: {}", puzzle.task.goal, Language::En.say(mark.says))
        };
        self.session.replay().moments(&Budget::STEADY).into_iter().map(describe).collect()
    }

    /// Draws it in every language without keeping the picture, which checks that its texts fit.
    pub fn glance(&mut self) -> &mut Self {
        super::glance(|painter| self.session.draw(painter, AppContext::NONE));
        self
    }
}
