//! The slopes of the loss, by running the network forwards and backwards in floating point.

use std::fmt;

use super::self_play::{Game, Label};
use crate::cpu::vectorised;
use crate::games::gomoku::solver::network::{BLOCKS, EXCESS_SCALE, block_of, offset_kind};
use crate::games::gomoku::solver::weights::{HIDDEN, LANES, LAST_QUIET, Weights, add, zeroed};
use crate::games::gomoku::solver::{Board, Point, Situation};

/// How much the choice of a move shapes the hidden layer, beside the worth.
const ORDER_SHARE: f32 = 0.1;
/// A move with less than this share of the odds is passed over, for speed.
const NEGLIGIBLE: f32 = 0.0005;
const NEIGHBOURHOODS: usize = (BLOCKS + 1) * (BLOCKS + 1);

type Lanes = [f32; LANES];

/// The squared error of the winning chance, and the cross-entropy of the move that was chosen.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    positions: f64,
    worth: f64,
    choices: f64,
    order: f64,
}

impl Losses {
    pub fn worth_error(&self) -> f64 {
        self.worth / self.positions
    }

    pub fn add(&mut self, other: Self) {
        self.positions += other.positions;
        self.worth += other.worth;
        self.choices += other.choices;
        self.order += other.order;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (worth, order) = (self.worth_error(), self.order / self.choices);
        write!(f, "losses {worth:.4} and {order:.3} over {} positions", self.positions)
    }
}

pub struct Gradient {
    /// For Black's weights and White's.
    pub slopes: [Box<Weights>; 2],
    pub losses: Losses,
}

/// A point's lanes, and the rows of the side to move and of the other that they are the sum of.
#[derive(Clone, Copy)]
struct Share {
    point: Point,
    rows: [usize; 2],
    lanes: Lanes,
}

/// One position. Each pair has the side to move first.
struct Pass<'a> {
    board: &'a Board,
    weights: [&'a Weights; 2],
    slopes: [&'a mut Weights; 2],
    losses: &'a mut Losses,
}

impl Gradient {
    /// `empty_board` makes a game's board. `weights` are Black's and White's.
    pub fn of(
        weights: [&Weights; 2],
        games: &[&Game],
        empty_board: impl Fn(&Game) -> Board,
    ) -> Self {
        let (mut slopes, mut losses) = ([zeroed(), zeroed()], Losses::default());
        for game in games {
            let mut board = empty_board(game);
            for turn in &game.turns {
                if let Some(label) = turn.label {
                    let (mut weights, mut slopes) = (weights, slopes.each_mut().map(Box::as_mut));
                    weights.rotate_left(board.to_move as usize);
                    slopes.rotate_left(board.to_move as usize);
                    let mut pass = Pass { board: &board, weights, slopes, losses: &mut losses };
                    vectorised(
                        #[inline(always)]
                        || pass.run(label),
                    );
                }
                board.play_unvalued(turn.played);
            }
        }
        Self { slopes, losses }
    }
}

#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut parts = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| parts[lane] += one[lane] * other[lane]);
    }
    parts.iter().sum()
}

/// `slopes` where a unit's `output` is not clipped, and elsewhere zero.
#[inline(always)]
fn where_on<const N: usize>(output: &[f32; N], mut slopes: [f32; N]) -> [f32; N] {
    (0..N).for_each(|unit| slopes[unit] = if output[unit] > 0.0 { slopes[unit] } else { 0.0 });
    slopes
}

#[inline(always)]
fn clipped_sum(mut one: Lanes, other: &Lanes, times: f32) -> Lanes {
    add(&mut one, other, times);
    where_on(&one, one)
}

#[inline(always)]
fn neighbourhoods(point: Point) -> [usize; 4] {
    let [x, y] = block_of(point);
    let first = (BLOCKS + 1) * y + x;
    [first, first + 1, first + BLOCKS + 1, first + BLOCKS + 2]
}

