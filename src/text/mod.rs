//! The window's words in three languages, and the decoding of users' text files.

mod decode;
mod words;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use decode::{decode, decode_as, printable};
use serde::{Deserialize, Serialize};
pub use words::{Clock, Label, Message, Text, Translated, Value, Words};

use crate::packed::{Packed, packed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    #[default]
    En,
    Zh,
    Vi,
}

type Table = HashMap<String, String>;

impl Language {
    /// The language of a locale such as `zh-CN` or `vi_VN.UTF-8`. English stands in for the rest.
    pub fn of_locale(locale: &str) -> Self {
        match locale.to_lowercase().split(['-', '_', '.']).next() {
            Some("zh") => Self::Zh,
            Some("vi") => Self::Vi,
            _ => Self::En,
        }
    }

    /// Every text, by `section.name`.
    pub fn table(self) -> &'static Table {
        const FILES: [Packed; 3] =
            [packed!("texts/en.toml"), packed!("texts/zh.toml"), packed!("texts/vi.toml")];
        static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
        TABLES[self as usize].get_or_init(|| {
            let sections: HashMap<String, Table> =
                toml::from_str(&FILES[self as usize].text()).expect("the text files are valid");
            let entries = sections.into_iter().flat_map(|(section, texts)| {
                texts.into_iter().map(move |(name, text)| (format!("{section}.{name}"), text))
            });
            entries.collect()
        })
    }

    /// The text under `key`. A missing one shows its key, and fails the tests.
    fn lookup(self, key: &str) -> &str {
        let text = self.table().get(key);
        assert_in_tests!(text.is_some(), "{self:?} has no text {key}");
        #[cfg(test)]
        crate::testing::note_text_used(key);
        text.map_or(key, String::as_str)
    }

    pub fn say(self, words: impl Words) -> String {
        let mut said = String::new();
        words.write(self, &mut said);
        said
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_language_has_every_text_with_the_same_blanks_and_a_glyph_for_each_character() {
        let english = Language::En.table();
        for language in Language::VARIANTS {
            assert_eq!(language.table().len(), english.len(), "{language:?}");
            for (key, text) in language.table() {
                for blank in ["{0}", "{1}", "{2}"] {
                    assert_eq!(
                        text.contains(blank),
                        english[key].contains(blank),
                        "{language:?} {key}"
                    );
                }
                let missing: String = text.chars().filter(|&c| !crate::gfx::has_glyph(c)).collect();
                assert_eq!(missing, "", "{language:?} {key}");
            }
        }
    }

    #[test]
    fn locales_choose_the_language() {
        let locales = ["zh_CN.UTF-8", "zh-Hans", "VI", "fr-FR", "C", ""];
        use Language::*;
        assert_eq!(locales.map(Language::of_locale), [Zh, Zh, Vi, En, En, En]);
    }
}
