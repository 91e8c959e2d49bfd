//! A message on a card, in a place that the game has set aside.

use super::{Legend, Prompter, legend_column, legend_row};
use crate::gfx::{LINE_HEIGHT, Rect};
use crate::model::HintStage;
use crate::text::Words;
use crate::ui::{Colour, Painter, Style};

const TITLE_HEIGHT: i32 = 22;

/// Where a game shows its messages.
#[derive(Clone, Copy)]
pub struct CaptionPlace {
    pub area: Rect,
    /// In a column, the heights at which a card ends between two things that lie under it.
    pub stops: &'static [i32],
}

impl From<Rect> for CaptionPlace {
    fn from(area: Rect) -> Self {
        Self { area, stops: &[] }
    }
}

#[derive(Clone, Copy)]
pub struct Caption<'a> {
    pub title: Option<&'a dyn Words>,
    pub words: &'a dyn Words,
    pub colour: Colour,
    /// From 0 to 255, which picks the part of a text that is too long for its place.
    pub turn: u8,
    /// Shown in place of the words.
    pub legends: &'a [Legend],
    /// How far a hint has come.
    pub pips: Option<HintStage>,
}

impl<'a> Caption<'a> {
    pub fn of(words: &'a dyn Words) -> Self {
        Self { title: None, words, colour: Colour::White, turn: 0, legends: &[], pips: None }
    }

    pub fn titled(title: &'a dyn Words, words: &'a dyn Words) -> Self {
        Self { title: Some(title), ..Self::of(words) }
    }

    /// It fills a strip, and hangs from the top of a column.
    pub fn draw(self, painter: &mut Painter, place: CaptionPlace, keys: &dyn Prompter) {
        let CaptionPlace { area: place, stops } = place;
        let is_strip = place.w > 2 * place.h;
        let place = place.inset(1, i32::from(!is_strip));
        let card = if is_strip {
            place.inset(0, 1)
        } else {
            let height = self.height(painter, place.w).clamp(45, place.h);
            place.band(0, stops.iter().copied().find(|&stop| stop >= height).unwrap_or(height))
        };
        // Two rows of keys leave no room for a rim.
        if is_strip && place.w < 300 && !self.legends.is_empty() {
            painter.rounded(place, Colour::Night)
        } else {
            painter.card(card)
        }
        for (pip, stage) in (0..3).zip(self.pips.into_iter().cycle()) {
            let area = if is_strip {
                card.column(2, 2).centred(2, 4).moved(0, 5 * (pip - 1))
            } else {
                card.below(card.h - 2).centred(7, 3).moved(9 * (pip - 1), 0)
            };
            painter.fill(area, if pip <= stage as i32 { Colour::Yellow } else { Colour::Slate });
        }
        let mut inside = if is_strip { place.inset(4, 0) } else { card.inset(3, 3) };
        if !is_strip && !self.legends.is_empty() {
            return legend_column(painter, inside.below(1), keys, self.legends);
        } else if !self.legends.is_empty() {
            let rows = if place.w < 300 { 2 } else { 1 };
            for (row, legends) in
                (0..).zip(self.legends.chunks(self.legends.len().div_ceil(rows as usize)))
            {
                // A long language leaves out the first ones.
                let mut used = 0;
                let fitting = legends
                    .iter()
                    .rev()
                    .take_while(|legend| {
                        used += legend.width(painter, keys) + 2;
                        used <= inside.w
                    })
                    .count();
                legend_row(
                    painter,
                    inside.band(row * inside.h / rows, inside.h / rows),
                    keys,
                    &legends[legends.len() - fitting..],
                );
            }
            return;
        } else if let Some(title) = self.title {
            let width = painter.width(title) + 10;
            let (area, rest) = match is_strip {
                true => (inside.column(0, width), inside.after(width)),
                false => (inside.band(0, TITLE_HEIGHT), inside.below(TITLE_HEIGHT)),
            };
            painter.text(area, Style::GOLD.large().centred(), title);
            inside = rest;
        }
        painter.passage(inside, Style::of(self.colour).centred(), self.turn, self.words);
    }

    pub fn draw_in_middle(self, painter: &mut Painter, area: Rect) {
        let width = area.w.min(130) - 2;
        let card = area.centred(width, self.height(painter, width));
        painter.card(card);
        let inside = card.inset(3, 3);
        self.title.into_iter().for_each(|title| {
            painter.text(inside.band(0, TITLE_HEIGHT), Style::GOLD.large().centred(), title)
        });
        painter.passage(inside.below(TITLE_HEIGHT), Style::BODY.centred(), 0, self.words);
    }

    fn height(self, painter: &mut Painter, width: i32) -> i32 {
        let words = painter.paragraph_size(width - 6, self.words).h;
        8 + self.title.map_or(0, |_| TITLE_HEIGHT)
            + words.max(self.legends.len() as i32 * (LINE_HEIGHT + 1))
    }
}
