//! Which games a chart is of, and what it measures.

use crate::app::store::history::{GameHistory, PastGame};
use crate::model::{Amount, Measure, Order, Role, Statistic, Unit, Verdict};
use crate::text::Text;

const FIRST_RATING: f64 = 800.0;
/// The most that one game moves a rating.
const RATING_STEP: f64 = 40.0;

/// The games of one setup, or those of them that stand apart.
#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    pub setup: usize,
    /// A statistic's place.
    pub apart: Option<usize>,
}

impl Mode {
    /// The one played last comes first.
    pub fn all(history: &GameHistory, statistics: &[Statistic]) -> Vec<Self> {
        let apart = statistics.iter().position(|it| it.role == Role::Apart);
        let (mut modes, mut seen) = (Vec::new(), vec![[false; 2]; history.setups.len()]);
        for game in history.games.iter().rev() {
            let [any, any_apart] = &mut seen[game.setup];
            modes.extend((!std::mem::replace(any, true)).then_some(game.setup));
            *any_apart |= game.verdict == Some(Verdict::Won)
                && apart.is_some_and(|place| game.figures[place].is_some());
        }
        let both = |setup: usize| {
            [Some(Self { setup, apart: None }), seen[setup][1].then_some(Self { setup, apart })]
        };
        modes.into_iter().flat_map(both).flatten().collect()
    }

    pub fn holds(self, game: &PastGame) -> bool {
        game.setup == self.setup && self.apart.is_none_or(|place| game.figures[place].is_some())
    }

    /// Those played without help, with their places in the history.
    pub fn games(
        self,
        history: &GameHistory,
    ) -> impl DoubleEndedIterator<Item = (usize, &PastGame)> + Clone {
        history
            .games
            .iter()
            .enumerate()
            .filter(move |(_, game)| self.holds(game) && !game.is_assisted)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Score,
    Wins,
    /// These two hold a statistic's place.
    Figure(usize),
    Rating(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Quantity {
    source: Source,
    pub label: Text,
    pub unit: Unit,
    more_is_better: bool,
}

#[derive(Clone, Copy)]
pub struct Sample {
    /// Its place in the history.
    pub game: usize,
    pub value: f64,
}

impl Quantity {
    pub fn score(measure: Measure) -> Self {
        let label = Text(match measure {
            Measure::Time => "game.time",
            Measure::Points => "game.score",
            Measure::Moves => "statistic.stones",
        });
        Self {
            source: Source::Score,
            label,
            unit: measure.unit(),
            more_is_better: measure == Measure::Points,
        }
    }

    /// Those that some game of `mode` has.
    pub fn all(mode: Mode, history: &GameHistory, statistics: &[Statistic]) -> Vec<Self> {
        let setup = &history.setups[mode.setup];
        let own = statistics.iter().enumerate().filter_map(
            |(place, &Statistic { label, unit, role, .. })| {
                let source = match role {
                    Role::MoreIsBetter | Role::LessIsBetter => Source::Figure(place),
                    Role::Opponent => Source::Rating(place),
                    _ => return None,
                };
                Some(Self { source, label, unit, more_is_better: role != Role::LessIsBetter })
            },
        );
        let wins = Self {
            source: Source::Wins,
            label: Text("statistic.win-rate"),
            unit: Unit::Share,
            more_is_better: true,
        };
        let wins = (setup.counts_wins() || setup.measure() == Measure::Time).then_some(wins);
        let mut all: Vec<_> =
            [Self::score(setup.measure())].into_iter().chain(own).chain(wins).collect();
        all.retain(|it| mode.games(history).any(|(_, game)| it.of(game).is_some()));
        all.order_by_key(|it| !matches!(it.source, Source::Rating(_)));
        all
    }

    fn of(self, game: &PastGame) -> Option<f64> {
        match self.source {
            Source::Score => game.score.map(|score| score as f64),
            Source::Wins => Some((game.verdict == Some(Verdict::Won)).into()),
            Source::Figure(place) | Source::Rating(place) => game.figures[place].map(f64::from),
        }
    }

    /// A rating is one for the whole game, whatever the mode.
    pub fn samples(self, mode: Mode, history: &GameHistory) -> Vec<Sample> {
        if !matches!(self.source, Source::Rating(_)) {
            return mode
                .games(history)
                .filter_map(|(game, it)| Some(Sample { game, value: self.of(it)? }))
                .collect();
        }
        let mut rating = FIRST_RATING;
        let rated = history.games.iter().enumerate().filter(|(_, it)| !it.is_assisted).filter_map(
            |(game, it)| {
                let expected = 1.0 / (1.0 + 10_f64.powf((self.of(it)? - rating) / 400.0));
                let score = match it.verdict {
                    Some(Verdict::Won) => 1.0,
                    Some(Verdict::Draw) => 0.5,
                    _ => 0.0,
                };
                rating += RATING_STEP * (score - expected);
                Some(Sample { game, value: rating })
            },
        );
        rated.collect()
    }

    /// One game is either won or not, so a win rate has no best.
    pub fn has_best(self) -> bool {
        self.source != Source::Wins
    }

    pub fn better(self, a: f64, b: f64) -> f64 {
        if self.more_is_better { a.max(b) } else { a.min(b) }
    }

    pub fn amount(self, value: f64) -> Amount {
        Amount { unit: self.unit, value }
    }
}
