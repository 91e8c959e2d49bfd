//! The Gomoku coach: the engine at a level, as opponent, hint and reviewer.

pub mod analyst;
mod explain;
mod levels;
pub mod openings;
mod procedure;
pub mod review;
#[cfg(test)]
mod tests;
mod threats;

use analyst::Candidate;
pub use explain::{explain, point_name, threat_name};
use levels::{LEVELS, Level};
use serde::{Deserialize, Serialize};
pub use threats::{Threat, made};

use super::rules::{Action, Gomoku, Pick, Position, Stage, TOP_LEVEL};
use super::solver::{Point, Purpose, Searcher, even_opening};
use crate::model::{
    Budget, Cell, Coach, Effort, Explanation, Facts, HintOptions, Millis, NoAdvice, Plan, Replay,
    Review, Strength, facts,
};

/// A move is never shown sooner than this, so that the eye can follow.
pub const PAUSE: Millis = super::rules::COMPUTERS_TIME;
const LIGHT_NODES: u64 = 2000;
/// Few enough for a hint to come within a tenth of a second.
const HINT_NODES: u64 = 100_000;
/// Up to this many stones no move is wrong yet, so the levels that search vary their play.
const VARIED_STONES: usize = 2;
/// In swap2: how many ways to lay stones are compared, and the lead that is worth taking.
const LAYINGS: u64 = 12;
const CLEAR_LEAD: i32 = 25;

#[derive(Serialize, Deserialize)]
pub struct Advice {
    pub best: Cell,
    /// Plies until the side to move wins, if that is proved.
    pub win_in: Option<usize>,
    pub line: Vec<Cell>,
    /// That the side to move wins, in percent.
    pub chance: u8,
    pub pick: Option<Pick>,
    pub depth: u32,
    pub nodes: u64,
    pub explanation: Explanation,
    /// The best moves, if several were asked for.
    pub lines: Option<Vec<Candidate>>,
}

#[derive(Default)]
pub struct GomokuCoach {
    pub searcher: Searcher,
    lines: Option<u8>,
}

fn nodes_within(budget: &Budget, steady: u64) -> u64 {
    match budget.effort {
        Effort::Light => steady.min(LIGHT_NODES),
        Effort::Steady => steady,
        Effort::Timed(_) => u64::MAX,
    }
}

/// White is to move at both picks.
fn pick(white_score: i32, may_add: bool) -> Pick {
    match white_score {
        score if may_add && score.abs() < CLEAR_LEAD => Pick::Add,
        0.. => Pick::White,
        _ => Pick::Black,
    }
}

impl GomokuCoach {
    /// The next move, or in an opening the next pick or stones.
    pub fn decide(
        &mut self,
        position: &Position,
        strength: Strength,
        budget: &Budget,
    ) -> Option<Vec<Action>> {
        let (mut board, mut luck) = (position.board(), position.luck.clone());
        let level = LEVELS[usize::from(strength.0.min(TOP_LEVEL))];
        let nodes = match level {
            Level::Search { nodes, .. } => levels::nodes_for(&board, nodes, &mut luck),
            _ => 1,
        };
        // A time limit can only shorten the lower levels' search.
        let limit = if strength.0 >= TOP_LEVEL { u64::MAX } else { nodes };
        let nodes = nodes_within(budget, nodes).min(limit);
        if let Some(actions) = procedure::decide(&mut self.searcher, position, nodes, budget) {
            return Some(actions);
        }
        let points = match (position.stage, level) {
            (Stage::Laying { left }, _) => self.lay(position, left, nodes, budget),
            (Stage::Picking { may_add }, _) => {
                let result = self.searcher.think(&mut board, Purpose::Analysis, nodes, budget)?;
                return Some(vec![Action::Pick(pick(result.finding.score, may_add))]);
            }
            (_, Level::Random) => vec![levels::at_random(&board, &mut luck)?],
            (_, Level::Instinct { whim, oversights }) => {
                vec![levels::by_instinct(&board, whim, oversights, &mut luck)?]
            }
            _ if board.moves() < VARIED_STONES => {
                vec![levels::by_instinct(&board, 30, 0, &mut luck)?]
            }
            (_, Level::Search { haste, .. }) if luck.below(100) < haste => {
                vec![levels::by_instinct(&board, levels::PLAIN_WHIM, 0, &mut luck)?]
            }
            _ => vec![self.searcher.think(&mut board, Purpose::Move, nodes, budget)?.finding.best],
        };
        Some(points.into_iter().map(|point| Action::Place(point.cell())).collect())
    }

