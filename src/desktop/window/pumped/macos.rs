//! macOS: the buttons and the focus are polled. minifb does not report the middle button.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_ulong, c_void};

use super::{Event, announce, report};
use crate::app::input::Input;
use crate::gfx::{Point, Size};
use crate::model::{MouseButton, MouseChange};
use crate::play::{Key, Mouse};

pub const NOTCH: f32 = 1.0;

const BUTTONS: [(minifb::MouseButton, MouseButton); 2] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
];

/// The keys that type, in the order of their codes. The dots are others.
const BY_CODE: &str = "ASDFHGZXCV·BQWERYT123465=97-80]OU[IP·LJ'K;\\,/NM.··`";

type Pointer = *const c_void;

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> Pointer;
    fn sel_registerName(name: *const c_char) -> Pointer;
    fn class_replaceMethod(
        class: Pointer,
        selector: Pointer,
        code: extern "C" fn(Pointer, Pointer, Pointer),
        types: *const c_char,
    ) -> Pointer;
    /// For a method that takes nothing and gives a `BOOL`.
    fn objc_msgSend(receiver: Pointer, selector: Pointer) -> i8;
}

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Pointer;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> Pointer;
    fn TISGetInputSourceProperty(source: Pointer, key: Pointer) -> Pointer;
    fn CFDataGetBytePtr(data: Pointer) -> Pointer;
    fn CFRelease(object: Pointer);
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: Pointer,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_keys: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

/// Cmd+Q and the Dock's Quit would end the process on the spot, before the last save.
pub fn prepare() {
    extern "C" fn terminate(_: Pointer, _: Pointer, _: Pointer) {
        announce(Event::Lost);
    }
    // SAFETY: the class exists, since minifb links AppKit, and the method's type is as stated.
    unsafe {
        let (class, selector) =
            (objc_getClass(c"NSApplication".as_ptr()), sel_registerName(c"terminate:".as_ptr()));
        class_replaceMethod(class, selector, terminate, c"v@:@".as_ptr());
    }
}

/// In points, as a window is sized.
pub fn screen_size() -> Option<Size> {
    #[link(name = "CoreGraphics", kind = "framework")]
    unsafe extern "C" {
        safe fn CGMainDisplayID() -> u32;
        safe fn CGDisplayPixelsWide(display: u32) -> usize;
        safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    }
    let display = CGMainDisplayID();
    Some(Size::new(CGDisplayPixelsWide(display) as i32, CGDisplayPixelsHigh(display) as i32))
        .filter(|size| size.h > 0)
}

pub fn printed_on(_: u32, place: Key) -> Option<char> {
    const DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;
    let code = BY_CODE.chars().position(|key| place.name().starts_with(key))? as u16;
    let (mut dead_keys, mut length, mut unit) = (0, 0, 0);
    // SAFETY: each pointer is checked before it is used, and the text has room for one unit.
    unsafe {
        let source = Some(TISCopyCurrentASCIICapableKeyboardLayoutInputSource())
            .filter(|it| !it.is_null())?;
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !data.is_null() {
            let (layout, keyboard) = (CFDataGetBytePtr(data), LMGetKbdType().into());
            UCKeyTranslate(
                layout,
                code,
                DISPLAY,
                0,
                keyboard,
                NO_DEAD_KEYS,
                &mut dead_keys,
                1,
                &mut length,
                &mut unit,
            );
        }
        CFRelease(source);
    }
    char::from_u32(unit.into())
}

pub struct System {
    down: [bool; 2],
    is_focused: bool,
}

impl System {
    pub fn install(_: &minifb::Window) -> Self {
        Self { down: [false; 2], is_focused: true }
    }

    pub fn look(&mut self, window: &minifb::Window, at: Point) {
        // minifb's own `is_active` is wrong here.
        // SAFETY: the handle is a live NSWindow, and the method takes nothing and gives a `BOOL`.
        let is_focused = unsafe {
            objc_msgSend(window.get_window_handle(), sel_registerName(c"isKeyWindow".as_ptr()))
        } != 0;
        if std::mem::replace(&mut self.is_focused, is_focused) != is_focused {
            report(Input::Focus(is_focused));
            announce(Event::Remapped);
        }
        for (was_down, (theirs, button)) in self.down.iter_mut().zip(BUTTONS) {
            let down = window.get_mouse_down(theirs);
            if std::mem::replace(was_down, down) != down {
                let change = if down { MouseChange::Down(button) } else { MouseChange::Up(button) };
                report(Input::Mouse(Mouse { at, change }));
            }
        }
    }

    /// minifb cannot resize its window, so a new scale shows at the next start.
    pub fn resize(&self, _: Size) {}

    /// The window's own green button does this.
    pub fn set_full_screen(&self, _: bool) {}
}
