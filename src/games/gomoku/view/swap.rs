//! The part of the panel that leads a player through swap2.

use super::{GomokuView, PLACE};
use crate::games::gomoku::coach::Advice;
use crate::games::gomoku::rules::{Action, Gomoku, Pick, SwapStage};
use crate::gfx::Rect;
use crate::play::{Audience, CONFIRM, DrawContext, Gesture, Target};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

pub fn is_asking(game: &Gomoku) -> bool {
    !game.stage().picks().is_empty() && game.waits_for_person()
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
                let step = control
                    .direction
                    .map_or(0, |direction| (direction.dx() + direction.dy()) as isize);
                self.button = self.button.saturating_add_signed(step).min(picks.len() - 1);
                control == PLACE || control == CONFIRM
            }
            _ => false,
        };
        picks.get(self.button).filter(|_| is_taken).map(|&pick| Action::Pick(pick))
    }

    /// Returns whether there is anything to ask.
    pub(super) fn draw_swap(
        &self,
        game: &Gomoku,
        area: Rect,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) -> bool {
        if context.audience == Audience::Spectator
            || !game.waits_for_person()
            || game.stage() == SwapStage::Playing
        {
            return false;
        } else if let SwapStage::Laying { left } = game.stage() {
            painter.passage(area, Style::GOLD.centred(), 0, Text("gomoku.lay").with(&[&left]));
            return true;
        }
        painter.text(area.band(0, 13).inset(-1, 0), Style::GOLD.centred(), Text("gomoku.pick"));
        for (index, &pick) in game.stage().picks().iter().enumerate() {
            let button = area.band(14 + 18 * index as i32, 17);

            let (face, lit) = match index == self.button {
                true => (Colour::BlueDark, Colour::Blue),
                false => (Colour::Navy, Colour::Slate),
            };
            context.app.keys.button(button, Target::Item(index));
            painter.plate(button, face, lit, Colour::Night);
            if index == self.button {
                painter.outline(button, Colour::White);
            }
            let words = Text(match pick {
                Pick::Black => "value.black",
                Pick::White => "value.white",
                Pick::Add => "gomoku.add",
            });
            let is_advised = hint.is_some_and(|advice| advice.pick == Some(pick));
            let style = if is_advised { Style::of(Colour::GreenLight) } else { Style::BODY };
            painter.text(button, style.centred(), words);
        }
        true
    }
}