    /// The `count` stones that leave the most even position, of several tries.
    fn lay(
        &mut self,
        position: &Position,
        count: usize,
        nodes: u64,
        budget: &Budget,
    ) -> Vec<Point> {
        let (mut luck, nodes) = (position.luck.clone(), nodes.min(LAYINGS * 50_000) / LAYINGS);
        let tries = (0..LAYINGS).take_while(|&n| n == 0 || !budget.expired()).map(|n| {
            let mut board = position.board();
            let stones = even_opening(&mut board, count, &mut luck, budget);
            let result = self.searcher.think(&mut board, Purpose::Analysis, nodes, budget);
            let is_cut_short = n > 0 && budget.expired();
            (is_cut_short, result.map(|result| result.finding.score.abs()), stones)
        });
        tries
            .min_by_key(|&(is_cut_short, lead, _)| (is_cut_short, lead))
            .map_or(Vec::new(), |best| best.2)
    }
}

impl Coach<Gomoku> for GomokuCoach {
    type Advice = Advice;

    fn facts(advice: Advice) -> Facts {
        let mut all = facts(advice);
        all.retain(|name, value| !["pick", "lines"].contains(&name.as_str()) || !value.is_null());
        all
    }

    fn for_question(options: HintOptions) -> Result<Self, NoAdvice> {
        HintOptions { lines: None, ..options }.refuse_any()?;
        Ok(Self { lines: options.lines, ..Self::default() })
    }

    fn explanation(advice: &Advice) -> &Explanation {
        &advice.explanation
    }

    fn advise(&mut self, position: &Position, budget: &Budget) -> Result<Advice, NoAdvice> {
        let nodes = nodes_within(budget, HINT_NODES);
        let opening = match position.stage {
            Stage::Laying { left } => Some(
                self.lay(position, left, nodes, budget)
                    .iter()
                    .map(|at| Action::Place(at.cell()))
                    .collect(),
            ),
            _ => procedure::decide(&mut self.searcher, position, nodes, budget),
        };
        if let Some(actions) = opening {
            let line: Vec<_> = actions
                .iter()
                .filter_map(|&it| if let Action::Place(cell) = it { Some(cell) } else { None })
                .collect();
            let pick = actions
                .iter()
                .find_map(|&it| if let Action::Pick(pick) = it { Some(pick) } else { None });
            let best = line
                .first()
                .copied()
                .or(pick.map(|_| position.extent.centre()))
                .ok_or(NoAdvice::Because("that is for the players to settle".into()))?;
            return Ok(Advice {
                explanation: explain::opening(position.stage, &line),
                lines: None,
                best,
                win_in: None,
                line: if matches!(position.stage, Stage::Laying { .. }) {
                    line
                } else {
                    vec![best]
                },
                chance: 50,
                pick,
                depth: 0,
                nodes: 0,
            });
        }
        let count = self.lines.unwrap_or(1);
        // Each line gets its share of a limit on the time.
        let nodes = match budget.effort {
            Effort::Timed(time) if count > 1 => time.saturating_mul(1000) / u64::from(count),
            _ => nodes,
        };
        let results = self.searcher.best_few(
            &mut position.board(),
            count.into(),
            nodes.max(1),
            budget,
            |_, _| true,
        );
        let result = results.first().ok_or(NoAdvice::GameOver)?;
        let finding = result.finding;
        let shown: Vec<_> = [finding.best]
            .into_iter()
            .chain(result.line.iter().copied().skip(1))
            .map(Point::cell)
            .collect();
        Ok(Advice {
            explanation: match position.stage {
                Stage::Picking { .. } => explain::picking(finding.percent()),
                _ => explain::explain(position, &shown, finding.win_in(), finding.percent()),
            },
            best: finding.best.cell(),
            win_in: finding.win_in(),
            line: result.line.iter().map(|point| point.cell()).collect(),
            chance: finding.percent(),
            pick: match position.stage {
                Stage::Picking { may_add } => Some(pick(finding.score, may_add)),
                _ => None,
            },
            depth: finding.depth,
            lines: self.lines.map(|_| results.iter().map(Candidate::of).collect()),
            nodes: result.nodes,
        })
    }

    fn plan(
        &mut self,
        position: &Position,
        strength: Strength,
        budget: &Budget,
    ) -> Result<Plan<Action>, NoAdvice> {
        Ok(Plan::paced(PAUSE, self.decide(position, strength, budget).ok_or(NoAdvice::GameOver)?))
    }

    fn review(&mut self, replay: &Replay<Gomoku>, budget: &Budget) -> Review {
        review::review(&mut self.searcher, replay, budget)
    }
}
