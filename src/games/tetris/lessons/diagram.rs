//! A start as text: the hold and the queue, such as `[I]TSZ`, and then the rows from the top. `X` is
//! garbage, a capital is a piece's block, and a small letter shows where that piece is to go.

use std::sync::Arc;

use crate::games::tetris::formats::row_text;
use crate::games::tetris::rules::fumen::{Fumen, Page, Quiz};
use crate::games::tetris::rules::{
    Action, Fill, Matrix, Mode, Shape, Tetris, TetrisSetup, VISIBLE, WIDTH,
};
use crate::model::{Cell, GuideCell, Replay, Task};

pub const MOST_PIECES: usize = 8;

pub struct Diagram {
    pub replay: Replay<Tetris>,
    pub pieces: usize,
    pub guide: Vec<GuideCell>,
}

pub fn read(task: &Task) -> Option<Diagram> {
    let lines: Vec<_> = task.lines().collect();
    let (pieces, rows) = lines.split_first().filter(|it| it.1.len() <= VISIBLE as usize)?;
    let (held, queue) = pieces.strip_prefix('[')?.split_once(']')?;
    let (current, next) = queue.split_at_checked(1)?;
    let (mut page, mut guide) = (
        Page { comment: format!("#Q=[{held}]({current}){next}"), colours: true, ..Page::default() },
        Vec::new(),
    );
    for (y, row) in rows.iter().rev().enumerate() {
        (row.len() == WIDTH && row.contains(|sign: char| !sign.is_ascii_uppercase()))
            .then_some(())?;
        for (x, sign) in row.char_indices().filter(|it| it.1 != '.') {
            match sign {
                'X' => page.matrix.rows[y][x] = Some(Fill::Garbage),
                'A'..='Z' => page.matrix.rows[y][x] = Some(Fill::Piece(Shape::of_letter(sign)?)),
                _ => guide.push(GuideCell {
                    cell: Cell::new(x as u8, y as u8),
                    look: Shape::of_letter(sign)? as u8,
                }),
            }
        }
    }
    let pieces = Quiz::of(&page.comment)
        .map(|quiz| quiz.queue.len() + quiz.held.iter().count())
        .filter(|&it| it <= MOST_PIECES)?;
    let replay = Replay::of_actions(
        TetrisSetup::of(Mode::Practice),
        [Action::Load(Arc::new(Fumen { pages: vec![page] }))],
    )?;
    Some(Diagram { replay, pieces, guide })
}

pub fn write(matrix: &Matrix, held: Option<Shape>, queue: &[Shape], guide: &[GuideCell]) -> String {
    let height =
        guide.iter().map(|it| usize::from(it.cell.y) + 1).fold(matrix.height(), usize::max);
    let mut rows: Vec<_> = matrix.rows[..height].iter().map(row_text).collect();
    for &GuideCell { cell, look } in guide {
        let (x, letter) =
            (usize::from(cell.x), Shape::ALL[usize::from(look)].to_string().to_lowercase());
        rows[usize::from(cell.y)].replace_range(x..=x, &letter);
    }
    let letters = |shapes: &[Shape]| shapes.iter().map(Shape::to_string).collect::<String>();
    rows.push(format!("[{}]{}", letters(held.as_slice()), letters(queue)));
    rows.reverse();
    rows.join("/")
}
