//! A selective principal-variation search.
//!
//! Nothing is pruned at a node until one move is known not to lose, so a win is never the result
//! of pruning.

use super::board::Board;
use super::network::View;
use super::node::{DECIDED, Node, Score, WIN, Window};
use super::order::{Ranked, take_best};
use super::point::{POINTS, Point};
use super::profile::Threat;
use super::table::{Bound, Entry, Table};
use super::tactics::Situation;
use super::tuning::Tuning;
use crate::model::Budget;

const BEST_UNPROVED: Score = 6000;

/// Nodes between two looks at the clock.
const GLANCE: u64 = 512;

pub struct Search<'a> {
    pub board: &'a mut Board,
    pub table: &'a mut Table,
    pub budget: &'a Budget<'a>,
    pub tuning: Tuning,
    /// Whether a lost side also tries the points far from all stones, which makes a win a proof.
    pub thorough: bool,
    pub most_nodes: u64,
    /// The first moves that are left out.
    pub barred: &'a [Point],
    pub nodes: u64,
    pub stopped: bool,
    /// Whether every move at the root but one is known to lose.
    pub has_one_way: bool,
    next_glance: u64,
    root: usize,
    moves: Vec<Ranked>,
    history: [[i16; POINTS]; 2],
    /// The network's opinion at each ply of the present line.
    worths: [Score; POINTS],
}

impl<'a> Search<'a> {
    pub fn new(board: &'a mut Board, table: &'a mut Table, budget: &'a Budget<'a>) -> Self {
        Self {
            root: board.moves(),
            board,
            table,
            budget,
            tuning: Tuning::BEST,
            thorough: false,
            most_nodes: u64::MAX,
            barred: &[],
            nodes: 0,
            stopped: false,
            has_one_way: false,
            next_glance: 64,
            moves: Vec::new(),
            history: [[0; POINTS]; 2],
            worths: [0; POINTS],
        }
    }

    fn ply(&self) -> i32 {
        (self.board.moves() - self.root) as i32
    }

    /// Plays `point` and searches it: in full if it is the first, and otherwise by `reduction`
    /// less unless it surprises.
    pub fn try_move(&mut self, point: Point, child: Node, reduction: Option<f32>) -> Score {
        self.nodes += 1;
        if self.nodes >= self.next_glance {
            self.next_glance = (self.nodes + GLANCE).min(self.most_nodes);
            self.stopped |= self.nodes >= self.most_nodes || self.budget.expired();
        }
        if child.depth > 0.0 {
            self.table.prefetch(self.board.key_after(point));
        }
        self.board.play(point);
        let Window { alpha, beta } = child.window;
        let expects_cut = !child.window.is_principal() && !child.expects_cut;
        let full = Node { window: child.window.reversed(), expects_cut, ..child };
        let score = match reduction {
            None => -self.node(full, None),
            Some(reduction) => {
                let scout = Node { window: Window::above(alpha).reversed(), ..full };
                let depth = child.depth - reduction;
                let mut score = -self.node(Node { depth, expects_cut: true, ..scout }, None);
                if score > alpha && score < DECIDED && reduction > 0.0 && child.depth > 0.0 {
                    score = -self.node(scout, None);
                }
                if score > alpha && score < beta {
                    score = -self.node(full, None);
                }
                score
            }
        };
        self.board.undo();
        score
    }

    fn node(&mut self, mut node: Node, left_out: Option<Point>) -> Score {
        let (ply, situation, tuning) = (self.ply(), self.board.situation(), self.tuning);
        let Window { alpha, beta } = node.window;
        match situation {
            _ if self.stopped => return 0,
            Situation::Wins { plies, .. } => return WIN - ply - plies,
            Situation::FacesFour => return self.block(node),
            // No win is quicker than 3 plies, and no loss than 4, from here.
            _ if alpha >= WIN - ply - 3 => return alpha,
            _ if beta <= ply + 2 - WIN => return beta,
            _ => {}
        }
        let view = self.board.view();
        let worth = view.worth.clamp(-BEST_UNPROVED, BEST_UNPROVED);
        self.worths[ply as usize] = worth;
        if node.depth <= 0.0 {
            return if worth >= beta { worth } else { self.by_fours().unwrap_or(worth) };
        }
        let is_principal = node.window.is_principal();
        let is_improving = ply < 2 || worth > self.worths[ply as usize - 2];
        let known = self.table.find(self.board.key).filter(|_| left_out.is_none());
        let mut estimate = worth;
        if let Some(entry) = known {
            let score = from_table(entry.score, ply);
            let (at_least, at_most) = (entry.bound != Bound::AtMost, entry.bound != Bound::AtLeast);
            let is_deep = !is_principal && f32::from(entry.depth) >= 8.0 * node.depth - 1.0;
            if at_least && score >= beta && (is_deep || score >= DECIDED)
                || at_most && score <= alpha && (is_deep || score <= -DECIDED)
            {
                return score;
            } else if score.abs() < DECIDED && if score > worth { at_least } else { at_most } {
                estimate = score;
            }
        }
        if !is_principal && left_out.is_none() {
            if beta > -DECIDED && estimate - tuning.lead(node.depth, situation) >= beta {
                return estimate;
            } else if alpha < DECIDED && estimate + tuning.deficit(node.depth) <= alpha {
                return self.by_fours().unwrap_or(estimate);
            }
        }
        if known.is_none() && left_out.is_none() {
            if let Some(win) = self.by_fours().filter(|&win| win >= beta || is_principal) {
                return win;
            } else if node.depth >= 4.0 && (is_principal || node.expects_cut) {
                node.depth -= tuning.unknown;
            }
        }
        self.expand(node, situation, &view, is_improving, known, left_out)
    }

