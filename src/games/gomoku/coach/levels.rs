//! The opponent's levels. The low ones play by instinct and overlook threats; the rest search.

use crate::games::gomoku::solver::{Board, LOGIT_OF_URGE, Point, Situation};
use crate::model::Random;

#[derive(Clone, Copy)]
pub enum Level {
    Random,
    Instinct {
        /// In hundredths. At 100 a move is picked as often as it is the best one.
        whim: usize,
        /// How often, in a hundred, a threat short of a four goes unseen.
        oversights: usize,
    },
    Search {
        nodes: u64,
        /// How many moves in a hundred are made by instinct. Nodes alone would rise too steeply.
        haste: usize,
    },
}

/// That of the best instinct, and of a move made in haste.
pub const PLAIN_WHIM: usize = 119;

/// Old records name these, so a new network needs new figures that keep each as strong as it was.
pub const LEVELS: [Level; 9] = [
    Level::Random,
    Level::Instinct { whim: 145, oversights: 45 },
    Level::Instinct { whim: 134, oversights: 14 },
    Level::Instinct { whim: PLAIN_WHIM, oversights: 0 },
    Level::Search { nodes: 100, haste: 47 },
    Level::Search { nodes: 1000, haste: 26 },
    Level::Search { nodes: 8000, haste: 11 },
    Level::Search { nodes: 58_000, haste: 2 },
    Level::Search { nodes: 380_000, haste: 0 },
];

/// Instinct chooses among no more than these.
const CONSIDERED: usize = 12;

pub fn at_random(board: &Board, luck: &mut Random) -> Option<Point> {
    let legal: Vec<_> = board.empty.iter().filter(|&point| board.allows(point)).collect();
    (!legal.is_empty()).then(|| luck.pick(&legal))
}

pub fn by_instinct(
    board: &Board,
    whim: usize,
    oversights: usize,
    luck: &mut Random,
) -> Option<Point> {
    let situation = board.situation();
    let mut moves = board.ranked(situation);
    let is_plain = matches!(situation, Situation::Wins { plies: ..=3, .. } | Situation::FacesFour);
    if !is_plain && situation != Situation::Free && luck.below(100) < oversights {
        let (mut own_plans, right) = (board.ranked(Situation::Free), board.options(situation));
        own_plans.retain(|ranked| !right.contains(ranked.point()));
        if !own_plans.is_empty() {
            moves = own_plans;
        }
    }
    moves.truncate(CONSIDERED);
    // The odds halve with each step of this much less urge.
    let (top, step) = (moves.first()?.urge(), LOGIT_OF_URGE * whim as i32 / 144);
    let odds = moves.iter().map(|ranked| 4096 >> ((top - ranked.urge()) / step).min(12));
    let mut draw = luck.below(odds.clone().sum()) as isize;
    let chosen = odds.zip(&moves).find(|&(odds, _)| {
        draw -= odds as isize;
        draw < 0
    });
    chosen.map(|(_, ranked)| ranked.point())
}

/// A level's nodes for one move: a little more or less, so that games differ, and fewer once the
/// board is so full that little is left to find.
pub fn nodes_for(board: &Board, nodes: u64, luck: &mut Random) -> u64 {
    let (area, empty) = (board.stones.extent().area() as u64, board.empty.count() as u64);
    let room = (100 * empty / (area * 4 / 5)).min(100);
    1 + nodes * (90 + luck.below(21) as u64) / 100 * room.pow(3) / 1_000_000
}
