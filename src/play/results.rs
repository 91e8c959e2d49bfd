//! The results of a game, which slide in beside its final board.

use std::ops::Range;

use super::{
    Audience, CONFIRM, Card, DrawContext, LEARN, Legend, MODES, REPLAY, RESTART, Target,
    legend_column,
};
use crate::gfx::{Point, Rect, Size};
use crate::model::{Ending, Measure, Millis, Outcome, Score, Side, Verdict};
use crate::sound::Cue;
use crate::text::{Clock, Text, Words};
use crate::ui::{Art, Colour, Painter, Style};

/// From the end of the game. The wait lets its last moment be seen.
const SLIDING: Range<Millis> = 380..560;
const COUNTING: Range<Millis> = 560..1200;
pub const RESULTS_MOVING: Range<Millis> = SLIDING.start..COUNTING.end;
static TROPHIES: Art = Art::new(include_bytes!("../../assets/trophies.png"));
const LINE: i32 = 12;

/// For a place from 1 to 3.
pub fn draw_trophy(painter: &mut Painter, corner: Point, place: usize) {
    painter
        .canvas
        .masked(corner, painter.sheet(&TROPHIES).cell(Size::new(32, 32), place as i32 - 1, 0));
}

pub struct Results<'a> {
    pub ending: Ending,
    pub headline: Text,
    pub label: Text,
    pub figure: Score,
    /// Whether `figure` can be set against the best.
    pub is_score: bool,
    pub stats: &'a [(Text, &'a dyn Words)],
    pub opponent: Option<&'a Card>,
    /// What else can be done with a game that has no score.
    pub offers: &'a [Legend],
}

pub fn end_cue(outcome: Outcome, has_two_people: bool) -> Cue {
    if outcome.verdict() == Verdict::Lost && !has_two_people { Cue::LOSE } else { Cue::WIN }
}

impl Results<'_> {
    /// Of two people, nobody has lost to the machine.
    pub fn between(self, has_two_people: bool) -> Self {
        let (Outcome::Won(side), true) = (self.ending.outcome, has_two_people) else { return self };
        let headline = Text(["match.first-wins", "match.second-wins"][side as usize]);
        Self {
            headline,
            ending: Ending { outcome: Outcome::Won(Side::First), ..self.ending },
            ..self
        }
    }
}

