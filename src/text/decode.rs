//! Text that comes from outside the program.

use std::borrow::Cow;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD, and every
/// kind of line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if !text.contains('\r') {
        return text;
    }
    // In place, since the text may be large.
    let (mut bytes, mut last) = (text.into_owned().into_bytes(), 0);
    bytes.retain_mut(|byte| {
        let is_second_half = std::mem::replace(&mut last, *byte) == b'\r' && *byte == b'\n';
        *byte = if *byte == b'\r' { b'\n' } else { *byte };
        !is_second_half
    });
    String::from_utf8(bytes).expect("only line ends were changed").into()
}

/// `text` with its control characters replaced, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_control() { '\u{fffd}' } else { character })
        .collect()
}
