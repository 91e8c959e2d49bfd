//! The rows of the Share and Open pages.

use super::action::{MenuAction, Page};
use super::list::{Row, Value};
use super::pages::{Pages, Rows};
use crate::app::store::{EntryKind, Folder, FolderEntry, Form};
use crate::text::Text;
use std::path::Path;

/// Of a folder's path, the end is what tells.
const PATH_SHOWN: usize = 44;

impl Pages<'_> {
    pub(super) fn share_rows(&self) -> Rows {
        let copies = [
            ("share.challenge", Form::Challenge),
            ("share.code", Form::Code),
            ("share.text", Form::Text),
        ];
        let mut rows = Rows::from(
            copies.map(|(label, form)| self.row(Text(label), Value::None, MenuAction::Share(form))),
        );
        for extension in self.0.game.any().exports() {
            rows.push(self.row(
                Text("share.export").with(&[&extension]),
                Value::None,
                MenuAction::Share(Form::File(extension)),
            ));
        }
        rows.push(self.row(Text("share.open-a-file"), Value::None, MenuAction::Go(Page::Open)));
        rows
    }

    pub(super) fn open_rows(&self) -> Rows {
        let mut rows =
            vec![self.row(Text("share.paste"), Value::Plain("Ctrl+V".into()), MenuAction::Paste)];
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
