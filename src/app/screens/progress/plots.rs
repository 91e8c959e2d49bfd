//! The kinds of chart, each from the history to its shapes.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::chart::{AREA, Chart, Meaning, Spot, Stroke};
use super::selection::{Mode, Quantity, Sample};
use crate::app::store::history::{GameHistory, PastGame};
use crate::gfx::{Point, Rect};
use crate::model::{Amount, Role, Statistic, Unit, Verdict};
use crate::text::{Message, Text};
use crate::ui::{Colour, Style};

const PLOT: Rect = Rect::new(AREA.x + 43, AREA.y + 8, AREA.w - 50, AREA.h - 26);
const FOOT: Rect = AREA.inset(5, 0).below(AREA.h - 15).band(0, 13);
const BINS: usize = 12;
const WEEKS: i32 = 18;

/// The values that a chart has room for. A few far ones are drawn at its edge.
#[derive(Clone, Copy)]
struct Span {
    low: f64,
    high: f64,
}

impl Span {
    /// `samples` must not be empty.
    fn of(samples: &[Sample], quantity: Quantity) -> Self {
        if !quantity.has_best() {
            return Self { low: 0.0, high: 1.0 };
        }
        let mut values: Vec<_> = samples.iter().map(|it| it.value).collect();
        let (spare, last) = (values.len() / 50, values.len() - 1);
        let ranks = if quantity.better(0.0, 1.0) > 0.0 { [spare, last] } else { [0, last - spare] };
        let [low, high] = ranks.map(|rank| *values.select_nth_unstable_by(rank, f64::total_cmp).1);
        Self { low, high }
    }

    fn share(self, value: f64) -> f64 {
        if self.high > self.low {
            ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
        } else {
            0.5
        }
    }

    fn x(self, value: f64) -> i32 {
        PLOT.x + (self.share(value) * f64::from(PLOT.w - 1)).round() as i32
    }

    fn y(self, value: f64) -> i32 {
        PLOT.bottom() - 1 - (self.share(value) * f64::from(PLOT.h - 1)).round() as i32
    }

    fn axis(self, quantity: Quantity) -> Chart {
        let mut chart = Chart::default();
        for value in [self.low, self.low.midpoint(self.high), self.high] {
            let y = self.y(value);
            chart.label(
                Rect::new(AREA.x + 1, y - 6, 39, 13),
                Style::QUIET.right(),
                quantity.amount(value),
            );
        }
        chart
    }
}

fn dot(at: Point, side: i32, sample: Sample, unit: Unit, colour: Colour) -> Spot {
    Spot {
        area: Rect::new(at.x - side / 2, at.y - side / 2, side, side),
        colour,
        meaning: Meaning::Game(sample, unit),
    }
}

pub fn trend(samples: &[Sample], quantity: Quantity, history: &GameHistory) -> Chart {
    let (span, order) =
        (Span::of(samples, quantity), Span { low: 0.0, high: (samples.len() - 1) as f64 });
    let (mut chart, window) = (span.axis(quantity), (samples.len() / 500 * 10).max(10));
    let side = match samples.len() {
        ..80 => 3,
        80..400 => 2,
        _ => 1,
    };
    let (mut means, mut steps, mut sum, mut best) =
        (Vec::<Point>::new(), Vec::new(), 0.0, samples[0].value);
    // By row: the column that last had a dot there, and which dot. The later game takes its place.
    let mut taken = vec![(0, 0); PLOT.h as usize];
    for (index, &sample) in samples.iter().enumerate() {
        let at = Point::new(order.x(index as f64), span.y(sample.value));
        sum += sample.value - index.checked_sub(window).map_or(0.0, |old| samples[old].value);
        means.pop_if(|last| last.x == at.x);
        means.push(Point::new(at.x, span.y(sum / (index + 1).min(window) as f64)));
        let is_best =
            quantity.has_best() && (index == 0 || quantity.better(best, sample.value) != best);
        if is_best {
            steps.extend([Point::new(at.x, span.y(best)), at]);
            best = sample.value;
        }
        let spot = dot(
            at,
            side,
            sample,
            quantity.unit,
            if is_best { Colour::Yellow } else { Colour::Steel },
        );
        match &mut taken[(at.y - PLOT.y) as usize] {
            &mut (x, place) if x == at.x => chart.spots[place] = spot,
            free => {
                *free = (at.x, chart.spots.len());
                chart.spots.push(spot);
            }
        }
    }
    steps.extend(steps.last().map(|last| Point::new(order.x(order.high), last.y)));
    chart.lines.extend([
        Stroke { colour: Colour::Yellow, points: steps },
        Stroke { colour: Colour::CyanLight, points: means },
    ]);
    let date = |sample: &Sample| history.games[sample.game].date.date_naive();
    chart.label(FOOT, Style::QUIET, date(&samples[0]));
    chart.label(FOOT, Style::QUIET.right(), date(&samples[samples.len() - 1]));
    chart.caption(
        FOOT,
        Style::of(Colour::CyanLight).centred(),
        Message::new(Text("progress.mean-of"), &[&window]),
    );
    chart
}

