//! Files dropped on the window, by the XDND protocol. Its messages come to whoever made the window.

use std::ffi::{CStr, c_long, c_ulong};

use x11_dl::xlib::{self, Atom, Display, XClientMessageEvent, XEvent, Xlib};

const VERSION: c_ulong = 5;
/// Of a list of addresses, in units of four bytes. Only the first is opened.
const MOST_READ: c_long = 4096;

pub struct Drops {
    display: *mut Display,
    window: xlib::Window,
    /// Whoever is dragging.
    source: xlib::Window,
}

impl Drops {
    /// # Safety
    /// `display` must have made `window`, and must stay open.
    pub unsafe fn accept(x: &Xlib, display: *mut Display, window: xlib::Window) -> Self {
        let drops = Self { display, window, source: 0 };
        // SAFETY: the display is open, and the property is one long.
        unsafe {
            let version = std::ptr::from_ref(&VERSION).cast();
            (x.XChangeProperty)(
                display,
                window,
                drops.atom(x, c"XdndAware"),
                xlib::XA_ATOM,
                32,
                xlib::PropModeReplace,
                version,
                1,
            );
            (x.XFlush)(display);
        }
        drops
    }

    fn atom(&self, x: &Xlib, name: &CStr) -> Atom {
        // SAFETY: the display is open.
        unsafe { (x.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// Takes the protocol's events from the queue, and leaves the rest. Returns what was dropped.
    pub fn follow(&mut self, x: &Xlib) -> Option<String> {
        // SAFETY: the display is open, and a zeroed event is a valid one.
        let next = |kind, display| unsafe {
            let mut event: XEvent = std::mem::zeroed();
            ((x.XCheckTypedEvent)(display, kind, &mut event) != 0).then_some(event)
        };
        let mut others = Vec::new();
        while let Some(event) = next(xlib::ClientMessage, self.display) {
            others.extend((!self.answer(x, event.into())).then_some(event));
        }
        for mut event in others.into_iter().rev() {
            // SAFETY: it came from this display.
            unsafe { (x.XPutBackEvent)(self.display, &mut event) };
        }
        let list = self.read(
            x,
            xlib::XSelectionEvent::from(next(xlib::SelectionNotify, self.display)?).property,
        );
        self.tell(
            x,
            c"XdndFinished",
            [list.is_some().into(), self.atom(x, c"XdndActionCopy") as c_long, 0, 0],
        );
        list
    }

    /// Returns whether the message was one of the protocol's.
    fn answer(&mut self, x: &Xlib, message: XClientMessageEvent) -> bool {
        let Some(name) = [c"XdndEnter", c"XdndPosition", c"XdndLeave", c"XdndDrop"]
            .into_iter()
            .find(|name| self.atom(x, name) == message.message_type)
        else {
            return false;
        };
        self.source = message.data.get_long(0) as xlib::Window;
        if name == c"XdndPosition" {
            self.tell(x, c"XdndStatus", [1, 0, 0, self.atom(x, c"XdndActionCopy") as c_long]);
        } else if name == c"XdndDrop" {
            let [selection, list] =
                [c"XdndSelection", c"text/uri-list"].map(|name| self.atom(x, name));
            // SAFETY: the display is open.
            unsafe {
                (x.XConvertSelection)(
                    self.display,
                    selection,
                    list,
                    selection,
                    self.window,
                    message.data.get_long(2) as xlib::Time,
                );
                (x.XFlush)(self.display);
            }
        }
        true
    }

    fn tell(&self, x: &Xlib, name: &CStr, values: [c_long; 4]) {
        // SAFETY: the display is open, and a zeroed client message is a valid one.
        unsafe {
            let mut message: XClientMessageEvent = std::mem::zeroed();
            (message.type_, message.window, message.message_type, message.format) =
                (xlib::ClientMessage, self.source, self.atom(x, name), 32);
            for (place, value) in [self.window as c_long].into_iter().chain(values).enumerate() {
                message.data.set_long(place, value);
            }
            (x.XSendEvent)(self.display, self.source, 0, xlib::NoEventMask, &mut message.into());
            (x.XFlush)(self.display);
        }
    }

    /// `None` if the source had no list to give.
    fn read(&self, x: &Xlib, property: Atom) -> Option<String> {
        let (mut kind, mut format, mut count, mut left, mut data) =
            (0, 0, 0, 0, std::ptr::null_mut());
        // SAFETY: the display is open. In a format of 8 bits, `data` holds `count` bytes until it is freed.
        unsafe {
            let any = xlib::AnyPropertyType as Atom;
            (x.XGetWindowProperty)(
                self.display,
                self.window,
                property,
                0,
                MOST_READ,
                1,
                any,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            let data = std::ptr::NonNull::new(data)?.as_ptr();
            let list = (format == 8).then(|| {
                String::from_utf8_lossy(std::slice::from_raw_parts(data, count as usize)).into()
            });
            (x.XFree)(data.cast());
            list
        }
    }
}
