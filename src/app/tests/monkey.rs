//! Random keys, pads, clicks, fingers, files, resizes, focus changes, clock jumps and failing writes, on every screen.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use strum::VariantArray;

use super::test_app::TestApp;
use crate::app::input::{Data, Input, Scope};
use crate::app::store::memory::Memory;
use crate::app::store::{Folders, Store, StoreRequest};
use crate::games::read_replay;
use crate::gfx::{Canvas, Point, Size, Viewport};
use crate::model::{Budget, MouseButton, MouseChange, Player, Random};
use crate::play::{Key, Mouse, PadButton, Trigger};
use crate::testing::{paths_in, project};
use crate::web::{Fingers, Phase, Surface, Touch};

const EVENTS_A_RUN: usize = 1000;
const MENU_KEYS: [Key; 6] = [Key::UP, Key::DOWN, Key::DOWN, Key::RIGHT, Key::ENTER, Key::ESC];

/// Chance alone seldom gets far into a game, so most runs have a head start.
const STARTS: [fn() -> TestApp; 12] = [
    TestApp::home,
    || after(TestApp::home(), "D"),
    || after(TestApp::home(), "2"),
    || after(TestApp::launch("tetris"), "Esc 7"),
    || after(TestApp::launch("snake players=2"), "W"),
    || after(TestApp::launch("mines"), "P"),
    || after(TestApp::launch("gomoku"), "L Enter"),
    || after(TestApp::launch("gomoku"), "E"),
    || after(TestApp::launch("mines"), "Esc 4"),
    || topped_out("tetris"),
    || {
        let mut test = topped_out("tetris");
        test.is_slow = true;
        after(test, "L")
    },
    || topped_out("tetris mode=versus players=2 first-to=1"),
];

fn topped_out(line: &'static str) -> TestApp {
    let mut test = TestApp::launch(line);
    while !test.keys("Space").wait(100).slot().is_over() {}
    test.wait(2500);
    test
}

fn after(mut test: TestApp, keys: &str) -> TestApp {
    test.keys(keys);
    test
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
enum Hand {
    Keyboard,
    Mouse,
    Pad,
    Finger,
}

/// A screen, by its type's name, that has had an input.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    screen: String,
    hand: Hand,
}

#[derive(Default)]
struct Trace {
    games: usize,
    visits: BTreeSet<Visit>,
}

struct Monkey<'a> {
    test: TestApp,
    random: Random,
    keys: &'a [Key],
    viewport: Viewport,
    canvas: Canvas,
    fingers: Fingers,
}

impl Monkey<'_> {
    /// Most presses are let go at once.
    fn press(&mut self, trigger: Trigger) -> Vec<Input> {
        match self.random.below(8) {
            0 => vec![Input::Down(trigger)],
            1 | 2 => vec![Input::Up(trigger)],
            _ => vec![Input::Down(trigger), Input::Up(trigger)],
        }
    }

    fn point(&mut self) -> Vec<Input> {
        let Size { w, h } = self.viewport.window();
        let [x, y] = [w, h].map(|side| self.random.below(side as usize + 40) as i32 - 20);
        let at = self.viewport.to_canvas(Point::new(x, y));
        let mouse = |change| Input::Mouse(Mouse { at, change });
        match self.random.below(8) {
            0 => vec![Input::Wheel(self.random.pick(&[-1, 1]))],
            1..4 => {
                [MouseChange::Down, MouseChange::Up].map(|it| mouse(it(MouseButton::Left))).into()
            }
            _ => vec![mouse(crate::testing::mouse_change(&mut self.random))],
        }
    }

    fn touch(&mut self) -> Vec<Input> {
        let (app, random) = (&self.test.app, &mut self.random);
        app.draw(&mut self.canvas);
        let buttons = self.fingers.see(app.touch_view()).expect("it is touched").buttons.len();
        let button = Surface::Button(random.below(buttons + 1));
        let on = random.pick(&[Surface::Picture, Surface::Picture, Surface::Lens, button, button]);
        let (finger, at) = (random.below(2) as i32, [320, 240].map(|it| random.below(it) as f64));
        let stray = [random.pick(&[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel])];
        let phases = if random.below(2) == 0 { &stray[..] } else { &[Phase::Down, Phase::Up] };
        let take = |&phase| self.fingers.take(Touch { finger, phase, on, at }, app.state.now);
        phases.iter().flat_map(take).collect()
    }

    fn inputs(&mut self, hand: Hand) -> Vec<Input> {
        self.test.app.set_touched(hand == Hand::Finger);
        match hand {
            Hand::Keyboard => {
                let keys = self.random.pick(&[&MENU_KEYS, self.keys]);
                let key = self.random.pick(keys);
                self.press(Trigger::Key(key))
            }
            Hand::Pad => {
                let pad = self.random.pick(&Player::BOTH);
                let button = self.random.pick(PadButton::ALL);
                self.press(Trigger::Pad(pad, button))
            }
            Hand::Mouse => self.point(),
            Hand::Finger => self.touch(),
        }
    }

    /// What happens to the program between two inputs.
    fn disturb(&mut self, memory: &Memory, files: &[Data]) {
        let Self { test, random, viewport, canvas, .. } = self;
        match random.below(400) {
            0 => {
                test.app.advance(test.app.state.now + 100_000);
                test.app.repeat_held();
            }
            1 => memory.contents().is_full ^= true,
            2 => {
                let [w, h] = [0; 2].map(|_| random.pick(&[0, 1, 239, 320, 321, 485, 700]));
                *viewport = random.pick(&[Viewport::fit, Viewport::fill])(Size::new(w, h));
                viewport.upscale(canvas, &mut viewport.buffer());
            }
            3..6 => _ = test.input(Input::Focus(false)).input(Input::Focus(random.below(4) > 0)),
            6 => _ = test.input(Input::Unplugged),
            7..9 => _ = test.input(Input::Data(random.pick(files))),
            9..12 => {
                _ = test.input(Input::Data(Data::Typed(random.pick(&["a", "7", "字"]).into())))
            }
            12 => {
                _ = test.input(Input::Data(Data::Entered(random.pick(&["", "12", "Lan"]).into())))
            }
            // Only a slow worker lets the screens show that wait for one.
            13..16 => test.is_slow = true,
            16..50 => test.is_slow = false,
            50..90 => test.wait(random.below(400) as u64).app.draw(canvas),
            _ => {}
        }
    }
}

