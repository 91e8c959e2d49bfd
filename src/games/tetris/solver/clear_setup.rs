//! Builds towards a perfect clear of four rows whose last pieces are not yet in sight.
//!
//! A setup is the field at the moment when they will all be. Each is tried against the same draws
//! from the bag, and always the one that has failed least so far.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::perfect_clear::{Problem, empty_cells, find, is_divisible, roughness};
use super::reach::{Placement, list};
use super::stack::Stack;
use crate::games::tetris::rules::{Bag, Shape, WIDTH};
use crate::model::{Order, Random};

const ROWS: u32 = 4;
/// The smoothest fields that are kept after each piece.
const SETUPS: usize = 100;
const DRAWS: u32 = 48;
/// A draw that takes more positions than this counts as failed.
const WORK_A_DRAW: u32 = 400;

pub struct Gamble {
    pub first: Placement,
    /// Of the clear, from 0 to 1.
    pub chance: f32,
}

#[derive(Clone, Copy)]
struct Setup {
    first: Option<Placement>,
    stack: Stack,
    /// Those left to clear.
    rows: u32,
    spare: Shape,
}

/// One setup's draws so far. The order of the fields is that in which they are taken up.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    failed: u32,
    setup: usize,
    tried: usize,
    passed: u32,
}

/// The fields after `count` more pieces, the smoothest first.
fn setups(problem: &Problem, count: usize) -> Vec<Setup> {
    let start = Setup { first: None, stack: problem.stack, rows: ROWS, spare: problem.pieces[0] };
    let (mut setups, mut placements) = (vec![start], Vec::new());
    for &next in &problem.pieces[1..=count] {
        let (mut seen, mut children) = (HashSet::new(), Vec::new());
        for setup in &setups {
            let choices = 1 + usize::from(problem.may_hold || setup.first.is_some());
            for &[shape, spare] in &[[setup.spare, next], [next, setup.spare]][..choices] {
                placements.clear();
                list(&setup.stack, shape, &mut placements);
                for &placement in placements.iter().filter(|it| it.lies_below(setup.rows)) {
                    let mut stack = setup.stack;
                    let rows = setup.rows - stack.lock(placement.piece).count_ones();
                    let empty = empty_cells(&stack, rows);
                    if is_divisible(&empty) && seen.insert((stack, spare)) {
                        let first = setup.first.or(Some(placement));
                        children.push((roughness(&empty), Setup { first, stack, rows, spare }));
                    }
                }
            }
        }
        children.order_by_key(|child| child.0);
        setups = children.into_iter().take(SETUPS).map(|child| child.1).collect();
    }
    setups
}

/// Different runs of `count` pieces from `bag`, each with how often it was drawn.
fn draws(bag: Bag, count: usize) -> Vec<(Vec<Shape>, u32)> {
    let (mut random, mut draws) = (Random::new(0), Vec::<(Vec<Shape>, u32)>::new());
    for _ in 0..DRAWS {
        let mut bag = bag;
        let run = Vec::from_iter((0..count).map(|_| bag.draw(&mut random)));
        match draws.iter_mut().find(|draw| draw.0 == run) {
            Some((_, times)) => *times += 1,
            None => draws.push((run, 1)),
        }
    }
    draws
}

/// `bag` is what is left after the problem's pieces. `None` if the field allows no such clear, or if
/// nothing is left to chance.
pub fn best_gamble(problem: &Problem, bag: Bag, is_late: &dyn Fn() -> bool) -> Option<Gamble> {
    let filled: u32 = problem.stack.0.iter().map(|column| column.count_ones()).sum();
    if problem.stack.height() > ROWS || !filled.is_multiple_of(4) {
        return None;
    }
    // One more than fill the rows, since one may stay in the hold.
    let wanted = (ROWS as usize * WIDTH - filled as usize) / 4 + 1;
    let unseen = wanted.checked_sub(problem.pieces.len());
    let unseen = unseen.filter(|unseen| (1..problem.pieces.len()).contains(unseen))?;
    let (setups, draws) = (setups(problem, unseen), draws(bag, unseen));
    let untried = |setup| Reverse(Trial { setup, ..Trial::default() });
    let mut trials = BinaryHeap::from_iter((0..setups.len()).map(untried));
    let mut best = None::<Gamble>;
    while let Some(Reverse(mut trial)) = trials.pop() {
        let (setup, Trial { failed, tried, passed, .. }) = (setups[trial.setup], trial);
        // Few draws prove little.
        let doubt = if tried == draws.len() { 0 } else { 2 };
        let chance = passed as f32 / (passed + failed + doubt) as f32;
        if best.as_ref().is_none_or(|best| chance > best.chance) {
            best = Some(Gamble { first: setup.first?, chance });
        }
        let Some((run, times)) = draws.get(tried).filter(|_| !is_late()) else { break };
        let pieces = [&[setup.spare], &problem.pieces[unseen + 1..], run].concat();
        let (rest, mut work) = (Problem { stack: setup.stack, pieces: &pieces, may_hold: true }, 0);
        let mut gives_up = || {
            work += 1;
            work > WORK_A_DRAW
        };
        match find(&rest, setup.rows, &mut gives_up) {
            Some(_) => trial.passed += times,
            None => trial.failed += times,
        }
        trials.push(Reverse(Trial { tried: tried + 1, ..trial }));
    }
    best
}
