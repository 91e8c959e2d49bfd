//! Windows and macOS: minifb is pumped every two milliseconds, and keys come from its callback.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod system;

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use system::{prepare, screen_size};

use super::Event;
use super::places::typing_keys;
use super::wheel::Wheel;
use crate::app::input::{Data, Input, KeyCap, Layout};
use crate::gfx::{Point, Rect, Size};
use crate::model::MouseChange;
use crate::play::{Key, Mouse, Trigger};

const PUMP: Duration = Duration::from_millis(2);
/// Nothing reports that the picture was lost, so it is sent again this often.
const REPAINT: Duration = Duration::from_millis(500);

thread_local! {
    /// One queue for keys and buttons, which keeps their order.
    static QUEUE: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

fn announce(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
}

fn report(input: Input) {
    announce(Event::Input(input));
}

fn report_key(key: Key, down: bool) {
    report(if down { Input::Down } else { Input::Up }(Trigger::Key(key)));
}

pub fn explain(error: minifb::Error) -> String {
    error.to_string()
}

/// Ends [`Events::wait`] from another thread.
#[derive(Clone, Default)]
pub struct Waker(Arc<AtomicBool>);

impl Waker {
    pub fn wake(&self) {
        self.0.store(true, Ordering::Release);
    }
}

struct KeyReporter;

impl minifb::InputCallback for KeyReporter {
    fn add_char(&mut self, code: u32) {
        char::from_u32(code)
            .into_iter()
            .for_each(|sign| report(Input::Data(Data::Typed(sign.into()))));
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        translate(key).into_iter().for_each(|key| report_key(key, down));
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key::*;
    Key::find(match key {
        Apostrophe => "'",
        Backquote => "`",
        Backslash => "\\",
        Comma => ",",
        Equal => "=",
        LeftBracket => "[",
        RightBracket => "]",
        Minus => "-",
        Period => ".",
        Semicolon => ";",
        Slash => "/",
        Backspace => "Back",
        Delete => "Del",
        Insert => "Ins",
        Escape => "Esc",
        PageUp => "PgUp",
        PageDown => "PgDn",
        LeftShift => "Shift",
        RightShift => "RShift",
        LeftCtrl => "Ctrl",
        RightCtrl => "RCtrl",
        LeftAlt => "Alt",
        RightAlt => "RAlt",
        LeftSuper | RightSuper => "Super",
        NumPadEnter => "Enter",
        NumPadDot => "Num.",
        NumPadSlash => "Num/",
        NumPadAsterisk => "Num*",
        NumPadMinus => "Num-",
        NumPadPlus => "Num+",
        other => {
            return Key::find(&format!("{other:?}").replace("Key", "").replace("NumPad", "Num"));
        }
    })
}

pub struct Events {
    system: system::System,
    waker: Waker,
    pointer: Point,
    painted: Instant,
    wheel: Wheel,
    opened: Instant,
}

impl Events {
    pub fn install(window: &mut minifb::Window) -> Result<Self, String> {
        // macOS can crash on a click that comes before the first update.
        window.update();
        window.set_input_callback(Box::new(KeyReporter));
        let system = system::System::install(window);
        Ok(Self {
            system,
            waker: Waker::default(),
            pointer: Point::default(),
            painted: Instant::now(),
            wheel: Wheel::default(),
            opened: Instant::now(),
        })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub(super) fn wait(
        &mut self,
        window: &mut minifb::Window,
        timeout: Option<Duration>,
    ) -> Vec<Event> {
        let (start, size) = (Instant::now(), window.get_size());
        loop {
            self.pump(window);
            let mut events = QUEUE.take();
            if self.painted.elapsed() >= REPAINT || window.get_size() != size {
                self.painted = Instant::now();
                events.push(Event::Exposed);
            }
            let left = timeout.map_or(PUMP, |timeout| timeout.saturating_sub(start.elapsed()));
            let woken = self.waker.0.swap(false, Ordering::Acquire);
            if woken || !events.is_empty() || left.is_zero() || !window.is_open() {
                return events;
            }
            std::thread::sleep(left.min(PUMP));
        }
    }

    fn pump(&mut self, window: &mut minifb::Window) {
        window.update();
        if let Some((x, y)) = window.get_unscaled_mouse_pos(minifb::MouseMode::Pass) {
            let at = Point::new(x as i32, y as i32);
            if std::mem::replace(&mut self.pointer, at) != at {
                report(Input::Mouse(Mouse { at, change: MouseChange::Move }));
            }
        }
        if let Some((_, up)) = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0) {
            let notches =
                self.wheel.turn(-up / system::NOTCH, self.opened.elapsed().as_millis() as u64);
            (0..notches.abs()).for_each(|_| report(Input::Wheel(notches.signum())));
        }
        self.system.look(window, self.pointer);
    }

    /// minifb names keys by their places here. A letter that the font may lack shows as the US one.
    pub fn layout(&self) -> Layout {
        let caps = typing_keys()
            .map(|(scan, place)| KeyCap::new(place, place, system::printed_on(scan, place)));

        Layout(caps.collect())
    }

    pub fn show(
        &self,
        window: &mut minifb::Window,
        buffer: &[u32],
        size: Size,
        _: &[Rect],
    ) -> bool {
        super::show_whole(window, buffer, size)
    }

    pub fn resize(&self, size: Size) {
        self.system.resize(size);
    }

    pub fn set_full_screen(&self, on: bool) {
        self.system.set_full_screen(on);
    }
}
