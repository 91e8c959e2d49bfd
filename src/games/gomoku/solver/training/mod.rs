//! Improves the weights in rounds: self-play under every rule, a fit to the games so far, and a match
//! against the last weights, which are kept unless the new ones win.

mod fit;
mod gradient;
mod self_play;
#[cfg(test)]
mod tests;
pub mod trial;

use super::Networks;
use super::weights::Factors;
use crate::model::{Threads, map_on};

#[derive(Clone, Copy)]
pub struct Round {
    pub games: u64,
    /// For each move.
    pub nodes: u64,
    /// The fit sees this many of the latest games, and goes through them so many times.
    pub memory: usize,
    pub epochs: usize,
    pub rate: f32,
    pub trial_games: u64,
}

/// Goes on from the file `start`, or from nothing if that is empty. `checkpoint` is given the
/// best file after each round, with a report.
pub fn train(
    start: &[u8],
    rounds: &[Round],
    threads: Threads,
    mut checkpoint: impl FnMut(&[u8], String),
) {
    let mut factors = match start {
        [] => fit::untrained(),
        _ => Factors::decode(start)
            .expect("the file of weights is damaged: restore it, or empty it to start afresh"),
    };
    let networks = |file: &[u8]| Networks::new(Factors::decode(file).expect("it was just written"));
    // Each file leads to games of its own.
    let (mut best, mut games, mut seed) =
        (factors.encode(), Vec::new(), (start.len() as u64) << 32);
    for (number, round) in (1..).zip(rounds) {
        let last = networks(&best);
        let play = |index| self_play::game(&last, round.nodes, seed + index as u64);
        let fresh = map_on(threads, round.games as usize, play);
        let unseen = fit::losses(&factors, &fresh, threads);
        games.extend(fresh);
        games.drain(..games.len().saturating_sub(round.memory));
        let fitted = fit::fit(&mut factors, &games, round.epochs, round.rate, threads);
        let file = factors.encode();
        let new = networks(&file);
        let play = |index| trial::game([&new, &last], round.nodes, seed + index as u64).score;
        let score = map_on(threads, round.trial_games as usize, play).iter().sum::<f32>()
            / round.trial_games as f32;
        if score > 0.5 {
            best = file;
        }
        seed += round.games;
        let report = format!(
            "round {number}: on new games {unseen}; fitted, {fitted}; it scores {score:.3} against the last"
        );
        checkpoint(&best, report);
    }
}
