//! Snake's golden frames.

use super::Snake;
use crate::testing::{GoldenFrames, Script};

type Game = Script<Snake>;

fn length(game: &Snake) -> usize {
    game.garden.snakes[0].body.len()
}

pub fn screens(golden: &mut GoldenFrames) {
    let mut game = Game::new("", 2);
    game.shot(golden, "new")
        .coach_until(|game| length(game) > 40)
        .wait(0)
        .hint()
        .wait(70)
        .shot(golden, "hint");
    game.wait(6000).shot(golden, "over").glance_at_review();
    Game::new("size=10x10", 1).coach_until(|_| false).wait(1300).shot(golden, "won");
    let mut game = Game::new("size=12x12 edges=wrap apples=3 bonus=on", 1);
    game.coach_until(|game| {
        length(game) > 17 && game.garden.bonus.is_some() && game.garden.snakes[0].hunger == 2
    })
    .wait(90)
    .shot(golden, "small");
    let mut game = Game::new("maze=twins players=cpu apples=3", 1);
    game.coach_until(|game| length(game) > 6).wait(60).shot(golden, "maze");
    Game::new("size=15x15", 3)
        .coach_until(|game| length(game) > 11)
        .wait(210)
        .shot(golden, "garden");
    let mut game = Game::new("size=7x7 apples=3", 4);
    game.coach_until(|game| length(game) > 30).hint_step().hint_step().shot(golden, "reason");
    Game::new("players=cpu", 1).act("up").wait(2000).glance();
    Game::new("level=4 size=20x20 apples=3", 1)
        .coach_until(|_| false)
        .wait(1300)
        .shot(golden, "duel-over");
    Game::new("players=2", 1).glance().act("up").wait(2000).glance();
    Game::new("players=2", 1).act("second down").wait(2000).glance();
}
