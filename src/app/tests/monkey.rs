//! Random keys, clicks, resizes, focus changes, clock jumps and failing writes, on every screen.

use std::sync::Arc;

use rayon::prelude::*;

use super::test_app::TestApp;
use crate::app::keymap::Scope;
use crate::app::{HostEvent, StoreRequest};
use crate::desktop::Folders;
use crate::desktop::store::Store;
use crate::games::read_replay;
use crate::gfx::{Canvas, Point, Size, Viewport};
use crate::model::{MouseButton, MouseChange, Random};
use crate::play::{Input, Key, Mouse};

const EVENTS_A_RUN: usize = 4000;

fn random_input(keys: &[Key], viewport: Viewport, random: &mut Random) -> Input {
    let Size { w, h } = viewport.window();
    let [x, y] = [w, h].map(|side| random.below(side as usize + 40) as i32 - 20);
    let at = viewport.to_canvas(Point::new(x, y));
    let button = random.pick(&[
        MouseButton::Left,
        MouseButton::Left,
        MouseButton::Right,
        MouseButton::Middle,
    ]);
    let change =
        random.pick(&[MouseChange::Move, MouseChange::Down(button), MouseChange::Up(button)]);
    match random.below(100) {
        0 => Input::Focus(random.below(2) == 0),
        1 => Input::Wheel(random.pick(&[-1, 1])),
        2..25 => Input::Mouse(Mouse { at, change }),
        25..45 => Input::KeyDown(random.pick(&[
            Key::UP,
            Key::DOWN,
            Key::DOWN,
            Key::RIGHT,
            Key::ENTER,
            Key::ESC,
        ])),
        45..60 => Input::KeyDown(random.pick(keys)),
        _ => Input::KeyUp(random.pick(keys)),
    }
}

/// A real store, on a disk that comes and goes.
struct FailingStore {
    folder: tempfile::TempDir,
    store: Store,
}

impl FailingStore {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::open(Folders::under(&folder.path().join("data"))).0, folder }
    }

    /// A file in the folder's place fails every write, even root's.
    fn break_or_mend(&self) {
        let [data, aside] = ["data", "aside"].map(|name| self.folder.path().join(name));
        if data.is_file() {
            std::fs::remove_file(&data).and_then(|()| std::fs::rename(&aside, &data)).unwrap();
        } else if std::fs::rename(&data, &aside).is_ok() {
            std::fs::write(&data, "").unwrap();
        }
    }
}

/// Returns how many games were left behind.
fn run(seed: u64, keys: &[Key]) -> usize {
    let (mut test, mut random, mut games) = (TestApp::home(), Random::new(seed), 0);
    let (mut viewport, mut canvas) = (Viewport::exact(1), Canvas::default());
    // The disk is slow, so most runs do without.
    let mut store = seed.is_multiple_of(8).then(FailingStore::new);
    for _ in 0..EVENTS_A_RUN {
        let input = random_input(keys, viewport, &mut random);
        test.input(input);
        match (input, random.below(400)) {
            (_, 0) => test.app.advance(test.app.now + 100_000),
            (_, 1) => store.iter().for_each(FailingStore::break_or_mend),
            (_, 2) => {
                let [w, h] = [0; 2].map(|_| random.pick(&[0, 1, 239, 320, 321, 485, 700]));
                viewport = Viewport::fit(Size::new(w, h));
                viewport.upscale(&canvas, &mut viewport.buffer());
            }
            (_, 3..40) => test.wait(random.below(200) as u64).app.draw(&mut canvas),
            (Input::KeyDown(key), 100..) => drop(test.input(Input::KeyUp(key))),
            _ => {}
        }
        for request in test.requests() {
            if let StoreRequest::Save(game) | StoreRequest::Archive(game) = &request {
                let read = read_replay(game.encode(None).as_bytes()).unwrap();
                games += 1;
                if random.below(4) == 0 {
                    test.app.hear(HostEvent::Opened(Arc::clone(&read)));
                }
            }
            let news = store.as_mut().map(|store| store.store.perform(request));
            news.into_iter().flatten().for_each(|news| test.app.hear(news));
        }
    }
    games
}

/// `MONKEY_EVENTS` sets a longer run.
#[test]
fn a_monkey_causes_no_panic_and_every_game_that_it_leaves_replays() {
    let events: usize =
        std::env::var("MONKEY_EVENTS").map_or(40_000, |count| count.parse().unwrap());
    let bindings = Scope::all().flat_map(Scope::bindings);
    let keys: Vec<Key> = bindings.flat_map(|each| each.control.default_keys).copied().collect();
    let runs = (0..events.div_ceil(EVENTS_A_RUN) as u64).into_par_iter().map(|seed| {
        std::panic::catch_unwind(|| run(seed, &keys)).unwrap_or_else(|_| panic!("seed {seed}"))
    });
    let games: usize = runs.sum();
    assert!(games > events / 200, "{games}");
}
