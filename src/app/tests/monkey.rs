//! Random keys, buttons, clicks, resizes, focus changes, clock jumps and failing writes, on every screen.

use std::path::Path;

use rayon::prelude::*;

use super::test_app::TestApp;
use crate::app::input::{Input, Scope};
use crate::app::store::memory::Memory;
use crate::app::store::{Folders, Store, StoreRequest};
use crate::games::read_replay;
use crate::gfx::{Canvas, Point, Size, Viewport};
use crate::model::{Budget, Player, Random};
use crate::play::{Key, Mouse, PadButton, Trigger};

const EVENTS_A_RUN: usize = 4000;
const MENU_KEYS: [Key; 6] = [Key::UP, Key::DOWN, Key::DOWN, Key::RIGHT, Key::ENTER, Key::ESC];

fn random_input(keys: &[Key], viewport: Viewport, random: &mut Random) -> Input {
    let Size { w, h } = viewport.window();
    let [x, y] = [w, h].map(|side| random.below(side as usize + 40) as i32 - 20);
    let at = viewport.to_canvas(Point::new(x, y));
    let change = crate::testing::mouse_change(random);
    let pad = Trigger::Pad(random.pick(&[Player::One, Player::Two]), random.pick(PadButton::ALL));
    match random.below(100) {
        0 => Input::Focus(random.below(2) == 0),
        1 => Input::Wheel(random.pick(&[-1, 1])),
        2..6 => Input::Down(pad),
        6..10 => Input::Up(pad),
        10..25 => Input::Mouse(Mouse { at, change }),
        25..45 => Input::Down(Trigger::Key(random.pick(&MENU_KEYS))),
        45..60 => Input::Down(Trigger::Key(random.pick(keys))),
        _ => Input::Up(Trigger::Key(random.pick(keys))),
    }
}

/// Returns how many games were left behind.
fn run(seed: u64, keys: &[Key]) -> usize {
    let (mut test, mut random, mut games) = (TestApp::home().with_defaults(), Random::new(seed), 0);
    let (mut viewport, mut canvas) = (Viewport::exact(1), Canvas::default());
    let memory = Memory::default();
    let mut store = Store::open(Box::new(memory.clone()), Folders::under(Path::new(""))).0;
    for _ in 0..EVENTS_A_RUN {
        let input = random_input(keys, viewport, &mut random);
        test.input(input.clone());
        match (input, random.below(400)) {
            (_, 0) => test.app.advance(test.app.state.now + 100_000),
            (_, 1) => memory.contents().is_full ^= true,
            (_, 2) => {
                let [w, h] = [0; 2].map(|_| random.pick(&[0, 1, 239, 320, 321, 485, 700]));
                viewport = random.pick(&[Viewport::fit, Viewport::fill])(Size::new(w, h));
                viewport.upscale(&canvas, &mut viewport.buffer());
            }
            (_, 3..40) => test.wait(random.below(200) as u64).app.draw(&mut canvas),
            (Input::Down(Trigger::Key(key)), 100..) => _ = test.up(key),
            _ => {}
        }
        for request in test.requests() {
            if let StoreRequest::Save(game) | StoreRequest::Archive(game) = &request {
                let read = read_replay(game.encode(None).as_bytes(), &Budget::STEADY).unwrap();
                games += 1;
                if random.below(4) == 0 {
                    test.watch(&*read);
                }
            }
            store.perform(request).into_iter().for_each(|event| _ = test.hear(event));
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
