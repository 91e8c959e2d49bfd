//! How steadily Snake steps and Tetris falls, as the X server sees it. `BEAT_SECONDS` shortens it.

use std::time::{Duration, Instant};

use super::{Desktop, NEEDS};
use crate::table::Against::Limit;
use crate::table::{Samples, Table};

struct Beat {
    name: &'static str,
    arguments: &'static str,
    first_key: &'static str,
    /// Where each step shows.
    area: [u16; 4],
    /// Every step falls on a multiple of this many seconds.
    period: f64,
}

const BEATS: [Beat; 2] = [
    Beat {
        name: "Snake's step",
        arguments: "snake --edges wrap --glide off --seed 1",
        first_key: "Right",
        area: [0, 160, 720, 1],
        period: 0.14,
    },
    // A row takes a second, and a lock half of one.
    Beat {
        name: "Tetris's gravity",
        arguments: "tetris --seed 1",
        first_key: "Up",
        area: [465, 0, 1, 700],
        period: 0.5,
    },
];

impl Beat {
    /// How late each step was, against the first, for each game played. A game that ends is
    /// followed by another.
    fn watch(&self, length: Duration) -> Option<Vec<Vec<f64>>> {
        let (mut desktop, start, mut games) = (Desktop::new()?, Instant::now(), Vec::new());
        while start.elapsed() < length {
            let _running = desktop.play(self.arguments);
            desktop.probe.tap(self.first_key);
            let (mut seen, mut changed, mut steps) = (0, Instant::now(), Vec::new());
            while start.elapsed() < length && changed.elapsed().as_secs() < 20 {
                let (picture, quiet) = (desktop.probe.look(self.area), changed.elapsed());
                if picture != std::mem::replace(&mut seen, picture) {
                    changed = Instant::now();
                    // The frames of an animation come sooner than a step can.
                    steps.extend((quiet.as_secs_f64() > self.period / 2.0).then_some(changed));
                }
                std::thread::sleep(Duration::from_micros(200));
            }
            let late = |step: &Instant| {
                let periods = (*step - steps[0]).as_secs_f64() / self.period;
                (periods - periods.round()) * self.period
            };
            games.push(steps.iter().map(late).collect());
        }
        Some(games)
    }
}

pub fn run(table: &mut Table) {
    let seconds =
        std::env::var("BEAT_SECONDS").ok().and_then(|text| text.parse().ok()).unwrap_or(600);
    let watched = std::thread::scope(|scope| {
        let threads = BEATS
            .each_ref()
            .map(|beat| scope.spawn(move || beat.watch(Duration::from_secs(seconds))));
        threads.map(|thread| thread.join().expect("the watch ends well"))
    });
    for (Beat { name, .. }, games) in BEATS.iter().zip(watched) {
        let Some(mut games) = games else { return table.lacking(name, NEEDS) };
        games.retain(|steps| steps.len() >= 4);
        assert!(!games.is_empty(), "{name} did not show in the area that is watched");
        let median = |steps: &[f64]| Samples::from_iter(steps.iter().copied()).median();
        let errors: Vec<_> = (games.iter())
            .flat_map(|steps| {
                let usual = median(steps);
                steps.iter().map(move |late| (late - usual).abs())
            })
            .collect();
        let work = format!("{name}: error of 99 % of {} in {seconds} s", errors.len());
        table.time(&work, Samples::from_iter(errors).quantile(0.99), Limit(0.002));
        let drift = |steps: &Vec<f64>| {
            (median(&steps[steps.len() * 3 / 4..]) - median(&steps[..steps.len() / 4])).abs()
        };
        let work = format!("{name}: drift from a game's first quarter to its last");
        table.time(&work, games.iter().map(drift).fold(0.0, f64::max), Limit(0.002));
    }
}
