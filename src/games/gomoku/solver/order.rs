//! The order in which moves are tried.

use super::board::Board;
use super::layer::PARTS;
use super::network::View;
use super::point::{POINTS, Point, Points};
use super::profile::Threat;
use super::tactics::Situation;
use crate::cpu::vectorised;

pub const LOGIT_OF_URGE: i32 = PARTS as i32;

/// A move with its urge: the logarithm, times `LOGIT_OF_URGE`, of its chance to be the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    pub fn new(point: Point, urge: i32) -> Self {
        Self(urge << 10 | i32::from(point.0))
    }

    pub fn point(self) -> Point {
        Point(self.0 as u16 % 1024)
    }

    pub fn urge(self) -> i32 {
        self.0 >> 10
    }
}

impl Board {
    /// The options that are near the stones. On an empty board, the centre.
    pub fn candidates(&self, situation: Situation) -> Points {
        match self.options(situation) {
            _ if self.moves() == 0 => [self.stones.extent().centre().into()].into_iter().collect(),
            options if situation == Situation::Free => options & self.near,
            options => options,
        }
    }

    /// Adds `points` to `moves`. `history` holds what a search has learnt about each point.
    pub fn rank(
        &self,
        points: Points,
        situation: Situation,
        view: &View,
        history: &[i16; POINTS],
        moves: &mut Vec<Ranked>,
    ) {
        let start = moves.len();
        moves.resize(start + points.count(), Ranked(0));
        vectorised(
            #[inline(always)]
            || {
                let taste = self.network.taste(
                    view,
                    self.to_move,
                    situation != Situation::Free,
                    self.last_two(),
                );
                for (point, ranked) in points.iter().zip(&mut moves[start..]) {
                    let urge = taste.urge(point, &self.spot(point).profiles);
                    *ranked = Ranked::new(point, urge + i32::from(history[point.index()]));
                }
            },
        );
    }

    /// The legal candidates, most urgent first. If all lose at once, any legal moves.
    pub fn ranked(&self, situation: Situation) -> Vec<Ranked> {
        let mut moves = Vec::new();
        let fives = self.with(self.to_move.other(), Threat::Five);
        for points in [self.candidates(situation), fives, self.empty] {
            if moves.is_empty() {
                self.rank(points, situation, &self.view(), &[0; POINTS], &mut moves);
                moves.retain(|ranked| self.allows(ranked.point()));
            }
        }
        moves.sort_unstable_by(|one, other| other.cmp(one));
        moves
    }
}

/// Takes the most urgent of the moves from `start` on.
#[inline(always)]
pub fn take_best(moves: &mut Vec<Ranked>, start: usize) -> Option<Ranked> {
    let rest = &moves[start..];
    let (best, index) = vectorised(
        #[inline(always)]
        || {
            let best = rest.iter().map(|ranked| ranked.0).max()?;
            let place = |(index, ranked): (u32, &Ranked)| if ranked.0 == best { index } else { 0 };
            Some((best, (0..).zip(rest).map(place).fold(0, |all, index| all | index)))
        },
    )?;
    moves.swap_remove(start + index as usize);
    Some(Ranked(best))
}
