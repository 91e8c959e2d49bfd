//! The names and the score of a match, as a game shows them.

use super::{Card, Name, Pairing};
use crate::gfx::Rect;
use crate::model::{MatchRound, Outcome, Side};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub round: &'a MatchRound,
    pub pairing: Pairing,
    /// Of this round, once it is over.
    pub outcome: Option<Outcome>,
}

impl<'a> Scoreboard<'a> {
    pub fn name(&self, side: Side) -> Name<'a> {
        self.pairing.name(&self.round.seats[side as usize])
    }

    pub fn card(&self, side: Side) -> Option<&'static Card> {
        self.pairing.card(&self.round.seats[side as usize])
    }

    pub fn wins(&self, side: Side) -> u8 {
        self.round.wins_after(self.outcome)[side as usize]
    }

    pub fn winner(&self) -> Option<Side> {
        self.round.winner(self.outcome)
    }

    /// A name, and at the right its wins: as lamps where they are few.
    pub fn draw_line(&self, painter: &mut Painter, line: Rect, side: Side, style: Style) {
        let (wins, first_to) = (i32::from(self.wins(side)), i32::from(self.round.first_to));
        let width = if first_to <= 3 { 6 * first_to } else { painter.width(wins as u32) + 2 };
        painter.shortened(line.column(0, line.w - width - 1), style, self.name(side));
        let score = line.after(line.w - width);
        if first_to > 3 {
            return painter.text(score, Style::GOLD.right(), wins as u32);
        }
        for lamp in 0..first_to {
            let area = score.column(6 * lamp, 6).centred(5, 5);
            painter.rounded(area, if lamp < wins { Colour::Yellow } else { Colour::Steel });
            painter.fill(area.inset(1, 1), if lamp < wins { Colour::Yellow } else { Colour::Ink });
        }
    }

    /// In the results, under their ribbon.
    pub(super) fn draw_verdict(&self, painter: &mut Painter, area: Rect) {
        painter.recess(area);
        let Some(Outcome::Won(side)) = self.outcome else {
            return painter.text(area, Style::BODY.centred(), Text("game.draw"));
        };
        painter.shortened(area.band(2, 13).inset(2, 0), Style::GOLD.centred(), self.name(side));
        painter.text(area.band(15, 13), Style::BODY.centred(), Text("match.wins"));
    }

    pub(super) fn draw_standing(&self, painter: &mut Painter, area: Rect) {
        for side in Side::BOTH {
            self.draw_line(painter, area.band(12 * side as i32 - 1, 12), side, Style::BODY);
        }
        painter.text(
            area.band(23, 12),
            Style::QUIET,
            Text("match.first-to-n").with(&[&self.round.first_to]),
        );
    }
}
