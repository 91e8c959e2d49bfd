//! Snake's golden frames.

use super::Snake;
use crate::testing::{Album, Script};

pub fn screens(album: &mut Album) {
    let mut game = Script::<Snake>::new("", 2);
    game.shot(album, "new").coach_until(|game| game.garden.body.len() > 40).wait(0);
    game.hint().shot(album, "hint").wait(6000).shot(album, "over");
    Script::<Snake>::new("", 1).coach_until(|_| false).wait(1000).shot(album, "won");
}
