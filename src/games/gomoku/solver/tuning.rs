//! How selective the search is. Depths are in plies, margins in worth, urges in `layer::PARTS`.

use super::node::{Node, Score};
use super::profile::Threat;
use super::tactics::Situation;

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    lead: f32,
    lead_per_ply: f32,
    lead_when_defending: f32,
    deficit: f32,
    deficit_per_ply: f32,
    moves: f32,
    moves_per_ply: f32,
    moves_when_falling: f32,
    hopeless: f32,
    hopeless_per_ply: f32,
    defence_cost: f32,
    four_cost: f32,
    lateness: f32,
    dislike: f32,
    cut: f32,
    principal: f32,
    idle_four: f32,
    /// Taken from the depth of a node that the table does not know.
    pub unknown: f32,
    /// Taken from the depth of the other moves, once one has gained.
    pub after_gain: f32,
    /// Added to the depth of a move that is clearly the only good one.
    pub only_move: f32,
    pub only_move_depth: f32,
    pub only_move_margin: f32,
    pub history: f32,
    pub history_rate: f32,
}

impl Tuning {
    pub const BEST: Self = Self {
        lead: 26.0,
        lead_per_ply: 60.0,
        lead_when_defending: 64.0,
        deficit: 130.0,
        deficit_per_ply: 120.0,
        moves: 2.5,
        moves_per_ply: 2.0,
        moves_when_falling: 0.71,
        hopeless: 420.0,
        hopeless_per_ply: 98.0,
        defence_cost: 0.46,
        four_cost: 0.44,
        lateness: 0.42,
        dislike: 0.61,
        cut: 0.83,
        principal: 0.55,
        idle_four: 1.4,
        unknown: 0.82,
        after_gain: 0.41,
        only_move: 0.72,
        only_move_depth: 6.0,
        only_move_margin: 8.8,
        history: 350.0,
        history_rate: 0.039,
    };

    /// A side that is this far ahead is not searched.
    pub fn lead(&self, depth: f32, situation: Situation) -> Score {
        let risk = if situation == Situation::Free { 0.0 } else { self.lead_when_defending };
        (self.lead + risk + self.lead_per_ply * depth) as Score
    }

    /// A side that is this far behind only looks for a win by fours.
    pub fn deficit(&self, depth: f32) -> Score {
        (self.deficit + self.deficit_per_ply * depth * (1.0 + depth / 4.0)) as Score
    }

    pub fn most_moves(&self, depth: f32, is_improving: bool) -> u32 {
        let share = if is_improving { 1.0 } else { self.moves_when_falling };
        (share * (self.moves + self.moves_per_ply * depth * (1.0 + depth / 16.0))) as u32
    }

    /// `shortfall` is how much less urgent a move is than the most urgent.
    pub fn is_hopeless(&self, shortfall: i32, depth: f32) -> bool {
        shortfall as f32 > self.hopeless + self.hopeless_per_ply * depth
    }

    pub fn cost(&self, situation: Situation, threat: Threat) -> f32 {
        match situation {
            _ if threat >= Threat::Four => self.four_cost,
            Situation::Free => 1.0,
            _ => self.defence_cost,
        }
    }

    /// An idle four builds nothing, and only puts off a defence.
    pub fn reduction(&self, node: Node, tried: u32, shortfall: i32, is_idle_four: bool) -> f32 {
        let when = |condition: bool, amount: f32| if condition { amount } else { 0.0 };
        let reduction =
            self.lateness * rough_log(node.depth.max(1.0)) * rough_log(1.0 + tried as f32)
                + self.dislike * shortfall as f32 / super::layer::PARTS
                + when(node.expects_cut, self.cut)
                + when(is_idle_four, self.idle_four)
                - when(node.window.beta - node.window.alpha > 1, self.principal);
        reduction.min(node.depth - 1.01).max(0.0)
    }
}

/// The natural logarithm to within 0.06, from the number's bits, so it is the same everywhere.
fn rough_log(number: f32) -> f32 {
    (number.to_bits() as i32 - 1_f32.to_bits() as i32) as f32
        * (std::f32::consts::LN_2 / 8_388_608.0)
}
