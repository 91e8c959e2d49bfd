//! Hold, figures, queue and notes, on both sides of a single board.

use super::board::MatrixArea;
use super::callout::draw_callout;
use super::{BUTTONS, PAGE_BACK, PAGE_ON, REDO, TetrisView, UNDO, shown_time};
use crate::games::tetris::coach::Advice;
use crate::games::tetris::rules::{Mode, PREVIEWS, Piece, Step, Tetris, finesse};
use crate::gfx::Rect;
use crate::model::{Amount, Choice, Rules, Unit};
use crate::play::{CaptionPlace, DrawContext, ExerciseLayout, Legend, legend_column};
use crate::text::{Clock, Label, Text, Words};
use crate::ui::{Colour, Icon, Painter, Style};

const HOLD: Rect = Rect::new(8, 4, 88, 52);
const FIGURES: Rect = Rect::new(8, 60, 88, 176);
const NEXT: Rect = Rect::new(224, 4, 88, 158);
/// Over the lesser figures.
pub const MESSAGE: CaptionPlace =
    CaptionPlace { area: Rect::new(4, 101, 96, 126), stops: &[60, 91, 124] };
pub const NOTES: Rect = Rect::new(224, 166, 88, 70);

pub const EXERCISE: ExerciseLayout = ExerciseLayout {
    panels: &[Rect::new(0, 58, 100, 182), Rect::new(220, 163, 100, 77)],
    head: Rect::new(3, 60, 94, 34),
    goal: Rect::new(223, 166, 94, 29),
    body: Rect::new(3, 95, 94, 141),
    prompts: Rect::new(226, 196, 90, 41),
};

/// A titled panel. Returns its recess.
fn tray(painter: &mut Painter, area: Rect, title: Text) -> Rect {
    painter.panel(area);
    painter.text(area.band(2, 14), Style::GOLD.centred(), title);
    let recess = area.inset(5, 5).below(11);
    painter.recess(recess);
    recess
}

impl TetrisView {
    pub(super) fn draw_panels(
        &self,
        game: &Tetris,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let (position, is_classic) = (game.position(), game.setup.mode == Mode::Classic);
        let [figures, notes] = [FIGURES, NOTES].map(|panel| panel.intersect(context.app.room));
        if is_classic {
            let level = tray(painter, HOLD, Text("setup.level"));
            painter.text(level, Style::BODY.large().centred(), game.boards[0].level());
        } else {
            let hold = tray(painter, HOLD, Text("tetris.hold"));
            if position.may_hold && hint.is_some_and(|advice| advice.hold) {
                painter.outline(hold, Colour::White);
            }
            position.held.into_iter().for_each(|shape| {
                MatrixArea::SOLO.draw_piece(painter, hold, shape, !position.may_hold)
            });
        }
        let next = tray(
            painter,
            if is_classic { NEXT.band(0, HOLD.h) } else { NEXT },
            Text("tetris.next"),
        );
        for (place, &shape) in (0..).zip(position.queue.iter().take(PREVIEWS)) {
            MatrixArea::SOLO.draw_piece(painter, next.band(1 + place * 27, 27), shape, false);
        }
        if self.is_exercise {
            return;
        }
        painter.panel(figures);
        match game.setup.mode {
            Mode::Practice => draw_practice(game, figures.inset(5, 3), context, painter),
            _ => draw_figures(game, figures.inset(5, 3), painter),
        }
        painter.panel(notes);
        let inside = notes.inset(5, 4);
        match (
            self.retried,
            self.boards[0].callout.running(context.now).filter(|_| game.ending().is_none()),
        ) {
            (Some(piece), _) => draw_right_keys(piece, inside, context, painter),
            (_, Some((_, &clear))) => draw_callout(painter, inside, clear),
            _ => {
                painter.text(inside.band(0, 13), Style::GOLD, Label(game.setup.mode.name()));
                context.record_line(painter, inside.band(13, 13));
                context.splits(painter, inside.below(27));
                context.prompts(painter, inside);
            }
        }
    }
}

