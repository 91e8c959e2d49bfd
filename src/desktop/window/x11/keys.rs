//! From X11's key symbols and key codes to the program's keys.

use x11_dl::keysym::*;

use crate::desktop::window::places::typing_keys;
use crate::play::Key;

/// The key for a symbol of the user's layout.
#[expect(non_upper_case_globals, reason = "X11's own names")]
pub fn by_symbol(symbol: u32) -> Option<Key> {
    Key::find(match symbol {
        0x21..=0x7e => return Key::find(&char::from(symbol as u8).to_string()),
        XK_F1..=XK_F12 => return Key::find(&format!("F{}", symbol - XK_F1 + 1)),
        XK_KP_0..=XK_KP_9 => return Key::find(&format!("Num{}", symbol - XK_KP_0)),
        XK_Left => "Left",
        XK_Right => "Right",
        XK_Up => "Up",
        XK_Down => "Down",
        XK_space => "Space",
        XK_Return | XK_KP_Enter => "Enter",
        XK_Escape => "Esc",
        XK_Tab => "Tab",
        XK_BackSpace => "Back",
        XK_Delete => "Del",
        XK_Insert => "Ins",
        XK_Home => "Home",
        XK_End => "End",
        XK_Page_Up => "PgUp",
        XK_Page_Down => "PgDn",
        XK_Pause => "Pause",
        XK_Shift_L => "Shift",
        XK_Shift_R => "RShift",
        XK_Control_L => "Ctrl",
        XK_Control_R => "RCtrl",
        XK_Alt_L => "Alt",
        // The second is AltGr.
        XK_Alt_R | 0xfe03 => "RAlt",
        XK_Super_L | XK_Super_R => "Super",
        XK_KP_Add => "Num+",
        XK_KP_Subtract => "Num-",
        XK_KP_Multiply => "Num*",
        XK_KP_Divide => "Num/",
        XK_KP_Decimal | XK_KP_Separator => "Num.",
        _ => return None,
    })
}

/// X11's key codes are a PC's scan codes plus this.
pub const CODE_OFFSET: u32 = 8;

/// What a US keyboard has in the same place, for layouts with no Latin letters.
pub fn by_place(code: u32) -> Option<Key> {
    typing_keys().find(|&(scan, _)| scan + CODE_OFFSET == code).map(|(_, key)| key)
}
