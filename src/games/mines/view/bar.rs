//! What surrounds the board: counter, face and clock above, and statistics or advice below.

use super::board_area::BAR;
use super::{CHORDING, FLAGGING, MinesView, OPENING, RETRY, UNDO};
use crate::games::mines::coach::{Advice, percent};
use crate::games::mines::rules::{Minesweeper, Pressed, Report};
use crate::gfx::{Rect, SCREEN, Size};
use crate::model::{Choice, Rules, Tone, Verdict};
use crate::play::{Audience, DrawContext, HINT, Legend, Target, legend_row};
use crate::text::{Clock, Label, Text, Words};
use crate::ui::{Art, Colour, Painter, Style};

static DIGITS: Art = Art::new(include_bytes!("../../../../assets/digits.png"));
static FACES: Art = Art::new(include_bytes!("../../../../assets/faces.png"));

pub const FACE_BUTTON: Target = Target::Item(0);
const FACE: Rect = BAR.centred(22, 22);
const COUNTER: Rect = Rect::new(FACE.x - 38, 2, 35, 20);
const CLOCK: Rect = Rect::new(FACE.right() + 3, 2, 35, 20);
const LEFT_LINES: [Rect; 2] = [Rect::new(5, 1, 104, 11), Rect::new(5, 12, 104, 11)];
const RIGHT_LINES: [Rect; 2] = [Rect::new(216, 1, 101, 11), Rect::new(216, 12, 101, 11)];

/// A cell of `assets/faces.png`, in order.
enum Smiley {
    Calm,
    Pushed,
    Tense,
    Dead,
    Cool,
}
/// With this much room beside the board, the statistics go there.
const SIDE_ROOM: i32 = 54;

impl MinesView {
    pub(super) fn draw_bar(
        &self,
        game: &Minesweeper,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        painter.panel(BAR.inset(-2, 0).band(-1, BAR.h + 1));
        for (display, value) in [(COUNTER, game.counter()), (CLOCK, game.clock() as i64 / 1000)] {
            painter.recess(display);
            painter.canvas.three_digits(
                display.corner().moved(1, 1),
                painter.sheet(&DIGITS),
                value,
            );
        }
        let outcome = game.ending().map(|ending| ending.verdict());
        let smiley = match outcome {
            _ if self.face_held => Smiley::Pushed,
            Some(Verdict::Won) => Smiley::Cool,
            Some(_) => Smiley::Dead,
            None if game.buttons().pressed() != Pressed::Nothing => Smiley::Tense,
            None => Smiley::Calm,
        };
        painter.canvas.tile(
            FACE.corner(),
            painter.sheet(&FACES).cell(Size::new(FACE.w, FACE.h), smiley as i32, 0),
        );

        context.app.keys.button(FACE, FACE_BUTTON);

        let ([headline, record], time) = (LEFT_LINES, Clock::exact(game.clock()));
        match (outcome, game.setup.level()) {
            (Some(Verdict::Won), _) => {
                painter.text(headline, Style::GOLD, Text("mines.won").with(&[&time]))
            }
            (Some(_), _) => painter.text(
                headline,
                Style::of(Colour::RedLight),
                Text("mines.lost").with(&[&time]),
            ),
            (None, Some(level)) => painter.text(headline, Style::BODY, Label(level.name())),
            (None, None) => {
                painter.text(headline, Style::BODY, format_args!("{}", game.setup.extent))
            }
        }
        context.record_line(painter, record);

        let keys = context.app.keys;
        let has_footer = self.board(game).footer().is_some();
        let prompts: [&[Legend]; 2] = match context.audience {
            Audience::Spectator => [&[], &[]],
            _ if outcome.is_some() => [&Legend::ENDING[..1], &Legend::ENDING[1..]],
            Audience::Newcomer if !has_footer => {
                [&[OPENING.mouse_only(), FLAGGING.mouse_only()], &[Legend::MENU]]
            }
            _ => [&[Legend::of(&[HINT])], &[Legend::MENU]],
        };
        for (legends, mut line) in prompts.into_iter().zip(RIGHT_LINES) {
            line = line.after(
                line.w
                    - 2
                    - legends
                        .iter()
                        .map(|legend| legend.width(painter, keys) + 4)
                        .sum::<i32>()
                        .max(64),
            );
            for legend in legends {
                line = line.after(legend.draw(painter, line, keys) + 4);
            }
        }
    }

