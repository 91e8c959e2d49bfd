//! Figures taken from outside the process, on a private X server.

pub mod beat;
pub mod footprint;
pub mod latency;
mod probe;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use probe::Probe;

const PROGRAM: &str = env!("CARGO_BIN_EXE_arcade320");
const NEEDS: &str = "Xvfb and libXtst";

fn pause(millis: u64) {
    std::thread::sleep(Duration::from_millis(millis));
}

/// Ended when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

/// The fields drop in order, so the server goes last.
struct Desktop {
    probe: Probe,
    display: String,
    folder: tempfile::TempDir,
    _server: Process,
}

struct Running {
    process: Process,
    /// From its start to its window's being mapped, in seconds.
    launch: f64,
}

impl Desktop {
    fn new() -> Option<Self> {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?);
        let display = format!(":{}", BufReader::new(server.0.stdout.take()?).lines().next()?.ok()?);
        let folder = tempfile::tempdir().ok()?;
        std::fs::write(folder.path().join("alsa.conf"), "pcm.!default { type null }").ok()?;
        Some(Self { probe: Probe::connect(&display)?, display, folder, _server: server })
    }

    /// `None` if the program is not installed. Its window is left at the top left, with the focus.
    fn start(&mut self, program: impl AsRef<Path>, arguments: &str) -> Option<Running> {
        let games = Path::new("/usr/games").join(&program);
        let mut command = Command::new(if games.exists() { &games } else { program.as_ref() });
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path());
        command.env("ALSA_CONFIG_PATH", self.folder.path().join("alsa.conf"));
        command
            .env("SDL_AUDIODRIVER", "dummy")
            .env("NO_AT_BRIDGE", "1")
            .env_remove("WAYLAND_DISPLAY");
        self.probe.forget_windows();
        let start = Instant::now();
        let process = Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?);
        self.probe.await_window();
        let launch = start.elapsed().as_secs_f64();
        pause(300);
        self.probe.take_window();
        pause(300);
        Some(Running { process, launch })
    }

    /// With an empty data folder.
    fn play(&mut self, arguments: &str) -> Running {
        let _ = std::fs::remove_dir_all(self.folder.path().join("data"));
        self.start(PROGRAM, &format!("{arguments} --scale 3 --data-dir data")).expect("it is built")
    }
}
