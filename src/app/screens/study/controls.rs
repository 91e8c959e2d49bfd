//! The keys that every study board has.

use crate::app::input::controls::{LESS, MORE, ROW_DOWN, ROW_UP};
use crate::play::PadButton::{self, L1, L2, North, R1, R2};
use crate::play::{APPLY, COACH, Control, ERASE, MENU, PLAY_HERE, READ, study_control};

pub const BACKWARD: Control =
    study_control!("viewer.last-move", "[", "PgUp").on_pad(&[L1]).repeating();
pub const FORWARD: Control =
    study_control!("viewer.next-move", "]", "PgDn").on_pad(&[R1]).repeating();
pub const FIRST: Control = study_control!("viewer.start", "Home");
pub const LAST: Control = study_control!("viewer.end", "End");
pub const SIBLING: Control = study_control!("study.sibling", "Tab").on_pad(&[PadButton::Select]);
pub const NEXT_TOOL: Control = study_control!("study.tool", "=").on_pad(&[R2]);
pub const UNDO: Control = study_control!("keys.undo", "U").on_pad(&[L2]).repeating();
pub const REDO: Control = study_control!("keys.redo", "Y").repeating();
pub const COMMANDS: Control = study_control!("study.commands", "T").on_pad(&[North]);
pub const COMMENT: Control = study_control!("study.comment", "C");
pub const LINES: Control = study_control!("study.lines", "V");
pub const PROMOTE: Control = study_control!("study.promote");
pub const PRUNE: Control = study_control!("study.prune");
pub const COPY_TEXT: Control = study_control!("share.text");
pub const COPY_CODE: Control = study_control!("study.copy-code");
pub const PASTE: Control = study_control!("study.paste");
pub const EXPORT: Control = study_control!("study.export");
pub const EXPORT_OWN: Control = study_control!("study.export-own");
pub const RENAME: Control = study_control!("study.rename");
pub const NEW: Control = study_control!("study.new");
pub const OTHERS: Control = study_control!("study.others");
pub const DISCARD: Control = study_control!("study.discard");

/// After an editor's own, on the page of commands.
pub const LISTED: &[Control] = &[
    COMMENT, LINES, SIBLING, COACH, UNDO, REDO, PROMOTE, PRUNE, COPY_TEXT, COPY_CODE, PASTE,
    EXPORT, EXPORT_OWN, RENAME, NEW, OTHERS, DISCARD,
];
pub const UNLISTED: &[Control] = &[
    ROW_UP, ROW_DOWN, LESS, MORE, MENU, APPLY, ERASE, PLAY_HERE, BACKWARD, FORWARD, FIRST, LAST,
    NEXT_TOOL, COMMANDS, READ,
];
