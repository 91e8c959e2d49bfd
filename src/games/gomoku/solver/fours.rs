//! The search at the leaves: a win by a run of fours, each of which prepares the next.

use super::board::Board;
use super::point::Point;
use super::profile::Threat;
use super::tactics::Situation;

/// The most moves that one search may make.
const MOST_MOVES: u32 = 120;

#[derive(Clone, Copy)]
pub struct Win {
    pub first: Point,
    pub plies: i32,
}

impl Board {
    /// For the side to move, which must not face a four. Adds the moves made to `nodes`.
    #[inline(always)]
    pub fn win_by_fours(&mut self, nodes: &mut u64) -> Option<Win> {
        if !self.has(self.to_move, Threat::FourAndMore)
            && !self.has(self.to_move, Threat::FourThree)
        {
            return None;
        }
        let mut made = 0;
        let win = self.attack(None, false, &mut made);
        *nodes += u64::from(made);
        win
    }

    fn attack(&mut self, last: Option<Point>, must_block: bool, made: &mut u32) -> Option<Win> {
        let own = self.to_move;
        for threat in [Threat::Unstoppable, Threat::FourThree, Threat::FourAndMore] {
            if !self.has(own, threat) {
                continue;
            }
            let mut fours = self.with(own, threat);
            if must_block {
                fours = fours & self.blocks();
            } else if let Some(last) = last.filter(|_| threat == Threat::FourAndMore) {
                fours = fours & Self::star(last);
            }
            for first in fours.iter() {
                if *made >= MOST_MOVES {
                    return None;
                }
                *made += 1;
                self.play_unvalued(first);
                let plies = self.longest_defence(first, made);
                self.undo();
                if let Some(plies) = plies {
                    return Some(Win { first, plies: plies + 1 });
                }
            }
        }
        None
    }

    /// How long the side to move can hold out against the four just made, if it must lose.
    fn longest_defence(&mut self, four: Point, made: &mut u32) -> Option<i32> {
        let mut longest = 2;
        for block in self.blocks().iter() {
            if !self.allows(block) {
                continue;
            }
            *made += 1;
            self.play_unvalued(block);
            let plies = match self.situation() {
                Situation::Wins { plies, .. } => Some(plies),
                situation => {
                    let must_block = situation == Situation::FacesFour;
                    self.attack(Some(four), must_block, made).map(|win| win.plies)
                }
            };
            self.undo();
            longest = longest.max(plies? + 1);
        }
        Some(longest)
    }
}
