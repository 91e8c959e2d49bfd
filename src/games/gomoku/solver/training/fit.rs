//! Fits the weights to labelled games by gradient descent.
//!
//! Most profiles are rare, so a profile's row is the sum of shared factors: one for each of its
//! shapes, one for each pair of them, and one of its own.

use std::fmt;
use std::sync::Arc;

use super::self_play::{EXTENT, Label, Turn};
use crate::cpu::vectorised;
use crate::games::gomoku::rules::Rule;
use crate::games::gomoku::solver::network::{
    HEAD, HEAD_PARTS, HIDDEN, LANES, LOGIT, MOODS, NEARNESS, OFFSETS, PARTS, ROW, offset_kind,
};
use crate::games::gomoku::solver::profile::{PROFILES, number_of, shapes_in};
use crate::games::gomoku::solver::shape::Shape;
use crate::games::gomoku::solver::{Board, Network};
use crate::model::{Random, Threads, map_on};

const SINGLES: usize = PROFILES;
const PAIRS: usize = SINGLES + 16;
const FACTORS: usize = PAIRS + 256;
const URGES: usize = 2 * LANES;
/// What follows the rows, in a file and in the factors: the head and the tables of nearness.
const TAIL: usize = HEAD + NEARNESS;

const GAMES_A_STEP: usize = 48;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.03;
/// The lanes are summed over a hundred points, so they take smaller steps than the urges.
const LANE_RATE: f32 = 0.4;

pub struct Model {
    factors: Vec<f32>,
    /// Each profile's shapes, weakest first.
    shapes: Vec<[Shape; 4]>,
}

#[derive(Clone, Copy, Default)]
pub struct Losses {
    positions: f32,
    worth: f32,
    choices: f32,
    order: f32,
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (worth, order) = (self.worth / self.positions, self.order / self.choices);
        write!(f, "losses {worth:.4} and {order:.3} over {} positions", self.positions)
    }
}

/// Slopes of the loss, laid out as in a file.
struct Gradient {
    slopes: Vec<f32>,
    losses: Losses,
}

impl Model {
    /// At first it knows only that stronger shapes are more urgent.
    pub fn untrained() -> Self {
        let mut shapes = vec![[Shape::Dead; 4]; PROFILES];
        (0..=u16::MAX).map(shapes_in).for_each(|four| shapes[number_of(four)] = four);
        let (mut factors, mut random) = (vec![0.0; FACTORS * ROW + TAIL], Random::new(0));
        let mut noise = |size: f32| size * (random.below(2001) as f32 / 1000.0 - 1.0);
        for (shape, row) in factors[SINGLES * ROW..PAIRS * ROW].chunks_mut(ROW).enumerate() {
            row[..URGES].fill_with(|| noise(0.001 * (shape * shape) as f32));
            row[URGES..].fill(0.3 * shape.min(Shape::OpenThree as usize) as f32);
        }
        factors[FACTORS * ROW..][..HEAD].fill_with(|| noise(0.2));
        Self { factors, shapes }
    }

