//! From a key or a click to the changed pixel in the X server, beside a stock minifb loop.

use std::time::{Duration, Instant};

use super::probe::Probe;
use super::{Desktop, NEEDS, pause};
use crate::table::Against::Peer;
use crate::table::{Samples, Table};

/// The word that makes this program the peer.
pub const STOCK_LOOP: &str = "stock-loop";
const SAMPLES: u64 = 100;
/// A row through Tetris's new piece, and through the middle of Minesweeper's board.
const TOP_ROW: [u16; 4] = [300, 51, 360, 1];
const MIDDLE_ROW: [u16; 4] = [300, 354, 360, 1];
/// Through the foot of Gomoku's cursor.
const BRACKETS_ROW: [u16; 4] = [0, 373, 720, 1];

/// As minifb's own examples do it. Any key turns the picture over.
pub fn stock_loop() {
    struct Keys(std::rc::Rc<std::cell::Cell<u32>>);
    // The callback, since polling would lose a key that is released at once.
    impl minifb::InputCallback for Keys {
        fn add_char(&mut self, _: u32) {}

        fn set_key_state(&mut self, _: minifb::Key, is_down: bool) {
            self.0.update(|colour| if is_down { colour ^ 0xff_ffff } else { colour });
        }
    }
    let mut window =
        minifb::Window::new("stock", 960, 720, Default::default()).expect("there is a display");
    let (colour, mut buffer) = (std::rc::Rc::default(), vec![0; 960 * 720]);
    window.set_input_callback(Box::new(Keys(std::rc::Rc::clone(&colour))));
    window.set_target_fps(60);
    while window.update_with_buffer(&buffer, 960, 720).is_ok() {
        buffer.fill(colour.get());
    }
}

/// `prepare` comes some time before each `input`, and both are given the sample's number.
fn median(probe: &Probe, area: [u16; 4], prepare: impl Fn(u64), input: impl Fn(u64)) -> f64 {
    let sample = |number: u64| {
        // Uneven, so as not to lock onto a frame's phase.
        pause(30 + number * 7 % 20);
        prepare(number);
        let (before, start) = (probe.look(area), Instant::now());
        input(number);
        while probe.look(area) == before {
            assert!(start.elapsed().as_secs() < 5, "the input changed nothing");
            std::thread::sleep(Duration::from_micros(50));
        }
        start.elapsed().as_secs_f64()
    };
    (0..SAMPLES).map(sample).collect::<Samples>().median()
}

fn sideways(probe: &Probe, area: [u16; 4], prepare: impl Fn(u64)) -> f64 {
    median(probe, area, prepare, |number| probe.tap(["Left", "Right"][number as usize % 2]))
}

pub fn run(table: &mut Table) {
    let Some(mut desktop) = Desktop::new() else { return table.lacking("Key to pixel", NEEDS) };
    let stock = std::env::current_exe().ok().and_then(|program| desktop.start(program, STOCK_LOOP));
    let stock = stock.map(|_running| sideways(&desktop.probe, TOP_ROW, |_| {}));
    let mut row = |work: &str, arguments: &str, measure: &dyn Fn(&Probe) -> f64| {
        let _running = desktop.play(arguments);
        table.time(work, measure(&desktop.probe), Peer("stock minifb loop", stock));
    };
    let keys = |probe: &Probe, names: &str| {
        names.split(' ').for_each(|name| probe.tap(name));
        pause(10);
    };
    row("Key to pixel", "tetris --mode practice", &|probe| {
        keys(probe, "Left");
        sideways(probe, TOP_ROW, |_| {})
    });
    row("Key to pixel while two hold keys", "tetris --mode versus --players 2", &|probe| {
        keys(probe, "a");
        // Past the countdown.
        pause(2500);
        let hold =
            |is_down| ["a", "apostrophe"].into_iter().for_each(|name| probe.hold(name, is_down));
        hold(true);
        // The right board's ghost, on its floor.
        let time = sideways(probe, [495, 625, 300, 1], |_| {});
        hold(false);
        time
    });
    row("Click to pixel", "mines", &|probe| {
        probe.point(480, 354);
        // The flag's own animation must be over.
        median(probe, MIDDLE_ROW, |_| pause(200), |_| probe.click(3))
    });
    row("Key to pixel while a coach thinks", "gomoku --level 8", &|probe| {
        keys(probe, "Up Up Up Up Up Up space");
        pause(700);
        keys(probe, "Right Right Right Right Right space");
        pause(2000);
        keys(probe, "Down Down Down Down Down Down Left Left Left Left");
        // Each sample falls in the first tenth of a second of a fresh search.
        sideways(probe, BRACKETS_ROW, |number| {
            keys(probe, if number == 0 { "Up space Down" } else { "u Up space Down" });
        })
    });
    row("Key to pixel while a GIF is written", "tetris --mode practice", &|probe| {
        keys(probe, "Left");
        sideways(probe, TOP_ROW, |_| {});
        // The notice lies over the top rows, so the ghost on the floor is watched.
        sideways(probe, [300, 680, 360, 1], |_| probe.tap("F9"))
    });
    row("Key to pixel while a game is saved", "tetris --mode practice", &|probe| {
        keys(probe, "Left");
        sideways(probe, [300, 680, 360, 1], |_| {
            let playing = probe.look(MIDDLE_ROW);
            probe.tap("Escape");
            while probe.look(MIDDLE_ROW) == playing {}
            probe.tap("Escape");
            while probe.look(MIDDLE_ROW) != playing {}
            pause(2);
        })
    });
}
