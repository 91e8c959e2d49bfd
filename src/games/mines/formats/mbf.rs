//! MBF boards, which Arbiter calls ABF.

use super::bytes::{Bytes, Numbering, Read};
use super::transcript::Transcript;
use crate::games::mines::rules::{Action, Layout, Minesweeper};
use crate::model::{ExportError, Format, Import, Order, Replay};

pub const FORMAT: Format<Minesweeper> = Format {
    name: "MBF board",
    extensions: &["mbf", "abf"],
    recognises: |bytes| matches!(*bytes, [_, _, high, low, ..] if bytes.len() == 4 + 2 * usize::from(u16::from_be_bytes([high, low]))),
    read,
    write: Some(write),
};

fn read(bytes: &[u8]) -> Read<Import<Minesweeper>> {
    let mut bytes = Bytes::new(bytes);
    let layout = bytes.board(Numbering::XyFrom0)?;
    match bytes.u8() {
        Ok(_) => Err(bytes.fault("there is more after the last mine")),
        Err(_) => Ok(Transcript::board(layout)),
    }
}

pub fn layout_of(replay: &Replay<Minesweeper>) -> Result<&Layout, ExportError> {
    let laid = replay.actions.iter().find_map(|action| match &action.what {
        Action::Lay(layout) => Some(layout),
        _ => None,
    });
    laid.ok_or(ExportError("no cell was opened, so the game has no board yet"))
}

/// Sorted by x and then y, as Arbiter writes them.
fn write(replay: &Replay<Minesweeper>) -> Result<Vec<u8>, ExportError> {
    let mut mines: Vec<[u8; 2]> = layout_of(replay)?.mines().map(Into::into).collect();
    mines.order();
    let size = [replay.setup.extent.width, replay.setup.extent.height];
    Ok([size, replay.setup.mines.to_be_bytes()].into_iter().chain(mines).flatten().collect())
}