    /// Calls `visit` with each stretch of the file's weights and a stretch of factors added to it.
    #[inline(always)]
    fn each_factor(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for (profile, shapes) in self.shapes.iter().enumerate() {
            // A point far from all stones adds nothing, so that the board's size does not matter.
            let from = if shapes[3] <= Shape::OpenOne { URGES } else { 0 };
            let [a, b, c, d] = shapes.map(|shape| shape as usize);
            let pairs = [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]];
            let pairs = pairs.map(|[weak, strong]| PAIRS + 16 * weak + strong);
            for factor in
                [profile].into_iter().chain([a, b, c, d].map(|n| SINGLES + n)).chain(pairs)
            {
                visit(profile * ROW + from, factor * ROW + from, ROW - from);
            }
        }
        visit(PROFILES * ROW, FACTORS * ROW, TAIL);
    }

    fn weights(&self) -> Vec<f32> {
        let mut weights = vec![0.0; PROFILES * ROW + TAIL];
        self.each_factor(|weight, factor, length| {
            add(&mut weights[weight..][..length], &self.factors[factor..], 1.0);
        });
        weights
    }

    pub fn encode(&self) -> Vec<u8> {
        let head = PROFILES * ROW..PROFILES * ROW + HEAD;
        let stored = self.weights().into_iter().enumerate().map(|(index, weight)| {
            (weight * if head.contains(&index) { HEAD_PARTS } else { PARTS }).round() as i16
        });
        stored.flat_map(i16::to_le_bytes).collect()
    }

    fn empty_board(&self) -> Board {
        Board::new(Rule::Freestyle, EXTENT, Arc::new(Network::decode(&self.encode())))
    }

    pub fn losses(&self, games: &[Vec<Turn>]) -> Losses {
        Gradient::of(&self.weights(), self.empty_board(), games.iter().take(4000)).losses
    }

    /// By Adam, at a rate that falls to nothing. Returns the losses of the last epoch.
    pub fn fit(&mut self, games: &[Vec<Turn>], epochs: usize, threads: Threads) -> Losses {
        let (board, mut random) = (self.empty_board(), Random::new(games.len() as u64));
        let mut order: Vec<_> = games.iter().collect();
        let mut moments = vec![[0.0_f32; 2]; self.factors.len()];
        let (mut step, steps) = (0, epochs * games.len().div_ceil(GAMES_A_STEP));
        let mut losses = Losses::default();
        for _ in 0..epochs {
            random.shuffle(&mut order);
            losses = Losses::default();
            for batch in order.chunks(GAMES_A_STEP) {
                let weights = self.weights();
                let halves: Vec<_> = batch.chunks(GAMES_A_STEP / 2).collect();
                let halves = map_on(threads, halves.len(), |half| {
                    Gradient::of(&weights, board.clone(), halves[half].iter().copied())
                });
                let mut slopes = vec![0.0; self.factors.len()];
                for half in halves {
                    self.each_factor(|weight, factor, length| {
                        add(&mut slopes[factor..][..length], &half.slopes[weight..], 1.0);
                    });
                    losses.positions += half.losses.positions;
                    losses.worth += half.losses.worth;
                    losses.choices += half.losses.choices;
                    losses.order += half.losses.order;
                }
                step += 1;
                let rate = (step as f32 / 50.0).min(1.0 - step as f32 / steps as f32) * RATE;
                self.descend(&slopes, &mut moments, rate, step);
            }
        }
        losses
    }

    fn descend(&mut self, slopes: &[f32], moments: &mut [[f32; 2]], rate: f32, step: i32) {
        let seen = 1.0 - 0.99_f32.powi(step);
        let all = self.factors.iter_mut().zip(slopes).zip(moments).enumerate();
        for (index, ((factor, slope), [mean, square])) in all {
            // The small terms keep both clear of the slow subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.01 * (slope * slope - *square) + 1e-20;
            let pace = match index % ROW {
                _ if index >= FACTORS * ROW => 1.0,
                0..URGES => LANE_RATE,
                _ => 3.0,
            };
            // The large constant keeps a rare profile close to its shared factors.
            *factor -= rate * (pace * *mean / ((*square / seen).sqrt() + 0.3) + DECAY * *factor);
        }
    }
}

#[inline(always)]
fn add(to: &mut [f32], from: &[f32], times: f32) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from * times);
}

#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

