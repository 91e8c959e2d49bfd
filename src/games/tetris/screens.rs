//! Tetris's golden frames.

use super::Tetris;
use crate::engine::rules::Rules;
use crate::testing::{Album, Script};

pub fn screens(album: &mut Album) {
    let mut game = Script::<Tetris>::new("", 2);
    game.shot(album, "new")
        .coach_until(|game| game.report.lines >= 4)
        .wait(60)
        .shot(album, "clear");
    game.coach_until(|game| game.report.pieces >= 44).wait(2000).hint().shot(album, "hint");
    while game.game().ending().is_none() {
        game.act("drop");
    }
    game.wait(1000).shot(album, "over");
    Script::<Tetris>::new("", 1).coach_until(|_| false).glance();
    super::view::glance_at_every_callout();
}
