//! Launch time, memory, CPU and size, beside Tatham's Mines and LTris.

use std::time::Instant;

use super::{Desktop, NEEDS, PROGRAM, Running, pause};
use crate::table::Against::{Limit, Peer};
use crate::table::{Samples, Table, mebibytes, percent};

const LAUNCHES: usize = 9;
/// Ten games of each fill their records, and more than fill the list of replays.
const SETUPS: [[&str; 2]; 9] = [
    ["mines", "level=beginner start=no-guess"],
    ["mines", "level=intermediate start=no-guess"],
    ["mines", "level=expert start=no-guess"],
    ["tetris", "mode=sprint"],
    ["tetris", "mode=dig"],
    ["snake", "size=10x10"],
    ["snake", "size=10x10 speed=fast"],
    ["gomoku", "level=1"],
    ["gomoku", "level=2"],
];

impl Running {
    fn resident_bytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()));
        let size = |line: &str| {
            line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<f64>().ok()
        };
        1024.0 * status.expect("it is running").lines().find_map(size).expect("the size is listed")
    }

    /// Of all its threads, those that have ended included.
    #[expect(unsafe_code)]
    fn cpu_seconds(&self) -> f64 {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both calls only fill what they are handed.
        let failed = unsafe {
            libc::clock_getcpuclockid(self.process.0.id() as i32, &mut clock)
                | libc::clock_gettime(clock, &mut time)
        };
        assert_eq!(failed, 0);
        time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
    }

    /// Its share of one core over ten seconds, in which `each` is called four times a second.
    fn cpu_share(&self, each: impl Fn(usize)) -> f64 {
        let (before, start) = (self.cpu_seconds(), Instant::now());
        for beat in 0..40 {
            each(beat);
            pause(250);
        }
        (self.cpu_seconds() - before) / start.elapsed().as_secs_f64()
    }
}

pub fn run(table: &mut Table) {
    let bytes = std::fs::metadata(PROGRAM).expect("it is built").len() as f64;
    table.row("The program's file", bytes, Limit(9e6), |bytes| format!("{:.2} MB", bytes / 1e6));
    let Some(mut desktop) = Desktop::new() else {
        return table.lacking("Launch, memory and CPU", NEEDS);
    };

    arcade320::workloads::fill_store(&desktop.folder.path().join("full"), &SETUPS, 33);
    arcade320::workloads::lengthen_history(&desktop.folder.path().join("full"), 100_000);
    let mut launch = |program, arguments| {
        desktop.start(program, arguments).map(|running| (running.launch, running.resident_bytes()))
    };
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..LAUNCHES)
        .map(|_| (launch(PROGRAM, "mines --scale 3 --data-dir full"), launch("sgt-mines", "")))
        .unzip();
    let [ours, theirs] = [ours, theirs].map(|runs| {
        let (times, sizes): (Vec<_>, Vec<_>) =
            runs.into_iter().collect::<Option<Vec<_>>>()?.into_iter().unzip();
        Some([times, sizes].map(|values| Samples::from_iter(values).median()))
    });
    let [time, size] = ours.expect("it is built");
    table.time(
        "Launch to window, with a full store",
        time,
        Peer("sgt-mines", theirs.map(|both| both[0])),
    );
    table.row("Resident memory", size, Peer("sgt-mines", theirs.map(|both| both[1])), mebibytes);

    let play = |desktop: &Desktop, beat: usize| {
        desktop
            .probe
            .tap(["Left", "Up", "Left", "Down", "Right", "Right", "Up", "space"][beat % 8]);
    };
    let ltris = desktop.start("ltris", "").map(|running| {
        let still = running.cpu_share(|_| {});
        // New Game, Classic in place of Demo, and Start Game.
        for y in [268, 328, 226] {
            desktop.probe.point(160, y);
            pause(200);
            desktop.probe.click(1);
            pause(700);
        }
        pause(2000);
        [still, running.cpu_share(|beat| play(&desktop, beat))]
    });
    for (screen, arguments, key) in
        [("the home screen", "", None), ("a still screen", "mines", Some("Escape"))]
    {
        let running = desktop.play(arguments);
        key.into_iter().for_each(|key| desktop.probe.tap(key));
        pause(1000);
        let title = Peer("ltris, its title screen", ltris.map(|both| both[0]));
        table.row(&format!("CPU on {screen}, sound on"), running.cpu_share(|_| {}), title, percent);
    }

    for ([width, height], peer) in
        [([960, 720], Peer("ltris", ltris.map(|both| both[1]))), ([1920, 1080], Limit(0.1))]
    {
        let running = desktop.play("tetris --mode sprint");
        desktop.probe.resize(width, height);
        pause(300);
        let share = running.cpu_share(|beat| play(&desktop, beat));
        table.row(&format!("CPU in Tetris at {width}x{height}"), share, peer, percent);
    }
}
