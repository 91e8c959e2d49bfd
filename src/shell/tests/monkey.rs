//! Random keys, clicks, focus changes and clock jumps, on every screen.

use std::sync::Arc;

use super::rig::Rig;
use crate::engine::Random;
use crate::engine::input::{Button, Input, Key, Mouse, MouseChange};
use crate::games::read_replay;
use crate::gfx::Point;
use crate::shell::keymap::Scope;
use crate::shell::{Chore, News};

fn random_input(keys: &[Key], random: &mut Random) -> Input {
    let at = Point::new(random.below(360) as i32 - 20, random.below(280) as i32 - 20);
    let button = random.pick(&[Button::Left, Button::Left, Button::Right, Button::Middle]);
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

/// `MONKEY_EVENTS` sets a longer run.
#[test]
fn a_monkey_causes_no_panic_and_every_game_that_it_leaves_replays() {
    let events: usize =
        std::env::var("MONKEY_EVENTS").map_or(40_000, |count| count.parse().unwrap());
    let keys: Vec<Key> = Scope::all()
        .flat_map(Scope::bindings)
        .flat_map(|each| each.control.default_keys)
        .copied()
        .collect();
    let mut games = 0;
    for seed in 0..events.div_ceil(4000) as u64 {
        let (mut rig, mut random) = (Rig::home(), Random::new(seed));
        for _ in 0..4000 {
            let input = random_input(&keys, &mut random);
            rig.input(input);
            match (input, random.below(400)) {
                (_, 0) => rig.shell.advance(rig.shell.now + 100_000),
                (Input::KeyDown(key), 100..) => drop(rig.input(Input::KeyUp(key))),
                (_, 1..40) => drop(rig.wait(random.below(200) as u64).picture()),
                _ => {}
            }
            for chore in rig.chores() {
                if let Chore::Save(game) | Chore::Archive(game) = chore {
                    let read = read_replay(game.encode(None).as_bytes()).unwrap();
                    games += 1;
                    if random.below(4) == 0 {
                        rig.shell.hear(News::Opened(Arc::clone(&read)));
                    }
                }
            }
        }
    }
    assert!(games > events / 200, "{games}");
}
