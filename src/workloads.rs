//! The work that `benches/` times. None of this is part of the public interface.

pub use crate::games::workloads::*;
pub use crate::gfx::{Canvas, Point, Rect, Rgb, Sheet, Size, Viewport};

use std::path::Path;

use crate::app::{App, Effect, Opening, StoreRequest, Stored};
use crate::desktop::Folders;
use crate::desktop::store::Store;
use crate::games::{GameId, read_replay};
use crate::model::{Effort, Millis, Random};
use crate::play::{AnySession, Driver, Gesture, Input, Key, Output, Phase, Surroundings};
use crate::text::Language;
use crate::ui::{Look, Painter};

const HOUR: Millis = 3_600_000;

/// A game that the coach plays.
pub struct Coached {
    session: Box<dyn AnySession>,
    out: Output,
}

impl Coached {
    /// `switch` names a control of the view to press first, such as an overlay's.
    pub fn new(game: &str, setup: &str, seed: u64, switch: Option<&str>) -> Self {
        let any = GameId::named(game).expect("the game exists").any();
        let mut session = any.parse_setup(setup).expect("the setup is valid").start(seed, None);
        let mut out = Output::default();
        for &control in any.controls().iter().filter(|control| Some(control.name) == switch) {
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
    let (mut playback, mut random) = (coached.session.replay().playback(), Random::new(1));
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
        let text = coached.session.replay().encode(None).replace("aids autoplay\n", "");
        store.perform(StoreRequest::Archive(
            read_replay(text.as_bytes()).expect("it has just been written"),
        ));
    }
}

/// The shell with no window. Each call plays every game in turn for an hour, by random keys.
pub fn hours_of_play() -> impl FnMut() {
    const KEYS: &str = "Left Right Up Down Space Space Enter Z C F";
    let keys: Vec<_> = KEYS.split(' ').map(Key::named).collect();
    let mut app = App::new(Stored::default(), Language::En, 1);
    app.open(Opening::Home { seed: None }).expect("it names no setup");
    let (mut now, mut random, mut canvas) = (0, Random::new(1), Canvas::default());
    move || {
        for beat in 0..HOUR / 250 {
            let switch = Key::named(["F1", "F2", "F3", "F4"][(beat / 240 % 4) as usize]);
            let key = if beat % 240 == 0 { switch } else { random.pick(&keys) };
            now += 250;
            app.advance(now);
            [Input::KeyDown(key), Input::KeyUp(key)].into_iter().for_each(|input| app.input(input));
            for effect in app.take_effects() {
                if let Effect::Think(task) = effect {
                    task(&|| 0);
                }
            }
            app.draw(&mut canvas);
        }
    }
}