impl Pass<'_> {
    #[inline(always)]
    fn rows(&self, point: Point) -> [usize; 2] {
        let (profiles, own) = (self.board.spot(point).profiles, self.board.to_move as usize);
        [profiles[own].number(), profiles[1 - own].number()]
    }

    #[inline(always)]
    fn run(&mut self, label: Label) {
        let ([own, other], head) = (self.weights, &self.weights[0].head);
        let mut shares = Vec::with_capacity(self.board.empty.count());
        let (mut inputs, mut excesses) = ([[0.0; LANES]; 2], [[0.0; LANES]; NEIGHBOURHOODS]);
        for point in self.board.empty.iter() {
            let rows = self.rows(point);
            if rows[0].max(rows[1]) > LAST_QUIET {
                let lanes =
                    clipped_sum(own.rows[rows[0]].worth[0], &other.rows[rows[1]].worth[1], 1.0);
                add(&mut inputs[0], &lanes, 1.0);
                for at in neighbourhoods(point) {
                    add(&mut excesses[at], &lanes, 1.0);
                }
                shares.push(Share { point, rows, lanes });
            }
        }
        let thresholds = where_on(&head.thresholds, head.thresholds);
        for excess in &mut excesses {
            *excess = clipped_sum(*excess, &thresholds, -1.0);
            add(&mut inputs[1], excess, EXCESS_SCALE);
        }
        let mut hidden = head.bias;
        for (row, &input) in head.hidden.iter().zip(inputs.as_flattened()) {
            add(&mut hidden, row, input);
        }
        let hidden = where_on(&hidden, hidden);
        let logit = dot(&hidden, &head.output) + dot(&inputs[0], &head.direct);
        let error = 1.0 / (1.0 + (-logit).exp()) - label.chance;
        self.losses.positions += 1.0;
        self.losses.worth += f64::from(error * error);

        let mut back = label.best.and_then(|best| self.order(&hidden, best)).unwrap_or_default();
        add(&mut back, &head.output, error);
        let (back, slopes) = (where_on(&hidden, back), &mut self.slopes[0].head);
        add(&mut slopes.output, &hidden, error);
        add(&mut slopes.direct, &inputs[0], error);
        add(&mut slopes.bias, &back, 1.0);
        let mut of_inputs = [[0.0; LANES]; 2];
        for (row, &input) in inputs.as_flattened().iter().enumerate() {
            add(&mut slopes.hidden[row], &back, input);
            of_inputs.as_flattened_mut()[row] = dot(&head.hidden[row], &back);
        }
        add(&mut of_inputs[0], &head.direct, error);
        let mut of_excesses = excesses;
        for excess in &mut of_excesses {
            *excess = where_on(excess, of_inputs[1]);
            add(&mut slopes.thresholds, excess, -EXCESS_SCALE);
        }
        for Share { point, rows, lanes } in shares {
            let mut back = of_inputs[0];
            for at in neighbourhoods(point) {
                add(&mut back, &of_excesses[at], EXCESS_SCALE);
            }
            let back = where_on(&lanes, back);
            for (side, row) in rows.into_iter().enumerate() {
                add(&mut self.slopes[side].rows[row].worth[side], &back, 1.0);
            }
        }
    }

    /// Returns the slopes of the hidden layer. `None` if `best` is not among the candidates.
    #[inline(always)]
    fn order(&mut self, hidden: &[f32; HIDDEN], best: Point) -> Option<[f32; HIDDEN]> {
        let ([own, other], head, board) = (self.weights, &self.weights[0].head, self.board);
        let situation = board.situation();
        let (candidates, kind) =
            (board.candidates(situation), usize::from(situation != Situation::Free));
        let chosen = candidates.iter().position(|point| point == best)?;
        let mut taste = head.taste_bias[kind];
        head.taste.iter().zip(hidden).for_each(|(row, &unit)| add(&mut taste, row, unit));
        let recent = board.last_two();
        let offset =
            |point: Point, back: usize| offset_kind(point.0 as isize - recent[back].0 as isize);
        let (mut shares, mut odds) =
            (Vec::with_capacity(candidates.count()), Vec::with_capacity(candidates.count()));
        for point in candidates.iter() {
            let rows = self.rows(point);
            let lanes = clipped_sum(own.rows[rows[0]].urge[0], &other.rows[rows[1]].urge[1], 1.0);
            let nearness = |back: usize| head.nearness[kind][back][offset(point, back)];
            odds.push(dot(&lanes, &taste) + nearness(0) + nearness(1));
            shares.push(Share { point, rows, lanes });
        }
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        let shortfall = top - odds[chosen];
        for odds in &mut odds {
            *odds = if *odds - top > NEGLIGIBLE.ln() { (*odds - top).exp() } else { 0.0 };
        }
        let total: f32 = odds.iter().sum();
        self.losses.choices += 1.0;
        self.losses.order += f64::from(total.ln() + shortfall);

        let mut of_taste = [0.0; LANES];
        for (Share { point, rows, lanes }, odds) in shares.into_iter().zip(odds) {
            let error = odds / total - if point == best { 1.0 } else { 0.0 };
            if error != 0.0 {
                add(&mut of_taste, &lanes, error);
                for (n, row) in rows.into_iter().enumerate() {
                    add(&mut self.slopes[n].rows[row].urge[n], &where_on(&lanes, taste), error);
                    self.slopes[0].head.nearness[kind][n][offset(point, n)] += error;
                }
            }
        }
        let (slopes, mut back) = (&mut self.slopes[0].head, [0.0; HIDDEN]);
        add(&mut slopes.taste_bias[kind], &of_taste, 1.0);
        for unit in 0..HIDDEN {
            add(&mut slopes.taste[unit], &of_taste, hidden[unit]);
            back[unit] = ORDER_SHARE * dot(&head.taste[unit], &of_taste);
        }
        Some(back)
    }
}
