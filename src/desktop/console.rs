//! The loop that joins the shell to the window, the speaker and the workers.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Folders;
use super::clock::{self, Stopwatch};
use super::speaker::Speaker;
use super::store::Store;
use super::window::{Window, WindowError};
use super::workers::Workers;
use crate::app::gauges::Frame;
use crate::app::settings::General;
use crate::app::{App, Effect, HostEvent, Opening};
use crate::gfx::Canvas;
use crate::model::{SetupError, Switch, ThinkClock};
use crate::text::{Language, printable};

static ASKED_TO_END: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("stopped by a fault of its own. The games in progress are saved in {}", .0.display())]
    Crashed(std::path::PathBuf),
}

/// Runs the window until it is closed. `overrule` changes settings for this run alone.
pub fn play(
    folders: Folders,
    opening: Opening,
    overrule: impl FnOnce(&mut General),
) -> Result<(), PlayError> {
    let saves = folders.saves();
    let (store, mut stored, news) = Store::open(folders.clone());
    overrule(&mut stored.settings.general);
    let general = stored.settings.general;
    let language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let mut app = App::new(stored, language, clock::fresh_seed());
    app.open(opening)?;

    let mut window = Window::open(general.scale)?;
    if general.full_screen == Switch::On {
        window.set_full_screen(true);
    }
    let waker = window.waker();
    // Without the handler a signal still ends the program, and costs a few seconds of play.
    let _ = ctrlc::set_handler(move || {
        ASKED_TO_END.store(true, Ordering::Relaxed);
        waker.wake();
    });
    let workers = Workers::start(store, folders, window.waker());
    news.into_iter().for_each(|news| workers.events.deliver(news));
    let speaker = Speaker::start(workers.events.clone());
    let mut console = Console { app, window, speaker, workers, watch: Stopwatch::start() };
    // A fault of our own should cost no game either.
    let ran = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| console.run()));
    let has_failed = ran.is_err() || console.workers.events.has_failed();
    console.app.close();
    console.carry_out_effects();
    console.workers.finish().iter().for_each(tell_terminal);
    if has_failed { Err(PlayError::Crashed(saves)) } else { Ok(()) }
}

struct Console {
    app: App,
    window: Window,
    speaker: Speaker,
    workers: Workers,
    watch: Stopwatch,
}

impl Console {
    fn run(&mut self) {
        let mut canvas = Canvas::default();
        while self.window.is_open()
            && !ASKED_TO_END.load(Ordering::Relaxed)
            && !self.workers.events.has_failed()
        {
            let frame = Stopwatch::start();
            self.app.draw(&mut canvas);
            let was_presented = self.window.present(&canvas);
            self.app.note_frame(Frame { time: frame.time(), was_presented });
            // After the picture, so that no thread started here competes with it.
            self.carry_out_effects();
            let inputs = self.window.wait(self.app.deadline().map(|at| self.watch.until(at)));
            self.app.advance(self.watch.elapsed());
            inputs.into_iter().for_each(|input| self.app.input(input));
            for news in self.workers.news.try_iter() {
                tell_terminal(&news);
                self.app.hear(news);
            }
        }
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Play { cue, volume } => {
                    self.speaker.play(cue, volume, self.watch.elapsed())
                }
                Effect::Think(task) => self.workers.think(task),
                Effect::Store(request) => self.workers.store(request),
                Effect::GifJob(job) => self.workers.job(job),
                Effect::Scale(scale) => self.window.set_scale(scale),
                Effect::FullScreen(on) => self.window.set_full_screen(on),
                Effect::Quit => {
                    ASKED_TO_END.store(true, Ordering::Relaxed);
                    self.window.waker().wake();
                }
            }
        }
    }
}

/// A terminal that has been closed must not stop the game, so errors are dropped.
fn tell_terminal(news: &HostEvent) {
    let _ = match news {
        HostEvent::Captured(path) => writeln!(std::io::stdout(), "{}", printable(path)),
        HostEvent::Notice(message) => {
            writeln!(std::io::stderr(), "arcade320: {}", printable(&Language::En.say(message)))
        }
        _ => Ok(()),
    };
}
