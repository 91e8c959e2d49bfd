//! The busiest frame of each game, and the shell's memory over a long day.

use arcade320::workloads::{Canvas, Coached, hours_of_play};

use crate::allocator::usage;
use crate::table::{Peer, Table, best_of, count, mebibytes};

struct Scene {
    game: &'static str,
    setup: &'static str,
    overlay: Option<&'static str>,
    /// The milliseconds of play between two frames that are timed.
    every: u64,
}

const SCENES: [Scene; 4] = [
    Scene { game: "mines", setup: "size=30x24 mines=150", overlay: Some("odds"), every: 317 },
    Scene { game: "tetris", setup: "mode=versus level=4", overlay: None, every: 317 },
    Scene { game: "snake", setup: "", overlay: None, every: 20_017 },
    Scene {
        game: "gomoku",
        setup: "size=20 level=0 coach=0",
        overlay: Some("numbers"),
        every: 317,
    },
];

pub fn run(table: &mut Table) {
    let mut canvas = Canvas::default();
    for Scene { game, setup, overlay, every } in SCENES {
        let (mut slowest, mut allocations) = (0.0_f64, 0);
        for seed in 0..3 {
            let mut coached = Coached::new(game, setup, seed, overlay);
            for _ in 0..400 {
                let is_on = coached.play(every);
                // The first drawing of a sheet or a glyph decodes it.
                coached.draw(&mut canvas);
                let before = usage().allocations;
                slowest = slowest.max(best_of(30, || coached.draw(&mut canvas)));
                allocations += usage().allocations - before;
                if !is_on {
                    break;
                }
            }
        }
        table.time(&format!("Busiest frame of {game}"), slowest, Peer("limit", Some(50e-6)));
        let work = format!("Allocations in the frames of {game}");
        table.row(&work, allocations as f64, Peer("limit", Some(0.0)), count);
    }

    let (start, mut hour) = (usage().live_bytes, hours_of_play());
    let heaps = [(); 8].map(|()| {
        hour();
        (usage().live_bytes - start) as f64
    });
    table.row(
        "Heap after 8 simulated hours",
        heaps[7],
        Peer("after 1 hour", Some(heaps[0])),
        mebibytes,
    );
}
