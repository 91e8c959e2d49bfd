//! The app with no window, disk or clock.

use std::any::Any;
use std::sync::Arc;

use crate::app::input::Input;
use crate::app::screens::Screen;
use crate::app::slot::GameSlot;
use crate::app::store::settings::General;
use crate::app::store::{ReplayName, StoreEvent, StoreRequest, Stored};
use crate::app::{App, Effect, HostEvent, Launch, NamedValue};
use crate::games::GameId;
use crate::gfx::{Canvas, Point};
use crate::model::{Millis, MouseButton, MouseChange, Player, Switch};
use crate::play::{AnyReplay, InlineRunner, Key, Mouse, PadButton, Trigger};
use crate::testing::GoldenFrames;
use crate::text::Language;

pub fn a_name() -> ReplayName {
    "a.a320".to_owned().try_into().unwrap()
}

pub struct TestApp {
    pub app: App,
    runner: InlineRunner,
    /// Set to leave the workers' orders among the effects.
    pub is_slow: bool,
    /// All but those orders, which are carried out at once.
    pub effects: Vec<Effect>,
}

impl TestApp {
    /// With no countdown and no music, until [`Self::with_defaults`].
    pub fn new(mut stored: Stored, launch: Launch) -> Self {
        (stored.settings.general.countdown, stored.settings.general.music) = (Switch::Off, 0);
        let app = App::new(stored, launch, Language::En, 1).unwrap();
        Self { app, runner: crate::testing::runner(), is_slow: false, effects: Vec::new() }
    }

    pub fn home() -> Self {
        Self::new(Stored::default(), Launch::Home { seed: None })
    }

    /// As `arcade320 GAME --name value` does, from `GAME name=value`.
    pub fn launch(line: &'static str) -> Self {
        let mut words = line.split(' ');
        let game = words.next().and_then(GameId::named).unwrap();
        let options = words.filter_map(|word| word.split_once('='));
        let options =
            options.map(|(name, value)| NamedValue { name, value: value.into() }).collect();
        Self::new(Stored::default(), Launch::Game { game, has_engine: false, options, seed: None })
    }

    pub fn with_defaults(mut self) -> Self {
        self.app.state.settings.general = General::default();
        self
    }

    /// Presses and releases each button of the first pad.
    pub fn pad(&mut self, names: &str) -> &mut Self {
        for trigger in
            names.split(' ').map(|name| Trigger::Pad(Player::One, PadButton::find(name).unwrap()))
        {
            self.input(Input::Down(trigger)).input(Input::Up(trigger));
        }
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(input);
        self.settle()
    }

    pub fn down(&mut self, key: Key) -> &mut Self {
        self.input(Input::Down(Trigger::Key(key)))
    }

    pub fn up(&mut self, key: Key) -> &mut Self {
        self.input(Input::Up(Trigger::Key(key)))
    }

    /// Presses and releases each key.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for key in names.split(' ').map(Key::named) {
            self.down(key).up(key);
        }
        self
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        let left = MouseButton::Left;
        for change in [MouseChange::Move, MouseChange::Down(left), MouseChange::Up(left)] {
            self.input(Input::Mouse(Mouse { at: Point::new(x, y), change }));
        }
        self
    }

    /// Wakes at each deadline, as the real loop does.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.app.state.now + time;
        while self.app.state.now < end {
            let next = self.app.deadline().unwrap_or(end);
            assert!(next > self.app.state.now, "a deadline that has passed would spin the loop");
            self.app.advance(next.min(end));
            self.settle();
        }
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(self.app.take_effects());
        let mut is_settled = true;
        for effect in effects {
            match effect {
                Effect::Work(order) if !self.is_slow => {
                    is_settled = false;
                    let answer = self.runner.carry_out(order);
                    answer.into_iter().for_each(|it| self.app.hear(HostEvent::Answer(it, None)));
                }
                Effect::Store(StoreRequest::Confirm) if !self.is_slow => {
                    is_settled = false;
                    self.app.hear(HostEvent::Store(StoreEvent::Confirmed));
                }
                other => self.effects.push(other),
            }
        }
        if is_settled { self } else { self.settle() }
    }

    pub fn hear(&mut self, event: StoreEvent) -> &mut Self {
        self.app.hear(HostEvent::Store(event));
        self.settle()
    }

    /// As if it had been chosen in the menu, which must be open.
    pub fn watch(&mut self, replay: &dyn AnyReplay) -> &mut Self {
        self.hear(StoreEvent::Opened(a_name(), replay.encode(None).into()))
    }

    pub fn slot(&self) -> &GameSlot {
        self.app.state.slot()
    }

    pub fn is_at<S: Screen>(&self) -> bool {
        (self.app.stack.top() as &dyn Any).is::<S>()
    }

    pub fn requests(&mut self) -> Vec<StoreRequest> {
        let request = |effect| if let Effect::Store(it) = effect { Some(it) } else { None };
        self.settle().effects.drain(..).filter_map(request).collect()
    }

    pub fn saves(&mut self) -> Vec<Arc<dyn AnyReplay>> {
        let game = |request| if let StoreRequest::Save(it) = request { Some(it) } else { None };
        self.requests().into_iter().filter_map(game).collect()
    }

    pub fn archives(&mut self) -> Vec<Arc<dyn AnyReplay>> {
        let game = |request| if let StoreRequest::Archive(it) = request { Some(it) } else { None };
        self.requests().into_iter().filter_map(game).collect()
    }

    /// The current game's replay file, as it stands.
    pub fn replay(&self) -> String {
        self.slot().session.replay().encode(None)
    }

    pub fn picture(&self) -> Vec<u32> {
        let mut canvas = Canvas::default();
        self.app.draw(&mut canvas);
        canvas.pixels().into()
    }

    pub fn shot(&mut self, golden: &mut GoldenFrames, name: &str) -> &mut Self {
        let (general, app) = (self.app.state.settings.general, &mut self.app);
        golden.take(name, |canvas, look| {
            (app.state.system_language, app.state.settings.general.theme) =
                (look.language, look.theme);
            app.draw(canvas);
        });
        (app.state.system_language, app.state.settings.general) = (Language::En, general);
        self
    }

    /// Draws the screen in every language, which checks that its texts fit.
    pub fn glance(&mut self) -> &mut Self {
        for language in [Language::Zh, Language::Vi, Language::En] {
            self.app.state.system_language = language;
            self.picture();
        }
        self
    }
}
