//! The picture of Tetris's study board.

use super::{DRILL, FIELD, LAST_IDEA, NEXT_IDEA, PIECE, QUEUE, TAKE, TetrisEditor, fill_of};
use crate::games::tetris::coach::analyst::Findings;
use crate::games::tetris::coach::clears::unfolded;
use crate::games::tetris::rules::{Block, Fill, Piece, Shape, VISIBLE};
use crate::games::tetris::solver::Stack;
use crate::gfx::Rect;
use crate::model::{Cell, GuideCell};
use crate::play::{Control, Legend, STUDY_ROOM, StudyContext, Target, legend_column};
use crate::text::{Message, Text};
use crate::ui::{Colour, Painter, Style};

const LEFT: Rect = STUDY_ROOM.column(0, 100);
const RIGHT: Rect = STUDY_ROOM.after(220);

fn draw_tool(painter: &mut Painter, tool: Control, area: Rect) {
    match fill_of(tool) {
        Some(fill) => FIELD.draw_block(painter, area.centred(11, 11).corner(), fill),
        None if tool == PIECE => {
            painter.fill(area.centred(12, 4).moved(0, 2), Colour::White);
            painter.fill(area.centred(4, 4).moved(0, -2), Colour::White);
        }
        None => painter.cross(area.centred(9, 8), Colour::RedLight),
    }
}

/// The piece as it lies, in a strip of the field's columns.
fn draw_place(painter: &mut Painter, strip: Rect, piece: Piece) {
    painter.fill(strip, Colour::Ink);
    for Block { x, y } in piece.blocks() {
        let top = strip.h - 5 - 4 * i32::from(y - piece.lowest_row());
        painter.fill(strip.band(top, 4).column(1 + 4 * i32::from(x), 4), Colour::CyanLight);
    }
}

fn later(line: &[Piece]) -> String {
    line[1..].iter().map(|piece| piece.shape.to_string()).collect()
}

impl TetrisEditor {
    fn draw_field(&self, context: &StudyContext, painter: &mut Painter) {
        for (y, row) in (0..=VISIBLE).zip(&self.sheet.page.matrix.rows) {
            for (x, fill) in (0..).zip(row).filter_map(|(x, fill)| Some((x, (*fill)?))) {
                FIELD.draw_block(painter, FIELD.rect(Block { x, y }).corner(), fill);
            }
        }
        self.sheet.page.piece.into_iter().for_each(|piece| FIELD.draw_page_piece(painter, piece));
        FIELD.light(painter, self.drawn.iter().copied(), Colour::White);
        let line = self
            .shown
            .filter(|_| context.shows_coach)
            .and_then(|index| self.ideas().nth(index))
            .unwrap_or_default();
        let rows = self.rows_kept();
        for (number, (piece, blocks)) in
            (1..).zip(line.iter().zip(unfolded(Stack::of(&self.next.page.matrix), line)))
        {
            let blocks = blocks.map(|block| Block {
                y: rows.get(block.y as usize).copied().unwrap_or(block.y),
                ..block
            });
            FIELD.guide(
                painter,
                blocks.into_iter().map(|block| GuideCell {
                    cell: Cell::new(block.x as u8, block.y as u8),
                    look: piece.shape as u8,
                }),
            );
            blocks
                .into_iter()
                .filter(|_| number == 1)
                .for_each(|block| painter.outline(FIELD.rect(block).inset(1, 1), Colour::White));
            painter.fill(FIELD.rect(blocks[1]).inset(2, 2), Colour::Ink);
            painter.tiny(FIELD.rect(blocks[1]).centre(), Colour::White, number as usize);
        }
        context.cursor.into_iter().for_each(|cell| {
            painter.outline(crate::play::Editor::board(self).rect(cell), Colour::Yellow)
        });
    }

