//! The engine's memory from move to move, and the one way to set it searching.

use super::board::Board;
use super::point::Point;
use super::root::Finding;
use super::search::Search;
use super::table::Table;
use crate::games::gomoku::rules::Rule;
use crate::model::{Budget, Effort, Extent, Order};

const LARGEST_TABLE: usize = 32 << 20;
/// The table holds what a few moves' searches store.
const BYTES_A_NODE: u64 = 24;
const NODES_A_MILLISECOND: u64 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only the move matters, so a plain one is played at once.
    Move,
    /// The score matters too, and a win is proved against every point of the board.
    Analysis,
}

#[derive(Clone, Debug)]
pub struct SearchResult {
    pub finding: Finding,
    pub line: Vec<Point>,
    pub nodes: u64,
}

pub struct Searcher {
    table: Table,
    most_bytes: usize,
    /// What the table's entries are true of.
    context: Option<(Rule, Extent, Purpose)>,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::within(LARGEST_TABLE)
    }
}

impl Searcher {
    pub fn within(bytes: usize) -> Self {
        Self { table: Table::default(), most_bytes: bytes.min(LARGEST_TABLE), context: None }
    }

    /// Stops at `most_nodes`, or when `budget` says so. `None` if there is no legal move.
    pub fn think(
        &mut self,
        board: &mut Board,
        purpose: Purpose,
        most_nodes: u64,
        budget: &Budget,
    ) -> Option<SearchResult> {
        self.think_without(&[], board, purpose, most_nodes, budget)
    }

    /// The best `count` moves, the best first, each searched for `nodes`. It passes over one that `is_wanted` refuses,
    /// which is shown those found so far.
    pub fn best_few(
        &mut self,
        board: &mut Board,
        count: usize,
        nodes: u64,
        budget: &Budget,
        is_wanted: impl Fn(Point, &[SearchResult]) -> bool,
    ) -> Vec<SearchResult> {
        let mut found = Vec::<SearchResult>::new();
        while found.len() < count {
            let barred: Vec<_> = board
                .empty
                .iter()
                .filter(|&point| {
                    found.iter().any(|it| it.finding.best == point) || !is_wanted(point, &found)
                })
                .collect();
            let Some(result) = self.think_without(&barred, board, Purpose::Analysis, nodes, budget)
            else {
                break;
            };
            found.push(result);
        }
        found.order_by_key(|it| -it.finding.score);
        found
    }

    fn think_without(
        &mut self,
        barred: &[Point],
        board: &mut Board,
        purpose: Purpose,
        most_nodes: u64,
        budget: &Budget,
    ) -> Option<SearchResult> {
        let context = Some((board.rule, board.stones.extent(), purpose));
        if std::mem::replace(&mut self.context, context) != context {
            self.table.clear();
        }
        let expected = match budget.effort {
            Effort::Timed(time) => most_nodes.min(time.saturating_mul(NODES_A_MILLISECOND)),
            _ => most_nodes,
        };
        self.table
            .prepare(expected.saturating_mul(BYTES_A_NODE).min(self.most_bytes as u64) as usize);
        let mut search = Search::new(board, &mut self.table, budget);
        (search.most_nodes, search.thorough) = (most_nodes, purpose == Purpose::Analysis);
        search.barred = barred;
        let finding = search.run(purpose == Purpose::Move)?;
        budget.clock.count(search.nodes);
        Some(SearchResult { finding, line: search.line(finding.best), nodes: search.nodes })
    }
}
