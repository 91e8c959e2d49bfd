//! The coach's part in renju's openings, and its answer to the offer of a draw.

use crate::games::gomoku::rules::{Action, Pick, Position, Stage, is_alike};
use crate::games::gomoku::solver::{Point, Purpose, SearchResult, Searcher};
use crate::model::{Budget, Cell, Order};

/// For each position that is compared.
const LEAST_NODES: u64 = 300;
const MOST_NODES: u64 = 20_000;
/// A stone after which the other side may swap is drawn from so many of the most even.
const EVEN_CHOICES: usize = 4;
/// An even game is drawn by agreement from this many turns on.
const LONG_GAME: usize = 30;

struct Deliberation<'a> {
    searcher: &'a mut Searcher,
    position: &'a Position,
    nodes: u64,
    budget: &'a Budget<'a>,
}

impl Deliberation<'_> {
    /// For the side to move, after `cell` if there is one.
    fn score(&mut self, cell: Option<Cell>) -> i32 {
        let mut board = self.position.board();
        cell.into_iter().for_each(|cell| board.play(cell.into()));
        self.searcher
            .think(&mut board, Purpose::Analysis, self.nodes, self.budget)
            .map_or(0, |it| it.finding.score)
    }

    /// The best fifth stones that are unlike each other, and unlike those offered.
    fn fifths(&mut self, count: usize) -> Vec<SearchResult> {
        let (moves, offers) = (self.position.moves(), &self.position.offers);
        let is_new = |point: Point, found: &[SearchResult]| {
            let others: Vec<_> = found
                .iter()
                .map(|it| it.finding.best.cell())
                .chain(offers.iter().copied())
                .collect();
            !is_alike(&moves, point.cell(), &others)
        };
        self.searcher.best_few(&mut self.position.board(), count, self.nodes, self.budget, is_new)
    }

    /// Black's score once White has kept the worst of `count` offers.
    fn worst_fifth(&mut self, count: u8) -> i32 {
        self.fifths(count.into()).last().map_or(0, |it| it.finding.score)
    }

    fn even_stone(&mut self, reach: u8) -> Option<Cell> {
        let (stones, centre) = (self.position.stones(), self.position.extent.centre());
        let near =
            stones.cells_where(Option::is_none).filter(|cell| cell.reach_to(centre) <= reach);
        let (moves, mut cells) = (self.position.moves(), Vec::new());
        near.for_each(|cell| cells.extend((!is_alike(&moves, cell, &cells)).then_some(cell)));
        cells.order_by_key(|&cell| self.score(Some(cell)).abs());
        cells.truncate(EVEN_CHOICES);
        (!cells.is_empty()).then(|| self.position.luck.clone().pick(&cells))
    }
}

/// `None` at a stage that is not one of these.
pub fn decide(
    searcher: &mut Searcher,
    position: &Position,
    nodes: u64,
    budget: &Budget,
) -> Option<Vec<Action>> {
    let mut it = Deliberation {
        searcher,
        position,
        nodes: (nodes / 50).clamp(LEAST_NODES, MOST_NODES),
        budget,
    };
    let colour_for = |score: i32| {
        Pick::of(if score >= 0 { position.to_move() } else { position.to_move().other() })
    };
    Some(vec![match position.stage {
        Stage::Placing { reach } => Action::Place(it.even_stone(reach.unwrap_or(3))?),
        Stage::Picking { .. } if position.opening.is_renjus() => {
            Action::Pick(colour_for(match position.fifths {
                Some(count) => it.worst_fifth(count),
                None => it.score(None),
            }))
        }
        Stage::Forking if it.worst_fifth(10) > 0 => Action::Pick(Pick::Fifths(10)),
        Stage::Forking => Action::Pick(colour_for(it.score(None))),
        Stage::Declaring => Action::Pick(Pick::Fifths(
            (1..).zip(it.fifths(8)).min_by_key(|(_, it)| it.finding.score.abs())?.0,
        )),
        Stage::Offering { left } => {
            return Some(
                it.fifths(left).iter().map(|it| Action::Place(it.finding.best.cell())).collect(),
            );
        }
        Stage::Keeping => {
            Action::Place(position.offers.iter().copied().max_by_key(|&cell| it.score(Some(cell)))?)
        }
        // Whoever has offered the draw is to move.
        Stage::Answering
            if it.score(None) > if position.turns.len() < LONG_GAME { 400 } else { -40 } =>
        {
            Action::Agree
        }
        Stage::Answering => Action::Decline,
        Stage::Consenting => Action::Agree,
        _ => return None,
    }])
}
