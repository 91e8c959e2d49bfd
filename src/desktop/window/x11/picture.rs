//! Sends only the changed parts of the picture. minifb would copy and send the whole window.

use x11_dl::xlib::{self, Display, Xlib};

use crate::gfx::{Rect, Size};

pub struct PictureSender {
    display: *mut Display,
    window: xlib::Window,
    context: xlib::GC,
}

impl PictureSender {
    /// `None` unless the window's pixels are `0x00RRGGBB`.
    ///
    /// # Safety
    /// `display` must stay open for as long as the brush is used.
    pub unsafe fn new(x: &Xlib, display: *mut Display, window: xlib::Window) -> Option<Self> {
        // SAFETY: the display is open, and the attributes are read only once they are filled.
        unsafe {
            let mut attributes: xlib::XWindowAttributes = std::mem::zeroed();
            let is_known = (x.XGetWindowAttributes)(display, window, &mut attributes) != 0;
            (is_known && attributes.depth == 24 && (*attributes.visual).red_mask == 0xff_0000).then(
                || Self {
                    display,
                    window,
                    context: (x.XCreateGC)(display, window, 0, std::ptr::null_mut()),
                },
            )
        }
    }

    /// `buffer` is the whole window's. Returns false if Xlib does not take it.
    pub fn send(&self, x: &Xlib, buffer: &[u32], size: Size, changes: &[Rect]) -> bool {
        assert_eq!(buffer.len(), size.w as usize * size.h as usize);
        let order = if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst };
        // SAFETY: the image describes `buffer` truly, Xlib only reads it and cuts each area to
        // it, and it is not used after this call.
        unsafe {
            let mut image = xlib::XImage {
                width: size.w,
                height: size.h,
                format: xlib::ZPixmap,
                data: buffer.as_ptr().cast_mut().cast(),
                byte_order: order,
                bitmap_unit: 32,
                bitmap_bit_order: order,
                bitmap_pad: 32,
                depth: 24,
                bytes_per_line: 4 * size.w,
                bits_per_pixel: 32,
                ..std::mem::zeroed()
            };
            if (x.XInitImage)(&mut image) == 0 {
                return false;
            }
            for &Rect { x: left, y: top, w, h } in changes {
                let Self { display, window, context } = *self;
                (x.XPutImage)(
                    display, window, context, &mut image, left, top, left, top, w as u32, h as u32,
                );
            }
            (x.XFlush)(self.display);
        }
        true
    }
}
