//! Tetris's golden frames.

use std::sync::Arc;

use super::Tetris;
use super::rules::fumen::{Fumen, Page};
use super::rules::tests::matrix;
use super::rules::{Action, Block, Facing, Piece, Shape};
use crate::model::Rules;
use crate::testing::{GoldenFrames, Script, glance_at_mark};

type Game = Script<Tetris>;

fn drop_to_the_end(game: &mut Game) -> &mut Game {
    while game.game().ending().is_none() {
        game.act("left; right; drop").wait(200);
    }
    game.wait(1300)
}

pub fn screens(golden: &mut GoldenFrames) {
    let mut game = Game::new("", 2);
    game.shot(golden, "new")
        .coach_until(|game| game.position().tally.lines >= 4)
        .wait(60)
        .shot(golden, "clear");
    game.coach_until(|game| game.position().tally.pieces >= 44)
        .wait(2000)
        .hint_step()
        .shot(golden, "nudge")
        .hint_step()
        .hint_step()
        .shot(golden, "hint")
        .hint_step();
    drop_to_the_end(&mut game).shot(golden, "over").shot_of_review(golden, "review");
    Game::new("mode=sprint", 1).coach_until(|_| false).wait(1300).shot(golden, "sprint");
    Game::new("mode=dig", 1).coach_until(|game| game.clock() > 3000).shot(golden, "dig");
    Game::new("mode=ultra", 1).glance();
    Game::new("mode=classic level=9", 1)
        .coach_until(|game| game.position().tally.pieces > 30)
        .wait(900)
        .shot(golden, "classic");

    let mut game = Game::new("mode=versus level=5", 3);
    game.coach_until(|game| game.clock() > 5000).wait(9000).shot(golden, "versus");
    game.act("forfeit").wait(1300).shot(golden, "versus-won");
    Game::new("mode=versus pieces=1", 3).act("drop").glance();

    let mut game = Game::new("mode=practice retry=on", 1);
    game.act("paint 9,0; paint 8,0; paint 9,1; left; left; left; left; clockwise; left; drop")
        .shot(golden, "practice");
    let piece =
        Some(Piece { shape: Shape::T, facing: Facing::South, centre: Block { x: 4, y: 1 } });
    let page = Page {
        matrix: matrix(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]),
        piece,
        comment: "Turn it twice".into(),
        ..Page::default()
    };
    let fumen = Action::Load(Arc::new(Fumen { pages: vec![page, Page::default()] }));
    Game::new("mode=practice", 1).act(&fumen.to_string()).shot(golden, "fumen");
    super::view::glance_at_every_callout();
    super::coach::classic_faults().iter().flatten().for_each(glance_at_mark);
}
