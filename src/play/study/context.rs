//! What an editor knows when it draws, and the parts that every editor draws from that.

use super::{COACH, READ};
use crate::gfx::{Rect, SCREEN};
use crate::model::Cell;
use crate::play::{Caption, Control, Legend, Prompter, Target, legend_row};
use crate::text::Words;
use crate::ui::{Colour, Painter, Style};

/// The rest of the screen is the bar's.
pub const STUDY_ROOM: Rect = SCREEN.band(0, SCREEN.h - 12);

pub struct StudyContext<'a> {
    pub keys: &'a dyn Prompter,
    pub cursor: Option<Cell>,
    pub tools: &'static [Control],
    pub tool: Control,
    pub shows_coach: bool,
    pub comment: &'a str,
    pub notice: Option<Caption<'a>>,
}

impl StudyContext<'_> {
    /// In rows across `area`, each as large as `first`.
    pub fn palette(
        &self,
        painter: &mut Painter,
        first: Rect,
        across: i32,
        icon: impl Fn(&mut Painter, Control, Rect),
    ) {
        for (index, &tool) in (0..).zip(self.tools) {
            let area = first.moved(first.w * (index % across), first.h * (index / across));
            self.keys.button(area, Target::Control(tool));
            painter.choice_plate(area, tool == self.tool);
            icon(painter, tool, area);
        }
    }

    /// In place of an analysis that is off, or has yet to come.
    pub fn coach_is_off(&self, painter: &mut Painter, area: Rect) {
        if !self.shows_coach {
            legend_row(painter, area.centred(area.w, 13), self.keys, &[Legend::of(&[COACH])]);
        }
    }

    /// One of: a notice, what the editor says of the cursor's cell, the comment, and `rest`.
    pub fn say(
        &self,
        painter: &mut Painter,
        area: Rect,
        pointed: Option<&dyn Words>,
        rest: &dyn Words,
    ) {
        painter.recess(area);
        let (words, colour, turn): (&dyn Words, _, _) = match (self.notice, pointed) {
            (Some(notice), _) => (notice.words, Colour::OrangeLight, notice.turn),
            (None, Some(words)) => (words, Colour::CyanLight, 0),
            (None, None) if self.comment.is_empty() => (rest, Colour::Steel, 0),
            (None, None) => {
                self.keys.button(area, Target::Control(READ));
                (&self.comment, Colour::White, 0)
            }
        };
        painter.passage(area.inset(3, 1), Style::of(colour).centred(), turn, words);
    }
}
