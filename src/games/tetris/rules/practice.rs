//! What only Practice allows: undo and redo, painting, and the pages of a fumen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fumen::{Fumen, Quiz};
use super::matrix::{Fill, VISIBLE, WIDTH};
use super::modern::Modern;
use super::piece::Block;
use super::position::{BoardEvent, Position};
use super::{Action, Refusal};
use crate::model::History;

const UNDO_DEPTH: usize = 500;
/// Of a fumen, so many pages ahead give their pieces to the queue.
const PAGES_QUEUED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// The position as each piece appeared. The last is the present piece's.
    history: History<Arc<Position>, { UNDO_DEPTH + 1 }>,
    pub fumen: Option<Arc<Fumen>>,
    pub page: usize,
}

impl Practice {
    pub fn remember(&mut self, position: &Position) {
        self.history.record(Arc::new(position.clone()));
    }

    /// Whether no piece has been played on this page.
    pub fn is_untouched(&self) -> bool {
        self.history.done() == 1
    }

    /// Starts the present piece again.
    pub fn retry(&self, modern: &mut Modern, position: &mut Position) {
        if let Some((then, piece)) = self.history.last().and_then(|then| Some((then, then.piece?)))
        {
            *position = Position::clone(then);
            modern.start_with(position, piece.shape, &mut Vec::new());
        }
    }

    pub fn apply(
        &mut self,
        action: &Action,
        modern: &mut Modern,
        position: &mut Position,
        log: &mut Vec<BoardEvent>,
    ) -> Result<(), Refusal> {
        match action {
            // After a top out the last step is still that of the fatal piece.
            Action::Undo if position.piece.is_none() && self.history.done() > 0 => {}
            Action::Undo if self.history.done() > 1 => _ = self.history.undo(),
            Action::Redo => _ = self.history.redo().ok_or(Refusal::Blocked)?,
            &Action::Paint(block, filled) => {
                return self.paint(block, filled, modern, position, log);
            }
            Action::Load(fumen) if self.fumen.is_none() => {
                return self.turn_to(Arc::clone(fumen), 0, modern, position, log);
            }
            &Action::Page(page) => {
                let fumen = self.fumen.clone().ok_or(Refusal::Blocked)?;
                return self.turn_to(fumen, page, modern, position, log);
            }
            _ => return Err(Refusal::Blocked),
        }
        self.retry(modern, position);
        Ok(())
    }

    /// A row is never filled by painting, since only a piece clears rows.
    fn paint(
        &mut self,
        block: Block,
        filled: bool,
        modern: &mut Modern,
        position: &mut Position,
        log: &mut Vec<BoardEvent>,
    ) -> Result<(), Refusal> {
        let free = position.piece.is_some_and(|piece| !piece.blocks().contains(&block));
        if !free
            || !(0..WIDTH as i8).contains(&block.x)
            || !(0..VISIBLE).contains(&block.y)
            || position.matrix.is_filled(block) == filled
        {
            return Err(Refusal::Blocked);
        }
        let row = &mut position.matrix.rows[block.y as usize];
        if filled && row.iter().flatten().count() == WIDTH - 1 {
            return Err(Refusal::Blocked);
        }
        row[block.x as usize] = filled.then_some(Fill::Garbage);
        self.history.undo();
        self.remember(position);
        modern.refit(position, log);
        Ok(())
    }

    /// The queue is the page's quiz, or else the pieces of the pages from here on.
    fn turn_to(
        &mut self,
        fumen: Arc<Fumen>,
        index: usize,
        modern: &mut Modern,
        position: &mut Position,
        log: &mut Vec<BoardEvent>,
    ) -> Result<(), Refusal> {
        let page = fumen.pages.get(index).ok_or(Refusal::Blocked)?;
        let shown = fumen.pages[index..]
            .iter()
            .take(PAGES_QUEUED)
            .filter(|page| page.lock)
            .filter_map(|page| Some(page.piece?.shape));
        let quiz =
            Quiz::of(&page.comment).unwrap_or_else(|| Quiz { held: None, queue: shown.collect() });
        let pieces = position.pieces.clone();
        *position = Position::new(0, 0);
        (position.matrix, position.held, position.queue) =
            (page.matrix.clone(), quiz.held, quiz.queue);
        (position.scripted, position.pieces) = (true, pieces);
        *self = Self { fumen: Some(Arc::clone(&fumen)), page: index, ..Self::default() };
        modern.spawn(position, log);
        Ok(())
    }
}
