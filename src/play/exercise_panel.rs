//! The words beside an exercise's board.

use super::{Caption, Legend, Prompter, Target, legend_column, legend_row};
use crate::gfx::{Rect, SCREEN};
use crate::model::{GuideCell, Stars};
use crate::text::Words;
use crate::ui::{Colour, Painter, Style};

/// Where a game has room for each part. A part that is one line high runs across.
#[derive(Clone, Copy)]
pub struct ExerciseLayout {
    pub panels: &'static [Rect],
    pub head: Rect,
    pub goal: Rect,
    pub body: Rect,
    pub prompts: Rect,
}

impl ExerciseLayout {
    pub const AT_THE_SIDE: Self = Self {
        panels: &[SCREEN.after(240)],
        head: Rect::new(243, 3, 74, 34),
        goal: Rect::new(243, 38, 74, 35),
        body: Rect::new(243, 75, 74, 121),
        prompts: Rect::new(244, 196, 73, 41),
    };
}

/// What the app says about an exercise.
#[derive(Clone, Copy)]
pub struct Briefing<'a> {
    pub title: &'a dyn Words,
    pub progress: &'a dyn Words,
    pub words: &'a dyn Words,
    /// In place of the goal, once there is nothing left to do.
    pub outcome: Option<&'a dyn Words>,
    pub has_failed: bool,
    pub stars: Option<Stars>,
    /// The game's keys that the words speak of.
    pub keys: &'a [Legend],
    pub prompts: &'a [Legend],
}

impl Briefing<'_> {
    pub const NONE: Briefing<'static> = Briefing {
        title: &"",
        progress: &"",
        words: &"",
        outcome: None,
        has_failed: false,
        stars: None,
        keys: &[],
        prompts: &[],
    };
}

#[derive(Clone, Copy)]
pub struct ExercisePanel<'a> {
    pub layout: ExerciseLayout,
    pub briefing: Briefing<'a>,
    pub goal: &'a dyn Words,
    pub guide: &'a [GuideCell],
}

impl ExercisePanel<'_> {
    /// `caption` takes the place of the briefing's words.
    pub fn draw(&self, painter: &mut Painter, keys: &dyn Prompter, caption: Option<Caption>) {
        let (ExerciseLayout { panels, head, goal, mut body, prompts }, briefing) =
            (self.layout, &self.briefing);
        let runs_across = head.h < 20;
        for &panel in panels {
            keys.button(panel, Target::Blank);
            painter.fill(panel, Colour::Black);
            painter.panel(panel);
        }
        if runs_across {
            legend_row(painter, prompts, keys, &[briefing.keys, briefing.prompts].concat());
        } else {
            painter.whole_passage(head.band(0, 22), Style::GOLD.centred(), briefing.title);
            painter.text(head.below(22), Style::of(Colour::Mist).centred(), briefing.progress);
            legend_column(
                painter,
                prompts.below(14 * (3 - briefing.prompts.len() as i32)),
                keys,
                briefing.prompts,
            );
        }
        painter.rounded(
            goal,
            match briefing.outcome {
                Some(_) if briefing.has_failed => Colour::RedDark,
                Some(_) => Colour::GreenDark,
                None => Colour::Ink,
            },
        );
        if runs_across {
            painter.text(head, Style::GOLD, briefing.title);
            painter.text(head, Style::of(Colour::Mist).right(), briefing.progress);
        }
        let mut line = goal.inset(1, 0);
        if let Some(stars) = briefing.stars {
            let row = if runs_across {
                line.after(line.w - 50)
            } else {
                line.below(line.h - 17).band(0, 15)
            };
            painter.stars(row, stars.into(), true);
            line = if runs_across { line } else { line.band(1, line.h - 17) };
        }
        let style =
            Style::of(if briefing.outcome.is_some() { Colour::White } else { Colour::CyanLight });
        painter.whole_passage(line, style.centred(), briefing.outcome.unwrap_or(self.goal));
        if !runs_across && caption.is_none() {
            body.h -= 14 * briefing.keys.len() as i32;
            legend_column(painter, body.band(body.h, 0).after(1), keys, briefing.keys);
        }
        match caption {
            Some(Caption { words, colour, turn, pips, .. }) => {
                let colour = if pips.is_some() { Colour::YellowLight } else { colour };
                painter.passage(body, Style::of(colour).centred(), turn, words)
            }
            None => painter.whole_passage(body, Style::BODY.centred(), briefing.words),
        }
    }
}
