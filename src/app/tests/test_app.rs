//! The shell with no window, disk or clock.

use std::sync::Arc;

use crate::app::{App, Effect, NamedValue, Opening, StoreRequest, Stored};
use crate::games::GameId;
use crate::gfx::{Canvas, Point};
use crate::model::{Millis, MouseButton, MouseChange};
use crate::play::{AnyReplay, Input, Key, Mouse};
use crate::testing::GoldenFrames;
use crate::text::Language;

pub struct TestApp {
    pub app: App,
    /// All but the coach's tasks, which are run at once.
    pub effects: Vec<Effect>,
}

impl TestApp {
    pub fn new(stored: Stored, opening: Opening) -> Self {
        let mut app = App::new(stored, Language::En, 1);
        app.open(opening).unwrap();
        Self { app, effects: Vec::new() }
    }

    pub fn home() -> Self {
        Self::new(Stored::default(), Opening::Home { seed: None })
    }

    /// As `arcade320 GAME --name value` does, from `GAME name=value`.
    pub fn launch(line: &'static str) -> Self {
        let mut words = line.split(' ');
        let game = words.next().and_then(GameId::named).unwrap();
        let options = words.filter_map(|word| word.split_once('='));
        let options =
            options.map(|(name, value)| NamedValue { name, value: value.into() }).collect();
        Self::new(Stored::default(), Opening::Game { game, rival: None, options, seed: None })
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(input);
        self.settle()
    }

    /// Presses and releases each key.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for key in names.split(' ').map(Key::named) {
            self.input(Input::KeyDown(key)).input(Input::KeyUp(key));
        }
        self
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        for change in [
            MouseChange::Move,
            MouseChange::Down(MouseButton::Left),
            MouseChange::Up(MouseButton::Left),
        ] {
            self.input(Input::Mouse(Mouse { at: Point::new(x, y), change }));
        }
        self
    }

    /// Wakes at each deadline, as the real loop does.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.app.now + time;
        while self.app.now < end {
            let next = self.app.deadline().unwrap_or(end);
            assert!(next > self.app.now, "a deadline that has passed would spin the loop");
            self.app.advance(next.min(end));
            self.settle();
        }
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        loop {
            let mut thought = false;
            for effect in self.app.take_effects() {
                match effect {
                    Effect::Think(task) => {
                        task(&|| 0);
                        thought = true;
                    }
                    other => self.effects.push(other),
                }
            }
            if !thought {
                return self;
            }
            self.app.advance(self.app.now);
        }
    }

    pub fn requests(&mut self) -> Vec<StoreRequest> {
        let requests = self.settle().effects.drain(..);
        requests
            .filter_map(
                |effect| if let Effect::Store(request) = effect { Some(request) } else { None },
            )
            .collect()
    }

    pub fn saves(&mut self) -> Vec<Arc<dyn AnyReplay>> {
        let saves = self.requests().into_iter();
        saves
            .filter_map(
                |request| if let StoreRequest::Save(game) = request { Some(game) } else { None },
            )
            .collect()
    }

    pub fn archives(&mut self) -> Vec<Arc<dyn AnyReplay>> {
        let archives = self.requests().into_iter();
        archives
            .filter_map(
                |request| if let StoreRequest::Archive(game) = request { Some(game) } else { None },
            )
            .collect()
    }

    /// The current game's replay file, as it stands.
    pub fn replay(&self) -> String {
        self.app.table().session.replay().encode(None)
    }

    pub fn picture(&self) -> Vec<u32> {
        let mut canvas = Canvas::default();
        self.app.draw(&mut canvas);
        canvas.pixels().into()
    }

    pub fn shot(&mut self, golden: &mut GoldenFrames, name: &str) -> &mut Self {
        let (general, app) = (self.app.settings.general, &mut self.app);
        golden.take(name, |canvas, look| {
            (app.system_language, app.settings.general.theme) = (look.language, look.theme);
            app.draw(canvas);
        });
        (app.system_language, app.settings.general) = (Language::En, general);
        self
    }

    /// Draws the screen in every language, which checks that its texts fit.
    pub fn glance(&mut self) -> &mut Self {
        for language in [Language::Zh, Language::Vi, Language::En] {
            self.app.system_language = language;
            self.picture();
        }
        self
    }
}
