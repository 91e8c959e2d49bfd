//! Looks at the piece, the next one, and each that may come after those.

use super::Network;
use super::field::{Field, Speed};
use super::reach::landings;
use crate::games::tetris::rules::classic::spawned;
use crate::games::tetris::rules::{Piece, Shape};
use crate::model::Order;

/// What a worth counts for one piece later.
const DISCOUNT: f32 = 0.99;
/// By the lines cleared, in tetrises. A game has only so many lines, so each costs half of what it
/// would bring in a tetris, which makes a burn a loss. Good play sums to about nothing.
const REWARDS: [f32; 5] = [-0.01, -0.102, -0.177, -0.135, 0.49];

/// A placement, with what it leads to.
#[derive(Clone, Copy)]
pub struct Choice {
    pub piece: Piece,
    pub field: Field,
    pub lines: u32,
    pub score: f32,
}

impl Choice {
    #[inline(always)]
    fn followed_by(&self, worth: f32) -> f32 {
        REWARDS[self.lines as usize] + DISCOUNT * worth
    }
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub network: &'a Network,
    /// The placements that are followed up, of the piece and of each after it.
    pub widths: &'a [usize],
    /// The share of a top out's cost that it heeds.
    pub caution: f32,
}

impl Search<'_> {
    /// The more of the game is left, the more is lost by its end.
    pub fn top_out(&self, speed: Speed) -> f32 {
        self.caution
            * match speed {
                Speed::Level18 => -7.0,
                Speed::Level19 => -5.0,
                Speed::Level29 => -2.0,
            }
    }

    fn glance(&self, field: &Field, pieces: impl Iterator<Item = Piece>) -> Vec<Choice> {
        crate::cpu::vectorised(
            #[inline(always)]
            || {
                let mut choices = Vec::with_capacity(48);
                for piece in pieces {
                    let mut choice = Choice { piece, field: *field, lines: 0, score: 0.0 };
                    choice.lines = choice.field.stack.lock(piece).count_ones();
                    choice.score = choice.followed_by(self.network.worth(&choice.field));
                    choices.push(choice);
                }
                choices
            },
        )
    }

    /// The best few of `pieces`, the best first. `next` is the one that shows.
    pub fn rank(
        &self,
        field: &Field,
        pieces: impl Iterator<Item = Piece>,
        next: Option<Shape>,
    ) -> Vec<Choice> {
        let mut choices = self.glance(field, pieces);
        let Some((&width, widths)) = self.widths.split_first() else {
            return Vec::from_iter(choices.into_iter().max_by(|a, b| a.score.total_cmp(&b.score)));
        };
        choices.order_by(|a, b| b.score.total_cmp(&a.score));
        choices.truncate(width);
        for choice in &mut choices {
            let worth = |shape| {
                let best = Self { widths, ..*self }.best(&choice.field, shape);
                best.map_or(self.top_out(field.speed), |best| best.score)
            };
            let worth = next.map_or_else(|| Shape::ALL.map(worth).iter().sum::<f32>() / 7.0, worth);
            choice.score = choice.followed_by(worth);
        }
        choices.order_by(|a, b| b.score.total_cmp(&a.score));
        choices
    }

    /// For a piece that has just appeared, whose next does not show.
    pub fn best(&self, field: &Field, shape: Shape) -> Option<Choice> {
        let ways = landings(&field.stack, spawned(shape), field.speed.gravity());
        self.rank(field, ways.iter().map(|way| way.piece), None).first().copied()
    }
}
