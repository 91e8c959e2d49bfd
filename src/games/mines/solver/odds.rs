//! Exact mine probabilities, with every layout that fits the numbers and the count equally likely.
//!
//! A pass forwards over the frontier's graph counts the ways to reach each node with each number of
//! mines. The regions and the cells that touch no number are then joined through the total. A pass
//! backwards counts the ways to finish, and the two together weigh every edge.

use std::ops::Range;

use super::board::{Board, Impossible, Known, Place};
use super::frontier::{Edge, Frontier, Unsolved};

/// Beyond this many stored counts a position gets an estimate.
const MOST_COUNTS: usize = 2_000_000;

/// Ways to choose `k` of `n` cells.
pub const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (n, k) = (at / 9, at % 9);
        table[n][k] = if k == 0 {
            1.0
        } else if n == 0 {
            0.0
        } else {
            table[n - 1][k - 1] + table[n - 1][k]
        };
        at += 1;
    }
    table
};

/// The odds of a set of cells. Certainty is known from which counts are zero, not from rounding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    mined: f64,
    clear: f64,
}

impl Odds {
    pub fn mine(self) -> f64 {
        self.mined / (self.mined + self.clear)
    }

    pub fn is_safe(self) -> bool {
        self.mined == 0.0
    }

    pub fn is_mine(self) -> bool {
        self.clear == 0.0
    }
}

/// Keeps its buffers from one position to the next.
#[derive(Default)]
pub struct Solver {
    pub frontier: Frontier,
    /// For each of the frontier's groups.
    pub groups: Vec<Odds>,
    /// For the unknown cells that touch no number, and how many they are.
    pub outside: Odds,
    pub outside_cells: usize,
    /// The logarithm of the number of layouts.
    pub log_layouts: f64,
    /// Where each node's counts lie in `forward` and `backward`.
    starts: Vec<usize>,
    forward: Vec<f64>,
    backward: Vec<f64>,
    /// The counts of the first 0, 1, 2... regions together, end to end.
    joined: Vec<f64>,
    joined_spans: Vec<Range<usize>>,
    weights: Vec<f64>,
    spare: Vec<f64>,
}

impl Solver {
    pub fn solve(&mut self, board: &mut Board) -> Result<(), Unsolved> {
        board.propagate()?;
        if board.mines < 0 || board.mines as usize > board.unknown {
            return Err(Impossible::Count.into());
        }
        self.frontier.build(board)?;
        self.outside_cells = board.unknown - self.frontier.cells;
        // Weighing each mine by the board's own odds keeps the counts that matter near 1.
        let tilt =
            (f64::from(board.mines) + 1.0) / ((board.unknown - board.mines as usize) as f64 + 1.0);
        let mut tilts = [1.0; 9];
        (1..9).for_each(|mines| tilts[mines] = tilts[mines - 1] * tilt);
        self.count_forwards(&tilts)?;
        let fewest = self.join_regions()?;
        self.weigh_totals(board.mines as usize, fewest, tilt)?;
        self.spread_weights();
        self.count_backwards(&tilts);
        let sound = |odds: &Odds| (odds.mined + odds.clear).is_normal();
        if self.groups.iter().all(sound) { Ok(()) } else { Err(Unsolved::TooHard) }
    }

    /// The odds of an unknown square of the board that was solved last.
    #[inline]
    pub fn odds(&self, place: Place) -> Odds {
        self.frontier.group_of(place).map_or(self.outside, |group| self.groups[group])
    }

    /// The chance of a mine, or `None` for an open cell.
    #[inline]
    pub fn chance(&self, board: &Board, place: Place) -> Option<f64> {
        match board.squares[place].known {
            Known::Unknown => Some(self.odds(place).mine()),
            Known::Mine => Some(1.0),
            Known::Safe => Some(0.0),
            Known::Clue | Known::Blank => None,
        }
    }

    /// Settles every square whose odds are certain. Returns whether there was one.
    pub fn settle_certain(&self, board: &mut Board) -> bool {
        let (before, certain) = (board.unknown, |odds: Odds| odds.is_safe() || odds.is_mine());
        for (group, &odds) in
            self.frontier.groups.iter().zip(&self.groups).filter(|(_, odds)| certain(**odds))
        {
            group.places.iter().for_each(|place| board.settle(place, odds.is_mine()));
        }
        if self.outside_cells > 0 && certain(self.outside) {
            for place in 0..board.squares.len() {
                if board.is_unknown(place) && self.frontier.group_of(place).is_none() {
                    board.settle(place, self.outside.is_mine());
                }
            }
        }
        board.unknown < before
    }

    /// Solves `board`, which is the board of `whole` with more supposed of it. Returns the chance
    /// that the supposition holds.
    pub fn share(&mut self, board: &mut Board, whole: &Self) -> f64 {
        self.solve(board).map_or(0.0, |()| (self.log_layouts - whole.log_layouts).exp())
    }

    fn span(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    /// Where the counts of an edge's two ends lie, lined up by the mines that it adds.
    #[inline]
    fn ends(&self, edge: Edge) -> (Range<usize>, usize) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let nodes = &self.frontier.nodes;
        (
            self.span(from),
            self.starts[to] + (nodes[from].low + u32::from(edge.mines) - nodes[to].low) as usize,
        )
    }

