//! The loop that joins the app to the window, the speaker and the workers.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::clipboard::Clipboard;
use super::clock::{self, Stopwatch};
use super::disk::Disk;
use super::events::EventSender;
use super::speaker::Speaker;
use super::window::{Window, WindowError};
use super::workers::Workers;
use crate::app::perf_overlay::FrameStats;
use crate::app::store::settings::General;
use crate::app::store::{Folders, Store, StoreEvent, StoreRequest};
use crate::app::{App, Effect, HostEvent, Launch};
use crate::gfx::Canvas;
use crate::model::{Launcher, SetupError, Switch, ThinkClock};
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
    launch: Launch,
    engine: Option<Launcher>,
    overrule: impl FnOnce(&mut General),
) -> Result<(), PlayError> {
    let saves = folders.saves();
    let (mut store, mut stored, notices) = Store::open(Box::new(Disk), folders);
    overrule(&mut stored.settings.general);
    let general = stored.settings.general;
    let language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let app = App::new(stored, launch, language, clock::fresh_seed())?;

    let mut window = Window::open(general.scale, general.fill == Switch::On)?;
    if general.full_screen == Switch::On {
        window.set_full_screen(true);
    }
    let waker = window.waker();
    super::signals::on_request_to_end(move || {
        ASKED_TO_END.store(true, Ordering::Relaxed);
        waker.wake();
    });
    let waker = window.waker();
    let (sender, events) = EventSender::new(move || waker.wake());
    notices
        .into_iter()
        .for_each(|notice| sender.deliver(HostEvent::Store(StoreEvent::Notice(notice))));
    let ((requests, queue), own) = (channel(), sender.clone());
    let store_thread = std::thread::spawn(move || {
        own.deliver_from(|| store.catch_up().into_iter().map(HostEvent::Store));
        for request in queue {
            own.deliver_from(|| store.perform(request).into_iter().map(HostEvent::Store));
        }
        store.close();
    });
    super::pads::start(sender.clone());
    let (speaker, workers) = (Speaker::start(sender.clone()), Workers::new(engine, sender.clone()));
    let mut host = Host {
        app,
        window,
        speaker,
        clipboard: Clipboard::new(sender.clone()),
        workers,
        requests,
        sender,
        events,
    };
    // A fault of our own should cost no game either.
    let ran = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| host.run()));
    host.close();
    let Host { workers, requests, sender, events, .. } = host;
    drop(requests);
    let _ = store_thread.join();
    workers.finish();
    events.try_iter().for_each(|event| tell_terminal(&event));
    if ran.is_err() || sender.has_failed() { Err(PlayError::Crashed(saves)) } else { Ok(()) }
}

struct Host {
    app: App,
    window: Window,
    clipboard: Clipboard,
    speaker: Speaker,
    workers: Workers,
    /// To the store's thread.
    requests: Sender<StoreRequest>,
    sender: EventSender,
    events: Receiver<HostEvent>,
}

impl Host {
    fn run(&mut self) {
        let (mut canvas, clock) = (Canvas::default(), Stopwatch::start());
        while self.window.is_open()
            && !ASKED_TO_END.load(Ordering::Relaxed)
            && !self.sender.has_failed()
        {
            let frame = Stopwatch::start();
            self.app.draw(&mut canvas);
            let was_presented = self.window.present(&canvas);
            self.app.note_frame(FrameStats { time: frame.time(), was_presented });
            // After the picture, so that no thread started here competes with it.
            self.carry_out_effects();
            let inputs = self.window.wait(self.app.deadline().map(|at| clock.until(at)));
            self.app.advance(clock.elapsed());
            inputs.into_iter().for_each(|input| self.app.input(input));
            self.app.repeat_held();
            self.events.try_iter().for_each(|event| hear(&mut self.app, event));
        }
    }

    fn close(&mut self) {
        self.app.close();
        self.carry_out_effects();
        while self.app.is_busy() && !self.sender.has_failed() {
            let event = self.events.recv_timeout(Duration::from_millis(100));
            event.into_iter().for_each(|event| hear(&mut self.app, event));
            self.carry_out_effects();
        }
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(sound) => self.speaker.play(sound),
                Effect::Fill(on) => {
                    self.window.fills = on;
                    self.window.waker().wake();
                }
                Effect::Work(order) => self.workers.carry_out(order),
                Effect::Store(request) => {
                    self.requests.send(request).expect("the store outlives the loop")
                }
                Effect::Copy(text) => self.clipboard.copy(text),
                Effect::Paste => self.clipboard.paste(),
                Effect::PickFile => unreachable!("the Open page browses here"),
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

fn hear(app: &mut App, event: HostEvent) {
    tell_terminal(&event);
    app.hear(event);
}

/// A terminal that has been closed must not stop the game, so errors are dropped.
fn tell_terminal(event: &HostEvent) {
    let _ = match event {
        HostEvent::Store(StoreEvent::Captured(path)) => {
            writeln!(std::io::stdout(), "{}", printable(path))
        }
        HostEvent::Store(StoreEvent::Notice(message)) => {
            writeln!(std::io::stderr(), "arcade320: {}", printable(&Language::En.say(message)))
        }
        _ => Ok(()),
    };
}