    fn draw_findings(
        &self,
        Findings { best, clears, chance }: &Findings,
        area: Rect,
        context: &StudyContext,
        painter: &mut Painter,
    ) {
        let row = |painter: &mut Painter, area: Rect, index: usize, is_shown: bool| {
            context.keys.button(area, Target::Item(index));
            painter.choice_plate(area, is_shown);
        };
        painter.text(area.band(0, 13), Style::GOLD.centred(), Text("study.best"));
        for (index, idea) in best.iter().enumerate() {
            let line = area.band(12 + 24 * index as i32, 24);
            row(painter, line, index, self.shown == Some(index));
            draw_place(painter, line.column(4, 42).inset(0, 3), idea.line[0]);
            painter.text(line.column(49, 24), Style::QUIET, &*later(&idea.line));
            painter.text(
                line.inset(4, 0),
                Style::of(Colour::OrangeLight).right(),
                format_args!("+{}", idea.attack),
            );
        }
        if best.is_empty() {
            painter.whole_passage(
                area.band(13, 60),
                Style::QUIET.centred(),
                Text("study.needs-queue"),
            );
        }
        painter.text(area.band(86, 13), Style::GOLD.centred(), Text("study.clears"));
        let (pages, page) =
            (area.band(99, 17), self.shown.and_then(|index| index.checked_sub(best.len())));
        if clears.is_empty() {
            painter.text(
                pages,
                Style::QUIET.centred(),
                Text(if self.analysis.is_thinking() {
                    "gomoku.thinking"
                } else {
                    "study.no-clear"
                }),
            );
        } else {
            row(painter, pages, best.len(), page.is_some());
            painter.choice(
                pages.inset(5, 0),
                page.is_some(),
                format_args!("{} / {}", page.map_or(1, |page| page + 1), clears.len()),
            );
            context.keys.button(pages.column(0, 20), Target::Control(LAST_IDEA));
            context.keys.button(pages.after(pages.w - 20), Target::Control(NEXT_IDEA));
        }
        if let Some(chance) = chance.as_ref().filter(|it| it.tried > 0) {
            let (solved, about) = (chance.solved.len(), if chance.is_exact { "" } else { "~" });
            painter.text(
                area.band(117, 26),
                Style::BODY.large().centred(),
                format_args!("{about}{:.1}%", 100.0 * solved as f64 / chance.tried as f64),
            );
            painter.text(
                area.band(143, 12),
                Style::QUIET.centred(),
                format_args!("{solved} / {}", chance.tried),
            );
            painter.passage(
                area.band(155, 12),
                Style::QUIET.centred(),
                0,
                Text("study.of-queues").with(&[&format_args!("{}", chance.pattern)]),
            );
        }
    }

    pub(super) fn paint(&self, context: &StudyContext, painter: &mut Painter) {
        painter.backdrop();
        FIELD.draw_ground(painter);
        painter.within(FIELD.area(), |painter| self.draw_field(context, painter));
        painter.keep_clear(FIELD.area());

        painter.panel(LEFT);
        let left = LEFT.inset(4, 3);
        context.palette(painter, left.band(0, 18).column(1, 18), 5, draw_tool);
        let (queue, field) = (&self.next.queue, left.band(53, 36));
        Legend::of(&[QUEUE]).draw(painter, left.band(39, 13), context.keys);
        context.keys.button(field, Target::Control(QUEUE));
        painter.recess(field);
        painter.passage(
            field.band(1, 22).inset(3, 0),
            Style::BODY.centred(),
            0,
            format_args!("{queue}"),
        );
        let shapes: Vec<Shape> = queue.held.into_iter().chain(queue.known()).take(8).collect();
        for (place, &shape) in (0..).zip(&shapes) {
            FIELD.draw_block(
                painter,
                field.centred(11 * shapes.len() as i32, 11).corner().moved(11 * place, 11),
                Fill::Piece(shape),
            );
        }
        let idea = self
            .analysis
            .finding
            .as_ref()
            .zip(self.shown)
            .and_then(|(found, index)| found.best.get(index));
        let words = idea
            .filter(|it| it.line.len() > 1 && context.shows_coach && context.comment.is_empty())
            .map(|it| Message::new(Text("study.idea"), &[&later(&it.line), &it.attack]));
        context.say(painter, left.below(92), words.as_ref().map(|it| it as _), &context.tool.label);

        painter.panel(RIGHT);
        let right = RIGHT.inset(4, 3);
        match self.analysis.finding.as_ref().filter(|_| context.shows_coach) {
            Some(findings) => self.draw_findings(findings, right, context, painter),
            None => context.coach_is_off(painter, right),
        }
        legend_column(
            painter,
            right.below(right.h - 43),
            context.keys,
            &[Legend::of(&[NEXT_IDEA]), Legend::of(&[TAKE]), Legend::of(&[DRILL])],
        );
    }
}
