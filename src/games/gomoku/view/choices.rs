//! The part of the panel that asks: in an opening, about a draw, and for what is no move.

use super::{GomokuView, OTHER, PLACE};
use crate::games::gomoku::coach::Advice;
use crate::games::gomoku::rules::{Action, Gomoku, Pick, Rule, Stage};
use crate::gfx::Rect;
use crate::play::{Audience, CONFIRM, DrawContext, Gesture, Target};
use crate::text::{Text, Words};
use crate::ui::{Colour, Painter, Style};

const BUTTON: i32 = 16;
/// So many numbers share a row.
const NUMBERS_ACROSS: usize = 4;

impl GomokuView {
    /// `None` goes back to the board.
    fn choices(&self, game: &Gomoku) -> impl Iterator<Item = Option<Action>> + use<> {
        let (stage, asks) = (game.stage(), game.waits_for_person());
        let others = [
            Some(None),
            (game.setup.rule == Rule::Renju).then_some(Some(Action::Pass)),
            game.may_offer_draw().then_some(Some(Action::OfferDraw)),
            Some(Some(Action::Resign)),
        ];
        let shows_others = self.shows_others && stage == Stage::Playing;
        let answers = [Action::Decline, Action::Agree]
            .into_iter()
            .filter(move |_| matches!(stage, Stage::Answering | Stage::Consenting));
        let own = stage.picks().iter().map(|&pick| Action::Pick(pick)).chain(answers).map(Some);
        own.chain(others.into_iter().flatten().filter(move |_| shows_others)).filter(move |_| asks)
    }

    pub(super) fn is_asking(&self, game: &Gomoku) -> bool {
        self.choices(game).next().is_some()
    }

    pub(super) fn choose(&mut self, game: &Gomoku, gesture: Gesture) -> Option<Action> {
        let is_taken = match gesture {
            Gesture::Mouse(mouse, Some(Target::Item(index))) => {
                self.button = index;
                mouse.is_click()
            }
            Gesture::Mouse(mouse, _) => {
                self.shows_others &= !mouse.is_click();
                false
            }
            Gesture::Press(control) => {
                let across =
                    if game.stage() == Stage::Declaring { NUMBERS_ACROSS as i32 } else { 1 };
                let step = control.direction.map_or(0, |way| way.dx() + across * way.dy());
                self.button = self
                    .button
                    .saturating_add_signed(step as isize)
                    .min(self.choices(game).count() - 1);
                self.shows_others &= control != OTHER;
                control == PLACE || control == CONFIRM
            }
            _ => false,
        };
        let choice = self.choices(game).nth(self.button).filter(|_| is_taken)?;
        (self.shows_others, self.button) = (false, 0);
        choice
    }

    /// Returns whether there is anything to ask.
    pub(super) fn draw_choices(
        &self,
        game: &Gomoku,
        area: Rect,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) -> bool {
        let stage = game.stage();
        if context.audience == Audience::Spectator
            || !game.waits_for_person()
            || stage == Stage::Playing && !self.shows_others
        {
            return false;
        }
        let (words, figure) = match stage {
            Stage::Laying { left } if game.moves.len() < 3 => ("gomoku.lay", left),
            Stage::Laying { left } => ("gomoku.lay-more", left),
            Stage::Placing { reach: Some(0) } => ("gomoku.centre", 0),
            Stage::Placing { reach: Some(_) } => ("gomoku.within", 0),
            Stage::Placing { reach: None } => ("gomoku.anywhere", 0),
            Stage::Picking { .. } | Stage::Forking => match game.fifths() {
                Some(count) => ("gomoku.pick-with-fifths", count.into()),
                None => ("gomoku.pick", 0),
            },
            Stage::Declaring => ("gomoku.declare", 0),
            Stage::Offering { left } => ("gomoku.offer", left),
            Stage::Keeping => ("gomoku.keep", 0),
            Stage::Answering => ("gomoku.draw-offered", 0),
            Stage::Consenting => ("gomoku.undo-asked", 0),
            Stage::Playing => ("gomoku.instead", 0),
        };
        let across = if stage == Stage::Declaring { NUMBERS_ACROSS } else { 1 };
        let top = area.h - BUTTON * self.choices(game).count().div_ceil(across) as i32;
        let next = super::colour_name(if stage == Stage::Consenting {
            game.to_move().other()
        } else {
            game.to_move()
        });
        painter.whole_passage(
            area.band(0, top),
            Style::GOLD.centred(),
            Text(words).with(&[&figure, &next]),
        );
        for (index, choice) in self.choices(game).enumerate() {
            let width = area.w / across as i32;
            let button = area
                .band(top + BUTTON * (index / across) as i32, BUTTON)
                .column(width * (index % across) as i32, width);
            context.app.keys.button(button, Target::Item(index));
            painter.choice_plate(button, index == self.button);
            let label: &dyn Words = match &choice {
                Some(Action::Pick(Pick::Fifths(count))) if across > 1 => count,
                choice => &Text(match choice {
                    Some(Action::Pick(Pick::Black)) => "value.black",
                    Some(Action::Pick(Pick::White)) => "value.white",
                    Some(Action::Pick(Pick::Add)) => "gomoku.add",
                    Some(Action::Pick(Pick::Fifths(_))) => "gomoku.ten",
                    Some(Action::Pass) => "gomoku.pass",
                    Some(Action::OfferDraw) => "gomoku.offer-draw",
                    Some(Action::Resign) => "gomoku.resign",
                    Some(Action::Agree) if stage == Stage::Consenting => "gomoku.allow",
                    Some(Action::Agree) => "game.draw",
                    _ => "gomoku.play-on",
                }),
            };
            let is_advised =
                hint.and_then(|it| it.pick).is_some_and(|pick| choice == Some(Action::Pick(pick)));
            if is_advised {
                painter.text(button.inset(3, 0), Style::of(Colour::GreenLight), "★");
            }
            painter.text(
                button,
                if is_advised { Style::of(Colour::GreenLight) } else { Style::BODY }.centred(),
                label,
            );
        }
        true
    }
}
