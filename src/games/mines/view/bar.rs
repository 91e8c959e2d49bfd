//! The bar above the board: counter, face and clock.

use super::board_area::BAR;
use super::{FLAGGING, MinesView, OPENING};
use crate::games::mines::rules::{Minesweeper, Pressed, Start};
use crate::gfx::{Rect, Size};
use crate::model::{Choice, Rules, Verdict};
use crate::play::{Audience, DrawContext, Legend, Target};
use crate::text::{Label, Text};
use crate::ui::{Art, Painter, Style};

static DIGITS: Art = Art::new(include_bytes!("../../../../assets/digits.png"));
static FACES: Art = Art::new(include_bytes!("../../../../assets/faces.png"));

pub const FACE_BUTTON: Target = Target::Item(0);
const FACE: Rect = BAR.centred(22, 22);
const COUNTER: Rect = Rect::new(FACE.x - 38, 2, 35, 20);
const CLOCK: Rect = Rect::new(FACE.right() + 3, 2, 35, 20);
/// Where the board leaves no footer. The counter, face and clock then move to its left.
pub const MESSAGE: Rect = BAR.after(103);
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
pub fn draw_plate(painter: &mut Painter) {
    painter.panel(BAR.inset(-2, 0).band(-1, BAR.h + 1));
}

fn draw_display(painter: &mut Painter, display: Rect, value: i64) {
    painter.recess(display);
    painter.canvas.three_digits(display.corner().moved(1, 1), painter.sheet(&DIGITS), value);
}

pub fn draw_counter_alone(game: &Minesweeper, painter: &mut Painter) {
    draw_plate(painter);
    draw_display(painter, Rect { x: 3, ..COUNTER }, game.counter());
}

impl MinesView {
    pub(super) fn draw_bar(
        &self,
        game: &Minesweeper,
        has_footer: bool,
        has_message: bool,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        draw_plate(painter);
        let [counter, face, clock] = [COUNTER, FACE, CLOCK]
            .map(|it| it.moved(if has_message { 2 - COUNTER.x } else { 0 }, 0));
        draw_display(painter, counter, game.counter());
        draw_display(painter, clock, game.clock() as i64 / 1000);

        let outcome = game.ending().map(|ending| ending.verdict());
        let smiley = match outcome {
            _ if self.face_held => Smiley::Pushed,
            Some(Verdict::Won) => Smiley::Cool,
            Some(_) => Smiley::Dead,
            None if game.buttons().pressed() != Pressed::Nothing => Smiley::Tense,
            None => Smiley::Calm,
        };
        painter.canvas.tile(
            face.corner(),
            painter.sheet(&FACES).cell(Size::new(FACE.w, FACE.h), smiley as i32, 0),
        );

        context.app.keys.button(face, FACE_BUTTON);
        if has_message {
            return;
        }

        let ([headline, record], keys) = (LEFT_LINES, context.app.keys);
        let is_raced = context.race.is_some() && outcome.is_none();
        match game.setup.level() {
            _ if is_raced => context.record_line(painter, headline),
            Some(level) => painter.text(headline, Style::BODY, Label(level.name())),
            None => painter.text(headline, Style::BODY, format_args!("{}", game.setup.extent)),
        }
        match game.setup.start {
            _ if is_raced => context.splits(painter, record.below(2).column(0, 88)),
            _ if outcome.is_none()
                && (context.assisted
                    || context.app.best.is_some()
                    || context.app.occasion.is_some()) =>
            {
                context.record_line(painter, record)
            }
            Start::NoGuess => painter.text(record, Style::QUIET, Text("value.no-guess")),
            _ => {}
        }
        let prompts: [&[Legend]; 2] = match context.audience {
            Audience::Spectator => [&[], &[]],
            _ if outcome.is_some() => [&[], &[Legend::MENU]],

            Audience::Newcomer if !has_footer => {
                [&[OPENING.mouse_only(), FLAGGING.mouse_only()], &[Legend::MENU]]
            }
            _ => [&[context.hinting()], &[Legend::MENU]],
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
}
