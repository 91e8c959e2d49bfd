//! pixman and SDL2, loaded at run time. Whatever they are given is leaked, so it outlives them.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use arcade320::workloads::Point;

use super::{GROUND, INK, Kind, Work};

type Handle = *mut c_void;

/// A 320x240 buffer, and the peer's quickest way to do one piece of work on it.
pub struct Target {
    buffer: *mut u32,
    pub draw: Box<dyn FnMut(Point)>,
}

impl Target {
    pub fn pixels(&self) -> &[u32] {
        // SAFETY: the buffer is that long, and `draw` cannot run while it is borrowed.
        unsafe { std::slice::from_raw_parts(self.buffer, 320 * 240) }
    }
}

pub trait Library {
    fn prepare(&self, work: &Work) -> Target;
}

fn leaked<T>(items: impl Iterator<Item = T>) -> *mut T {
    Vec::from_iter(items).leak().as_mut_ptr()
}

fn ground() -> *mut u32 {
    leaked(std::iter::repeat_n(GROUND, 320 * 240))
}

/// Declares a library and its functions, with the signatures of its headers.
macro_rules! library {
    ($name:ident, $file:literal, $($field:ident = $symbol:literal fn($($argument:ty),*) -> $result:ty;)*) => {
        #[derive(Clone, Copy)]
        pub struct $name {
            $($field: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        impl $name {
            pub fn load() -> Option<Box<dyn Library>> {
                // SAFETY: the library is never unloaded.
                unsafe {
                    let library = Box::leak(Box::new(libloading::Library::new($file).ok()?));
                    Some(Box::new(Self { $($field: *library.get($symbol).ok()?,)* }))
                }
            }
        }
    };
}

library! {
    Pixman, "libpixman-1.so.0",
    image = "pixman_image_create_bits" fn(u32, c_int, c_int, *mut u32, c_int) -> Handle;
    solid = "pixman_image_create_solid_fill" fn(*const [u16; 4]) -> Handle;
    blt = "pixman_blt" fn(*mut u32, *mut u32, c_int, c_int, c_int, c_int, c_int, c_int, c_int, c_int, c_int, c_int) -> c_int;
    composite = "pixman_image_composite32" fn(c_int, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32) -> ();
}

impl Library for Pixman {
    /// It has no colour key and no circles: a disc is a colour through a ready-made mask.
    fn prepare(&self, work: &Work) -> Target {
        const OVER: c_int = 3;
        const A8: u32 = 0x0801_8000;
        const A8R8G8B8: u32 = 0x2002_8888;
        const X8R8G8B8: u32 = 0x2002_0888;
        let premultiplied = |pixel: &u32| {
            let [alpha, channels @ ..] = pixel.to_be_bytes().map(u32::from);
            channels.iter().fold(alpha, |all, channel| all << 8 | ((channel * alpha + 127) / 255))
        };
        let (pixman, buffer, side, kind) = (*self, ground(), work.side, work.kind);
        let bits = leaked(work.pixels.iter().map(premultiplied));
        // SAFETY: each buffer has the size and the stride that pixman is told.
        unsafe {
            let target = (pixman.image)(X8R8G8B8, 320, 240, buffer, 320 * 4);
            let (mut source, mut mask) =
                ((pixman.image)(A8R8G8B8, side, side, bits, side * 4), null_mut());
            if kind == Kind::Disc {
                let words = |row: &[u32]| -> Vec<u32> {
                    let word = |four: &[u32]| {
                        four.iter().rev().fold(0, |word, pixel| word << 8 | pixel >> 24)
                    };
                    row.chunks(4).map(word).collect()
                };
                let alphas = leaked(work.pixels.chunks(side as usize).flat_map(words));
                mask = (pixman.image)(A8, side, side, alphas, (side + 3) / 4 * 4);
                source = (pixman.solid)(
                    &(INK << 8 | 255).to_be_bytes().map(|byte| u16::from(byte) * 257),
                );
            }
            let draw = move |Point { x, y }| match kind {
                Kind::Tile => {
                    _ = (pixman.blt)(bits, buffer, side, 320, 32, 32, 0, 0, x, y, side, side)
                }
                _ => (pixman.composite)(OVER, source, mask, target, 0, 0, 0, 0, x, y, side, side),
            };
            Target { buffer, draw: Box::new(draw) }
        }
    }
}

library! {
    Sdl, "libSDL2-2.0.so.0",
    surface = "SDL_CreateRGBSurfaceFrom" fn(*mut u32, c_int, c_int, c_int, c_int, u32, u32, u32, u32) -> Handle;
    set_key = "SDL_SetColorKey" fn(Handle, c_int, u32) -> c_int;
    set_rle = "SDL_SetSurfaceRLE" fn(Handle, c_int) -> c_int;
    blit = "SDL_UpperBlit" fn(Handle, *const [c_int; 4], Handle, *mut [c_int; 4]) -> c_int;
    fill = "SDL_FillRects" fn(Handle, *const [c_int; 4], c_int, u32) -> c_int;
}

impl Library for Sdl {
    /// A masked sprite is run-length encoded, and a disc is ready-made spans.
    fn prepare(&self, work: &Work) -> Target {
        let (sdl, buffer, side, kind) = (*self, ground(), work.side, work.kind);
        let alpha = if kind == Kind::Alpha { 255 << 24 } else { 0 };
        let bits = leaked(work.pixels.iter().map(|pixel| pixel & (alpha | 0xff_ffff)));
        let span = |(y, row): (c_int, &[u32])| {
            let gap = row.iter().take_while(|&&pixel| pixel == 0).count() as c_int;
            [gap, y, side - 2 * gap, 1]
        };
        let spans: Vec<_> = (0..).zip(work.pixels.chunks(side as usize)).map(span).collect();
        let mut placed = spans.clone();
        // SAFETY: each buffer has the size and the pitch that SDL is told.
        unsafe {
            let surface = |bits, w: c_int, h, alpha| {
                (sdl.surface)(bits, w, h, 32, 4 * w, 0xff_0000, 0xff00, 0xff, alpha)
            };
            let (target, source) = (surface(buffer, 320, 240, 0), surface(bits, side, side, alpha));
            if kind == Kind::Masked {
                (sdl.set_key)(source, 1, 0);
                (sdl.set_rle)(source, 1);
            }
            let draw = move |Point { x, y }| {
                if kind == Kind::Disc {
                    for (placed, &[left, top, w, h]) in placed.iter_mut().zip(&spans) {
                        *placed = [left + x, top + y, w, h];
                    }
                    (sdl.fill)(target, placed.as_ptr(), side, INK);
                } else {
                    (sdl.blit)(source, std::ptr::null(), target, &mut [x, y, side, side]);
                }
            };
            Target { buffer, draw: Box::new(draw) }
        }
    }
}
