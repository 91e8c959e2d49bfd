//! Deepens the search until its budget is spent, and says what it found.

use super::node::{DECIDED, Node, Score, WIN, Window};
use super::point::Point;
use super::profile::Threat;
use super::search::Search;
use super::tactics::Situation;

const DEEPEST: u32 = 99;
/// A decided game is searched this much deeper, for a quicker win or a slower loss.
const ENCORES: u32 = 4;
const ASPIRATION: Score = 30;
const LONGEST_LINE: usize = 60;
/// A score of this much multiplies the odds of winning by e. A search is surer than its games bear
/// out, so this is more than the network's own `LOGIT`. `cargo bench -- chances` checks it.
const SHOWN_LOGIT: f32 = 310.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub best: Point,
    pub score: Score,
    pub depth: u32,
}

impl Finding {
    /// Plies up to and including the five.
    pub fn win_in(&self) -> Option<usize> {
        (self.score >= DECIDED).then(|| (WIN - self.score) as usize)
    }

    /// Plies up to and including the other side's five.
    pub fn lost_in(&self) -> Option<usize> {
        self.is_lost().then(|| (WIN + self.score) as usize)
    }

    pub fn is_lost(&self) -> bool {
        self.score <= -DECIDED
    }

    /// Only a proof gives 0 or 100.
    pub fn percent(&self) -> u8 {
        let doubt = u8::from(self.score.abs() < DECIDED);
        ((100.0 * self.chance()).round() as u8).clamp(doubt, 100 - doubt)
    }

    /// Of winning, from 0 to 1.
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.score as f32 / SHOWN_LOGIT).exp())
    }
}

impl Search<'_> {
    /// `None` if there is no legal move. With `only_to_move`, a forced move is not searched.
    pub fn run(&mut self, only_to_move: bool) -> Option<Finding> {
        let mut situation = self.board.situation();
        let mut moves = self.first_moves(situation);
        if moves.is_empty() && matches!(situation, Situation::Wins { .. }) {
            situation = Situation::Free;
            moves = self.first_moves(situation);
        }
        let mut finding =
            Finding { best: *moves.first()?, score: self.board.view().worth, depth: 0 };
        if let Situation::Wins { plies, .. } = situation {
            return Some(Finding { score: WIN - plies, ..finding });
        } else if only_to_move && moves.len() == 1 {
            return Some(finding);
        }
        let mut encores = 0;
        for depth in 1..=DEEPEST {
            let (last, mut margin) = (finding.score, ASPIRATION);
            let mut window = Window { alpha: -WIN, beta: WIN };
            if depth >= 5 && last.abs() < DECIDED {
                window = Window { alpha: last - margin, beta: last + margin };
            }
            loop {
                let score = self.sweep(&mut moves, window, depth, situation, &mut finding);
                margin *= 2;
                let is_far = margin > 1000 || score.abs() >= DECIDED;
                match score {
                    _ if self.stopped => return Some(finding),
                    _ if score <= window.alpha => {
                        window.alpha = if is_far { -WIN } else { score - margin }
                    }
                    _ if score >= window.beta => {
                        window.beta = if is_far { WIN } else { score + margin }
                    }
                    _ => break,
                }
            }
            encores += u32::from(finding.score.abs() >= DECIDED);
            let is_plain = only_to_move && self.has_one_way && finding.score.abs() < DECIDED;
            // The next sweep would hardly be finished.
            let is_late = only_to_move && self.nodes > self.most_nodes / 3 * 2;
            if encores > ENCORES
                || (WIN - finding.score.abs()) < depth as Score
                || is_plain
                || is_late
            {
                break;
            }
        }
        Some(finding)
    }

    fn first_moves(&mut self, situation: Situation) -> Vec<Point> {
        let ranked = self.board.ranked(situation);
        ranked.iter().map(|it| it.point()).filter(|point| !self.barred.contains(point)).collect()
    }

    /// Searches every move once, and brings each new best to the front.
    fn sweep(
        &mut self,
        moves: &mut [Point],
        mut window: Window,
        depth: u32,
        situation: Situation,
        finding: &mut Finding,
    ) -> Score {
        let (mut best, mut losing) = (-WIN, 0);
        for index in 0..moves.len() {
            let node = Node { window, depth: depth as f32, expects_cut: false };
            let reduction = (index > 0).then(|| {
                let threat = self.board.spot(moves[index]).threat(self.board.to_move);
                let is_idle = threat == Threat::Four && situation != Situation::Free;
                self.tuning.reduction(node, index as u32, 20 * index as i32, is_idle)
            });
            let score =
                self.try_move(moves[index], Node { depth: node.depth - 1.0, ..node }, reduction);
            if self.stopped {
                break;
            } else if score > window.alpha {
                // A proof stands, though a later search may miss it. A loss needs every move seen.
                if score >= finding.score || finding.score < DECIDED {
                    *finding = Finding { best: moves[index], score: score.max(1 - DECIDED), depth };
                }
                window.alpha = score;
                moves[..=index].rotate_right(1);
            }
            (best, losing) = (best.max(score), losing + usize::from(score <= -DECIDED));
            if best >= window.beta {
                break;
            }
        }
        self.has_one_way = losing + 1 == moves.len();
        if best <= -DECIDED && best == window.alpha && !self.stopped {
            finding.score = best;
        }
        best
    }

    /// The play that is expected after `first`, as far as it is known.
    pub fn line(&mut self, first: Point) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(point) = next.filter(|_| line.len() < LONGEST_LINE) {
            let ends = self.board.spot(point).threat(self.board.to_move) == Threat::Five;
            self.board.play(point);
            line.push(point);
            next = self.expected().filter(|_| !ends);
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    fn expected(&mut self) -> Option<Point> {
        let situation = self.board.situation();
        let likeliest = self.board.ranked(situation).first()?.point();
        if matches!(situation, Situation::Wins { .. } | Situation::FacesFour) {
            return Some(likeliest);
        }
        let known = self.table.find(self.board.key).map(|entry| entry.best);
        let known =
            known.filter(|&best| self.board.empty.contains(best) && self.board.allows(best));
        let by_fours = self.board.win_by_fours(&mut self.nodes).map(|win| win.first);
        by_fours.or(known).or((situation != Situation::Free).then_some(likeliest))
    }
}
