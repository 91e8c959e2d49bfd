//! The size of the monitor, before there is a window.

use x11_dl::xinerama;
use x11_dl::xlib::Xlib;

use crate::gfx::Size;

/// Of the first monitor, since X11's screen spans them all.
pub fn screen_size() -> Option<Size> {
    let (x, monitors) = (Xlib::open().ok()?, xinerama::Xlib::open().ok());
    // SAFETY: the display is checked before it is used, and the list before it is read.
    unsafe {
        let display = std::ptr::NonNull::new((x.XOpenDisplay)(std::ptr::null()))?.as_ptr();
        let screen = (x.XDefaultScreen)(display);
        let mut size =
            Size::new((x.XDisplayWidth)(display, screen), (x.XDisplayHeight)(display, screen));
        let list = monitors.as_ref().map(|it| (it.XineramaQueryScreens)(display, &mut 0));
        if let Some(list) = list.filter(|list| !list.is_null()) {
            size = Size::new((*list).width.into(), (*list).height.into());
            (x.XFree)(list.cast());
        }
        // The display stays open, since a server may reset when its last client leaves.

        Some(size)
    }
}
