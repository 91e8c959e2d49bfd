//! The shell with no window, disk or clock.

use std::sync::Arc;

use crate::engine::Millis;
use crate::engine::input::{Button, Input, Key, Mouse, MouseChange};
use crate::engine::recording::Recording;
use crate::games::GameId;
use crate::gfx::{Canvas, Point};
use crate::shell::{Chore, Effect, NamedValue, Opening, Shell, Stored};
use crate::testing::Album;
use crate::text::Language;

pub struct Rig {
    pub shell: Shell,
    /// All but the coach's tasks, which are run at once.
    pub effects: Vec<Effect>,
}

impl Rig {
    pub fn new(stored: Stored, opening: Opening) -> Self {
        let mut shell = Shell::new(stored, Language::En, 1);
        shell.open(opening).unwrap();
        Self { shell, effects: Vec::new() }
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
        self.shell.input(input);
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
        for change in
            [MouseChange::Move, MouseChange::Down(Button::Left), MouseChange::Up(Button::Left)]
        {
            self.input(Input::Mouse(Mouse { at: Point::new(x, y), change }));
        }
        self
    }

    /// Wakes at each deadline, as the real loop does.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.shell.now + time;
        while self.shell.now < end {
            let next = self.shell.deadline().unwrap_or(end);
            assert!(next > self.shell.now, "a deadline that has passed would spin the loop");
            self.shell.advance(next.min(end));
            self.settle();
        }
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        loop {
            let mut thought = false;
            for effect in self.shell.take_effects() {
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
            self.shell.advance(self.shell.now);
        }
    }

    pub fn chores(&mut self) -> Vec<Chore> {
        let chores = self.settle().effects.drain(..);
        chores
            .filter_map(|effect| if let Effect::Store(chore) = effect { Some(chore) } else { None })
            .collect()
    }

    pub fn saves(&mut self) -> Vec<Arc<dyn Recording>> {
        let saves = self.chores().into_iter();
        saves
            .filter_map(|chore| if let Chore::Save(game) = chore { Some(game) } else { None })
            .collect()
    }

    pub fn archives(&mut self) -> Vec<Arc<dyn Recording>> {
        let archives = self.chores().into_iter();
        archives
            .filter_map(|chore| if let Chore::Archive(game) = chore { Some(game) } else { None })
            .collect()
    }

    /// The current game's replay file, as it stands.
    pub fn replay(&self) -> String {
        self.shell.table().session.recording().encode(None)
    }

    pub fn picture(&self) -> Vec<u32> {
        let mut canvas = Canvas::default();
        self.shell.draw(&mut canvas);
        canvas.pixels().into()
    }

    pub fn shot(&mut self, album: &mut Album, name: &str) -> &mut Self {
        let (general, shell) = (self.shell.settings.general, &mut self.shell);
        album.take(name, |canvas, look| {
            (shell.system_language, shell.settings.general.theme) = (look.language, look.theme);
            shell.draw(canvas);
        });
        (shell.system_language, shell.settings.general) = (Language::En, general);
        self
    }

    /// Draws the screen in every language, which checks that its texts fit.
    pub fn glance(&mut self) -> &mut Self {
        for language in [Language::Zh, Language::Vi, Language::En] {
            self.shell.system_language = language;
            self.picture();
        }
        self
    }
}
