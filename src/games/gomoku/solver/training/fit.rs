//! Fits the factors to labelled games by gradient descent.

use super::gradient::{Gradient, Losses};
use super::self_play::{Game, Setting};
use crate::cpu::vectorised;
use crate::games::gomoku::solver::shape::Shape;
use crate::games::gomoku::solver::weights::{Factors, Role, Row, numbers, numbers_mut, zeroed};
use crate::games::gomoku::solver::{Board, Networks};
use crate::model::{Random, Threads, map_on};

const GAMES_A_STEP: usize = 64;
const DECAY: f32 = 0.03;
/// The lanes of worth are summed over a hundred points, so they take smaller steps.
const WORTH_PACE: f32 = 0.4;
/// A role's part only corrects the common one.
const ROLE_PACE: f32 = 0.3;

/// At first it knows only that stronger shapes are more urgent.
pub fn untrained() -> Box<Factors> {
    let (mut factors, mut random) = (zeroed::<Factors>(), Random::new(0));
    let mut noise = |numbers: &mut [f32], size: f32| {
        numbers.fill_with(|| size * (random.below(2001) as f32 / 1000.0 - 1.0));
    };
    let common = &mut factors.common;
    for (shape, row) in common.rows[..=Shape::Five as usize].iter_mut().enumerate() {
        noise(numbers_mut(&mut row.worth), 0.001 * (shape * shape) as f32);
        noise(numbers_mut(&mut row.urge), 0.2);
        for lanes in &mut row.urge {
            lanes[0] = 0.15 * shape.min(Shape::OpenThree as usize) as f32;
        }
    }
    noise(numbers_mut(&mut common.head.hidden), 0.2);
    noise(&mut common.head.output, 0.2);
    noise(numbers_mut(&mut common.head.taste), 0.01);
    common.head.thresholds.fill(0.05);
    common.head.taste_bias.iter_mut().for_each(|lanes| lanes[0] = 2.0);
    factors
}

/// A board for each setting, to copy. Its own network is not asked.
struct EmptyBoards(Vec<(Setting, Board)>);

impl EmptyBoards {
    fn new() -> Self {
        let networks = Networks::new(zeroed());
        Self(Setting::ALL.map(|setting| (setting, setting.board(&networks))).into())
    }

    fn of(&self, game: &Game) -> Board {
        self.0.iter().find(|it| it.0 == game.setting).expect("each has a board").1.clone()
    }
}

/// Each holds games of one setting, which need the weights of just one rule.
fn batches<'a>(games: &'a [Game], random: &mut Random) -> Vec<Vec<&'a Game>> {
    let mut batches = Vec::new();
    for setting in Setting::ALL {
        let mut games: Vec<_> = games.iter().filter(|game| game.setting == setting).collect();
        random.shuffle(&mut games);
        batches.extend(games.chunks(GAMES_A_STEP).map(Vec::from));
    }
    random.shuffle(&mut batches);
    batches
}

fn slopes(
    factors: &Factors,
    batch: &[&Game],
    boards: &EmptyBoards,
    threads: Threads,
    losses: &mut Losses,
) -> Box<Factors> {
    let roles = Role::both(batch[0].setting.rule);
    let weights = roles.map(|role| {
        vectorised(
            #[inline(always)]
            || factors.weights(role),
        )
    });
    let halves: Vec<_> = batch.chunks(GAMES_A_STEP / 2).collect();
    let mut halves = map_on(threads, halves.len(), |half| {
        Gradient::of([&weights[0], &weights[1]], halves[half], |game| boards.of(game))
    });
    let mut slopes = zeroed::<Factors>();
    for half in &mut halves {
        losses.add(half.losses);
        for (role, of_role) in roles.into_iter().zip(&mut half.slopes) {
            vectorised(
                #[inline(always)]
                || slopes.add_slopes(role, of_role),
            );
        }
    }
    slopes
}

pub fn losses(factors: &Factors, games: &[Game], threads: Threads) -> Losses {
    let (boards, mut losses) = (EmptyBoards::new(), Losses::default());
    for batch in batches(games, &mut Random::new(0)) {
        slopes(factors, &batch, &boards, threads, &mut losses);
    }
    losses
}

fn paces() -> Box<Factors> {
    let mut paces = zeroed::<Factors>();
    let slow_worth = |rows: &mut [Row]| {
        rows.iter_mut()
            .flat_map(|row| numbers_mut(&mut row.worth))
            .for_each(|pace| *pace *= WORTH_PACE);
    };
    numbers_mut(&mut *paces).fill(1.0);
    numbers_mut(&mut paces.roles).fill(ROLE_PACE);
    slow_worth(&mut paces.own);
    slow_worth(&mut paces.common.rows);
    paces.roles.iter_mut().for_each(|part| slow_worth(&mut part.rows));
    paces
}

/// By Adam, at a rate that falls from `rate` to nothing. Returns the losses of the last epoch.
pub fn fit(
    factors: &mut Factors,
    games: &[Game],
    epochs: usize,
    rate: f32,
    threads: Threads,
) -> Losses {
    let (boards, paces, mut random) =
        (EmptyBoards::new(), paces(), Random::new(games.len() as u64));
    let (mut means, mut squares) = (zeroed::<Factors>(), zeroed::<Factors>());
    let (mut step, mut losses) = (0, Losses::default());
    for _ in 0..epochs {
        let batches = batches(games, &mut random);
        losses = Losses::default();
        for batch in &batches {
            let slopes = slopes(factors, batch, &boards, threads, &mut losses);
            step += 1;
            let rate = rate
                * (step as f32 / 50.0).min(1.0 - step as f32 / (epochs * batches.len()) as f32);
            let seen = 1.0 - 0.99_f32.powi(step);
            let moments = numbers_mut(&mut *means).iter_mut().zip(numbers_mut(&mut *squares));
            let pulls = numbers(&*slopes).iter().zip(numbers(&*paces));
            for ((factor, (mean, square)), (slope, pace)) in
                numbers_mut(factors).iter_mut().zip(moments).zip(pulls)
            {
                // The small terms keep both clear of the slow subnormal numbers.
                *mean += 0.1 * (slope - *mean) + 1e-20;
                *square += 0.01 * (slope * slope - *square) + 1e-20;
                // The large constant keeps a rare profile close to its shared factors.
                *factor -=
                    rate * (pace * *mean / ((*square / seen).sqrt() + 0.3) + DECAY * *factor);
            }
            factors.common.head.thresholds.iter_mut().for_each(|it| *it = it.max(0.0));
        }
    }
    losses
}
