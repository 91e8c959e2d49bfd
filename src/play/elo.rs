//! The result of a match, in games and in Elo.

use crate::model::mean;

#[derive(serde::Serialize)]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub lost: usize,
}

/// The ends are those of a 95 % interval. A figure that would be infinite is left null.
#[derive(Debug, PartialEq, serde::Serialize)]
pub struct EloEstimate {
    drawn: usize,
    score: f64,
    elo: Option<i32>,
    elo_low: Option<i32>,
    elo_high: Option<i32>,
}

impl EloEstimate {
    pub fn of(Tally { games, won, lost }: &Tally) -> Self {
        let (drawn, count) = (games - won - lost, *games as f64);
        let points = [(1.0, *won), (0.5, drawn), (0.0, *lost)];
        let points =
            || points.into_iter().flat_map(|(points, times)| std::iter::repeat_n(points, times));
        let score = mean(points()).unwrap_or(0.5);
        let variance = mean(points().map(|points| (points - score).powi(2))).unwrap_or(0.0);
        // Wilson's interval, which still has a width after a clean sweep.
        let pull = 1.96_f64.powi(2) / count;
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let reach = (pull * variance + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let elo = |score: f64| {
            let is_finite = (1e-9..1.0 - 1e-9).contains(&score);
            is_finite.then(|| (400.0 * (score / (1.0 - score)).log10()).round() as i32)
        };
        Self {
            drawn,
            score,
            elo: elo(score),
            elo_low: elo(centre - reach),
            elo_high: elo(centre + reach),
        }
    }
}

#[test]
fn a_score_is_given_in_elo_with_an_interval() {
    let of = |won, lost, games| EloEstimate::of(&Tally { games, won, lost });
    // Wilson's interval for 75 in 100 is 65.7 % to 82.5 %.
    let expected = EloEstimate {
        drawn: 0,
        score: 0.75,
        elo: Some(191),
        elo_low: Some(113),
        elo_high: Some(269),
    };
    assert_eq!(of(75, 25, 100), expected);
    let sweep = of(10, 0, 10);
    assert_eq!([sweep.elo, sweep.elo_low, sweep.elo_high], [None, Some(166), None]);
    assert_eq!((of(1, 1, 4).drawn, of(1, 1, 4).elo), (2, Some(0)));
}
