//! Random openings that favour neither side much, since Black wins from the empty board.

use super::Board;
use super::point::Point;
use super::search::Search;
use super::table::Table;
use crate::model::{Budget, Random};

const NODES: u64 = 1500;
const TRIES: u32 = 40;

/// Plays `stones` stones on a board that has few or none, and returns them.
pub fn even_opening(
    board: &mut Board,
    stones: usize,
    random: &mut Random,
    budget: &Budget,
) -> Vec<Point> {
    let (extent, mut table) = (board.stones.extent(), Table::default());
    table.prepare(16 * NODES as usize);
    for attempt in 0.. {
        let (centre, spread) = (extent.cell_at(random.below(extent.area())), 2 + random.below(3));
        let (centre, mut opening) = (board.recent(0).map_or(centre, Point::cell), Vec::new());
        while opening.len() < stones {
            let [dx, dy] = [0; 2].map(|_| random.below(2 * spread + 1) as i32 - spread as i32);
            let point = extent.offset(centre, dx, dy).map(Point::from);
            if let Some(point) = point.filter(|&at| board.empty.contains(at) && board.allows(at)) {
                board.play(point);
                opening.push(point);
            }
        }
        let mut search = Search::new(board, &mut table, budget);
        search.most_nodes = NODES;
        // The demand eases with each try.
        let is_even = |score: i32| {
            score.unsigned_abs() < 60 + 12 * attempt || attempt >= TRIES || budget.expired()
        };
        if search.run(false).is_none_or(|finding| is_even(finding.score)) {
            return opening;
        }
        opening.iter().for_each(|_| board.undo());
    }
    unreachable!("the last try is taken")
}
