//! Things that can be said in a language, without allocating.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::Language;

pub trait Words {
    fn write(&self, language: Language, out: &mut String);
}

/// The key of a text in `assets/texts/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Text(pub &'static str);

impl Text {
    /// The line that explains an option or a value, if it has one.
    pub fn about(name: &str) -> Option<Self> {
        Self::find(&format!("about.{name}"))
    }

    /// The line that explains a word of jargon, if it has one.
    pub fn meaning(term: Self) -> Option<Self> {
        Self::find(&format!("meaning.{}", term.0.replace('.', "-")))
    }

    pub fn find(key: &str) -> Option<Self> {
        Language::En.table().get_key_value(key).map(|(key, _)| Self(key))
    }

    /// This text with its blanks `{0}`, `{1}` and so on filled in.
    pub fn with<'a>(self, values: &'a [&'a dyn Words]) -> impl Words + 'a {
        Filled { text: self, values }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::find(&String::deserialize(deserializer)?)
            .ok_or(serde::de::Error::custom("no such text"))
    }
}

impl Words for Text {
    fn write(&self, language: Language, out: &mut String) {
        out.push_str(language.lookup(self.0));
    }
}

struct Filled<'a, V> {
    text: Text,
    values: &'a [V],
}

impl<V: Words> Words for Filled<'_, V> {
    fn write(&self, language: Language, out: &mut String) {
        let mut pieces = language.lookup(self.text.0).split('{');
        out.extend(pieces.next());
        for (blank, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some(value) = blank.parse().ok().and_then(|at: usize| self.values.get(at)) {
                value.write(language, out);
            }
            out.push_str(rest);
        }
    }
}

/// A text with its values, for keeping until it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub text: Text,
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// The same in every language.
    Plain(String),
    /// Said one after another, with commas.
    List(Vec<Message>),
}

impl Words for Value {
    fn write(&self, language: Language, out: &mut String) {
        match self {
            Self::Plain(text) => out.push_str(text),
            Self::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    out.extend((index > 0).then_some(if language == Language::Zh {
                        "、"
                    } else {
                        ", "
                    }));
                    item.write(language, out);
                }
            }
        }
    }
}

impl Message {
    pub fn new(text: Text, values: &[&dyn fmt::Display]) -> Self {
        Self { text, values: values.iter().map(|value| Value::Plain(value.to_string())).collect() }
    }

    /// With other texts in its next blank.
    pub fn and(mut self, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        self.values.push(Value::List(items.into_iter().map(Into::into).collect()));
        self
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::new(text, &[])
    }
}

impl Words for Message {
    fn write(&self, language: Language, out: &mut String) {
        Filled { text: self.text, values: &self.values }.write(language, out);
    }
}

/// Words that come with their own translations, as a lesson's do.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translated {
    en: String,
    zh: String,
    vi: String,
}

impl Words for Translated {
    fn write(&self, language: Language, out: &mut String) {
        out.push_str([&self.en, &self.zh, &self.vi][language as usize]);
    }
}

/// The name of a choice, such as `expert`, said as the text `value.expert`.
#[derive(Clone, Copy)]
pub struct Label(pub &'static str);

impl Words for Label {
    fn write(&self, language: Language, out: &mut String) {
        // The key is built at the end of `out`, which saves allocating one.
        let start = out.len();
        out.extend(["value.", self.0]);
        let text = language.table().get_key_value(&out[start..]).map(|(key, _)| key);
        assert_in_tests!(text.is_some(), "{language:?} has no text value.{}", self.0);
        out.truncate(start);
        out.push_str(text.map_or(self.0, |key| language.lookup(key)));
    }
}

/// Milliseconds as `1:05` or, if exact, `1:05.250`.
#[derive(Clone, Copy)]
pub struct Clock {
    pub millis: u64,
    pub exact: bool,
}

impl Clock {
    pub fn rough(millis: u64) -> Self {
        Self { millis, exact: false }
    }

    pub fn exact(millis: u64) -> Self {
        Self { millis, exact: true }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.millis / 1000;
        match seconds / 3600 {
            0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60)?,
            hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60)?,
        }
        if self.exact { write!(f, ".{:03}", self.millis % 1000) } else { Ok(()) }
    }
}

impl<W: Words + ?Sized> Words for &W {
    fn write(&self, language: Language, out: &mut String) {
        W::write(self, language, out);
    }
}

macro_rules! the_same_in_every_language {
    ($($type:ty),*) => {$(
        impl Words for $type {
            fn write(&self, _: Language, out: &mut String) {
                write!(out, "{self}").expect("writing to a string cannot fail");
            }
        }
    )*};
}
the_same_in_every_language!(str, String, fmt::Arguments<'_>, Clock);

/// A frame may hold hundreds of numbers, and `fmt` is slow.
macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Words for $type {
            fn write(&self, _: Language, out: &mut String) {
                out.push_str(itoa::Buffer::new().format(*self));
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, i64);
