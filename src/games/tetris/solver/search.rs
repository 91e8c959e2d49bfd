//! A beam search over the queue and the hold.

use super::Network;
use super::plane::{self, Kernel, Plane};
use super::reach::{self, Placement};
use super::state::State;
use crate::games::tetris::rules::{Shape, Spin};
use crate::model::Order;

/// What a line of attack is worth one piece later.
pub const DISCOUNT: f32 = 0.97;
/// No ply keeps more positions than this, which bounds the memory.
pub const WIDEST: usize = 30_000;

/// What a search plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Attack,
    /// Clearing this many rows at the bottom.
    Dig(u8),
    Lines,
    /// For training: left to itself, the network never finds out that an overhang can pay.
    Spins,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// Earned on the way here, and that with the worth of what is to come.
    earned: f32,
    score: f32,
    first: u16,
    aim: Aim,
}

/// A first move, with the best that was found after it.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub placement: Placement,
    pub score: f32,
    /// How many pieces deep its line stayed in the beam.
    depth: usize,
}

#[derive(Clone, Copy, Default)]
struct Seen {
    key: u32,
    earned: f32,
}

/// Keeps its buffers from one search to the next.
#[derive(Default)]
pub struct Search {
    parents: Vec<Node>,
    children: Vec<Node>,
    placements: Vec<Placement>,
    seen: Vec<Seen>,
    choices: Vec<Choice>,
    pub nodes: u64,
}

pub struct Question<'a> {
    pub network: &'a Network,
    pub state: State,
    pub queue: &'a [Shape],
    pub aim: Aim,
    pub width: usize,
    /// Whether a first move may be played.
    pub allows: &'a dyn Fn(Placement) -> bool,
    /// Whether this share of the time, from 0 to 1, is used up.
    pub has_spent: &'a dyn Fn(f32) -> bool,
}

impl Search {
    /// Every first move that does not lose at once, the best first.
    pub fn run(&mut self, question: &Question) -> &[Choice] {
        self.parents.clear();
        self.choices.clear();
        self.parents.push(Node {
            state: question.state,
            earned: 0.0,
            score: 0.0,
            first: 0,
            aim: question.aim,
        });
        let plies = question.queue.len().max(1);
        for ply in 0..plies {
            self.children.clear();
            self.seen.clear();
            self.seen.resize(
                if ply == 0 {
                    0
                } else {
                    (32 * self.parents.len()).next_power_of_two().min(1 << 18)
                },
                Seen::default(),
            );
            let width = if ply + 1 == plies { question.width.min(200) } else { question.width };
            plane::run(Ply { search: self, question, ply, width });
            if self.children.is_empty() {
                break;
            }
            keep_best(&mut self.children, width);
            self.children.sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
            for node in self.children.iter().rev() {
                let choice = &mut self.choices[usize::from(node.first)];
                (choice.score, choice.depth) = (node.score, ply + 1);
            }
            std::mem::swap(&mut self.parents, &mut self.children);
        }
        self.choices.order_by(|a, b| b.depth.cmp(&a.depth).then(b.score.total_cmp(&a.score)));
        self.choices()
    }

    /// Of the last run.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }
}

/// Returns the lowest score kept.
fn keep_best(nodes: &mut Vec<Node>, count: usize) -> f32 {
    if nodes.len() <= count {
        return f32::MIN;
    }
    nodes.select_nth_unstable_by(count - 1, |a, b| b.score.total_cmp(&a.score));
    nodes.truncate(count);
    nodes[count - 1].score
}

/// Expands the parents, the best first, until they or this ply's time run out.
struct Ply<'a> {
    search: &'a mut Search,
    question: &'a Question<'a>,
    ply: usize,
    width: usize,
}

impl Kernel for Ply<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Low: Plane, Tall: Plane>(self) {
        let Self {
            search: Search { parents, children, placements, seen, choices, nodes },
            question,
            ply,
            width,
        } = self;
        let (next, weight, mut bar) =
            (question.queue.get(ply).copied(), DISCOUNT.powi(ply as i32), f32::MIN);
        // The first two plies are small, and take no share of the time.
        let share =
            ply.saturating_sub(1) as f32 / question.queue.len().saturating_sub(2).max(1) as f32;
        for (index, parent) in parents.iter().enumerate() {
            if index % 32 == 31 && (question.has_spent)(if ply < 2 { 1.0 } else { share }) {
                break;
            }
            placements.clear();
            for shape in [next, parent.state.spare.filter(|&spare| Some(spare) != next)]
                .into_iter()
                .flatten()
            {
                reach::list(&parent.state.stack, shape, placements);
            }
            for &placement in
                placements.iter().filter(|&&placement| ply > 0 || (question.allows)(placement))
            {
                let mut child = *parent;
                let Some((attack, rows)) = child.state.play(next, placement) else { continue };
                child.earned += weight * reward(&mut child.aim, attack, rows, placement.spin);
                if child.state.blocks_spawn() || (ply > 0 && is_repeat(seen, &child)) {
                    continue;
                }
                *nodes += 1;
                child.score =
                    child.earned + weight * DISCOUNT * question.network.worth(&child.state);
                if ply == 0 {
                    child.first = choices.len() as u16;
                    choices.push(Choice { placement, score: child.score, depth: 0 });
                }
                if child.score > bar {
                    children.push(child);
                    if children.len() >= 2 * width {
                        bar = keep_best(children, width);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn reward(aim: &mut Aim, attack: u32, rows: u32, spin: Spin) -> f32 {
    match (aim, spin) {
        (Aim::Attack, _) => attack as f32,
        (Aim::Lines, _) => (attack + 2 * rows.count_ones()) as f32,
        (Aim::Dig(garbage), _) => {
            let dug = (rows & !(u32::MAX >> *garbage)).count_ones();
            *garbage -= dug as u8;
            (attack + 4 * dug) as f32
        }
        (Aim::Spins, spin) => 0.1 + if spin == Spin::Full { 1.5 * attack as f32 } else { 0.0 },
    }
}

/// Whether this position has been reached already, with as much earned.
#[inline(always)]
fn is_repeat(seen: &mut [Seen], node: &Node) -> bool {
    let key = node.state.key().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (slot, key) = (&mut seen[(key >> 44) as usize & (seen.len() - 1)], (key >> 12) as u32);
    let repeat = slot.key == key && slot.earned >= node.earned;
    if !repeat {
        *slot = Seen { key, earned: node.earned };
    }
    repeat
}
