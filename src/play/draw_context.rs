//! What a view knows besides its game, and the prompts that every game draws from that.

use super::{
    Briefing, Caption, CaptionPlace, Card, DefaultKeys, ExercisePanel, HINT, Legend, Prompter,
    Scoreboard, draw_lead, draw_splits, legend_column,
};
use crate::gfx::{LINE_HEIGHT, Rect, SCREEN};
use crate::model::{
    Cell, Comparison, GuideCell, HintStage, HintStep, Mark, Millis, Score, Side, Timed, Tone,
};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

/// What the app knows about a game.
#[derive(Clone, Copy)]
pub struct AppContext<'a> {
    pub keys: &'a dyn Prompter,
    pub best: Option<Score>,
    /// The finished game's place among the records, from 1.
    pub place: Option<usize>,
    pub paused: bool,
    /// The player has handed the game to the coach.
    pub coached: bool,
    /// Why the game does not answer as usual.
    pub status: Option<Caption<'a>>,
    /// The status is a countdown, which no notice may hide.
    pub is_counting: bool,
    /// What the app has to say. It comes before the view's own words.
    pub notice: Option<Caption<'a>>,
    /// The opponent after the one that has just been beaten.
    pub next: Option<&'a Card>,
    /// Such as a daily or a race.
    pub occasion: Option<Text>,
    /// The part of the screen that is the game's.
    pub room: Rect,
}

impl AppContext<'_> {
    pub const NONE: AppContext<'static> = AppContext {
        keys: &DefaultKeys,
        best: None,
        place: None,
        paused: false,
        coached: false,
        status: None,
        is_counting: false,
        notice: None,
        next: None,
        occasion: None,
        room: SCREEN,
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// A person who has not made the first move.
    Newcomer,
    Player,
    /// Someone watching a replay or the coach, who needs no prompts.
    Spectator,
}

pub struct DrawContext<'a> {
    pub now: Millis,
    pub audience: Audience,
    pub assisted: bool,
    /// The coach's word on this moment: after a loss, or at a mark in a replay.
    pub remark: Option<&'a Mark>,
    /// The words of the hint that is showing.
    pub step: Option<(HintStage, &'a HintStep)>,
    /// Whom it is for, of two who play at once.
    pub advised: Side,
    /// From the review of a replay.
    pub chances: &'a [Timed<u8>],
    /// It takes the place of the results and of the view's own panel.
    pub exercise: Option<ExercisePanel<'a>>,
    /// With the best run, or with a ghost.
    pub race: Option<Comparison>,
    /// In a match.
    pub scoreboard: Option<Scoreboard<'a>>,
    pub app: AppContext<'a>,
}

