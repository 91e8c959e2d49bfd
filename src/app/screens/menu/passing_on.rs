//! The rows of the Share and Open pages.

use std::path::Path;

use super::action::{MenuAction, Page};
use super::list::{Row, Value};
use super::pages::{Pages, Rows};
use crate::app::input::controls::{CLIP, SCREENSHOT};
use crate::app::store::{EntryKind, Folder, FolderEntry, Form, ReplayName};
use crate::text::Text;

/// Of a folder's path, the end is what tells.
const PATH_SHOWN: usize = 44;

impl Pages<'_> {
    /// Of a stored replay, or else of the current game.
    pub(super) fn share_rows(&self, stored: Option<&ReplayName>) -> Rows {
        let listing = self.0.replays.iter().flatten().find(|it| Some(&it.name) == stored);
        let current = || {
            format!(
                "{} · {}",
                self.say(Text("share.this-game")),
                self.0.slot().session.setup().describe(self.0.look().language)
            )
        };
        let heading = listing.map_or_else(
            || Row { label: current(), value: Value::None, action: None },
            |it| Row { action: None, ..self.replay_row(it) },
        );
        let copies = [
            ("share.challenge", Form::Challenge),
            ("share.code", Form::Code),
            ("share.text", Form::Text),
        ];
        let mut rows = vec![heading];
        rows.extend(
            copies.map(|(label, form)| self.row(Text(label), Value::None, MenuAction::Share(form))),
        );
        for extension in self.0.game.any().exports() {
            rows.push(self.row(
                Text("share.export").with(&[&extension]),
                Value::None,
                MenuAction::Share(Form::File(extension)),
            ));
        }
        for control in [SCREENSHOT, CLIP].into_iter().filter(|_| stored.is_none()) {
            rows.push(self.row(control.label, Value::None, MenuAction::Press(control)));
        }
        rows.push(self.row(Text("share.open-a-file"), Value::None, MenuAction::Go(Page::Open)));
        rows.push(self.row(Text("share.export-all"), Value::None, MenuAction::ExportAll));
        rows
    }

    pub(super) fn merge_rows(&self, games: usize) -> Rows {
        let heading = Row {
            label: self.say(Text("merge.holds").with(&[&games])),
            value: Value::None,
            action: None,
        };
        vec![
            heading,
            self.row(Text("menu.back"), Value::None, MenuAction::Back),
            self.row(Text("merge.merge"), Value::None, MenuAction::Merge),
        ]
    }

    pub(super) fn open_rows(&self) -> Rows {
        let keys = if self.0.is_touched { Value::None } else { Value::Plain("Ctrl+V".into()) };
        let mut rows = vec![self.row(Text("share.paste"), keys, MenuAction::Paste)];
        if self.0.link.is_some() {
            rows.push(self.row(Text("share.pick"), Value::None, MenuAction::PickFile));
            return rows;
        }
        let Some(Folder { path, entries }) = &self.0.folder else { return rows };
        let whole = path.to_string_lossy();
        let label = match whole.char_indices().nth_back(PATH_SHOWN) {
            Some((at, _)) => format!("…{}", &whole[at..]),
            None => whole.into(),
        };
        rows.push(Row { label, value: Value::None, action: None });
        rows.extend(
            path.parent()
                .filter(|it| it != &Path::new(""))
                .map(|parent| self.row("../", Value::None, MenuAction::Browse(parent.into()))),
        );
        rows.extend(entries.iter().map(|FolderEntry { path, name, kind }| match kind {
            EntryKind::Folder => {
                self.row(format_args!("{name}/"), Value::None, MenuAction::Browse(path.clone()))
            }
            EntryKind::File => self.row(name, Value::None, MenuAction::OpenFile(path.clone())),
        }));
        rows
    }
}

pub fn about(form: Form) -> Text {
    Text(match form {
        Form::Challenge => "share.about-challenge",
        Form::Code => "share.about-code",
        Form::Text => "share.about-text",
        Form::File(_) => "share.about-export",
    })
}
