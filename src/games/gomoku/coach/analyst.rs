//! A position's best few moves, deeper with each round.

use serde::{Deserialize, Serialize};

use super::threats::{Threat, made};
use crate::games::gomoku::rules::{Position, Stone};
use crate::games::gomoku::solver::{Board, Point, SearchResult, Searcher, Situation};
use crate::model::{Analyst, Budget, Cell, Round};

pub const MOST_CANDIDATES: usize = 5;
/// For each candidate. They are doubled with each round.
const FIRST_NODES: u64 = 4000;
const LAST_ROUND: u32 = 11;

#[derive(Clone, Serialize, Deserialize)]
pub struct Candidate {
    #[serde(rename = "move")]
    pub cell: Cell,
    /// For the side to move, in percent.
    pub chance: u8,
    /// In plies, if it is proved.
    pub win_in: Option<usize>,
    pub lost_in: Option<usize>,
    pub line: Vec<Cell>,
}

impl Candidate {
    pub fn of(SearchResult { finding, line, .. }: &SearchResult) -> Self {
        Self {
            cell: finding.best.cell(),
            chance: finding.percent(),
            win_in: finding.win_in(),
            lost_in: finding.lost_in(),
            line: line.iter().map(|it| it.cell()).collect(),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ThreatAt {
    pub cell: Cell,
    pub by: Stone,
    pub threat: Threat,
}

#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub candidates: Vec<Candidate>,
    pub depth: u32,
    pub threats: Vec<ThreatAt>,
    /// After these the other side wins by force, with no search needed to see it.
    pub losing: Vec<Cell>,
}

#[derive(Default)]
pub struct GomokuAnalyst(Searcher);

fn losing(board: &mut Board) -> Vec<Cell> {
    let empty: Vec<_> = board.empty.iter().filter(|&point| board.allows(point)).collect();
    let loses = |point: &_| {
        let makes_five = made(board.rule, &board.stones, Point::cell(*point), board.to_move)
            .is_some_and(|it| it.threat == Threat::Five);
        board.play(*point);
        let is_lost = matches!(board.situation(), Situation::Wins { .. });
        board.undo();
        is_lost && !makes_five
    };
    empty.into_iter().filter(loses).map(|point| point.cell()).collect()
}

impl Analyst for GomokuAnalyst {
    type Query = Position;
    type Finding = Survey;

    fn analyse(&mut self, position: &Position, round: u32, budget: &Budget) -> Round<Survey> {
        let mut board = position.board();
        let results =
            self.0.best_few(&mut board, MOST_CANDIDATES, FIRST_NODES << round, budget, |_, _| true);
        let threats = position.extent.cells().flat_map(|cell| {
            [Stone::Black, Stone::White].map(|by| {
                Some(ThreatAt {
                    cell,
                    by,
                    threat: made(board.rule, &board.stones, cell, by)?.threat,
                })
            })
        });
        let threats = threats.flatten().collect();
        let is_proved = |it: &SearchResult| it.finding.win_in().is_some() || it.finding.is_lost();
        Round {
            is_last: round == LAST_ROUND || results.iter().all(is_proved),
            finding: Survey {
                candidates: results.iter().map(Candidate::of).collect(),
                depth: results.first().map_or(0, |it| it.finding.depth),
                threats,
                losing: losing(&mut board),
            },
        }
    }
}
