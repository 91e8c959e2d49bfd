//! X11: all input is taken from minifb and read on a second connection, which keeps every event
//! and their order.

#![allow(unsafe_code)]

mod drops;
mod identity;
mod keys;
mod picture;
mod screen;

use std::ffi::{CStr, c_int, c_long, c_void};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
pub use screen::screen_size;
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::Event;
use super::places::typing_keys;
use crate::app::input::{Data, Input, KeyCap, Layout};
use crate::gfx::{Point, Rect, Size};
use crate::model::{MouseButton, MouseChange};
use crate::play::{Mouse, Trigger};

const INPUT: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::StructureNotifyMask;

pub fn prepare() {}

pub fn explain(error: minifb::Error) -> String {
    let cause = match error {
        minifb::Error::WindowCreate(cause) => cause,
        other => other.to_string(),
    };
    // SAFETY: loading these libraries runs nothing that has a precondition.
    let is_missing = |name: &&str| unsafe { libloading::Library::new(*name) }.is_err();
    if let Some(name) = ["libX11.so.6", "libXcursor.so.1"].into_iter().find(is_missing) {
        return format!("the library {name} is not installed");
    }
    match std::env::var("DISPLAY") {
        _ if !cause.contains("XOpenDisplay") => cause,
        Ok(name) if !name.is_empty() => format!("the X display {name} does not answer"),
        _ => "there is no display (DISPLAY is not set)".into(),
    }
}

/// Ends [`Events::wait`] from another thread.
#[derive(Clone)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // A full socket wakes the loop just as well.
        let _ = (&*self.0).write(&[0]);
    }
}

/// Neither connection is ever closed, so both pointers stay valid.
pub struct Events {
    x: Xlib,
    minifb: *mut Display,
    own: *mut Display,
    window: xlib::Window,
    brush: Option<picture::PictureSender>,
    drops: drops::Drops,
    waker: Waker,
    woken: UnixStream,
}

/// Xlib would end the program, unsaved, on an error such as drawing to a destroyed window.
unsafe extern "C" fn ignore_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

unsafe extern "C" fn ignore_loss(_: *mut Display) -> c_int {
    0
}

/// Xlib also ends the program when a connection breaks, unless it is version 1.7 or later and is
/// told not to.
fn survive_loss(x: &Xlib, displays: [*mut Display; 2]) {
    type Handler = extern "C" fn(*mut Display, *mut c_void);
    extern "C" fn carry_on(_: *mut Display, _: *mut c_void) {}
    // SAFETY: the library is loaded already, the signature is that of Xlib.h, and both
    // connections are open.
    unsafe {
        let Ok(library) = libloading::Library::new("libX11.so.6") else { return };
        if let Ok(set) = library.get::<unsafe extern "C" fn(*mut Display, Handler, *mut c_void)>(
            "XSetIOErrorExitHandler",
        ) {
            (x.XSetIOErrorHandler)(Some(ignore_loss));
            displays.into_iter().for_each(|display| set(display, carry_on, std::ptr::null_mut()));
        }
    }
}

