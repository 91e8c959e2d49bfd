//! Text that comes from outside the program.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD, and every
/// kind of line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(bytes, Some(encoding_rs::UTF_8))
}

/// The same for another program's text, in the encoding that it gives or else the likeliest.
pub fn decode_as<'a>(bytes: &'a [u8], given: Option<&'static Encoding>) -> Cow<'a, str> {
    // A page reads only its own files and pasted text, and the other encodings' tables are large.
    let text = if cfg!(page) {
        String::from_utf8_lossy(bytes)
    } else {
        given.unwrap_or_else(|| likeliest(bytes)).decode(bytes).0
    };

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

fn likeliest(bytes: &[u8]) -> &'static Encoding {
    // With no region chardetng misreads about a third of Chinese names, which are too short
    // for it. No Western name has three accented letters in a row.
    let is_chinese = bytes.split(u8::is_ascii).any(|run| run.len() >= bytes.len().min(3));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(is_chinese.then_some(b"cn"), Utf8Detection::Allow)
}

/// `text` with its control characters replaced, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_control() { '\u{fffd}' } else { character })
        .collect()
}
