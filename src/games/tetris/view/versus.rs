//! Two boards side by side.

use super::board::MatrixArea;
use super::callout::draw_callout;
use super::{TetrisView, shown_time};
use crate::games::tetris::coach::Advice;
use crate::games::tetris::rules::{PREVIEWS, Position, Tetris};
use crate::gfx::{Rect, SCREEN};
use crate::model::{Millis, Rules};
use crate::play::{Audience, DrawContext, Legend, legend_row};
use crate::text::{Clock, Text};
use crate::ui::{Colour, Painter, Style};

pub const AREAS: [MatrixArea; 2] =
    [MatrixArea { left: 55, cell: 10 }, MatrixArea { left: 165, cell: 10 }];
const TRAYS: [Rect; 2] = [Rect::new(0, 0, 50, 217), Rect::new(270, 0, 50, 217)];
const FOOT: Rect = SCREEN.below(217);

impl TetrisView {
    pub(super) fn draw_versus(
        &self,
        game: &Tetris,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        for (side, (board, view)) in game.boards.iter().zip(&self.boards).enumerate() {
            let frame = AREAS[side];
            view.draw(board, frame, context.now, painter);
            let advises_hold = side == 0 && hint.is_some_and(|advice| advice.hold);
            draw_tray(&board.position, TRAYS[side], advises_hold, painter);
            let beside = if side == 0 { -5 } else { frame.area().w + 1 };
            draw_warning(&board.position, frame.area().column(beside, 4), context.now, painter);
            if let Some((_, &clear)) =
                view.callout.running(context.now).filter(|_| game.ending().is_none())
            {
                draw_callout(painter, frame.area().band(34, 62), clear);
            }
        }
        painter.panel(FOOT);
        let [ours, theirs] = [0, 1].map(|side| game.boards[side].position.tally.attack);
        let line = FOOT.inset(6, 0);
        painter.text(line, Style::BODY, Text("tetris.sent").with(&[&ours]));
        if game.ending().is_some() && context.audience != Audience::Spectator {
            legend_row(painter, line.inset(90, 0), context.app.keys, &Legend::ENDING);
            return context.record_line(painter, line.after(line.w - 84));
        }
        painter.text(line, Style::GOLD.centred(), Clock::rough(shown_time(game)));
        painter.text(line, Style::BODY.right(), Text("tetris.rival-sent").with(&[&theirs]));
    }
}

fn draw_tray(position: &Position, area: Rect, advised: bool, painter: &mut Painter) {
    painter.panel(area);
    let (hold, next) = (area.inset(3, 0).band(16, 30), area.inset(3, 0).below(62).band(0, 150));
    painter.text(area.band(2, 13), Style::GOLD.centred(), Text("tetris.hold"));
    painter.text(area.band(48, 13), Style::GOLD.centred(), Text("tetris.next"));
    painter.recess(hold);
    painter.recess(next);
    if advised && position.may_hold {
        painter.outline(hold, Colour::White);
    }
    position
        .held
        .into_iter()
        .for_each(|shape| AREAS[0].draw_piece(painter, hold, shape, !position.may_hold));
    for (place, &shape) in (0..).zip(position.queue.iter().take(PREVIEWS)) {
        AREAS[0].draw_piece(painter, next.band(2 + place * 29, 29), shape, false);
    }
}

/// One cell's height for each row on its way: yellow while it waits, and red once it can rise.
fn draw_warning(position: &Position, mut bar: Rect, now: Millis, painter: &mut Painter) {
    painter.fill(bar, Colour::Ink);
    for lot in &position.incoming {
        let height = i32::from(lot.what) * AREAS[0].cell;
        painter.fill(
            bar.below(bar.h - height + 1),
            if lot.at <= now { Colour::Red } else { Colour::Yellow },
        );
        bar.h -= height;
    }
}