impl Events {
    pub fn install(window: &mut minifb::Window) -> Result<Self, String> {
        let minifb = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let minifb: *mut Display = minifb.ok_or("it is not an X11 window")?.as_ptr().cast();
        let x = Xlib::open().map_err(|error| error.to_string())?;
        let (waker, woken) = UnixStream::pair().map_err(|error| error.to_string())?;
        waker
            .set_nonblocking(true)
            .and(woken.set_nonblocking(true))
            .map_err(|error| error.to_string())?;
        let id = window.get_window_handle() as xlib::Window;
        // SAFETY: `minifb` is open and `id` is its window. `own` is checked before it is used.
        let own = unsafe {
            let own = (x.XOpenDisplay)((x.XDisplayString)(minifb));
            if own.is_null() {
                return Err("the display refused a second connection".into());
            }
            (x.XSetErrorHandler)(Some(ignore_error));
            // A held key then repeats its press with no release in between.
            (x.XkbSetDetectableAutoRepeat)(own, 1, std::ptr::null_mut());
            // Only one connection may select button presses, so minifb lets go first.
            (x.XSelectInput)(minifb, id, xlib::StructureNotifyMask);
            (x.XSync)(minifb, 0);
            (x.XSelectInput)(own, id, INPUT);
            identity::declare(&x, own, id);
            (x.XSync)(own, 0);
            own
        };
        survive_loss(&x, [minifb, own]);
        // SAFETY: `own` is open, and is never closed.
        let brush = unsafe { picture::PictureSender::new(&x, own, id) };
        // SAFETY: `minifb` made the window, and is never closed.
        let drops = unsafe { drops::Drops::accept(&x, minifb, id) };
        Ok(Self { x, minifb, own, window: id, brush, drops, waker: Waker(Arc::new(waker)), woken })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub(super) fn wait(
        &mut self,
        window: &mut minifb::Window,
        timeout: Option<Duration>,
    ) -> Vec<Event> {
        // SAFETY: both connections are open. These two calls read nothing from the socket.
        let [(minifb, waiting), (own, also_waiting)] =
            [self.minifb, self.own].map(|display| unsafe {
                ((self.x.XConnectionNumber)(display), (self.x.XQLength)(display) > 0)
            });
        let timeout = if waiting || also_waiting { Some(Duration::ZERO) } else { timeout };
        if !poll([minifb, own, self.woken.as_raw_fd()], timeout) {
            return vec![Event::Lost];
        }
        while self.woken.read(&mut [0; 64]).is_ok_and(|count| count > 0) {}
        let mut events = Vec::new();
        // SAFETY: both connections are open, and `XNextEvent` fills the whole event.
        unsafe {
            while (self.x.XPending)(self.own) > 0 {
                let mut event = std::mem::zeroed();
                (self.x.XNextEvent)(self.own, &mut event);
                events.extend(self.translate(event));
                events.extend(
                    self.typed(event)
                        .map(|sign| Event::Input(Input::Data(Data::Typed(sign.into())))),
                );
            }
            if (self.x.XPending)(self.minifb) > 0 {
                events.extend(
                    self.drops
                        .follow(&self.x)
                        .map(|list| Event::Input(Input::Data(Data::Pasted(list)))),
                );
                if (self.x.XQLength)(self.minifb) > 0 {
                    window.update();
                }
            }
        }
        events
    }

    fn translate(&self, event: XEvent) -> Option<Event> {
        let mouse = |x, y, change| Input::Mouse(Mouse { at: Point::new(x, y), change });
        Some(Event::Input(match event.get_type() {
            xlib::KeyPress => Input::Down(Trigger::Key(self.key(event.into())?)),
            xlib::KeyRelease => Input::Up(Trigger::Key(self.key(event.into())?)),
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let (xlib::XButtonEvent { x, y, button, .. }, down) =
                    (event.into(), kind == xlib::ButtonPress);
                let change = if down { MouseChange::Down } else { MouseChange::Up };
                match button {
                    1 => mouse(x, y, change(MouseButton::Left)),
                    2 => mouse(x, y, change(MouseButton::Middle)),
                    3 => mouse(x, y, change(MouseButton::Right)),
                    4 | 5 if down => Input::Wheel(if button == 4 { -1 } else { 1 }),
                    _ => return None,
                }
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                mouse(x, y, MouseChange::Move)
            }
            xlib::FocusIn => Input::Focus(true),
            xlib::FocusOut | xlib::UnmapNotify => Input::Focus(false),
            xlib::Expose => return Some(Event::Exposed),
            xlib::DestroyNotify => return Some(Event::Lost),
            xlib::MappingNotify => {
                // SAFETY: the event is a mapping event from an open connection.
                unsafe { (self.x.XRefreshKeyboardMapping)(&mut event.into()) };
                return Some(Event::Remapped);
            }
            _ => return None,
        }))
    }

