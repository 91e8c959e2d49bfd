//! A browser's keys. They are named by their places, and what each types is learnt on the way.

use crate::app::input::{KeyCap, Layout};
use crate::play::Key;

/// `code` is that of the UI Events standard.
pub fn at_place(code: &str) -> Option<Key> {
    Key::find(match code {
        "Quote" => "'",
        "Backquote" => "`",
        "Backslash" => "\\",
        "Comma" => ",",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Minus" => "-",
        "Period" => ".",
        "Semicolon" => ";",
        "Slash" => "/",
        "Backspace" => "Back",
        "Delete" => "Del",
        "Insert" => "Ins",
        "Escape" => "Esc",
        "PageUp" => "PgUp",
        "PageDown" => "PgDn",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "RShift",
        "ControlLeft" => "Ctrl",
        "ControlRight" => "RCtrl",
        "NumpadEnter" => "Enter",
        "NumpadDecimal" => "Num.",
        "NumpadDivide" => "Num/",
        "NumpadMultiply" => "Num*",
        "NumpadSubtract" => "Num-",
        "NumpadAdd" => "Num+",
        // The browser's own.
        "F5" | "F6" | "F7" | "F8" | "F9" | "F10" | "F11" | "F12" => return None,
        _ => {
            return Key::find(
                &["Key", "Digit", "Arrow", "pad"]
                    .into_iter()
                    .fold(code.to_owned(), |name, part| name.replace(part, "")),
            );
        }
    })
}

/// `None` for a key with a name, such as `Enter`.
pub fn typed(key: &str) -> Option<char> {
    key.parse().ok()
}

/// Returns whether that is news.
pub fn learn(layout: &mut Layout, code: &str, key: &str) -> bool {
    let Some((place, sign)) = at_place(code)
        .filter(|place| place.is_character())
        .zip(typed(key).filter(char::is_ascii_alphabetic))
    else {
        return false;
    };
    let cap = KeyCap::new(place, place, Some(sign));
    let is_news = !layout.0.contains(&cap);
    layout.0.retain(|other| other.place != place && other.printed != cap.printed);
    layout.0.push(cap);
    is_news
}
