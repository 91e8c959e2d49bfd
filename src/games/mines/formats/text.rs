//! Boards and positions as rows of text.

use super::drawing::Drawing;
use super::rows::{grid, position};
use super::transcript::Transcript;
use crate::games::mines::rules::{Layout, Minesweeper};
use crate::model::{Extent, Facts, Format, Import, Whole, filled_lines};
use crate::text::decode;

pub const BOARD: Format<Minesweeper> = Format {
    name: "Minesweeper board",
    extensions: &[],
    // One `*` alone is more likely what is left of an RMV file, and walls and arrows are a maze's.
    recognises: |bytes| {
        let text = decode(bytes);
        let is_maze = !text.contains('*') && text.contains(['#', '<', '>', '^', 'v']);
        bytes != b"*" && text.trim_start().starts_with(['.', '*']) && !is_maze
    },
    read: |bytes| {
        let mined =
            grid(filled_lines(&decode(bytes)), ". or *", |sign| ".*".find(sign).map(|at| at == 1))?;
        Ok(Transcript::board(Layout::new(mined.extent(), mined.cells_where(|&mine| mine))))
    },
    write: None,
};

pub const POSITION: Format<Minesweeper> = Format {
    name: "Minesweeper position",
    extensions: &[],
    recognises: |bytes| {
        decode(bytes).trim_start().get(..5).is_some_and(|word| word.eq_ignore_ascii_case("mines"))
    },
    read: |bytes| {
        let position = position(&decode(bytes))?;
        let Extent { width, height } = position.tiles.extent();
        let figures =
            [("width", width.into()), ("height", height.into()), ("mines", position.mines)];
        let study = Drawing { position: position.clone(), layout: None }.study();
        let import = Import::Position(
            position,
            Facts::from_iter(figures.map(|(name, n)| (name.into(), n.into()))),
        );
        Ok(match study {
            Some(study) => Import::Whole(
                import.into(),
                Whole { study, entries: Vec::new(), left_out: Vec::new(), is_preferred: true }
                    .into(),
            ),
            None => import,
        })
    },
    write: None,
};
