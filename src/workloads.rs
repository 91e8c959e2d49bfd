//! The work that `benches/` times. None of this is part of the public interface.

pub use crate::games::workloads::*;
pub use crate::gfx::{Canvas, Point, Rect, Rgb, Sheet, Size, Viewport};

use std::path::Path;

use crate::engine::coach::Effort;
use crate::engine::input::{Gesture, Input, Key};
use crate::engine::scene::Surroundings;
use crate::engine::session::{Driver, Output, Phase, Session};
use crate::engine::{Millis, Random};
use crate::games::{GameId, read_replay};
use crate::platform::Folders;
use crate::platform::store::Store;
use crate::shell::{Chore, Effect, Opening, Shell, Stored};
use crate::text::Language;
use crate::ui::{Look, Painter};

const HOUR: Millis = 3_600_000;

/// A game that the coach plays.
pub struct Coached {
    session: Box<dyn Session>,
    out: Output,
}

impl Coached {
    /// `switch` names a control of the view to press first, such as an overlay's.
    pub fn new(game: &str, setup: &str, seed: u64, switch: Option<&str>) -> Self {
        let cabinet = GameId::named(game).expect("the game exists").cabinet();
        let mut session = cabinet.parse_setup(setup).expect("the setup is valid").start(seed, None);
        let mut out = Output::default();
        for &control in cabinet.controls().iter().filter(|control| Some(control.name) == switch) {
            session.handle(Gesture::Press(control), &mut out);
        }
        session.set_driver(Driver::Coach(Effort::Light), &mut out);
        Self { session, out }
    }

    /// Returns whether the game is still on.
    pub fn play(&mut self, time: Millis) -> bool {
        let end = self.session.now() + time;
        while self.session.now() < end && self.session.phase() == Phase::Running {
            self.out.tasks.drain(..).for_each(|task| _ = task(&|| 0));
            self.out.cues.clear();
            self.session.pass(50.min(end - self.session.now()), &mut self.out);
        }
        self.session.phase() == Phase::Running
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.session.draw(&mut Painter::new(canvas, Look::default()), Surroundings::NONE);
    }
}

/// Has the coach play `game` for an hour. Returns the work of one seek to a random moment of it.
pub fn seeking(game: &str, setup: &str) -> impl FnMut() + use<> {
    let mut coached = Coached::new(game, setup, 1, None);
    assert!(coached.play(HOUR), "the game should last an hour");
    let (mut playback, mut random) = (coached.session.recording().playback(), Random::new(1));
    move || playback.seek(random.below(HOUR as usize) as Millis)
}

/// Stores `count` finished games of each setup under `folder`, as if a person had played them.
pub fn fill_store(folder: &Path, setups: &[[&str; 2]], count: u64) {
    let (mut store, ..) = Store::open(Folders::under(folder));
    for (seed, [game, setup]) in
        (0..count).flat_map(|seed| setups.iter().map(move |setup| (seed, setup)))
    {
        let mut coached = Coached::new(game, setup, seed, None);
        coached.play(HOUR);
        let text = coached.session.recording().encode(None).replace("aids autoplay\n", "");
        store.perform(Chore::Archive(
            read_replay(text.as_bytes()).expect("it has just been written"),
        ));
    }
}

/// The shell with no window. Each call plays every game in turn for an hour, by random keys.
pub fn hours_of_play() -> impl FnMut() {
    const KEYS: &str = "Left Right Up Down Space Space Enter Z C F";
    let keys: Vec<_> = KEYS.split(' ').map(Key::named).collect();
    let mut shell = Shell::new(Stored::default(), Language::En, 1);
    shell.open(Opening::Home { seed: None }).expect("it names no setup");
    let (mut now, mut random, mut canvas) = (0, Random::new(1), Canvas::default());
    move || {
        for beat in 0..HOUR / 250 {
            let switch = Key::named(["F1", "F2", "F3", "F4"][(beat / 240 % 4) as usize]);
            let key = if beat % 240 == 0 { switch } else { random.pick(&keys) };
            now += 250;
            shell.advance(now);
            [Input::KeyDown(key), Input::KeyUp(key)]
                .into_iter()
                .for_each(|input| shell.input(input));
            for effect in shell.take_effects() {
                if let Effect::Think(task) = effect {
                    task(&|| 0);
                }
            }
            shell.draw(&mut canvas);
        }
    }
}
