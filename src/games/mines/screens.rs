//! Minesweeper's golden frames.

use super::Minesweeper;
use super::view::ODDS;
use crate::model::{Rules, Side};
use crate::testing::{GoldenFrames, Script};

type Game = Script<Minesweeper>;

fn open_a_mine(game: &mut Game) -> &mut Game {
    let state = game.game();
    let mine = state.layout().unwrap().mines().find(|&cell| state.tiles()[cell].can_open());
    game.act(&format!("open {}", mine.unwrap())).wait(1300)
}

pub fn screens(golden: &mut GoldenFrames) {
    hunts(golden);
    let mut game = Game::new("", 4);
    game.shot(golden, "new")
        .glance_at_hint()
        .act("open 4,4")
        .wait(2300)
        .hint_step()
        .hint_step()
        .shot(golden, "reason")
        .hint_step()
        .shot(golden, "hint");
    game.coach_until(|_| false).wait(1300).shot(golden, "won");
    let mut game = Game::new("level=intermediate", 2);
    game.coach_until(|game| game.clock() > 6000).press(ODDS).wait(0).shot(golden, "odds");
    open_a_mine(game.press(ODDS)).shot(golden, "lost");
    let mut game = Game::new("level=expert", 3);
    game.glance().coach_until(|game| game.clock() > 14_000).shot(golden, "expert");
    open_a_mine(&mut game).shot(golden, "expert-lost");
    let mut game = Game::new("size=30x24 mines=150", 3);
    open_a_mine(game.glance().coach_until(|game| game.clock() > 20_000))
        .shot(golden, "largest-lost");

    Game::new("size=4x3 mines=2", 0)
        .act("lay 4x3 810; open 1,1; flag 1,0; flag 3,2; chord 1,1")
        .wait(1300)
        .shot(golden, "wrong-flag");
    let mut game = Game::new("size=4x2 mines=1", 0);
    game.act("lay 4x2 10; open 0,0").hint().shot(golden, "guess");
    open_a_mine(&mut game).glance();
    Game::new("size=5x1 mines=1", 0).act("lay 5x1 80; open 1,0").hint().glance();
    open_a_mine(Game::new("size=5x1 mines=2", 0).act("lay 5x1 28; open 0,0")).glance();
    let mut game = Game::of(super::coach::tests::lattice());
    game.wait(0).hint().shot(golden, "scrolling-estimate").hint().press(ODDS).wait(0).glance();
}

fn hunts(golden: &mut GoldenFrames) {
    let mut game = Script::<Minesweeper>::new("mode=hunt coach=2", 3);
    game.shot(golden, "hunt-new")
        .glance_at_hint()
        .hint_step()
        .glance()
        .hint_step()
        .glance()
        .hint_step()
        .glance();
    let found =
        |game: &Minesweeper| game.hunt.as_ref().map_or(0, |it| it.counts()[0] + it.counts()[1]);
    for count in 10..22 {
        game.coach_until(|game| found(game) >= count && game.turn(Side::First).is_some())
            .glance_at_hint();
    }
    game.wait(200).shot(golden, "hunt").coach_until(|_| false).wait(1300).shot(golden, "hunt-over");
    let mut game = Script::<Minesweeper>::new("mode=hunt players=2 level=expert coach=1", 1);
    game.coach_until(|game| found(game) > 30)
        .shot(golden, "hunt-wide")
        .coach_until(|_| false)
        .wait(1300)
        .glance()
        .glance_at_review();
}
