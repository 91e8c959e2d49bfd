//! Gomoku's golden frames.

use super::Gomoku;
use crate::engine::input;
use crate::testing::{Album, Script};

pub fn screens(album: &mut Album) {
    let mut game = Script::<Gomoku>::new("", 2);
    game.shot(album, "new").act("7,7").glance().act("8,8; 6,7; 8,6; 5,7; 9,9").press(input::UP);
    game.wait(500).hint().shot(album, "hint");
    game.act("4,7; 8,7; 3,7").wait(1000).shot(album, "won");
    let mut game = Script::<Gomoku>::new("", 2);
    game.act("7,7; 0,0; 6,7; 0,2; 5,7; 0,4; 14,14").glance_at_review();
}
