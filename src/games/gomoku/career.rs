//! Gomoku's statistics and achievements.

use super::Gomoku;
use super::coach::review::precision;
use super::rules::{GomokuSetup, Opening, Rule, Stone, TOP_LEVEL};
use crate::model::Role::*;
use crate::model::Unit::*;
use crate::model::{
    Award, Budget, Career, Contest, Effort, Figures, Replay, Rules, Statistic, awards, mean,
};

const OPPONENT: Statistic = Statistic::new("opponent_rating", "statistic.rating", Whole, Opponent);
const ACCURACY: Statistic = Statistic::new("accuracy", "statistic.accuracy", Share, MoreIsBetter)
    .taught_by("prevention", [0.85, 0.35], "weakness.gomoku-accuracy");
const MISSED: Statistic =
    Statistic::new("missed_wins", "statistic.missed-wins", Decimal, LessIsBetter).taught_by(
        "four-three",
        [0.1, 1.5],
        "weakness.gomoku-missed",
    );
const BLUNDERS: Statistic =
    Statistic::new("unblocked_threats", "statistic.unblocked", Decimal, LessIsBetter).taught_by(
        "block-a-three",
        [0.1, 0.8],
        "weakness.gomoku-unblocked",
    );

/// By level. The steps follow from the matches between levels in `docs/performance.md`.
const RATINGS: [u16; TOP_LEVEL as usize + 1] = [200, 600, 756, 976, 1291, 1573, 1848, 2216, 2539];

fn beats(game: &Gomoku, level: u8) -> bool {
    game.is_won() && game.setup.level >= level
}

impl Career for Gomoku {
    const STATISTICS: &'static [Statistic] = &[OPPONENT, ACCURACY, MISSED, BLUNDERS];
    const AWARDS: &'static [Award<Self>] = awards![
        "five": |game, _| beats(game, 1),
        "blitz": |game, _| beats(game, 2) && game.moves.len() <= 20,
        "white": |game, _| beats(game, 2) && game.players_colour() == Stone::White,
        "renju": |game, _| beats(game, 3) && game.setup.rule == Rule::Renju,
        "swap": |game, _| beats(game, 3) && game.setup.opening == Opening::Swap2,
        "accurate": |game, it| beats(game, 3) && it.reaches(ACCURACY, 0.9),
        "siege": |game, _| beats(game, 3) && game.moves.len() >= 50,
        "dragon": |game, _| beats(game, TOP_LEVEL),
    ];

    const IS_SEARCHED: bool = true;

    fn is_ranked(setup: &GomokuSetup) -> bool {
        setup.has_computer
    }

    fn figures(&self, replay: &Replay<Self>, budget: &Budget) -> Figures {
        let mut figures = Figures::default();
        if self.setup.has_computer {
            figures.set(OPPONENT, RATINGS[usize::from(self.setup.level)]);
        }
        let is_wanted =
            self.setup.has_computer && replay.aids.is_empty() && budget.effort != Effort::Light;
        let precision = if is_wanted { precision(replay, budget) } else { Default::default() };
        if let Some(accuracy) = mean(precision.accuracies.into_iter()) {
            figures.set(ACCURACY, accuracy);
            figures.set(MISSED, precision.missed_wins);
            figures.set(BLUNDERS, precision.blunders);
        }
        figures
    }

    fn contest(_: &GomokuSetup) -> Option<Contest> {
        None
    }

    fn gain(&self) -> u64 {
        self.moves.len() as u64
    }
}
