//! The busiest frame of each game, and the app's allocations and memory over a long day.

use arcade320::workloads::{Canvas, Coached, hours_of_play};

use crate::allocator::usage;
use crate::table::Against::{Limit, Nothing, Peer};
use crate::table::{Table, best_of, count, mebibytes};

struct Scene {
    game: &'static str,
    setup: &'static str,
    overlay: Option<&'static str>,
    /// The milliseconds of play between two frames that are timed.
    every: u64,
}

const PASSES: usize = 4;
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

impl Scene {
    /// The time of each frame of three games, and the allocations in them all.
    fn time_frames(&self, canvas: &mut Canvas) -> (Vec<f64>, u64) {
        let (mut times, mut allocations) = (Vec::new(), 0);
        for seed in 0..3 {
            let mut coached = Coached::new(self.game, self.setup, seed, self.overlay);
            for _ in 0..400 {
                let is_on = coached.play(self.every);
                // The first drawing of a sheet or a glyph decodes it.
                coached.draw(canvas);
                let before = usage().allocations;
                let time = best_of(10, || coached.draw(canvas));
                allocations += usage().allocations - before;
                times.push(time);
                if !is_on {
                    break;
                }
            }
        }
        (times, allocations)
    }
}

pub fn run(table: &mut Table) {
    let mut canvas = Canvas::default();
    for scene @ Scene { game, .. } in SCENES {
        // The games repeat exactly. With one pass, the slowest frame would be the noisiest moment.
        let (passes, counts): (Vec<_>, Vec<_>) =
            (0..PASSES).map(|_| scene.time_frames(&mut canvas)).unzip();
        let best = |frame| passes.iter().map(|times: &Vec<f64>| times[frame]).fold(1.0, f64::min);
        let slowest = (0..passes[0].len()).map(best).fold(0.0, f64::max);
        let allocations: u64 = counts.into_iter().sum();
        table.time(&format!("Busiest frame of {game}"), slowest, Limit(50e-6));
        let work = format!("Allocations in the views of {game}");
        table.row(&work, allocations as f64, Limit(0.0), count);
    }

    let (start, mut hour) = (usage().live_bytes, hours_of_play());
    let mut allocations = 0;
    let heaps = [(); 8].map(|()| {
        allocations = 0;
        hour(&mut |draw| {
            let before = usage().allocations;
            draw();
            allocations += usage().allocations - before;
        });
        (usage().live_bytes - start) as f64
    });
    table.row(
        "Allocations in the 14,400 whole frames of an hour",
        allocations as f64,
        Nothing,
        count,
    );

    table.row(
        "Heap after 8 simulated hours",
        heaps[7],
        Peer("after 1 hour", Some(heaps[0])),
        mebibytes,
    );
}