    fn count_forwards(&mut self, tilts: &[f64; 9]) -> Result<(), Unsolved> {
        self.starts.clear();
        self.starts.push(0);
        let mut total = 0;
        self.starts.extend(self.frontier.nodes.iter().map(|node| {
            total += (node.high - node.low + 1) as usize;
            total
        }));
        if total > MOST_COUNTS {
            return Err(Unsolved::TooHard);
        }
        for counts in [&mut self.forward, &mut self.backward] {
            counts.clear();
            counts.resize(total, 0.0);
        }
        for region in &self.frontier.regions {
            self.forward[self.starts[region.first]] = 1.0;
        }
        for layer in &self.frontier.layers {
            let ways = &CHOOSE[self.frontier.groups[layer.group].places.len()];
            for &edge in &self.frontier.edges[layer.edges.clone()] {
                let factor = ways[usize::from(edge.mines)] * tilts[usize::from(edge.mines)];
                let (from, to) = self.ends(edge);
                let (earlier, later) = self.forward.split_at_mut(to);
                earlier[from].iter().zip(later).for_each(|(from, to)| *to += from * factor);
            }
        }
        Ok(())
    }

    /// Returns the fewest mines that the frontier can hold.
    fn join_regions(&mut self) -> Result<usize, Unsolved> {
        self.joined.clear();
        self.joined.push(1.0);
        self.joined_spans.clear();
        self.log_layouts = 0.0;
        let (mut so_far, mut fewest) = (0..1, 0);
        for region in &self.frontier.regions {
            let own = &self.forward[self.span(region.last)];
            let sum: f64 = own.iter().sum();
            if !sum.is_normal() || self.joined.len() > MOST_COUNTS {
                return Err(Unsolved::TooHard);
            }
            let start = self.joined.len();
            self.joined.resize(start + so_far.len() + own.len() - 1, 0.0);
            let (earlier, next) = self.joined.split_at_mut(start);
            for (shift, share) in own.iter().map(|count| count / sum).enumerate() {
                earlier[so_far.clone()]
                    .iter()
                    .zip(&mut next[shift..])
                    .for_each(|(from, to)| *to += from * share);
            }
            self.log_layouts += sum.ln();
            fewest += self.frontier.nodes[region.last].low as usize;
            self.joined_spans.push(std::mem::replace(&mut so_far, start..self.joined.len()));
        }
        self.joined_spans.push(so_far);
        Ok(fewest)
    }

    /// Gives each total of the frontier the number of ways to put the other mines outside it.
    fn weigh_totals(&mut self, mines: usize, fewest: usize, tilt: f64) -> Result<(), Unsolved> {
        let totals = &self.joined[self.joined_spans[self.frontier.regions.len()].clone()];
        let cells = self.outside_cells;
        let first = mines.saturating_sub(cells).max(fewest);
        self.weights.clear();
        self.weights.resize(totals.len(), 0.0);
        self.outside = Odds::default();
        let (mut weight, mut sum) = (1.0, 0.0);
        for total in first..(fewest + totals.len()).min(mines + 1) {
            let (rest, count) = (mines - total, totals[total - fewest] * weight);
            self.weights[total - fewest] = weight;
            sum += count;
            self.outside.mined += count * rest as f64;
            self.outside.clear += count * (cells - rest) as f64;
            weight *= rest as f64 / ((cells - rest + 1) as f64 * tilt);
        }
        match sum {
            0.0 => return Err(Impossible::Count.into()),
            _ if !sum.is_normal() => return Err(Unsolved::TooHard),
            _ => {}
        }
        self.log_layouts += sum.ln() + log_choose(cells, mines - first) - first as f64 * tilt.ln();
        Ok(())
    }

    /// Gives each total of each region the weight of everything outside that region.
    fn spread_weights(&mut self) {
        for (region, before) in self.frontier.regions.iter().zip(&self.joined_spans).rev() {
            let (own, before) = (self.span(region.last), &self.joined[before.clone()]);
            let sum: f64 = self.forward[own.clone()].iter().sum();
            self.spare.clear();
            self.spare.resize(before.len(), 0.0);
            for (shift, at) in own.enumerate() {
                let (weights, share) = (&self.weights[shift..], self.forward[at] / sum);
                self.backward[at] =
                    before.iter().zip(weights).map(|(count, weight)| count * weight).sum();
                self.spare
                    .iter_mut()
                    .zip(weights)
                    .for_each(|(spare, weight)| *spare += weight * share);
            }
            std::mem::swap(&mut self.weights, &mut self.spare);
        }
    }

    fn count_backwards(&mut self, tilts: &[f64; 9]) {
        self.groups.clear();
        self.groups.resize(self.frontier.groups.len(), Odds::default());
        for layer in self.frontier.layers.iter().rev() {
            let size = self.frontier.groups[layer.group].places.len();
            let mut odds = Odds::default();
            for &edge in &self.frontier.edges[layer.edges.clone()] {
                let mines = usize::from(edge.mines);
                let factor = CHOOSE[size][mines] * tilts[mines];
                let (from, to) = self.ends(edge);
                let (earlier, later) = self.backward.split_at_mut(to);
                let mut through = 0.0;
                for ((onward, reach), rest) in
                    earlier[from.clone()].iter_mut().zip(&self.forward[from]).zip(later)
                {
                    *onward += *rest * factor;
                    through += *rest * factor * reach;
                }
                odds.mined += through * mines as f64;
                odds.clear += through * (size - mines) as f64;
            }
            self.groups[layer.group] = odds;
        }
    }
}

fn log_choose(n: usize, k: usize) -> f64 {
    log_factorial(n) - log_factorial(k) - log_factorial(n - k)
}

fn log_factorial(n: usize) -> f64 {
    if n < 20 {
        return ((1..=n as u64).product::<u64>() as f64).ln();
    }
    // Stirling's series, which is good to 1e-12 from here on.
    let x = n as f64;
    let correction = (1.0 / 12.0 - (1.0 / 360.0 - 1.0 / (1260.0 * x * x)) / (x * x)) / x;
    (x + 0.5) * x.ln() - x + 0.5 * std::f64::consts::TAU.ln() + correction
}
