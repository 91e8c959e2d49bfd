//! Makes the weights from nothing: rounds of self-play, each followed by a fit to the games so far.

mod fit;
mod self_play;

use std::sync::Arc;

use super::Network;
use crate::model::{Threads, map_on};
use fit::Model;

#[derive(Clone, Copy)]
pub struct Round {
    pub games: u64,
    /// For each move.
    pub nodes: u64,
    /// The fit sees this many of the latest games, and goes through them so many times.
    pub memory: usize,
    pub epochs: usize,
}

/// `checkpoint` is given the weights after each round, with a report.
pub fn train(rounds: &[Round], threads: Threads, mut checkpoint: impl FnMut(&[u8], String)) {
    let (mut model, mut games, mut seed) = (Model::untrained(), Vec::new(), 0);
    for (number, round) in (1..).zip(rounds) {
        let network = Arc::new(Network::decode(&model.encode()));
        let play = |index| self_play::game(&network, round.nodes, seed + index as u64);
        let fresh = map_on(threads, round.games as usize, play);
        seed += round.games;
        let unseen = model.losses(&fresh);
        games.extend(fresh);
        games.drain(..games.len().saturating_sub(round.memory));
        let fitted = model.fit(&games, round.epochs, threads);
        let report =
            format!("round {number}: before the fit, on new games, {unseen}; in it, {fitted}");
        checkpoint(&model.encode(), report);
    }
}
