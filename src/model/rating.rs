//! A player's strength, by Glicko-2.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

/// Rating points to one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;
/// How quickly the volatility may change.
const TAU: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub points: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// One game: the opponent's points and deviation, and a score from 0 to 1.
#[derive(Clone, Copy)]
pub struct RatedGame {
    pub points: f64,
    pub deviation: f64,
    pub score: f64,
}

impl Default for Rating {
    fn default() -> Self {
        // Lower and surer than is usual, so that a newcomer's first miss does not cost half of it.
        Self { points: 1000.0, deviation: 250.0, volatility: 0.09 }
    }
}

impl Rating {
    pub fn shown(self) -> i64 {
        self.points.round() as i64
    }

    pub fn is_sound(self) -> bool {
        (0.0..=5000.0).contains(&self.points)
            && (1.0..=500.0).contains(&self.deviation)
            && (0.001..=1.0).contains(&self.volatility)
    }

    /// After one rating period.
    pub fn after(self, games: &[RatedGame]) -> Self {
        let (mut information, mut surprise) = (0.0, 0.0);
        for game in games {
            let weight = (1.0 + 3.0 * (game.deviation / SCALE / PI).powi(2)).powf(-0.5);
            let expected = 1.0 / (1.0 + (weight * (game.points - self.points) / SCALE).exp());
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (game.score - expected);
        }
        let (spread, old) = ((self.deviation / SCALE).powi(2), self.volatility.powi(2).ln());
        // The new volatility is where this falling function crosses zero.
        let excess = |x: f64| {
            let total = spread + 1.0 / information + x.exp();
            x.exp() * ((surprise / information).powi(2) - total) / (2.0 * total * total)
                - (x - old) / (TAU * TAU)
        };
        let [mut low, mut high] = [old - 4.0, old + 4.0];
        for _ in 0..40 {
            let middle = f64::midpoint(low, high);
            *(if excess(middle) > 0.0 { &mut low } else { &mut high }) = middle;
        }
        let variance = 1.0 / (1.0 / (spread + low.exp()) + information);
        Self {
            points: (self.points + SCALE * variance * surprise).clamp(400.0, 4000.0),
            deviation: (SCALE * variance.sqrt()).clamp(45.0, 500.0),
            volatility: (low / 2.0).exp().clamp(0.01, 0.1),
        }
    }
}

#[test]
fn the_example_of_glickmans_paper_comes_out() {
    let games = [[1400.0, 30.0, 1.0], [1550.0, 100.0, 0.0], [1700.0, 300.0, 0.0]]
        .map(|[points, deviation, score]| RatedGame { points, deviation, score });
    let after = Rating { points: 1500.0, deviation: 200.0, volatility: 0.06 }.after(&games);
    assert!(
        (after.points - 1464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.02,
        "{after:?}"
    );
    assert!((after.volatility - 0.05999).abs() < 0.00001);
}
