//! A private X server with the program's window on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;
use serde_json::Value;

use super::{Folder, files_in};

/// Polls until `look` finds something.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => {
                assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}")
            }
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Ended when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal("TERM");
            self.0.wait().unwrap();
        }
    }
}

/// The fields drop in order, so the server goes last.
pub struct Desktop {
    pub program: Option<Process>,
    manager: Option<Process>,
    pub server: Process,
    pub folder: Folder,
    display: String,
    window: String,
}

impl Desktop {
    pub fn new() -> Self {
        let arguments = "-displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset".split(' ');
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let folder = Folder::new();
        let sound = folder.path().join("sound.raw");
        let device = format!(
            "pcm.!default {{ type file slave.pcm {{ type null }} file {sound:?} format raw }}"
        );
        folder.write("alsa.conf", device);
        std::fs::create_dir(folder.path().join("data")).unwrap();
        folder.write("data/settings.toml", "scale = 3\ncountdown = false\nmusic = 0\n");
        let (display, window) = (format!(":{number}"), String::new());
        Self { program: None, manager: None, server: Process(server), folder, display, window }
    }

    /// With a window manager, for focus, minimising, full screen and closing.
    pub fn managed() -> Self {
        let mut desktop = Self::new();
        let manager = desktop
            .tool("openbox")
            .args(["--startup", "touch ready"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        desktop.manager = Some(Process(manager.unwrap()));
        eventually("the window manager", || {
            desktop.folder.path().join("ready").exists().then_some(())
        });
        desktop
    }

    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("HOME", self.folder.path());
        command
            .env("ALSA_CONFIG_PATH", self.folder.path().join("alsa.conf"))
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE");
        command
    }

    pub fn start(&mut self, arguments: &str) -> &mut Self {
        let mut command = self.tool(super::PROGRAM);
        self.start_by(command.args(arguments.split_whitespace()).args(["--data-dir", "data"]))
    }

    pub fn start_by(&mut self, command: &mut Command) -> &mut Self {
        let program = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        self.program = Some(Process(program.unwrap()));
        let found = || {
            Some(self.xdotool("search --onlyvisible --name ^arcade320$"))
                .filter(|id| !id.is_empty())
        };
        self.window = eventually("the window", found);
        eventually("the first frame", || {
            self.picture().pixels().any(|pixel| pixel.0 != [0; 3]).then_some(())
        });
        self.xdotool("windowfocus --sync $W");
        self
    }

    /// Waits for the program to end well. Returns what it wrote on standard error.
    pub fn ended(&mut self) -> String {
        let mut program = self.program.take().unwrap();
        let status = eventually("the program's end", || program.0.try_wait().unwrap());
        let errors = std::io::read_to_string(program.0.stderr.take().unwrap()).unwrap();
        assert!(status.success(), "{status}: {errors}");
        errors
    }

    /// Quits through the menu, which comes after every key sent so far.
    pub fn quit(&mut self) -> String {
        self.xdotool("key Escape Up Return");
        self.ended()
    }

    /// `$W` stands for the window.
    pub fn xdotool(&self, line: &str) -> String {
        let output =
            self.tool("xdotool").args(line.replace("$W", &self.window).split_whitespace()).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().into()
    }

    /// In the window's pixels.
    pub fn click(&self, x: u32, y: u32, button: u8) {
        self.xdotool(&format!("mousemove --window $W {x} {y} click --delay 0 {button}"));
    }

    /// What the X server holds of the window.
    pub fn picture(&self) -> RgbImage {
        let dump = self
            .tool("xwd")
            .args(["-silent", "-nobdrs", "-id", &self.window])
            .output()
            .unwrap()
            .stdout;
        let field = |index: usize| {
            dump.as_chunks().0.get(index).map_or(0, |&bytes| u32::from_be_bytes(bytes))
        };
        let (start, row_bytes) = (field(0) + 12 * field(19), field(12));
        RgbImage::from_fn(field(4), field(5), |x, y| {
            let pixel = &dump[(start + y * row_bytes + 4 * x) as usize..];
            image::Rgb([pixel[2], pixel[1], pixel[0]])
        })
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.folder.path().join("data").join(name)
    }

    pub fn saved(&self, game: &str) -> String {
        std::fs::read_to_string(self.data(&format!("saves/1/{game}.a320"))).unwrap_or_default()
    }

    /// What `info` says of the first game in the replay list.
    pub fn finished_game(&self) -> Option<Value> {
        let replays =
            [self.data("replays"), self.data("replays/kept")].map(|folder| files_in(&folder));
        replays.concat().first().map(|path| self.folder.info(path))
    }
}
