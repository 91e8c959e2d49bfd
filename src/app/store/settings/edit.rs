//! Changing one value of `settings.toml`, and no other byte.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::General;
use super::file::VERSION;
use crate::app::input::{Binding, Device};
use crate::model::{Options, Setup};
use crate::play::{AnySetup, Key, PadButton};

#[derive(Clone, Debug)]
pub struct Edit {
    section: String,
    name: &'static str,
    value: Value,
}

/// Why a file is left as it is.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("line {0} is not UTF-8")]
    Encoding(usize),
    #[error("line {0} is not valid TOML")]
    Syntax(usize),
    #[error("its line ends are mixed, or a table's keys lie apart")]
    Layout,
    #[error("{0} is not a table")]
    NoTable(String),
}

impl Edit {
    /// One for each option in which `after` differs from `before`.
    pub fn general(before: &General, after: &General) -> Vec<Self> {
        let edits = Self::all_general(*after).zip(General::OPTIONS);
        let changed = edits.filter(|(_, option)| (option.get)(before) != (option.get)(after));
        changed.map(|(edit, _)| edit).collect()
    }

    fn all_general(general: General) -> impl Iterator<Item = Self> {
        General::OPTIONS.iter().map(move |option| {
            let value = match (option.get)(&general).unwrap_or_default().as_str() {
                "on" => true.into(),
                "off" => false.into(),
                text => text.parse::<i64>().map_or(text.into(), Value::from),
            };
            Self { section: String::new(), name: option.flag.name, value }
        })
    }

    pub fn keys(binding: Binding, keys: &[Key]) -> Self {
        let value = keys.iter().map(|key| key.name()).collect();
        Self { section: binding.scope.section(Device::Keyboard), name: binding.control.name, value }
    }

    pub fn buttons(binding: Binding, buttons: &[PadButton]) -> Self {
        let value = buttons.iter().map(|button| button.name()).collect();
        Self { section: binding.scope.section(Device::Pad), name: binding.control.name, value }
    }

    pub fn setup(setup: &dyn AnySetup) -> Self {
        Self { section: "setup".into(), name: setup.game(), value: setup.line(Options::All).into() }
    }

    /// A file of the default values, for the first change to be made in.
    pub fn template() -> String {
        let lines = Self::all_general(General::default()).zip(General::OPTIONS).map(
            |(Self { name, value, .. }, option)| {
                format!("\n# {}\n{name} = {value}\n", option.flag.help)
            },
        );
        format!("# Settings of arcade320.\nversion = {VERSION}\n{}", lines.collect::<String>())
    }

    /// `file` with this one value changed or added.
    pub fn apply(&self, file: &[u8]) -> Result<String, EditError> {
        let line_at = |at: usize| file[..at].split(|&byte| byte == b'\n').count();
        let text = str::from_utf8(file)
            .map_err(|error| EditError::Encoding(line_at(error.valid_up_to())))?;
        let document = text.parse::<DocumentMut>();
        let mut document = document
            .map_err(|error| EditError::Syntax(line_at(error.span().unwrap_or_default().start)))?;
        if written_like(text, &document) != text {
            return Err(EditError::Layout);
        }
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for name in self.section.split_terminator('.') {
            let mut absent = Table::new();
            absent.set_implicit(true);
            let inner = entry(table, name, absent.into()).as_table_like_mut();
            table = inner.ok_or_else(|| EditError::NoTable(name.into()))?;
        }
        let (item, mut value) =
            (entry(table, self.name, self.value.clone().into()), self.value.clone());
        *value.decor_mut() = item.as_value().map(Value::decor).cloned().unwrap_or_default();
        *item = value.into();
        Ok(written_like(text, &document))
    }
}

/// The item that is read as `name`, however the file spells it.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str, absent: Item) -> &'a mut Item {
    let keys = table.iter().map(|(key, _)| key);
    let key = keys.filter(|key| key.replace('_', "-").eq_ignore_ascii_case(name)).last();
    let key = key.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(absent)
}

/// toml_edit drops a byte-order mark and every CR, and ends the last line.
fn written_like(original: &str, document: &DocumentMut) -> String {
    let (mark, mut text) =
        (if original.starts_with('\u{feff}') { "\u{feff}" } else { "" }, document.to_string());
    if !original.ends_with('\n') && text.ends_with('\n') {
        text.pop();
    }
    mark.to_owned() + &text.replace('\n', if original.contains('\r') { "\r\n" } else { "\n" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::controls::MUTE;
    use crate::app::input::{Binding, Scope};
    use crate::app::store::settings::Settings;

    fn edited(file: &[u8]) -> Result<String, EditError> {
        let louder =
            Edit::general(&General::default(), &General { volume: 4, ..General::default() });
        let mute =
            Edit::keys(Binding { scope: Scope::Everywhere, control: MUTE }, &[Key::named("\\")]);
        mute.apply(louder[0].apply(file)?.as_bytes())
    }

    #[test]
    fn a_change_keeps_every_other_byte() {
        for (before, after) in [
            (
                "# é\nscale=99\n Volume=3  # quiet\n",
                "# é\nscale=99\n Volume=4  # quiet\n\n[keys]\nmute = ['\\']\n",
            ),
            (
                "\u{feff}a = 1\r\n[Keys] # mine\r\nMUTE = [\r\n'Q']",
                "\u{feff}a = 1\r\nvolume = 4\r\n[Keys] # mine\r\nMUTE = ['\\']",
            ),
            ("keys = { mute = 'Q' }\n# end", "keys = { mute = ['\\'] }\nvolume = 4\n# end"),
        ] {
            assert_eq!(edited(before.as_bytes()).as_deref(), Ok(after));
            assert_eq!(
                Settings::read(&crate::text::decode(after.as_bytes())).unwrap().0.general.volume,
                4
            );
        }
    }

    #[test]
    fn a_file_that_would_not_come_back_the_same_is_refused() {
        assert_eq!(edited(b"a = 1\n# J\xfcrgen\n"), Err(EditError::Encoding(2)));
        assert_eq!(edited(b"a = 1\n\nvolume = loud\n"), Err(EditError::Syntax(3)));
        assert_eq!(edited(b"a = 1\r\nb = 2\n"), Err(EditError::Layout));
        assert_eq!(edited(b"keys = 1\n"), Err(EditError::NoTable("keys".into())));
    }

    #[test]
    fn the_template_holds_the_defaults() {
        let (settings, complaints) = Settings::read(&Edit::template()).unwrap();
        assert_eq!((settings.general, complaints), (General::default(), vec![]));
    }
}
