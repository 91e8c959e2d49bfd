//! Reading `settings.toml`. Format 1 is laxer than TOML: letter case is ignored, the last of two
//! values wins, and one mistake costs one value. So the statements are parsed one by one.

use toml::{Table, Value};

use super::Settings;
use crate::app::input::{Device, Scope};
use crate::games::GameId;
use crate::model::{Assignment, Setup};
use crate::play::{Key, PadButton};

pub const VERSION: i64 = 1;
/// How many lines one value may spread over.
const LONGEST_STATEMENT: usize = 20;

/// The file is from a newer version.
#[derive(Debug, PartialEq, Eq)]
pub struct Newer;

#[derive(Debug, PartialEq, Eq)]
pub struct Complaint {
    pub line: usize,
    pub cause: String,
}

struct Statement {
    /// Counted from 1.
    line: usize,
    section: String,
    /// `Ok` and empty for a section's heading.
    values: Result<Table, String>,
}

fn statements(text: &str) -> Vec<Statement> {
    let text = text.to_lowercase();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let (mut found, mut section, mut at) = (Vec::new(), String::new(), 0);
    while let Some(line) = lines.get(at) {
        let parse = |end: usize| lines[at..end].join("\n").parse::<Table>();
        let (mut end, mut values) = (at + 1, parse(at + 1));
        if let Some((name, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            section = name.replace([' ', '"'], "");
            values = Ok(Table::new());
        } else if values.is_err() {
            let mut ends = at + 2..=(at + LONGEST_STATEMENT).min(lines.len());
            if let Some(longer) = ends.find(|&end| parse(end).is_ok()) {
                (end, values) = (longer, parse(longer));
            }
        }
        if !line.is_empty() && !line.starts_with('#') {
            let values = values.map_err(|error| error.message().replace('\n', ": "));
            found.push(Statement { line: at + 1, section: section.clone(), values });
        }
        at = end;
    }
    found
}

/// One value under its full name.
struct Setting<'a> {
    section: String,
    name: &'a str,
    value: &'a Value,
}

fn flatten<'a>(section: &str, table: &'a Table) -> Vec<Setting<'a>> {
    let each = table.iter().flat_map(|(name, value)| match value {
        Value::Table(inner) => flatten(format!("{section}.{name}").trim_start_matches('.'), inner),
        _ => vec![Setting { section: section.into(), name, value }],
    });
    each.collect()
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Boolean(on) => if *on { "on" } else { "off" }.into(),
        other => other.to_string(),
    }
}

impl Settings {
    pub fn read(text: &str) -> Result<(Self, Vec<Complaint>), Newer> {
        let (mut settings, mut complaints) = (Self::default(), Vec::new());
        for Statement { line, section, values } in statements(text) {
            let mut complain = |cause| complaints.push(Complaint { line, cause });
            for setting in flatten(&section, &values.map_err(&mut complain).unwrap_or_default()) {
                match (&*setting.section, setting.name, setting.value.as_integer()) {
                    ("", "version", Some(version)) if version > VERSION => return Err(Newer),
                    ("", "version", Some(_)) => {}
                    _ => settings.take(&setting).unwrap_or_else(&mut complain),
                }
            }
        }
        Ok((settings, complaints))
    }

    fn take(&mut self, &Setting { ref section, name, value }: &Setting) -> Result<(), String> {
        let unknown = || format!("there is no setting {name:?}");
        if section.is_empty() {
            let assignment = Assignment { name: &name.replace('_', "-"), value: &plain(value) };
            self.general = self.general.with([assignment]).map_err(|error| error.to_string())?;
        } else if section == "setup" {
            let game = GameId::named(name).ok_or_else(unknown)?;
            let setup = game.any().parse_setup(&plain(value)).and_then(|setup| setup.with(&[]));
            self.remember(game, setup.map_err(|error| error.to_string())?);
        } else {
            let device = if section.starts_with("pad") { Device::Pad } else { Device::Keyboard };
            let scope = Scope::all().filter(|scope| scope.section(device) == *section);
            let bindings: Vec<_> = scope.flat_map(Scope::bindings).collect();
            let binding = bindings.iter().copied().find(|each| each.control.name == name);
            let known =
                bindings.iter().map(|each| each.control.name).collect::<Vec<_>>().join(", ");
            let unknown = || {
                if known.is_empty() {
                    unknown()
                } else {
                    format!("{}: expected one of {known}", unknown())
                }
            };
            let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            if device == Device::Pad {
                let buttons = names.iter().map(plain).map(|name| {
                    PadButton::find(&name)
                        .ok_or_else(|| format!("there is no button called {name:?}"))
                });
                self.keymap
                    .bind_buttons(binding.ok_or_else(unknown)?, buttons.collect::<Result<_, _>>()?);
                return Ok(());
            }
            let keys = names.iter().map(plain).map(|name| {
                Key::find(&name).ok_or_else(|| format!("there is no key called {name:?}"))
            });
            self.keymap.bind(binding.ok_or_else(unknown)?, keys.collect::<Result<_, _>>()?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::controls::MUTE;
    use crate::app::input::{Binding, Scope};
    use crate::app::store::settings::General;
    use crate::ui::Theme;

    const SOUND: Binding = Binding { scope: Scope::Everywhere, control: MUTE };

    #[test]
    fn a_wrong_value_is_named_with_its_line_and_falls_back_alone() {
        let text = "scale = 99\ntheme = \"dark\"\nvolume = loud\n\n[keys]\nmute = [\n\"Q\",\n]\nhint = \"?\"\nfly = 1";
        let (settings, complaints) = Settings::read(text).unwrap();
        assert_eq!(settings.general, General { theme: Theme::Dark, ..General::default() });
        assert_eq!(settings.keymap.keys(SOUND), [Key::named("Q")]);
        assert_eq!(complaints.iter().map(|each| each.line).collect::<Vec<_>>(), [1, 3, 9, 10]);
        assert_eq!(complaints[0].cause, "scale cannot be \"99\": expected a number from 1 to 8");
    }

    #[test]
    fn a_mark_line_ends_and_letter_case_change_nothing() {
        let bytes = "\u{feff}Theme = \"DARK\"\r\nFLASHES = False\r\n[Keys]\r\nMute = [\"q\"]\r\n";
        let (settings, complaints) =
            Settings::read(&crate::text::decode(bytes.as_bytes())).unwrap();
        assert_eq!(complaints, []);
        assert_eq!((settings.general.theme, settings.general.flashes), (Theme::Dark, false.into()));
        assert_eq!(settings.keymap.keys(SOUND), [Key::named("Q")]);
    }
}
