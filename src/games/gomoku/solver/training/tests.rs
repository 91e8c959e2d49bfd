use super::self_play::{self, Game};
use super::*;
use crate::desktop::all_cores;
use crate::games::gomoku::solver::network::chance_of;
use crate::games::gomoku::solver::{NETWORKS, weights_file};

#[test]
fn a_little_training_makes_weights_that_order_moves_better() {
    let round = Round { games: 32, nodes: 100, memory: 32, epochs: 40, rate: 0.01, trial_games: 2 };
    let mut losses = Vec::new();
    train(&[], &[round], all_cores, |_, report| {
        let orders = report.split(" and ").skip(1).map(|rest| rest[..5].parse::<f32>().unwrap());
        losses.extend(orders);
    });
    assert!(losses[1] < 0.9 * losses[0], "{losses:?}");
}

#[test]
fn weights_that_lose_their_match_are_not_kept() {
    let ruinous =
        Round { games: 16, nodes: 200, memory: 16, epochs: 20, rate: 3.0, trial_games: 16 };
    let mut kept = Vec::new();
    train(weights_file(), &[ruinous], all_cores, |file, _| kept = file.to_vec());
    assert!(kept == weights_file());
}

#[test]
fn under_every_rule_the_search_sees_the_worth_that_training_does() {
    let mut games: Vec<Game> = (0..16).map(|seed| self_play::game(&NETWORKS, 50, seed)).collect();
    for game in &mut games {
        let mut board = game.setting.board(&NETWORKS);
        for turn in &mut game.turns {
            let chance = chance_of(board.view().worth);
            turn.label.iter_mut().for_each(|label| label.chance = chance);
            board.play(turn.played);
        }
    }
    let losses = fit::losses(&Factors::decode(weights_file()).unwrap(), &games, all_cores);
    assert!(losses.worth_error() < 0.0005, "{losses}");
}
