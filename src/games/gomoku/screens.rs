//! Gomoku's golden frames.

use super::Gomoku;
use super::view::OTHER;
use crate::play::{CONFIRM, DOWN, RIGHT, UP};
use crate::testing::{GoldenFrames, Script};

pub fn screens(golden: &mut GoldenFrames) {
    let mut game = Script::<Gomoku>::new("", 2);
    game.shot(golden, "new").act("7,7").glance().act("8,8; 6,7; 8,6; 5,7; 9,9").press(UP);
    game.wait(500).hint().shot(golden, "win-in");
    game.act("4,7; 8,7; 3,7").wait(1300).shot(golden, "won");
    Script::<Gomoku>::new("side=white", 2)
        .act("7,7; 8,6; 9,6; 8,8; 8,7")
        .wait(500)
        .hint_step()
        .hint_step()
        .shot(golden, "reason")
        .hint_step()
        .wait(4000)
        .shot(golden, "hint");
    for moves in [
        "7,7; 0,0; 6,7; 0,2; 5,7; 0,4; 14,14",
        "7,7; 7,6; 8,6; 8,5; 6,8; 9,5; 10,4; 6,5; 0,14; 7,5; 1,12; 5,5",
        "0,0; 7,7; 14,14; 8,7; 0,14; 6,7; 14,0; 5,7; 0,1; 4,7",
        "0,0; 7,7; 14,14; 2,11; 0,14; 8,7; 14,0; 6,7; 0,5; 5,7; 0,1; 4,7",
    ] {
        Script::<Gomoku>::new("", 2).act(moves).glance_at_review();
    }
    let mut game = Script::<Gomoku>::new("level=6 coach=4", 5);
    game.coach_until(|_| false).shot_of_review(golden, "review");

    let mut game = Script::<Gomoku>::new("opening=swap2 side=white", 2);
    game.wait(1500).hint().press(RIGHT).shot(golden, "swap2");
    for picks in ["black", "white", "add"] {
        Script::<Gomoku>::new("opening=swap2", 2).glance().act("7,7; 8,8; 9,9").act(picks).glance();
    }

    Script::<Gomoku>::new("opening=swap2 players=2", 2).act("7,7; 8,8; 9,9; add").glance();
    let mut game = Script::<Gomoku>::new("rule=renju opening=soosorv-8 clock=5+3 players=2", 2);
    game.glance()
        .act("7,7; 7,6")
        .shot(golden, "opening")
        .act("7,5; white")
        .glance()
        .act("7,9")
        .wait(3000)
        .shot(golden, "declaring");
    game.act("fifths 2")
        .glance()
        .act("black; 6,7")
        .glance()
        .press(RIGHT)
        .press(CONFIRM)
        .glance()
        .wait(4000);
    game.act("9,9")
        .hint()
        .shot(golden, "keeping")
        .act("9,9")
        .press(OTHER)
        .shot(golden, "resigning")
        .press(DOWN)
        .press(CONFIRM)
        .glance()
        .wait(4000);
    game.act("offer-draw").glance().press(CONFIRM).glance().act("resign").wait(2000).glance();
    Script::<Gomoku>::new("opening=taraguchi-10 players=2", 2)
        .act("7,7; white; 8,6; black; 9,7; white; 4,4")
        .hint()
        .glance();
    Script::<Gomoku>::new("clock=1+0 players=2", 2).act("7,7").wait(63_000).glance();

    let mut game = Script::<Gomoku>::new("rule=renju size=20 players=2", 2);
    game.act("8,10; 7,8; 9,10; 9,12; 10,9; 12,9; 10,8; 6,11").wait(500);
    game.press(super::view::NUMBERS).press(CONFIRM).shot(golden, "renju");
    for (setup, black) in [
        ("rule=renju", "1,4; 2,4; 3,4; 4,1; 4,2; 4,3"),
        ("rule=renju", "1,4; 2,4; 3,4; 5,4; 6,4"),
        ("rule=standard", "1,4; 2,4; 3,4; 5,4; 6,4"),
    ] {
        let mut game = Script::<Gomoku>::new(&format!("{setup} size=9 players=2"), 2);
        for (index, cell) in black.split(';').enumerate() {
            game.act(cell).act(&format!("{},{}", index % 3 * 4, 6 + index / 3 * 2));
        }
        game.press(CONFIRM).glance();
    }
    Script::<Gomoku>::new("rule=caro players=2", 2)
        .act("1,0; 0,0; 2,0; 6,0; 3,0; 0,2; 4,0; 0,4; 5,0")
        .glance();
}
