//! A connection to the X server that sends input and reads pixels.

#![allow(unsafe_code)]

use std::ffi::CString;
use std::time::{Duration, Instant};

use x11_dl::xlib::{self, Display, Xlib};
use x11_dl::xtest::Xf86vmode as Xtest;

/// Its connection is open until it is dropped, which every call relies on.
pub struct Probe {
    x: Xlib,
    test: Xtest,
    display: *mut Display,
    root: xlib::Window,
    window: xlib::Window,
}

impl Probe {
    pub fn connect(name: &str) -> Option<Self> {
        let (x, test, name) = (Xlib::open().ok()?, Xtest::open().ok()?, CString::new(name).ok()?);
        // SAFETY: the connection is checked before it is used.
        unsafe {
            let display =
                Some((x.XOpenDisplay)(name.as_ptr())).filter(|display| !display.is_null())?;
            let root = (x.XDefaultRootWindow)(display);
            (x.XSelectInput)(display, root, xlib::SubstructureNotifyMask);
            Some(Self { x, test, display, root, window: 0 })
        }
    }

    pub fn forget_windows(&self) {
        // SAFETY: see the type.
        unsafe { (self.x.XSync)(self.display, 1) };
    }

    pub fn await_window(&mut self) {
        let start = Instant::now();
        // SAFETY: a zeroed event is a valid one, and a map event is read as such.
        unsafe {
            let mut event = std::mem::zeroed();
            while (self.x.XCheckTypedEvent)(self.display, xlib::MapNotify, &mut event) == 0 {
                assert!(start.elapsed().as_secs() < 30, "no window came");
                std::thread::sleep(Duration::from_micros(100));
            }
            self.window = event.map.window;
        }
    }

    pub fn take_window(&self) {
        // SAFETY: see the type.
        unsafe {
            (self.x.XMoveWindow)(self.display, self.window, 0, 0);
            (self.x.XSetInputFocus)(self.display, self.window, xlib::RevertToParent, 0);
            (self.x.XFlush)(self.display);
        }
    }

    pub fn resize(&self, width: u32, height: u32) {
        // SAFETY: see the type.
        unsafe {
            (self.x.XResizeWindow)(self.display, self.window, width, height);
            (self.x.XFlush)(self.display);
        }
    }

    /// Presses and releases the key with this keysym name.
    pub fn tap(&self, name: &str) {
        self.send_key(name, &[1, 0])
    }

    pub fn hold(&self, name: &str, is_down: bool) {
        self.send_key(name, &[is_down.into()])
    }

    fn send_key(&self, name: &str, states: &[i32]) {
        let name = CString::new(name).expect("a name has no zero");
        // SAFETY: see the type.
        unsafe {
            let code =
                (self.x.XKeysymToKeycode)(self.display, (self.x.XStringToKeysym)(name.as_ptr()));
            for &is_down in states {
                (self.test.XTestFakeKeyEvent)(self.display, code.into(), is_down, 0);
            }
            (self.x.XFlush)(self.display);
        }
    }

    pub fn point(&self, x: i32, y: i32) {
        // SAFETY: see the type.
        unsafe {
            (self.test.XTestFakeMotionEvent)(self.display, 0, x, y, 0);
            (self.x.XFlush)(self.display);
        }
    }

    pub fn click(&self, button: u32) {
        // SAFETY: see the type.
        unsafe {
            for is_down in [1, 0] {
                (self.test.XTestFakeButtonEvent)(self.display, button, is_down, 0);
            }
            (self.x.XFlush)(self.display);
        }
    }

    /// A checksum of the screen's pixels in `[x, y, width, height]`.
    pub fn look(&self, [x, y, width, height]: [u16; 4]) -> u32 {
        let [width, height] = [width, height].map(u32::from);
        // SAFETY: the image is checked, read within its size, and then freed.
        unsafe {
            let image = (self.x.XGetImage)(
                self.display,
                self.root,
                x.into(),
                y.into(),
                width,
                height,
                !0,
                xlib::ZPixmap,
            );
            assert!(!image.is_null());
            let length = (*image).bytes_per_line as usize * height as usize;
            let checksum =
                crc32fast::hash(std::slice::from_raw_parts((*image).data.cast(), length));
            (self.x.XDestroyImage)(image);
            checksum
        }
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // SAFETY: see the type.
        unsafe { (self.x.XCloseDisplay)(self.display) };
    }
}
