//! What only Practice allows: undo and redo, painting, and the pages of a fumen.

use std::collections::VecDeque;
use std::sync::Arc;

use super::field::{Field, Happening};
use super::matrix::{Fill, VISIBLE, WIDTH};
use super::modern::Modern;
use super::piece::{Block, Shape};
use super::{Action, Refusal};
use crate::games::tetris::fumen::{Fumen, Quiz};

const UNDO_DEPTH: usize = 500;
/// Of a fumen, so many pages ahead give their pieces to the queue.
const PAGES_QUEUED: usize = 500;

/// A field as its piece appeared.
#[derive(Debug, PartialEq, Eq)]
struct Moment {
    field: Field,
    shape: Option<Shape>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The last is the present piece's.
    past: VecDeque<Arc<Moment>>,
    future: Vec<Arc<Moment>>,
    pub fumen: Option<Arc<Fumen>>,
    pub page: usize,
}

impl Practice {
    pub fn remember(&mut self, field: &Field) {
        if self.past.len() > UNDO_DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(Arc::new(Moment {
            field: field.clone(),
            shape: field.piece.map(|piece| piece.shape),
        }));
        self.future.clear();
    }

    /// Whether no piece has been played on this page.
    pub fn is_untouched(&self) -> bool {
        self.past.len() == 1
    }

    /// Starts the present piece again.
    pub fn retry(&self, modern: &mut Modern, field: &mut Field) {
        if let Some(Moment { field: then, shape: Some(shape) }) =
            self.past.back().map(|moment| &**moment)
        {
            *field = then.clone();
            modern.start_with(field, *shape, &mut Vec::new());
        }
    }

    pub fn apply(
        &mut self,
        action: &Action,
        modern: &mut Modern,
        field: &mut Field,
        log: &mut Vec<Happening>,
    ) -> Result<(), Refusal> {
        match action {
            // After a top out the last moment is still that of the fatal piece.
            Action::Undo if field.piece.is_none() && !self.past.is_empty() => {}
            Action::Undo if self.past.len() > 1 => self.future.extend(self.past.pop_back()),
            Action::Redo => self.past.push_back(self.future.pop().ok_or(Refusal::Blocked)?),
            &Action::Paint(block, filled) => return self.paint(block, filled, modern, field, log),
            Action::Load(fumen) if self.fumen.is_none() => {
                return self.turn_to(Arc::clone(fumen), 0, modern, field, log);
            }
            &Action::Page(page) => {
                return self.turn_to(
                    self.fumen.clone().ok_or(Refusal::Blocked)?,
                    page,
                    modern,
                    field,
                    log,
                );
            }
            _ => return Err(Refusal::Blocked),
        }
        self.retry(modern, field);
        Ok(())
    }

    /// A row is never filled by painting, since only a piece clears rows.
    fn paint(
        &mut self,
        block: Block,
        filled: bool,
        modern: &mut Modern,
        field: &mut Field,
        log: &mut Vec<Happening>,
    ) -> Result<(), Refusal> {
        let free = field.piece.is_some_and(|piece| !piece.blocks().contains(&block));
        if !free
            || !(0..WIDTH as i8).contains(&block.x)
            || !(0..VISIBLE).contains(&block.y)
            || field.matrix.is_filled(block) == filled
        {
            return Err(Refusal::Blocked);
        }
        let row = &mut field.matrix.rows[block.y as usize];
        if filled && row.iter().flatten().count() == WIDTH - 1 {
            return Err(Refusal::Blocked);
        }
        row[block.x as usize] = filled.then_some(Fill::Garbage);
        self.past.pop_back();
        self.remember(field);
        modern.refit(field, log);
        Ok(())
    }

    /// The queue is the page's quiz, or else the pieces of the pages from here on.
    fn turn_to(
        &mut self,
        fumen: Arc<Fumen>,
        index: usize,
        modern: &mut Modern,
        field: &mut Field,
        log: &mut Vec<Happening>,
    ) -> Result<(), Refusal> {
        let page = fumen.pages.get(index).ok_or(Refusal::Blocked)?;
        let shown = fumen.pages[index..]
            .iter()
            .take(PAGES_QUEUED)
            .filter(|page| page.lock)
            .filter_map(|page| Some(page.piece?.shape));
        let quiz =
            Quiz::of(&page.comment).unwrap_or_else(|| Quiz { held: None, queue: shown.collect() });
        let pieces = field.pieces.clone();
        *field = Field::new(0, 0);
        (field.matrix, field.held, field.queue) = (page.matrix.clone(), quiz.held, quiz.queue);
        (field.scripted, field.pieces) = (true, pieces);
        *self = Self { fumen: Some(Arc::clone(&fumen)), page: index, ..Self::default() };
        modern.spawn(field, log);
        Ok(())
    }
}
