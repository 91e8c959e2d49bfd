//! Hold, figures, queue and results, on both sides of the well.

use super::TetrisView;
use super::well::{CELL, WELL, draw_block};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::scene::Scene;
use crate::games::tetris::coach::Advice;
use crate::games::tetris::rules::{Clear, GOAL, PREVIEWS, Piece, Shape, Spin, Tetris};
use crate::gfx::Rect;
use crate::text::{Clock, Text};
use crate::ui::{Colour, Painter, Style};

const HOLD: Rect = Rect::new(8, 4, 88, 52);
const FIGURES: Rect = Rect::new(8, 60, 88, 176);
const NEXT: Rect = Rect::new(224, 4, 88, 158);
const NOTES: Rect = Rect::new(224, 166, 88, 70);

/// A piece in the middle of `area`.
fn draw_piece(painter: &mut Painter, area: Rect, shape: Shape, grey: bool) {
    let blocks = Piece::spawned(shape).sorted_blocks();
    let (left, columns) = (blocks[0].x, blocks[3].x - blocks[0].x + 1);
    let (top, rows) = if shape == Shape::I { (20, 1) } else { (21, 2) };
    let corner = area.centred(i32::from(columns) * CELL, rows * CELL).corner();
    for block in blocks {
        let at = corner.moved(i32::from(block.x - left) * CELL, i32::from(top - block.y) * CELL);
        draw_block(painter, at, Some(shape).filter(|_| !grey));
    }
}

/// A titled panel. Returns its recess.
fn tray(painter: &mut Painter, area: Rect, title: Text, style: Style) -> Rect {
    painter.panel(area);
    painter.text(area.band(2, 14), style.centred(), title);
    let recess = area.inset(5, 5).below(11);
    painter.well(recess);
    recess
}

impl TetrisView {
    pub(super) fn draw_panels(
        &self,
        game: &Tetris,
        hint: Option<&Advice>,
        scene: &Scene,
        painter: &mut Painter,
    ) {
        let advised = game.may_hold && hint.is_some_and(|advice| advice.hold);
        let hold = tray(painter, HOLD, Text("tetris.hold"), Style::GOLD);
        if advised {
            painter.outline(hold, Colour::White);
        }
        if let Some(shape) = game.held {
            draw_piece(painter, hold, shape, !game.may_hold);
        }
        let next = tray(painter, NEXT, Text("tetris.next"), Style::GOLD);
        for (place, &shape) in (0..).zip(game.queue.iter().take(PREVIEWS)) {
            draw_piece(painter, next.band(1 + place * 27, 27), shape, false);
        }

        painter.panel(FIGURES);
        let inside = FIGURES.inset(5, 3);
        painter.gauge(
            inside.band(0, 34),
            Text("game.score"),
            Style::GOLD.large(),
            game.report.score,
        );
        painter.gauge(inside.band(36, 28), Text("setup.level"), Style::BODY, game.level());
        painter.gauge(
            inside.band(66, 28),
            Text("tetris.lines"),
            Style::BODY,
            format_args!("{} / {GOAL}", game.report.lines),
        );
        let progress = inside.band(96, 3);
        painter.fill(progress, Colour::Ink);
        painter.fill(
            progress.column(0, progress.w * game.report.lines.min(GOAL) as i32 / GOAL as i32),
            Colour::Green,
        );
        painter.gauge(
            inside.band(101, 28),
            Text("game.time"),
            Style::BODY,
            Clock::rough(game.clock()),
        );
        painter.gauge(
            inside.band(131, 28).moved(0, 2),
            Text("tetris.pieces"),
            Style::BODY,
            game.report.pieces,
        );

        painter.panel(NOTES);
        let inside = NOTES.inset(5, 4);
        match self.callout.running(scene.now).filter(|_| game.ending().is_none()) {
            Some((_, &clear)) => draw_callout(painter, inside, clear),
            None => {
                painter.text(inside.band(0, 13), Style::GOLD, Text("tetris.title"));
                scene.standing(painter, inside.band(14, 13));
                scene.prompts(painter, inside, game.ending().is_some());
            }
        }
        if let Some(ending) = game.ending() {
            let (words, colour) = match ending.outcome {
                Outcome::Won => (Text("tetris.won"), Colour::Yellow),
                _ => (Text("game.over"), Colour::RedLight),
            };
            let card = WELL.centred(WELL.w + 4, 48);
            painter.card(card);
            painter.text(card.band(3, 24).inset(2, 0), Style::of(colour).large().centred(), words);
            painter.text(
                card.band(26, 20).inset(2, 0),
                Style::BODY.large().centred(),
                game.report.score,
            );
        }
    }
}

fn draw_callout(painter: &mut Painter, area: Rect, clear: Clear) {
    const LINES: [Text; 4] =
        [Text("tetris.single"), Text("tetris.double"), Text("tetris.triple"), Text("tetris.four")];
    let spin = match clear.spin {
        Spin::None => None,
        Spin::Mini => Some(Text("tetris.mini-spin")),
        Spin::Full => Some(Text("tetris.spin")),
    };
    let lines = if clear.perfect {
        Some(Text("tetris.perfect"))
    } else {
        LINES.get(clear.lines.wrapping_sub(1)).copied()
    };
    let names = [
        (clear.back_to_back.then_some(Text("tetris.back-to-back")), Style::of(Colour::OrangeLight)),
        (spin, Style::of(Colour::PurpleLight)),
        (lines, Style::of(Colour::CyanLight).large()),
        ((clear.combo > 0).then_some(Text("tetris.combo")), Style::of(Colour::GreenLight)),
    ];
    let height = |index: usize| if index == 2 { 22 } else { 13 };
    let total = (0..4).filter(|&index| names[index].0.is_some()).map(height).sum();
    let mut rest = area.centred(area.w, total);
    for (index, (text, style)) in names.into_iter().enumerate() {
        if let Some(text) = text {
            painter.text(rest.band(0, height(index)), style.centred(), text.with(&[&clear.combo]));
            rest = rest.below(height(index));
        }
    }
}

#[cfg(test)]
pub fn glance_at_every_callout() {
    for (lines, spin) in (0..=4).zip([Spin::Full, Spin::Mini].into_iter().cycle()) {
        for perfect in [false, true] {
            let clear = Clear { lines, spin, perfect, back_to_back: true, combo: 12 };
            crate::testing::glance(|painter| draw_callout(painter, NOTES.inset(5, 4), clear));
        }
    }
}
