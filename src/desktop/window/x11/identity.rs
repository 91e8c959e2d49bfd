//! What tells a desktop whose window this is.

use std::ffi::{CStr, c_int, c_ulong};

use x11_dl::xlib::{self, Display, Xlib};

use crate::desktop::window::icon;

/// The instance and the class, which the desktop entry names too.
const CLASS: &[u8] = b"arcade320\0arcade320\0";

/// # Safety
/// `display` must be open.
pub unsafe fn declare(x: &Xlib, display: *mut Display, window: xlib::Window) {
    // Xlib takes a 32-bit property as an array of longs.
    let icon: Vec<c_ulong> =
        [icon::SIDE; 2].into_iter().chain(icon::pixels()).map(c_ulong::from).collect();
    // SAFETY: the display is open, and each array has `count` items of the format given.
    let set = |name: &CStr, kind, format, data: *const u8, count: usize| unsafe {
        let name = (x.XInternAtom)(display, name.as_ptr(), 0);
        let (mode, count) = (xlib::PropModeReplace, count as c_int);
        (x.XChangeProperty)(display, window, name, kind, format, mode, data, count);
    };
    set(c"WM_CLASS", xlib::XA_STRING, 8, CLASS.as_ptr(), CLASS.len());
    set(c"_NET_WM_ICON", xlib::XA_CARDINAL, 32, icon.as_ptr().cast(), icon.len());
}