    fn by_fours(&mut self) -> Option<Score> {
        self.board.win_by_fours(&mut self.nodes).map(|win| WIN - self.ply() - win.plies)
    }

    /// The answer to a four costs no depth.
    fn block(&mut self, mut node: Node) -> Score {
        let ply = self.ply();
        let mut best = ply + 2 - WIN;
        self.worths[ply as usize] = self.worths[(ply as usize).saturating_sub(2)];
        for block in self.board.blocks().iter() {
            if best < node.window.beta && self.board.allows(block) {
                best = best.max(self.try_move(block, node, None));
                node.window.alpha = node.window.alpha.max(best);
            }
        }
        best
    }

    fn expand(
        &mut self,
        mut node: Node,
        situation: Situation,
        view: &View,
        is_improving: bool,
        known: Option<Entry>,
        left_out: Option<Point>,
    ) -> Score {
        let (ply, tuning, own, start) =
            (self.ply(), self.tuning, self.board.to_move, self.moves.len());
        let mut untried = self.board.candidates(situation);
        left_out.into_iter().for_each(|point| untried.toggle(point));
        let mut first = known.map(|entry| entry.best).filter(|&best| untried.contains(best));
        let (mut best, mut best_point, mut bound) =
            (-WIN, first.unwrap_or_default(), Bound::AtMost);
        let (mut tried, mut top_urge, mut has_widened) = (0, None, false);
        let most_moves = tuning.most_moves(node.depth, is_improving);
        let mut failures = [Point::default(); 8];
        while best < node.window.beta && !self.stopped {
            let (point, shortfall) = if let Some(point) = first.take() {
                untried.toggle(point);
                (point, 0)
            } else if let Some(ranked) = take_best(&mut self.moves, start) {
                (ranked.point(), *top_urge.get_or_insert(ranked.urge()) - ranked.urge())
            } else if !untried.is_empty() {
                let points = std::mem::take(&mut untried);
                let history = &self.history[own as usize];
                self.board.rank(points, situation, view, history, &mut self.moves);
                continue;
            } else if best <= -DECIDED
                && self.thorough
                && situation == Situation::Free
                && !has_widened
            {
                (untried, has_widened) = (self.board.empty - self.board.near, true);
                continue;
            } else {
                break;
            };
            if best > -DECIDED && (tried >= most_moves || tuning.is_hopeless(shortfall, node.depth))
            {
                break;
            } else if !self.board.allows(point) {
                continue;
            }
            let threat = self.board.spot(point).threat(own);
            let mut cost = tuning.cost(situation, threat);
            if let Some(entry) = known.filter(|entry| tried == 0 && entry.best == point)
                && self.is_only_move(node, entry)
            {
                cost -= tuning.only_move;
            }
            let reduction = (tried > 0).then(|| {
                let is_idle = threat == Threat::Four && situation != Situation::Free;
                tuning.reduction(node, tried, shortfall, is_idle)
            });
            let score = self.try_move(point, Node { depth: node.depth - cost, ..node }, reduction);
            failures[tried as usize % failures.len()] = point;
            tried += 1;
            if score > best
                && (bound == Bound::AtMost && best <= -DECIDED || score > node.window.alpha)
            {
                best_point = point;
            }
            best = best.max(score);
            if score >= node.window.beta {
                bound = Bound::AtLeast;
            } else if score > node.window.alpha {
                (node.window.alpha, bound) = (score, Bound::Exact);
                node.depth = (node.depth - tuning.after_gain).max(node.depth.min(1.0));
            }
        }
        self.moves.truncate(start);
        if left_out.is_some() || self.stopped {
            return best;
        } else if tried == 0 && situation == Situation::Free {
            return 0;
        } else if bound == Bound::AtLeast {
            self.learn(best_point, &failures[..failures.len().min(tried as usize)], node.depth);
        }
        // Any move at all holds out this long.
        best = best.max(ply + if situation == Situation::FacesFourThree { 6 } else { 4 } - WIN);
        self.table.store(Entry {
            key: self.board.key,
            score: to_table(best, ply),
            best: best_point,
            depth: (8.0 * node.depth) as u16,
            bound,
            age: 0,
        });
        best
    }

    /// Whether every other move is clearly worse than the one that the table holds.
    fn is_only_move(&mut self, node: Node, entry: Entry) -> bool {
        let (score, tuning) = (Score::from(entry.score), self.tuning);
        let is_trusted = entry.bound != Bound::AtMost
            && score.abs() < DECIDED
            && f32::from(entry.depth) >= 8.0 * (node.depth - 3.0);
        node.depth >= tuning.only_move_depth && is_trusted && {
            let bar = score - (tuning.only_move_margin * node.depth) as Score;
            let others = Node { window: Window::above(bar), depth: node.depth / 2.0, ..node };
            self.node(others, Some(entry.best)) <= bar
        }
    }

    fn learn(&mut self, best: Point, tried: &[Point], depth: f32) {
        let (limit, step) = (self.tuning.history, (depth * self.tuning.history_rate).min(0.5));
        for &point in tried {
            let history = &mut self.history[self.board.to_move as usize][point.index()];
            let aim = if point == best { limit } else { -limit };
            *history += ((aim - f32::from(*history)) * step) as i16;
        }
    }
}

fn to_table(score: Score, ply: i32) -> i16 {
    (if score.abs() >= DECIDED { score + score.signum() * ply } else { score }) as i16
}

fn from_table(score: i16, ply: i32) -> Score {
    let score = Score::from(score);
    if score.abs() >= DECIDED { score - score.signum() * ply } else { score }
}
