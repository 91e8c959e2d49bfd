//! A fumen as a game of Practice, and a game as a fumen.

pub mod sheet;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;

use super::rules::fumen::{self, Fumen, MOST_PAGES, Page, ROWS};
use super::rules::{Mode, TetrisSetup};
use crate::games::tetris::rules::{Action, BoardEvent, EMPTY_ROW, Event, Fill, Row, Tetris};
use crate::model::{
    Aid, ExportError, Format, Import, Malformed, Millis, Recorded, Replay, Side, facts,
};
use crate::text::decode;

pub const FORMAT: Format<Tetris> = Format {
    name: "fumen",
    extensions: &["fumen"],
    recognises: |bytes| fumen::is_in(&decode(bytes)),
    read,
    write: Some(write),
};

/// How long `render` shows each page.
const PAGE_TIME: Millis = 800;

#[derive(Serialize)]
struct Pages {
    pages: Vec<PageFacts>,
}

#[derive(Serialize)]
struct PageFacts {
    /// From the highest row that holds a block.
    field: Vec<String>,
    comment: String,
}

pub fn row_text(row: &Row) -> String {
    let letter = |fill: &Option<Fill>| match fill {
        None => ".".into(),
        Some(Fill::Garbage) => "X".into(),
        Some(Fill::Piece(shape)) => shape.to_string(),
    };
    row.iter().map(letter).collect()
}

fn read(bytes: &[u8]) -> Result<Import<Tetris>, Malformed> {
    let fumen: Arc<Fumen> = Arc::new(decode(bytes).parse()?);
    let pages = fumen.pages.iter().map(|Page { matrix, comment, .. }| PageFacts {
        field: matrix.rows[..matrix.height()].iter().rev().map(row_text).collect(),
        comment: comment.clone(),
    });
    let facts = facts(Pages { pages: pages.collect() });
    let mut replay = Replay::new(TetrisSetup::of(Mode::Practice), 0);
    let actions = [Action::Load(Arc::clone(&fumen))]
        .into_iter()
        .chain((1..fumen.pages.len()).map(Action::Page));
    replay
        .actions
        .extend(actions.zip(0..).map(|(what, page)| Recorded::by_first(page * PAGE_TIME, what)));
    replay.length = fumen.pages.len() as Millis * PAGE_TIME;
    replay.aids.insert(Aid::KnownBoard);
    Ok(Import::Board(replay, facts))
}

/// One page a piece. A fumen that has not been played on is written as it came.
fn write(replay: &Replay<Tetris>) -> Result<Vec<u8>, ExportError> {
    let (mut pages, mut head) = (Vec::new(), replay.start());
    let mut before = head.game.position().matrix.clone();
    let played = head.run(&replay.actions, replay.length, |head, _, events| {
        for event in events {
            let Event::In(Side::First, BoardEvent::Locked(lock)) = event.what else { continue };
            let mut matrix = before.clone();
            matrix.rows[ROWS..].fill(EMPTY_ROW);
            let piece = Some(lock.piece)
                .filter(|piece| piece.blocks().iter().all(|block| block.y < ROWS as i8));
            pages.push(Page { matrix, piece, colours: pages.is_empty(), ..Page::default() });
        }
        before.clone_from(&head.game.position().matrix);
        ControlFlow::Continue(())
    });
    assert_in_tests!(played.is_ok());
    let end = head.game;
    let fumen = match &end.practice.fumen {
        _ if pages.len() > MOST_PAGES => {
            return Err(ExportError("a fumen holds at most 20,000 pieces"));
        }
        _ if !pages.is_empty() => &Fumen { pages },
        Some(fumen) => fumen,
        None => &Fumen {
            pages: vec![Page {
                matrix: end.position().matrix.clone(),
                colours: true,
                ..Page::default()
            }],
        },
    };
    Ok(format!("{fumen}\n").into())
}
