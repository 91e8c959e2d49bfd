//! The card that leads a player through swap2.

use super::{AREA, GomokuView, PLACE};
use crate::games::gomoku::coach::Advice;
use crate::games::gomoku::rules::{Action, Gomoku, Pick, SwapStage};
use crate::gfx::Rect;
use crate::play::{Audience, CONFIRM, DrawContext, Gesture, Target};
use crate::text::{Message, Text};
use crate::ui::{Colour, Painter, Style};

const BUTTON_WIDTH: i32 = 72;

pub fn is_asking(game: &Gomoku) -> bool {
    !game.stage().picks().is_empty() && game.waits_for_person()
}

/// It lies at the top or the foot of the board, whichever is further from the stones.
pub fn is_card_high(game: &Gomoku) -> bool {
    let rows = game.moves.iter().map(|cell| cell.y);
    rows.clone().min() > rows.max().map(|row| game.setup.size - 1 - row)
}

fn strip(game: &Gomoku, height: i32) -> Rect {
    AREA.band(if is_card_high(game) { 3 } else { AREA.h - 3 - height }, height)
}

fn card(game: &Gomoku) -> Rect {
    strip(game, 37).centred(BUTTON_WIDTH * game.stage().picks().len() as i32 + 8, 37)
}

fn button(game: &Gomoku, index: usize) -> Rect {
    card(game).band(17, 17).column(4 + BUTTON_WIDTH * index as i32, BUTTON_WIDTH).inset(1, 0)
}

impl GomokuView {
    pub(super) fn pick(&mut self, game: &Gomoku, gesture: Gesture) -> Option<Action> {
        let picks = game.stage().picks();
        let is_taken = match gesture {
            Gesture::Mouse(mouse, Some(Target::Item(index))) => {
                self.button = index;
                mouse.is_click()
            }
            Gesture::Press(control) => {
                let step = control.direction.map_or(0, |direction| direction.dx() as isize);
                self.button = self.button.saturating_add_signed(step).min(picks.len() - 1);
                control == PLACE || control == CONFIRM
            }
            _ => false,
        };
        picks.get(self.button).filter(|_| is_taken).map(|&pick| Action::Pick(pick))
    }

    pub(super) fn draw_swap(
        &self,
        game: &Gomoku,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        if context.audience == Audience::Spectator || !game.waits_for_person() {
            return;
        } else if let SwapStage::Laying { left } = game.stage() {
            let words = Message::new(Text("gomoku.lay"), &[&left]);
            let card = strip(game, 15).centred(painter.width(&words) + 12, 15);
            painter.card(card);
            painter.text(card, Style::BODY.centred(), &words);
        } else if is_asking(game) {
            painter.card(card(game));
            painter.text(card(game).band(3, 13), Style::GOLD.centred(), Text("gomoku.pick"));
        }
        for (index, &pick) in game.stage().picks().iter().enumerate() {
            let (face, lit) = match index == self.button {
                true => (Colour::BlueDark, Colour::Blue),
                false => (Colour::Navy, Colour::Slate),
            };
            context.app.keys.button(button(game, index), Target::Item(index));
            painter.plate(button(game, index), face, lit, Colour::Night);
            if index == self.button {
                painter.outline(button(game, index), Colour::White);
            }
            let words = Text(match pick {
                Pick::Black => "value.black",
                Pick::White => "value.white",
                Pick::Add => "gomoku.add",
            });
            let is_advised = hint.is_some_and(|advice| advice.pick == Some(pick));
            let style = if is_advised { Style::of(Colour::GreenLight) } else { Style::BODY };
            painter.text(button(game, index), style.centred(), words);
        }
    }
}