    pub(super) fn draw_footer(
        &self,
        game: &Minesweeper,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let (board, keys) = (self.board(game), context.app.keys);
        let footer = board.footer();
        let report = game.ending().map(|_| self.report.get_or_init(|| game.report()));
        let report_footer = footer.filter(|_| report.is_some() && board.area.x < SIDE_ROOM);
        if let Some(report) = report {
            match report_footer {
                Some(footer) => draw_report(
                    report,
                    painter,
                    |index| Rect::new(6 + index % 5 * 62, footer.y + 1 + index / 5 * 13, 60, 13),
                    false,
                ),
                None => {
                    let w = (board.area.x - 8).clamp(19, 46);
                    let place = |index: i32| {
                        Rect::new(
                            if index < 5 { 2 } else { SCREEN.w - 2 - w },
                            34 + index % 5 * 40,
                            w,
                            13,
                        )
                    };
                    draw_report(report, painter, place, true);
                }
            }
        } else if let Some(footer) =
            footer.filter(|_| context.audience == Audience::Newcomer && hint.is_none())
        {
            legend_row(painter, footer, keys, &[OPENING, FLAGGING, CHORDING, Legend::MOVING]);
        }

        let marked = hint
            .map(|advice| advice.best)
            .or(context.remark.and_then(|remark| remark.cells.first().copied().or(remark.played)));
        let focus = marked
            .map(|cell| board.rect(cell).centre())
            .or(game.pointer().map(|spot| board.point(spot)));
        // The words lie in the footer when it is free, and else on the half of the board that is not in question.
        let line = match footer {
            Some(footer) if report_footer.is_none() => footer.centred(footer.w, 15),
            Some(footer) if footer.y - 14 >= board.area.bottom() => footer.band(-14, 15),
            _ if focus.is_some_and(|focus| focus.y > board.area.centre().y) => {
                SCREEN.band(BAR.h + 3, 15)
            }
            _ => SCREEN.band(board.area.bottom() - 17, 15),
        };
        if let Some(advice) =
            hint.filter(|advice| !(self.odds_shown && advice.safe && advice.exact))
        {
            let safety = percent(1.0 - advice.p[advice.best].unwrap_or(0.0));
            let text = match advice {
                Advice { exact: false, .. } if self.odds_shown => Text("mines.estimates"),
                Advice { safe: true, proof_uses_count: true, .. } => Text("mines.safe-by-count"),
                Advice { safe: true, .. } if advice.proof.is_empty() => Text("mines.safe-start"),
                Advice { safe: true, .. } => Text("mines.safe"),
                Advice { exact: true, .. } => Text("mines.guess"),
                _ => Text("mines.estimate"),
            };
            say(painter, line, Colour::White, text.with(&[&safety]), &[], context);
        } else if let Some(remark) =
            context.remark.filter(|_| context.audience != Audience::Spectator)
        {
            let colour =
                if remark.tone == Tone::Mistake { Colour::GreenLight } else { Colour::White };
            let legends = [Legend::of(&[UNDO]), Legend::of(&[RETRY])];
            say(painter, line, colour, &remark.says, &legends, context);
        }
    }
}

/// A line of words, and keys after it, on a card in the middle of `line`.
fn say(
    painter: &mut Painter,
    line: Rect,
    colour: Colour,
    words: impl Words,
    legends: &[Legend],
    context: &DrawContext,
) {
    let keys = context.app.keys;
    let text_width = painter.width(&words);
    let keys_width: i32 = legends.iter().map(|legend| legend.width(painter, keys) + 9).sum();
    let card = line.centred((text_width + keys_width + 10).min(line.w - 2), line.h);
    painter.card(card);
    painter.text(card.inset(5, 0), Style::of(colour), words);
    legend_row(painter, card.after(text_width + 10), keys, legends);
}

fn draw_report(report: &Report, painter: &mut Painter, place: impl Fn(i32) -> Rect, stacked: bool) {
    let mut index = 0;
    let mut figure = |label: Text, value: &dyn Words| {
        let area = place(index);
        index += 1;
        if !stacked {
            let width = painter.width(label) + 3;
            painter.text(area, Style::QUIET, label);
            painter.text(area.after(width), Style::BODY, value);
        } else {
            // Beside the widest boards the card lies over their edge.
            let width = (painter.width(label).max(painter.width(value)) + 4).max(area.w);
            let area = Rect { x: area.x.min(SCREEN.w - 2 - width), w: width, ..area };
            painter.rounded(area.band(-1, 26), Colour::Ink);
            painter.text(area, Style::QUIET.centred(), label);
            painter.text(area.moved(0, 11), Style::BODY.centred(), value);
        }
    };
    match report.bbbv_solved == report.bbbv {
        true => figure(Text("mines.bbbv"), &report.bbbv),
        false => {
            figure(Text("mines.bbbv"), &format_args!("{}/{}", report.bbbv_solved, report.bbbv))
        }
    }
    figure(Text("mines.speed"), &format_args!("{:.2}", report.bbbv_per_second.unwrap_or(0.0)));
    figure(
        Text("mines.efficiency"),
        &format_args!("{:.0}%", report.efficiency.unwrap_or(0.0) * 100.0),
    );
    figure(Text("mines.openings"), &report.openings);
    figure(Text("mines.islands"), &report.islands);
    figure(Text("mines.left"), &report.clicks.left);
    figure(Text("mines.right"), &report.clicks.right);
    figure(Text("mines.double"), &report.clicks.double);
    figure(Text("mines.zini"), &report.zini);
}