impl DrawContext<'_> {
    /// Whether the board must not show, since the clock stands and a record is at stake.
    pub fn hides_board(&self) -> bool {
        self.app.paused && !self.assisted
    }

    /// One side's name with its wins. Outside a match it is `plain`.
    pub fn name_line(
        &self,
        painter: &mut Painter,
        line: Rect,
        side: Side,
        plain: Text,
        style: Style,
    ) {
        match self.scoreboard {
            Some(scoreboard) => scoreboard.draw_line(painter, line, side, style),
            None => painter.text(line, style, plain),
        }
    }

    /// What the hint's present step is about.
    pub fn lit(&self) -> impl Iterator<Item = Cell> {
        self.step.iter().filter(|it| it.0 != HintStage::Move).flat_map(|it| &it.1.cells).copied()
    }

    pub fn guide(&self) -> impl Iterator<Item = GuideCell> {
        self.exercise.iter().flat_map(|it| it.guide).copied()
    }

    pub fn dangers(&self) -> impl Iterator<Item = Cell> {
        self.step.iter().flat_map(|it| &it.1.dangers).copied()
    }

    /// Shows one message in `place`, which lies off the board. A status goes to `blank` instead,
    /// where the board has nothing to see.
    pub fn say(
        &self,
        painter: &mut Painter,
        place: CaptionPlace,
        blank: Option<Rect>,
        own: Option<Caption>,
    ) {
        let AppContext { keys, status, notice, .. } = self.app;
        status
            .zip(blank)
            .into_iter()
            .for_each(|(status, blank)| status.draw_in_middle(painter, blank));
        let step =
            self.step.map(|(stage, step)| Caption { pips: Some(stage), ..Caption::of(&step.says) });
        if let Some(panel) = self.exercise {
            let remark = self
                .remark
                .filter(|it| it.tone == Tone::Mistake && panel.briefing.outcome.is_none())
                .map(|it| Caption { colour: Colour::RedLight, ..Caption::of(&it.says) });
            let prompts = Vec::from_iter(
                panel
                    .briefing
                    .prompts
                    .iter()
                    .map(|&it| if it.controls == [HINT] { self.hinting() } else { it }),
            );
            let panel = ExercisePanel {
                briefing: Briefing { prompts: &prompts, ..panel.briefing },
                ..panel
            };
            panel.draw(painter, keys, notice.or(step).or(own).or(remark));
        } else if let Some(caption) = status
            .filter(|_| blank.is_none() && (self.app.is_counting || notice.is_none()))
            .or(notice)
            .or(step)
            .or(own)
        {
            caption.draw(painter, place, keys);
        }
    }

    /// A card of as many keys as fit in the middle of `area`, until the first move.
    pub fn welcome(&self, painter: &mut Painter, area: Rect, legends: &[Legend]) {
        const PITCH: i32 = LINE_HEIGHT + 1;
        if self.audience == Audience::Newcomer && self.app.status.is_none() {
            let (keys, legends) =
                (self.app.keys, &legends[..legends.len().min(((area.h - 24) / PITCH) as usize)]);
            let (start, rows) = (
                Text(if keys.is_touch() { "touch.start" } else { "game.start" }),
                legends.iter().filter(|it| it.applies(keys)),
            );
            let width = rows.clone().map(|legend| legend.width(painter, keys)).max().unwrap_or(0);
            let card = area.centred(
                width.max(painter.width(start)) + 12,
                (rows.count() as i32 + 1) * PITCH + 9,
            );
            painter.card(card);
            painter.text(card.band(4, LINE_HEIGHT), Style::GOLD.centred(), start);
            legend_column(painter, card.inset(6, 5).below(PITCH), keys, legends);
        }
    }

    /// One line: the game's place among the records, or why it has none, or the record to beat.
    pub fn record_line(&self, painter: &mut Painter, line: Rect) {
        match self.app {
            AppContext { place: Some(1), .. } => {
                painter.text(line, Style::GOLD, Text("game.new-record"))
            }
            AppContext { place: Some(place), .. } => {
                let green = Style::of(Colour::GreenLight);
                painter.text(line, green, Text("game.placed").with(&[&place]));
            }
            AppContext { coached: true, .. } => {
                painter.text(line, Style::GOLD, Text("game.coached"))
            }
            _ if let Some(race) = self.race => draw_lead(painter, line, race.lead),
            _ if let Some(Scoreboard { round, .. }) = self.scoreboard => {
                painter.text(line, Style::QUIET, Text("match.round").with(&[&round.number]))
            }
            AppContext { occasion: Some(occasion), .. } => {
                painter.text(line, Style::of(Colour::PurpleLight), occasion)
            }
            _ if self.assisted => painter.text(line, Style::QUIET, Text("game.assisted")),
            AppContext { best: Some(best), .. } => {
                painter.text(line, Style::QUIET, Text("game.best").with(&[&best]));
            }
            _ => {}
        }
    }

    pub fn splits(&self, painter: &mut Painter, strip: Rect) {
        self.race.into_iter().for_each(|race| draw_splits(painter, strip, race.splits));
    }

    /// The hint's prompt, which says when another press tells more.
    pub fn hinting(&self) -> Legend {
        match self.step {
            Some((HintStage::Nudge | HintStage::Reason, _)) => {
                Legend::keys(&[HINT], Text("keys.more"))
            }
            _ => Legend::of(&[HINT]),
        }
    }

    /// Two lines on what to press, at the foot of `area`.
    pub fn prompts(&self, painter: &mut Painter, area: Rect) {
        if self.audience != Audience::Spectator {
            let legends = [self.hinting(), Legend::MENU];
            legend_column(painter, area.below(area.h - 27), self.app.keys, &legends);
        }
    }
}
