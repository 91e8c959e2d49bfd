//! Two boards side by side.

use super::board::MatrixArea;
use super::callout::draw_callout;
use super::{TetrisView, shown_time};
use crate::games::tetris::coach::Advice;
use crate::games::tetris::rules::{PREVIEWS, Position, Tetris};
use crate::gfx::Rect;
use crate::model::{Millis, Rules, Side};
use crate::play::{Audience, Card, DrawContext, HINT, Legend, NAMELESS, legend_row};
use crate::text::{Clock, Text};
use crate::ui::{Colour, Painter, Style};

pub const AREAS: [MatrixArea; 2] =
    [MatrixArea { left: 55, cell: 10, lift: 0 }, MatrixArea { left: 165, cell: 10, lift: 0 }];
const TRAYS: [Rect; 2] = [Rect::new(0, 0, 50, 217), Rect::new(270, 0, 50, 217)];

/// The strip below the boards.
pub fn foot(first: MatrixArea, room: Rect) -> Rect {
    room.below(first.area().bottom() + 5)
}

impl TetrisView {
    pub(super) fn draw_versus(
        &self,
        game: &Tetris,
        first: MatrixArea,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let (foot, slide) = (foot(first, context.app.room), first.left - AREAS[0].left);
        for (side, (board, view)) in game.boards.iter().zip(&self.boards).enumerate() {
            let frame = MatrixArea { left: AREAS[side].left + slide, ..first };
            view.draw(board, frame, context.now, painter);
            let advises_hold =
                side == context.advised as usize && hint.is_some_and(|advice| advice.hold);
            let rival = super::cards::opponent(&game.setup).filter(|_| side == 1);
            let rival = context.scoreboard.map_or(rival, |it| it.card(Side::BOTH[side]));
            draw_tray(
                &board.position,
                TRAYS[side].moved(slide, 0).band(0, foot.y),
                advises_hold,
                rival,
                painter,
            );
            let beside = if side == 0 { -5 } else { frame.area().w + 1 };
            draw_warning(&board.position, frame.area().column(beside, 4), context.now, painter);
        }
        painter.panel(foot);
        let line = foot.inset(6, 0);
        if context.audience == Audience::Newcomer && context.scoreboard.is_none() {
            return legend_row(
                painter,
                line,
                context.app.keys,
                &[Legend::of(&[HINT]), Legend::MENU],
            );
        }
        let are_named = game.setup.has_two_people || context.scoreboard.is_some();
        let halves = [line.column(0, 134), line.after(line.w - 134)];
        for (side, words) in ["tetris.sent", "tetris.rival-sent"].into_iter().enumerate() {
            // A handicap's share stands in place of the count, which it would make misleading.
            let sent = |words, style| match game.setup.handicap.quarters(Side::BOTH[side]) {
                4 => (Text(words), game.boards[side].position.tally.attack, style),
                quarters => (Text("tetris.sends"), 25 * quarters, Style::of(Colour::OrangeLight)),
            };
            match self.boards[side].callout.running(context.now).filter(|_| game.ending().is_none())
            {
                Some((_, &clear)) => draw_callout(painter, halves[side], clear),
                None if are_named => {
                    let half = halves[side];
                    let [name, figure] = if side == 0 {
                        [half.column(0, 86), half.column(91, 46)]
                    } else {
                        [half.after(48), half.column(-3, 46)]
                    };
                    context.name_line(painter, name, Side::BOTH[side], NAMELESS[side], Style::BODY);
                    let (words, value, style) = sent("tetris.has-sent", Style::QUIET);
                    painter.text(figure, style.centred(), words.with(&[&value]));
                }
                None => {
                    let (words, value, style) = sent(words, Style::BODY);
                    let style = if side == 0 { style } else { style.right() };
                    painter.text(halves[side], style, words.with(&[&value]));
                }
            }
        }
        if self.boards[0].callout.age(context.now).is_none() && !are_named {
            let rate =
                Tetris::rate(60 * game.position().tally.attack, shown_time(game)).round() as u64;
            let words = Text(if context.assisted { "game.assisted" } else { "tetris.a-minute" });
            painter.text(halves[0], Style::QUIET.right(), words.with(&[&rate]));
        }
        painter.text(line, Style::GOLD.centred(), Clock::rough(shown_time(game)));
    }
}

fn draw_tray(
    position: &Position,
    area: Rect,
    advised: bool,
    rival: Option<&Card>,
    painter: &mut Painter,
) {
    painter.panel(area);
    let (hold, next) = (
        area.inset(3, 0).band(16, 30),
        area.inset(3, 0).below(62).band(0, if rival.is_some() { 92 } else { area.h - 67 }),
    );
    if let Some(card) = rival {
        card.draw_portrait(painter, area.band(area.h - 52, 32));
        painter.text(area.band(area.h - 18, 13).inset(2, 0), Style::GOLD.centred(), card.name);
    }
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
    for (place, &shape) in
        (0..).zip(position.queue.iter().take(if rival.is_some() { 3 } else { PREVIEWS }))
    {
        AREAS[0].draw_piece(painter, next.band(2 + place * 28, 28), shape, false);
    }
}

/// One cell's height for each row on its way: yellow while it waits, and red once it can rise.
fn draw_warning(position: &Position, mut bar: Rect, now: Millis, painter: &mut Painter) {
    painter.fill(bar, Colour::Ink);
    for lot in &position.incoming {
        let height = i32::from(lot.what) * AREAS[0].cell;
        painter.fill(
            bar.below(bar.h - height + 1),
            if lot.at <= now {
                painter.or_in_green(Colour::Red, Colour::White)
            } else {
                painter.or_in_green(Colour::Yellow, Colour::Steel)
            },
        );
        bar.h -= height;
    }
}