impl Gradient {
    fn of<'a>(
        weights: &[f32],
        mut board: Board,
        games: impl Iterator<Item = &'a Vec<Turn>>,
    ) -> Self {
        let mut gradient = Self { slopes: vec![0.0; weights.len()], losses: Losses::default() };
        for game in games {
            for turn in game {
                if let Some(label) = turn.label {
                    let worth = vectorised(
                        #[inline(always)]
                        || gradient.add_worth(weights, &board, label),
                    );
                    gradient.add_order(weights, &board, label, worth);
                }
                board.play_unvalued(turn.played);
            }
            game.iter().for_each(|_| board.undo());
        }
        gradient
    }

    /// The cross-entropy of the winning chance. Returns the position's worth.
    #[inline(always)]
    fn add_worth(&mut self, weights: &[f32], board: &Board, label: Label) -> i32 {
        let (own, quiet) = (board.to_move as usize, number_of([Shape::OpenOne; 4]));
        let mut rows = Vec::with_capacity(EXTENT.area());
        let mut sum = [0.0; LANES];
        for point in board.empty.iter() {
            let profiles = board.spot(point).profiles.map(|profile| profile.number());
            if profiles[0].max(profiles[1]) > quiet {
                let [moving, waiting] = [profiles[own] * ROW, profiles[1 - own] * ROW + LANES];
                let (one, other) = (&weights[moving..][..LANES], &weights[waiting..][..LANES]);
                let mut is_on = [0.0; LANES];
                for lane in 0..LANES {
                    is_on[lane] = if one[lane] + other[lane] > 0.0 { 1.0 } else { 0.0 };
                    sum[lane] += (one[lane] + other[lane]) * is_on[lane];
                }
                rows.push(([moving, waiting], is_on));
            }
        }
        let (layers, direct) = weights[PROFILES * ROW..][..HEAD].as_chunks::<HIDDEN>();
        let mut hidden = layers[LANES];
        (0..LANES).for_each(|lane| add(&mut hidden, &layers[lane], sum[lane]));
        let hidden = hidden.map(|unit| unit.max(0.0));
        let logit = dot(&hidden, &layers[LANES + 1]) + dot(&sum, direct);
        let error = 1.0 / (1.0 + (-logit).exp()) - label.chance;
        self.losses.positions += 1.0;
        self.losses.worth += error * error;

        let (slopes, direct_slopes) =
            self.slopes[PROFILES * ROW..][..HEAD].as_chunks_mut::<HIDDEN>();
        let back: [f32; HIDDEN] = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 { error * layers[LANES + 1][unit] } else { 0.0 }
        });
        add(direct_slopes, &sum, error);
        add(&mut slopes[LANES + 1], &hidden, error);
        add(&mut slopes[LANES], &back, 1.0);
        (0..LANES).for_each(|lane| add(&mut slopes[lane], &back, sum[lane]));
        let back: [f32; LANES] =
            std::array::from_fn(|lane| dot(&layers[lane], &back) + error * direct[lane]);
        for (starts, is_on) in rows {
            for start in starts {
                let slopes = &mut self.slopes[start..][..LANES];
                for lane in 0..LANES {
                    slopes[lane] += back[lane] * is_on[lane];
                }
            }
        }
        (logit * LOGIT) as i32
    }

    /// The cross-entropy of the move that the search chose.
    fn add_order(&mut self, weights: &[f32], board: &Board, label: Label, worth: i32) {
        let situation = board.situation();
        let candidates = board.candidates(situation);
        let Some(best) = label.best.filter(|&best| candidates.contains(best)) else { return };
        let (own, ordering) = (board.to_move as usize, situation.ordering(worth) as usize);
        let recent = [0, 1].map(|back| board.recent(back).unwrap_or_default().0 as isize);
        let mut moves = Vec::with_capacity(EXTENT.area());
        moves.extend(candidates.iter().map(|point| {
            let profiles = board.spot(point).profiles;
            let nearness = |back: usize| {
                let kind = offset_kind(point.0 as isize - recent[back]);
                PROFILES * ROW + HEAD + (2 * ordering + back) * OFFSETS + kind
            };
            let [own, enemy] =
                [own, 1 - own].map(|colour| profiles[colour].number() * ROW + URGES + ordering);
            let terms = [own, enemy + MOODS, nearness(0), nearness(1)];
            (point, terms, terms.iter().map(|&term| weights[term]).sum::<f32>().exp())
        }));
        let total: f32 = moves.iter().map(|&(.., odds)| odds).sum();
        for (point, terms, odds) in moves {
            let error = odds / total - if point == best { 1.0 } else { 0.0 };
            terms.into_iter().for_each(|term| self.slopes[term] += error);
            if point == best {
                self.losses.choices += 1.0;
                self.losses.order -= (odds / total).ln();
            }
        }
    }
}