    fn typed(&self, event: XEvent) -> Option<char> {
        let (mut event, mut symbol) =
            (xlib::XKeyEvent::from(Some(event).filter(|it| it.get_type() == xlib::KeyPress)?), 0);
        // SAFETY: the event came from an open connection, and no text is asked for.
        unsafe {
            (self.x.XLookupString)(
                &mut event,
                std::ptr::null_mut(),
                0,
                &mut symbol,
                std::ptr::null_mut(),
            )
        };
        match symbol as u32 {
            _ if event.state & xlib::ControlMask != 0 => None,
            latin @ 0x20..=0xff => char::from_u32(latin),
            other => char::from_u32(other.checked_sub(0x100_0000)?),
        }
    }

    /// By its plain symbol, then its shifted one (the digits of AZERTY), then its place.
    fn key(&self, mut event: xlib::XKeyEvent) -> Option<crate::play::Key> {
        // SAFETY: the event came from an open connection.
        let symbols =
            [0, 1].map(|level| unsafe { (self.x.XLookupKeysym)(&mut event, level) } as u32);
        symbols.into_iter().find_map(keys::by_symbol).or_else(|| keys::by_place(event.keycode))
    }

    pub fn layout(&self) -> Layout {
        let caps = typing_keys().map(|(scan, place)| {
            // SAFETY: a zeroed key event is a valid one.
            let blank: xlib::XKeyEvent = unsafe { std::mem::zeroed() };
            let event =
                xlib::XKeyEvent { display: self.own, keycode: scan + keys::CODE_OFFSET, ..blank };
            let name = self.key(event).unwrap_or(place);
            // SAFETY: the event names an open display. Below 256, a symbol is its Latin-1 character.
            let symbol = u8::try_from(unsafe { (self.x.XLookupKeysym)(&mut { event }, 0) })
                .ok()
                .map(char::from);
            let printed =
                symbol.filter(|sign| !name.name().contains(char::is_numeric) && !sign.is_control());
            KeyCap::new(place, name, printed)
        });
        Layout(caps.collect())
    }

    /// Returns false if the window is gone.
    pub fn show(
        &self,
        window: &mut minifb::Window,
        buffer: &[u32],
        size: Size,
        changes: &[Rect],
    ) -> bool {
        let is_sent =
            self.brush.as_ref().is_some_and(|brush| brush.send(&self.x, buffer, size, changes));
        is_sent || super::show_whole(window, buffer, size)
    }

    pub fn resize(&self, size: Size) {
        // SAFETY: the connection is open.
        unsafe {
            (self.x.XResizeWindow)(self.own, self.window, size.w as u32, size.h as u32);
            (self.x.XFlush)(self.own);
        }
    }

    /// Asks the window manager, as the EWMH standard says.
    pub fn set_full_screen(&self, on: bool) {
        // SAFETY: the connection is open, and a zeroed client message is a valid one.
        unsafe {
            let atom = |name: &CStr| (self.x.XInternAtom)(self.own, name.as_ptr(), 0);
            let mut message: xlib::XClientMessageEvent = std::mem::zeroed();
            (message.type_, message.window) = (xlib::ClientMessage, self.window);
            (message.message_type, message.format) = (atom(c"_NET_WM_STATE"), 32);
            message.data.set_long(0, on.into());
            message.data.set_long(1, atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
            let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
            (self.x.XSendEvent)(
                self.own,
                (self.x.XDefaultRootWindow)(self.own),
                0,
                mask,
                &mut message.into(),
            );
            (self.x.XFlush)(self.own);
        }
    }
}

/// Sleeps until a socket can be read. Returns false if one has been hung up.
fn poll(sockets: [c_int; 3], timeout: Option<Duration>) -> bool {
    let mut sockets =
        sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN | libc::POLLRDHUP, revents: 0 });
    let timeout = timeout.map(|time| libc::timespec {
        tv_sec: time.as_secs() as _,
        tv_nsec: time.subsec_nanos() as _,
    });
    let timeout = timeout.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
    // SAFETY: the array has that many entries, and the other two pointers may be null.
    unsafe { libc::ppoll(sockets.as_mut_ptr(), sockets.len() as _, timeout, std::ptr::null()) };
    sockets.iter().all(|socket| socket.revents & !libc::POLLIN == 0)
}