pub fn histogram(samples: &[Sample], quantity: Quantity) -> Chart {
    let (span, mut counts, mut chart) = (Span::of(samples, quantity), [0; BINS], Chart::default());
    let bin = |sample: &Sample| ((span.share(sample.value) * BINS as f64) as usize).min(BINS - 1);
    samples.iter().for_each(|sample| counts[bin(sample)] += 1);
    let (most, width) = (counts.into_iter().max().unwrap_or(1), FOOT.w / BINS as i32);
    for (place, count) in counts.into_iter().enumerate() {
        let height = 1 + (PLOT.h - 1) * count / most;
        let area =
            Rect::new(FOOT.x + 4 + width * place as i32, PLOT.bottom() - height, width - 2, height);
        let [from, to] = [place, place + 1]
            .map(|it| quantity.amount(span.low + (span.high - span.low) * it as f64 / BINS as f64));
        let colour =
            if samples.last().map(bin) == Some(place) { Colour::Yellow } else { Colour::Cyan };
        chart.spots.push(Spot {
            area,
            colour,
            meaning: Meaning::Words(Message::new(Text("progress.between"), &[&from, &to, &count])),
        });
    }
    chart.label(FOOT, Style::QUIET, quantity.amount(span.low));
    chart.label(FOOT, Style::QUIET.right(), quantity.amount(span.high));
    chart.caption(FOOT, Style::GOLD.centred(), Text("progress.latest"));
    chart
}

/// A column for each week, from Monday down.
pub fn calendar(mode: Mode, history: &GameHistory, today: NaiveDate) -> Chart {
    let days = 7 * (WEEKS - 1) + today.weekday().num_days_from_monday() as i32 + 1;
    let (first, mut counts, mut chart) =
        (today - TimeDelta::days((days - 1).into()), vec![0; days as usize], Chart::default());
    for game in history
        .games
        .iter()
        .rev()
        .take_while(|game| game.date.date_naive() >= first)
        .filter(|game| mode.holds(game))
    {
        counts
            .get_mut((game.date.date_naive() - first).num_days() as usize)
            .into_iter()
            .for_each(|count| *count += 1);
    }
    for ((place, &count), date) in (0..).zip(&counts).zip(first.iter_days()) {
        let area = Rect::new(AREA.x + 3 + 12 * (place / 7), AREA.y + 16 + 12 * (place % 7), 11, 11);
        let colour = match count {
            0 => Colour::Night,
            1..=2 => Colour::GreenDark,
            3..=9 => Colour::Green,
            _ => Colour::GreenLight,
        };
        chart.spots.push(Spot {
            area,
            colour,
            meaning: Meaning::Words(Message::new(Text("progress.on-day"), &[&date, &count])),
        });
        if date.day() == 1 && place / 7 < WEEKS - 3 {
            chart.label(Rect::new(area.x, AREA.y + 2, 48, 13), Style::QUIET, date.format("%Y-%m"));
        }
    }
    let played = counts.iter().filter(|&&count| count > 0).count();
    chart.caption(
        FOOT.moved(0, 1),
        Style::QUIET.centred(),
        Message::new(Text("progress.days-played"), &[&played]),
    );
    chart
}

/// The best score for each value of the statistic at `place`.
pub fn bests(mode: Mode, history: &GameHistory, place: usize, label: Text) -> Option<Chart> {
    let (quantity, mut bests) =
        (Quantity::score(history.setups[mode.setup].measure()), BTreeMap::<u32, Sample>::new());
    for sample in quantity.samples(mode, history) {
        let Some(difficulty) = history.games[sample.game].figures[place] else { continue };
        let best = bests.entry(difficulty as u32).or_insert(sample);
        if quantity.better(best.value, sample.value) != best.value {
            *best = sample;
        }
    }
    let [low, high] = [*bests.keys().next()?, *bests.keys().next_back()?];
    let (span, across) = (
        Span::of(&Vec::from_iter(bests.values().copied()), quantity),
        Span { low: low.into(), high: high.into() },
    );
    let mut chart = span.axis(quantity);
    for (difficulty, sample) in bests {
        chart.spots.push(dot(
            Point::new(across.x(difficulty.into()), span.y(sample.value)),
            3,
            sample,
            quantity.unit,
            Colour::Yellow,
        ));
    }
    let foot = FOOT.after(PLOT.x - FOOT.x);
    chart.label(foot, Style::QUIET, low);
    chart.label(foot, Style::QUIET.right(), high);
    chart.caption(
        foot,
        Style::QUIET.centred(),
        Message::from(Text("progress.best-for")).and([label]),
    );
    Some(chart)
}

/// How the games have ended.
pub fn endings(mode: Mode, history: &GameHistory, statistics: &[Statistic]) -> Chart {
    let count = |test: &dyn Fn(&PastGame) -> bool| {
        mode.games(history).filter(|(_, game)| test(game)).count()
    };
    let losses = statistics
        .iter()
        .enumerate()
        .filter(|(_, it)| it.role == Role::Loss)
        .zip([Colour::Red, Colour::Orange]);
    let losses = losses.map(|((place, it), colour)| {
        (it.label, colour, count(&|game| game.figures[place] == Some(1.0)))
    });
    let won = (Text("menu.won"), Colour::Green, count(&|game| game.verdict == Some(Verdict::Won)));
    let given_up =
        (Text("progress.given-up"), Colour::Steel, count(&|game| game.verdict.is_none()));
    let (all, mut chart) = (count(&|_| true).max(1), Chart::default());
    for (row, (label, colour, count)) in
        (0..).zip([won].into_iter().chain(losses).chain([given_up]))
    {
        let (line, share) = (
            AREA.inset(8, 0).band(4 + 27 * row, 13),
            Amount { unit: Unit::Share, value: count as f64 / all as f64 },
        );
        chart.caption(line, Style::BODY, label);
        chart.label(line, Style::QUIET.right(), share);
        let area = line.band(15, 7).column(0, 1 + (share.value * f64::from(line.w - 1)) as i32);
        chart.spots.push(Spot {
            area,
            colour,
            meaning: Meaning::Words(Message::new(Text("progress.of-all"), &[&count, &all])),
        });
    }
    chart
}
