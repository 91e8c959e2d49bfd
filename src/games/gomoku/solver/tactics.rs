//! What the threats on the board decide without a search, and which moves they leave.
//!
//! Every list here is complete: a move that is left out loses by force.

use super::board::Board;
use super::point::{Point, Points};
use super::profile::Threat;
use super::shape::Shape;

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// Any own point with this threat wins in so many plies.
    Wins {
        by: Threat,
        plies: i32,
    },
    FacesFour,
    FacesThree,
    FacesFourThree,
    Free,
}

impl Board {
    #[inline(always)]
    pub fn situation(&self) -> Situation {
        let (own, enemy) = (self.to_move, self.to_move.other());
        if self.has(own, Threat::Five) {
            return Situation::Wins { by: Threat::Five, plies: 1 };
        } else if self.has(enemy, Threat::Five) {
            return Situation::FacesFour;
        } else if self.has(own, Threat::Unstoppable) {
            return Situation::Wins { by: Threat::Unstoppable, plies: 3 };
        }
        // Black's threes prove nothing in renju, where the open four may be a foul.
        if !self.rule.has_fouls(own)
            && let Some(by) =
                [Threat::FourThree, Threat::DoubleThree].into_iter().find(|&by| self.has(own, by))
            && !self.has_fours(enemy)
        {
            Situation::Wins { by, plies: 5 }
        } else if self.has(enemy, Threat::Unstoppable) {
            Situation::FacesThree
        } else if self.has(enemy, Threat::FourThree)
            && !self.rule.has_fouls(enemy)
            && !self.rule.needs_an_open_end()
        {
            Situation::FacesFourThree
        } else {
            Situation::Free
        }
    }

    /// The moves that do not lose at once, and some that do. They may include fouls.
    pub fn options(&self, situation: Situation) -> Points {
        match situation {
            Situation::Wins { by, .. } => self.with(self.to_move, by),
            Situation::FacesFour => self.blocks(),
            Situation::FacesThree => self.defences(Threat::Unstoppable) | self.fours(self.to_move),
            Situation::FacesFourThree => {
                self.defences(Threat::FourThree) | self.fours(self.to_move)
            }
            Situation::Free => self.empty,
        }
    }

    /// The answers to a four. Only in caro can there be more than one.
    #[inline(always)]
    pub fn blocks(&self) -> Points {
        if self.rule.needs_an_open_end() {
            return self.defences(Threat::Five);
        }
        let fives = self.with(self.to_move.other(), Threat::Five);
        if fives.iter().nth(1).is_some() { Points::default() } else { fives }
    }

    /// The moves that spoil every enemy point with this threat.
    fn defences(&self, threat: Threat) -> Points {
        let points = self.with(self.to_move.other(), threat);
        points.iter().fold(self.empty, |common, point| common & self.spoilers(point, threat))
    }

    fn spoilers(&self, point: Point, threat: Threat) -> Points {
        let (own, enemy) = (self.to_move, self.to_move.other());
        let mut spoilers = Points::default();
        spoilers.insert(point);
        let least = if threat == Threat::FourThree { Shape::OpenThree } else { Shape::Four };
        for line in (0..4).filter(|&line| self.spot(point).shape(enemy, line) >= least) {
            self.suppose((point, line), own, enemy, |other, shape| {
                if self.threat_with(point, enemy, line, shape) < threat {
                    spoilers.insert(other);
                }
            });
            if threat == Threat::FourThree {
                self.suppose((point, line), enemy, enemy, |block, shape| {
                    if shape == Shape::Five {
                        spoilers = spoilers | self.counters(block);
                    }
                });
            }
        }
        spoilers
    }

    /// The moves after which a forced stone on `block` would make a four.
    fn counters(&self, block: Point) -> Points {
        let (own, mut counters) = (self.to_move, Points::default());
        for line in 0..4 {
            match self.spot(block).shape(own, line) {
                Shape::Four | Shape::OpenFour => return self.empty,
                shape if shape < Shape::ClosedThree => {}
                _ => self.suppose((block, line), own, own, |other, shape| {
                    if shape >= Shape::Four {
                        counters.insert(other);
                    }
                }),
            }
        }
        counters
    }
}
