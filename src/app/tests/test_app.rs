//! The app with no window, disk or clock.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use crate::app::input::{Data, Input};
use crate::app::screens::Screen;
use crate::app::slot::GameSlot;
use crate::app::store::memory::Memory;
use crate::app::store::settings::General;
use crate::app::store::tests::open_on;
use crate::app::store::{ReplayName, Store, StoreEvent, StoreRequest, Stored};
use crate::app::{App, Effect, HostEvent, Launch, NamedValue};
use crate::games::GameId;
use crate::gfx::{Canvas, Point};
use crate::model::{Millis, MouseButton, MouseChange, Player, Switch};
use crate::play::{AnyReplay, InlineRunner, Key, Mouse, Order, PadButton, Topic, Trigger};
use crate::testing::GoldenFrames;
use crate::text::Language;

pub fn a_name() -> ReplayName {
    "a.a320".to_owned().try_into().unwrap()
}

pub struct TestApp {
    pub app: App,
    runner: InlineRunner,
    /// With one, requests are carried out at once.
    pub store: Option<Store>,
    /// Set to leave the workers' orders among the effects.
    pub is_slow: bool,
    /// After one input, so many answers at most come from a study's analyst, which may go on for minutes.
    pub most_rounds: usize,
    rounds: usize,
    /// All but those orders, which are carried out at once.
    pub effects: Vec<Effect>,
}

impl TestApp {
    /// With no countdown and no music, until [`Self::with_defaults`].
    pub fn new(mut stored: Stored, launch: Launch) -> Self {
        (stored.settings.general.countdown, stored.settings.general.music) = (Switch::Off, 0);
        stored.profile.name.get_or_insert_default();
        let app = App::new(stored, launch, Language::En, 1).unwrap();
        Self {
            app,
            store: None,
            runner: crate::testing::runner(),
            is_slow: false,
            most_rounds: 2,
            rounds: 0,
            effects: Vec::new(),
        }
    }

    /// As a copy of the program that keeps its files in `memory`.
    pub fn on(memory: &Memory, launch: Launch) -> Self {
        let (mut store, stored, told) = open_on(memory.clone(), Path::new(""));
        assert_eq!(told, [""; 0]);
        let (name, events) = (stored.profile.name.clone(), store.catch_up());
        let mut test = Self { store: Some(store), ..Self::new(stored, launch) };
        test.app.state.profile.name = name;
        events.into_iter().for_each(|event| _ = test.hear(event));
        test.settle();
        test
    }

    /// Presses `name` with these keys held.
    pub fn with_held(&mut self, held: &str, name: &str) -> &mut Self {
        held.split(' ').for_each(|key| _ = self.down(Key::named(key)));
        self.keys(name);
        held.split(' ').for_each(|key| _ = self.up(Key::named(key)));
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.input(Input::Data(Data::Pasted(text.into())))
    }

    /// What was last put on the clipboard.
    pub fn copied(&mut self) -> String {
        let text = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
        self.effects.drain(..).filter_map(text).next_back().expect("something was copied")
    }

    /// Waits for the notices, and draws each in every language.
    pub fn notices(&mut self) -> Vec<String> {
        let mut said = Vec::new();
        while let Some(words) =
            self.app.state.notices.caption().map(|it| Language::En.say(it.words))
        {
            said.push(words);
            self.glance().wait(1200);
        }
        said.dedup();
        said
    }

    pub fn home() -> Self {
        Self::new(Stored::default(), Launch::Home { seed: None })
    }

    /// As `arcade320 GAME --name value` does, from `GAME name=value`.
    pub fn launch(line: &'static str) -> Self {
        let mut words = line.split(' ');
        let game = words.next().and_then(GameId::named).unwrap();
        let options = words.filter_map(|word| word.split_once('='));
        let first_to =
            options.clone().find(|it| it.0 == "first-to").map(|it| it.1.parse().unwrap());
        let options = options.filter(|it| it.0 != "first-to");
        let options =
            options.map(|(name, value)| NamedValue { name, value: value.into() }).collect();
        Self::new(
            Stored::default(),
            Launch::Game { game, has_engine: false, first_to, options, seed: None },
        )
    }

    pub fn with_defaults(mut self) -> Self {
        self.app.state.settings.general = General::default();
        self
    }

    /// Presses and releases each button of the first pad.
    pub fn pad(&mut self, names: &str) -> &mut Self {
        self.pad_of(Player::One, names)
    }

    pub fn pad_of(&mut self, pad: Player, names: &str) -> &mut Self {
        for trigger in
            names.split(' ').map(|name| Trigger::Pad(pad, PadButton::find(name).unwrap()))
        {
            self.input(Input::Down(trigger)).input(Input::Up(trigger));
        }
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(input);
        self.rounds = 0;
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
            self.app.repeat_held();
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
                Effect::Work(Order::Ask(ask))
                    if matches!(ask.topic, Topic::Study(_)) && {
                        self.rounds += 1;
                        self.rounds > self.most_rounds
                    } => {}
                Effect::Work(order) if !self.is_slow => {
                    is_settled = false;
                    let answer = self.runner.carry_out(order);
                    answer.into_iter().for_each(|it| self.app.hear(HostEvent::Answer(it, None)));
                }
                Effect::Store(StoreRequest::Confirm) if !self.is_slow => {
                    is_settled = false;
                    self.app.hear(HostEvent::Store(StoreEvent::Confirmed));
                }
                Effect::Store(request) if let Some(store) = &mut self.store => {
                    is_settled = false;
                    store
                        .perform(request)
                        .into_iter()
                        .for_each(|it| self.app.hear(HostEvent::Store(it)));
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
