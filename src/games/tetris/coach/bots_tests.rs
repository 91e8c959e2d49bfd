use super::bots::Slip;
use crate::games::tetris::Tetris;
use crate::games::tetris::rules::{Board, bot_named};
use crate::model::{Rules, Side};
use crate::testing::Script;

fn until(setup: &str, pieces: u32) -> Tetris {
    let mut game = Script::<Tetris>::new(&format!("mode=versus {setup}"), 1);
    game.coach_until(|game| game.position().tally.pieces >= pieces).game().clone()
}

#[test]
fn the_coach_never_mirrors_a_bot() {
    for setup in ["level=5", "level=7", "level=2 coach=2", "players=2"] {
        let scores =
            Vec::from_iter(until(setup, 40).boards.iter().map(|it| it.position.tally.score));
        assert!(scores[0].abs_diff(scores[1]) > 50, "{setup}: {scores:?}");
    }
}

#[test]
fn the_new_low_levels_slip_and_the_released_ones_never() {
    let mut seen = until("level=1", 5).observe(Side::Second);
    let mut slips = |level| {
        let slips = |&score: &u64| {
            seen.board.position.tally.score = score;
            Slip::of(&seen, bot_named(level).unwrap()).is_some()
        };
        (0..1000).filter(slips).count()
    };
    assert_eq!(["1", "2", "3", "4", "5"].map(&mut slips), [0; 5]);
    let [worst, bad, slight] = ["0.5", "1.5", "3.5"].map(slips);
    assert!(worst > bad && bad > slight && slight > 0);
}

#[test]
fn a_handicap_lets_through_its_share_of_the_garbage() {
    // The second side never moves, so all that is sent waits there.
    let waiting = |handicap| {
        let mut game =
            Script::<Tetris>::new(&format!("mode=versus players=2 handicap={handicap}"), 1);
        crate::play::AnySession::hand_over(&mut game.session, crate::model::Player::One);
        let Board { position, .. } = &game.wait(19_000).game().boards[1];
        position.incoming_rows() + position.matrix.garbage_rows() as u32
    };
    let whole = waiting("off");
    assert!(whole >= 8);
    assert_eq!(
        ["left-25", "left-50", "left-75", "right-25"].map(waiting),
        [whole / 4, whole / 2, whole * 3 / 4, whole]
    );
}