impl DrawContext<'_> {
    /// The part of `whole` that stands for how much of `span` has gone.
    fn so_far(&self, painter: &Painter, ending: Ending, span: Range<Millis>, whole: u64) -> u64 {
        match self.now.saturating_sub(ending.at + span.start) {
            gone if gone >= span.end - span.start
                || !painter.look.flashes && self.now >= ending.at + SLIDING.start =>
            {
                whole
            }
            gone => whole * gone / (span.end - span.start),
        }
    }

    /// How far results of this `breadth` have come in, which is how much room the board must make.
    pub fn results_reach(&self, painter: &Painter, ending: Option<Ending>, breadth: i32) -> i32 {
        ending
            .filter(|_| self.exercise.is_none())
            .map_or(0, |ending| self.so_far(painter, ending, SLIDING, breadth as u64) as i32)
    }

    /// Down the right side of `room`, or along its foot for a `breadth` too small for that.
    pub fn draw_results(&self, painter: &mut Painter, room: Rect, breadth: i32, results: &Results) {
        let reach = self.results_reach(painter, Some(results.ending), breadth);
        let is_strip = breadth < 80;
        let area = if is_strip {
            room.band(room.h - reach, breadth)
        } else {
            room.column(room.w - reach, breadth)
        };
        if reach == 0 {
            return;
        }
        self.app.keys.button(area, Target::Blank);
        painter.fill(area, Colour::Black);
        painter.panel(area);
        let inside = area.inset(4, if is_strip { 3 } else { 4 });
        let [head, standing, stats, steps] = match is_strip {
            true => [0, 1, 2, 3].map(|index| inside.column(index * 80, 72)),
            false => [
                inside.band(0, 48),
                inside.band(51, 32),
                inside.band(87, inside.h - 87),
                inside.below(inside.h - 4 * LINE),
            ],
        };
        self.draw_ribbon(painter, head, results);
        match self.scoreboard {
            Some(scoreboard) => {
                scoreboard.draw_verdict(painter, head.below(17));
                scoreboard.draw_standing(painter, standing);
            }
            None => {
                self.draw_figure(painter, head, results);
                self.draw_standing(painter, standing, results);
            }
        }
        let used = self.draw_stats(painter, stats, results);
        let next = self.app.next.filter(|_| self.audience != Audience::Spectator);
        let free = stats.below(used).band(0, steps.y - stats.y - used - next.map_or(0, |_| LINE));
        if let (None, Some(place @ 1..=3), 34..) = (results.opponent, self.app.place, free.h) {
            let risen = self.so_far(painter, results.ending, COUNTING, 32) as i32;
            let stand = free.centred(32, 32);
            painter.within(stand, |painter| {
                draw_trophy(painter, stand.corner().moved(0, 32 - risen), place)
            });
        }
        if let Some(card) = next.or(results.opponent) {
            let face = free.centred(free.w, 46);
            card.draw_portrait(painter, face.band(0, 32));
            match next {
                Some(_) => painter.text(
                    face.below(33),
                    Style::of(Colour::GreenLight).centred(),
                    Text("results.next-is").with(&[&card.name]),
                ),
                None => painter.text(face.below(33), Style::GOLD.centred(), card.name),
            }
        }
        if self.audience != Audience::Spectator {
            let again = if next.is_some() { &[RESTART] } else { &[CONFIRM] };
            let goes_on = self
                .scoreboard
                .map(|it| if it.winner().is_some() { "match.rematch" } else { "match.next-round" });
            let all = [
                Legend::keys(&[CONFIRM], Text("results.next")),
                Legend::keys(again, Text(goes_on.unwrap_or("game.again"))),
                Legend::keys(&[LEARN], Text("results.review")),
                Legend::of(&[REPLAY]),
                Legend::of(&[MODES]),
            ];
            for (row, legend) in
                (-1..).zip(all).skip(next.is_none().into()).filter(|it| it.1.applies(self.app.keys))
            {
                legend.draw(painter, steps.band(row * LINE, LINE), self.app.keys);
            }
        }
    }

    fn draw_ribbon(&self, painter: &mut Painter, area: Rect, results: &Results) {
        let [face, lit] = match results.ending.verdict() {
            Verdict::Won => [Colour::GreenDark, Colour::Green],
            Verdict::Lost => [Colour::RedDark, Colour::Red],
            Verdict::Draw => [Colour::Night, Colour::Slate],
        };
        let ribbon = area.band(-1, 15).inset(-2, 0);
        painter.fill(ribbon, face);
        painter.bevel(ribbon, lit, Colour::Ink);
        let (line, style) = (ribbon.inset(1, 0), Style::BODY.centred());
        match self.scoreboard {
            Some(it) => painter.text(line, style, Text("match.round").with(&[&it.round.number])),
            None => painter.text(line, style, results.headline),
        }
    }

    fn draw_figure(&self, painter: &mut Painter, area: Rect, results: &Results) {
        let (value, area) =
            (self.so_far(painter, results.ending, COUNTING, results.figure.value), area.below(13));
        let large = Style::GOLD.large();
        if results.figure.measure != Measure::Time {
            return painter.figure(area, results.label, large, value);
        }
        painter.figure(area, results.label, large, "");
        let digits = area.below(13).inset(3, 0);
        painter.text(digits.column(0, digits.w - 19), large.right(), Clock::rough(value));
        painter.text(digits.below(6), Style::GOLD.right(), format_args!(".{:03}", value % 1000));
    }

    fn draw_standing(&self, painter: &mut Painter, area: Rect, results: &Results) {
        let Results { figure: Score { measure, value }, is_score, .. } = *results;
        let line = |row: i32| area.band(row * LINE, LINE);
        if !is_score && !results.offers.is_empty() && self.audience != Audience::Spectator {
            return legend_column(painter, area.below(2), self.app.keys, results.offers);
        } else if self.app.place.is_some() || self.assisted {
            self.record_line(painter, line(0));
        }
        // A ghost's run takes the place of the best.
        let Some(best) = self.app.best.filter(|_| self.race.is_none() || !self.assisted) else {
            return self.splits(painter, line(1).below(2));
        };
        let row = i32::from(self.app.place.is_some() || self.assisted);
        let words = Text(if self.app.place == Some(1) { "results.was" } else { "game.best" });
        painter.text(line(row), Style::QUIET, words.with(&[&best]));
        if self.race.is_some() {
            self.splits(painter, line(row + 1).below(1));
        } else if is_score {
            // The best is the mark three quarters along.
            let [ours, theirs] =
                if measure == Measure::Points { [value, best.value] } else { [best.value, value] };
            let bar = line(row + 1).band(2, 5);
            let length =
                ((bar.w as u64 * 3 / 4).saturating_mul(ours) / theirs.max(1)).min(bar.w as u64);
            let length = self.so_far(painter, results.ending, COUNTING, length) as i32;
            painter.fill(bar, Colour::Ink);
            painter.fill(
                bar.column(0, length).inset(0, 1),
                if ours > theirs { Colour::Yellow } else { Colour::Cyan },
            );
            painter.fill(bar.column(bar.w * 3 / 4, 1).inset(0, -1), Colour::White);
        }
    }

    /// Returns the height used.
    fn draw_stats(&self, painter: &mut Painter, area: Rect, results: &Results) -> i32 {
        let mut used = 0;
        for &(label, value) in results.stats {
            let rows = if painter.width(label) + painter.width(value) + 3 > area.w { 2 } else { 1 };
            if used + rows * LINE > area.h {
                break;
            }
            self.app.keys.button(area.band(used, rows * LINE), Target::Term(label));
            painter.fill(area.band(used, rows * LINE - 1).inset(-1, 0), Colour::Night);
            painter.text(area.band(used, LINE), Style::QUIET, label);
            used += rows * LINE;
            painter.text(area.band(used - LINE, LINE), Style::BODY.right(), value);
        }
        used
    }
}
