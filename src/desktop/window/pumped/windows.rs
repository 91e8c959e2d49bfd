//! Windows: a window procedure in front of minifb's reports every click and change of focus.

#![allow(unsafe_code)]

use std::cell::Cell;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture, VK_F4, VK_MENU,
};
use windows_sys::Win32::UI::Shell::{DragAcceptFiles, DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Event, announce, report, report_key};
use crate::app::input::{Data, Input};
use crate::desktop::window::icon;
use crate::gfx::{Point, Size};
use crate::model::{MouseButton, MouseChange};
use crate::play::{Key, Mouse};

/// As minifb reports one.
pub const NOTCH: f32 = 12.0;
/// `MK_LBUTTON`, `MK_RBUTTON` and `MK_MBUTTON`.
const ANY_BUTTON: WPARAM = 0x13;

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
) -> LRESULT {
    let change = match message {
        WM_LBUTTONDOWN | WM_LBUTTONDBLCLK => Some(MouseChange::Down(MouseButton::Left)),
        WM_RBUTTONDOWN | WM_RBUTTONDBLCLK => Some(MouseChange::Down(MouseButton::Right)),
        WM_MBUTTONDOWN | WM_MBUTTONDBLCLK => Some(MouseChange::Down(MouseButton::Middle)),
        WM_LBUTTONUP => Some(MouseChange::Up(MouseButton::Left)),
        WM_RBUTTONUP => Some(MouseChange::Up(MouseButton::Right)),
        WM_MBUTTONUP => Some(MouseChange::Up(MouseButton::Middle)),
        _ => None,
    };
    // SAFETY: Windows called this with a live window, and the arguments are passed on unchanged.
    unsafe {
        if let Some(change) = change {
            let at = Point::new((long as i16).into(), ((long >> 16) as i16).into());
            report(Input::Mouse(Mouse { at, change }));
            // Captured, so that a release outside the window arrives too.
            if word & ANY_BUTTON == 0 {
                ReleaseCapture();
            } else {
                SetCapture(window);
            }
        }
        match message {
            WM_SETFOCUS | WM_KILLFOCUS => report(Input::Focus(message == WM_SETFOCUS)),
            WM_DROPFILES => {
                let (drop, mut path) = (word as HDROP, vec![0; 1 << 15]);
                let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), path.len() as u32);
                DragFinish(drop);
                report(Input::Data(Data::Pasted(String::from_utf16_lossy(
                    &path[..length as usize],
                ))));
                return 0;
            }
            WM_INPUTLANGCHANGE => announce(Event::Remapped),
            // minifb does not report Alt. Bit 24 marks the right one.
            WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP if word == usize::from(VK_MENU) => {
                let key = Key::named(if long >> 24 & 1 == 0 { "Alt" } else { "RAlt" });
                report_key(key, matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN));
            }
            // minifb would turn Alt+F4 into a plain F4.
            WM_SYSKEYDOWN if word == usize::from(VK_F4) => {
                return DefWindowProcW(window, message, word, long);
            }
            _ => {}
        }
        CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, word, long)
    }
}

/// Without this, Windows blurs the picture to enlarge it on a dense screen.
pub fn prepare() {
    // SAFETY: it takes a constant, and no window has been made yet.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
}

pub fn screen_size() -> Option<Size> {
    // SAFETY: it takes a constant.
    let [w, h] = [SM_CXSCREEN, SM_CYSCREEN].map(|side| unsafe { GetSystemMetrics(side) });
    (h > 0).then_some(Size::new(w, h))
}

pub fn printed_on(scan: u32, _: Key) -> Option<char> {
    // SAFETY: both calls take plain numbers.
    let code = unsafe { MapVirtualKeyW(MapVirtualKeyW(scan, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    // The top bit marks a dead key.
    char::from_u32(code & 0xffff)
}

/// The window is never destroyed, so its handle stays valid.
pub struct System(HWND);

impl System {
    pub fn install(window: &minifb::Window) -> Self {
        let window = window.get_window_handle();
        // SAFETY: the window is live, and this slot of it holds a window procedure.
        unsafe {
            DragAcceptFiles(window, 1);
            let previous = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
            MINIFB_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(previous as isize));
        }
        let (side, colours) = (icon::SIDE as i32, icon::pixels());
        let mask = vec![0; colours.len() / 8];
        // SAFETY: the window is live, and both arrays hold a square of that side.
        unsafe {
            let owner = std::ptr::null_mut();
            let icon = CreateIcon(owner, side, side, 1, 32, mask.as_ptr(), colours.as_ptr().cast());
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(window, WM_SETICON, size as WPARAM, icon as LPARAM);
            }
        }
        Self(window)
    }

    /// There is nothing to poll.
    pub fn look(&mut self, _: &minifb::Window, _: Point) {}

    pub fn resize(&self, size: Size) {
        let mut frame = RECT { left: 0, top: 0, right: size.w, bottom: size.h };
        // SAFETY: the window is live.
        unsafe {
            AdjustWindowRect(&mut frame, GetWindowLongW(self.0, GWL_STYLE) as u32, 0);
            let (width, height) = (frame.right - frame.left, frame.bottom - frame.top);
            SetWindowPos(
                self.0,
                std::ptr::null_mut(),
                0,
                0,
                width,
                height,
                SWP_NOMOVE | SWP_NOZORDER,
            );
        }
    }

    /// Maximising stands in for it.
    pub fn set_full_screen(&self, on: bool) {
        // SAFETY: the window is live.
        unsafe { ShowWindow(self.0, if on { SW_MAXIMIZE } else { SW_RESTORE }) };
    }
}