fn draw_figures(game: &Tetris, mut area: Rect, painter: &mut Painter) {
    let (setup, tally, time) = (&game.setup, game.position().tally, shown_time(game));
    let (left, goal) = match setup.mode {
        Mode::Dig => (game.position().rows_to_dig(), Some(setup.dig_rows.into())),
        _ => (setup.goal_lines().unwrap_or(0).saturating_sub(tally.lines), setup.goal_lines()),
    };
    if let Some(goal) = goal {
        let bar = area.below(area.h - 6).band(0, 3);
        painter.fill(bar, Colour::Ink);
        painter.fill(bar.column(0, bar.w * (goal - left) as i32 / goal as i32), Colour::Green);
    }
    let mut first = true;
    let mut figure = |label: Text, value: &dyn Words| {
        let (height, style) =
            if std::mem::take(&mut first) { (36, Style::GOLD.large()) } else { (28, Style::BODY) };
        painter.figure(area.band(0, height), label, style, value);
        area = area.below(height + 3);
    };
    let (habits, decimal) = (game.habits, |value| Amount { unit: Unit::Decimal, value });
    let speed = decimal(Tetris::rate(tally.pieces, time));
    if matches!(setup.mode, Mode::Sprint | Mode::Dig) {
        figure(Text("tetris.left"), &left);
        match game.ending() {
            Some(_) => figure(Text("game.time"), &Clock::exact(time)),
            None => figure(
                Text("game.time"),
                &format_args!("{}.{}", Clock::rough(time), time / 100 % 10),
            ),
        }
        figure(Text("tetris.speed"), &speed);
        figure(Text("tetris.keys"), &decimal(habits.keys_a_piece()));
        return figure(Text("tetris.faults"), &tally.faults);
    }
    figure(Text("game.score"), &tally.score);
    if setup.is(Mode::Classic) {
        figure(Text("tetris.lines"), &tally.lines);
        figure(
            Text("tetris.quad-rate"),
            &Amount { unit: Unit::Share, value: habits.tetris_rate() },
        );
        figure(Text("tetris.burns"), &habits.burns);
        return figure(
            Text("tetris.drought"),
            &format_args!("{} / {}", habits.drought, habits.longest_drought),
        );
    }
    figure(Text("game.time"), &Clock::rough(setup.time_limit().map_or(time, |limit| limit - time)));
    match goal {
        Some(goal) => figure(Text("tetris.lines"), &format_args!("{} / {goal}", tally.lines)),
        None => figure(Text("tetris.lines"), &tally.lines),
    }
    figure(Text("tetris.speed"), &speed);
    match setup.mode {
        Mode::Marathon => figure(Text("setup.level"), &game.boards[0].level()),
        Mode::Ultra => {
            figure(Text("tetris.attack-rate"), &decimal(Tetris::rate(60 * tally.attack, time)))
        }
        _ => {}
    }
}

fn draw_practice(game: &Tetris, area: Rect, context: &DrawContext, painter: &mut Painter) {
    const TOOLS: [Legend; 4] = [
        Legend::of(&[UNDO]),
        Legend::of(&[REDO]),
        Legend::keys(&[], Text("tetris.paint")).or_mouse(Icon::LeftClick),
        Legend::keys(&[PAGE_BACK, PAGE_ON], Text("tetris.page")),
    ];
    let (tally, page) = (game.position().tally, game.practice.page);
    let Some(fumen) = &game.practice.fumen else {
        for (row, (label, value)) in (0..).zip([
            ("tetris.pieces", tally.pieces),
            ("tetris.attack", tally.attack),
            ("tetris.faults", tally.faults),
        ]) {
            painter.figure(area.band(31 * row, 28), Text(label), Style::BODY, value);
        }
        return legend_column(painter, area.below(area.h - 44), context.app.keys, &TOOLS[..3]);
    };
    painter.figure(
        area.band(0, 28),
        Text("tetris.page"),
        Style::BODY,
        format_args!("{} / {}", page + 1, fumen.pages.len()),
    );
    let comment = &fumen.pages[page].comment;
    let said = if comment.starts_with("#Q=") {
        comment.split_once(';').map_or("", |(_, rest)| rest)
    } else {
        comment
    };
    painter.paragraph(area.band(31, 80), Style::of(Colour::Mist), said);
    legend_column(painter, area.below(area.h - 58), context.app.keys, &TOOLS);
}

fn draw_right_keys(piece: Piece, area: Rect, context: &DrawContext, painter: &mut Painter) {
    painter.text(area.band(0, 13), Style::of(Colour::RedLight), Text("tetris.fewest"));
    let steps =
        finesse(piece).into_iter().chain([Step::Tap(crate::games::tetris::rules::Button::Drop)]);
    for (row, step) in (0..4).zip(steps) {
        let (button, says) = match step {
            Step::Tap(button) => (button, Text("tetris.tap")),
            Step::Hold(button, _) => (button, Text("tetris.to-wall")),
        };
        let keys = BUTTONS
            .iter()
            .filter(|each| each.1 == button)
            .filter_map(|each| context.app.keys.cap(each.0));
        painter.prompt(area.band(13 + 12 * row, 12), keys, says);
    }
}
