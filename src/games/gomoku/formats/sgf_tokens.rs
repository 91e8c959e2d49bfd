//! SGF's syntax.

use std::borrow::Cow;

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// With its property's name. It is still escaped.
    Value(Cow<'a, str>, &'a str),
}

/// Each with its offset. They stop at a value that has no end.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let (bytes, mut next, mut name) = (text.as_bytes(), 0, Cow::Borrowed(""));
    std::iter::from_fn(move || {
        loop {
            let at = next;
            next += 1;
            return Some((
                at,
                match *bytes.get(at)? {
                    b'(' => Token::Open,
                    b')' => Token::Close,
                    b';' => Token::Node,
                    b'[' => {
                        while *bytes.get(next)? != b']' {
                            next += 1 + usize::from(bytes[next] == b'\\');
                        }
                        next += 1;
                        Token::Value(name.clone(), &text[at + 1..next - 1])
                    }
                    b'A'..=b'Z' => {
                        next += bytes[next..]
                            .iter()
                            .take_while(|byte| byte.is_ascii_alphabetic())
                            .count();
                        name = Cow::Borrowed(&text[at..next]);
                        // Old files spell names out, as in AddBlack.
                        if name.contains(char::is_lowercase) {
                            name.to_mut().retain(char::is_uppercase);
                        }
                        continue;
                    }
                    _ => continue,
                },
            ));
        }
    })
}

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub fn unescape(value: &str) -> String {
    let (mut signs, mut text) = (value.chars(), String::new());
    while let Some(sign) = signs.next() {
        text.extend(if sign == '\\' {
            signs.next().filter(|&next| next != '\n')
        } else {
            Some(sign)
        });
    }
    text
}