fn run(seed: u64, keys: &[Key], files: &[Data]) -> Trace {
    let (test, random) =
        (STARTS[seed as usize % STARTS.len()]().with_defaults(), Random::new(seed));
    let (canvas, fingers, memory, mut trace): (_, _, Memory, Trace) = Default::default();
    let mut monkey = Monkey { test, random, keys, viewport: Viewport::exact(1), canvas, fingers };
    let mut store = Store::open(Box::new(memory.clone()), Folders::under(Path::new(""))).0;
    for _ in 0..EVENTS_A_RUN {
        let (hand, screen) =
            (monkey.random.pick(Hand::VARIANTS), monkey.test.app.stack.top().name());
        for input in monkey.inputs(hand) {
            trace.visits.insert(Visit { screen: screen.into(), hand });
            monkey.test.input(input);
        }
        monkey.disturb(&memory, files);
        for request in monkey.test.requests() {
            if let StoreRequest::Save(game) | StoreRequest::Archive(game) = &request {
                let read = read_replay(game.encode(None).as_bytes(), &Budget::STEADY).unwrap();
                trace.games += 1;
                if monkey.random.below(4) == 0 {
                    monkey.test.watch(&*read);
                }
            }
            store.perform(request).into_iter().for_each(|event| _ = monkey.test.hear(event));
        }
    }
    trace
}

/// From the source, so that a new one cannot be forgotten.
fn screens_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return paths_in(path).flat_map(|path| screens_in(&path)).collect();
    }
    let name = |line: &str| Some(line.strip_prefix("impl Screen for ")?.strip_suffix(" {")?.into());
    fs::read_to_string(path).unwrap().lines().filter_map(name).collect()
}

/// `MONKEY_EVENTS` sets a longer run.
#[test]
fn a_monkey_reaches_every_screen_causes_no_panic_and_leaves_games_that_replay() {
    let events: usize =
        std::env::var("MONKEY_EVENTS").map_or(24_000, |count| count.parse().unwrap());
    let bindings = Scope::all().flat_map(Scope::bindings);
    let keys: Vec<Key> = bindings.flat_map(|each| each.control.default_keys).copied().collect();
    let files = ["rif/two.rif", "psq/won.psq", "fumen/game.fumen", "a320/mines.a320"].map(|name| {
        let bytes = fs::read(project().join("tests/seeds").join(name)).unwrap();
        Data::Dropped { name: name.into(), bytes }
    });
    let screens = screens_in(&project().join("src/app/screens"));
    assert!(screens.len() >= 19, "{screens:?}");
    let visit = |hand| screens.iter().map(move |screen| Visit { screen: screen.clone(), hand });
    let mut wanted: BTreeSet<_> = Hand::VARIANTS.iter().copied().flat_map(visit).collect();
    let (mut runs, mut games) = (0, 0);
    // Any change to a screen sends it other ways, so it may take more runs than were asked for.
    while runs * EVENTS_A_RUN < events || !wanted.is_empty() {
        assert!(runs * EVENTS_A_RUN < 5 * events, "never reached: {wanted:?}");
        let traces = (runs..runs + STARTS.len()).into_par_iter().map(|seed| {
            std::panic::catch_unwind(|| run(seed as u64, &keys, &files))
                .unwrap_or_else(|_| panic!("seed {seed}"))
        });
        for trace in traces.collect::<Vec<_>>() {
            wanted.retain(|visit| !trace.visits.contains(visit));
            games += trace.games;
        }
        runs += STARTS.len();
    }
    assert!(games > events / 200, "{games}");
}
