use Action::*;

use super::piece::Facing;
use super::*;
use crate::testing::shared_lines;

/// From rows, top first, that end at the floor.
fn matrix(rows: &[impl AsRef<str>]) -> Matrix {
    let mut matrix = Matrix::default();
    for (row, text) in matrix.rows.iter_mut().zip(rows.iter().rev()) {
        *row = std::array::from_fn(|x| (text.as_ref().as_bytes()[x] != b'.').then_some(Shape::I));
    }
    matrix
}

fn game(rows: &[&str], shape: Shape) -> Tetris {
    let mut game = Tetris { matrix: matrix(rows), ..Tetris::new(&TetrisSetup::default(), 1) };
    game.spawn(shape, &mut Vec::new());
    game
}

fn press(game: &mut Tetris, actions: &[Action]) {
    for action in actions {
        let _ = game.apply(action, &mut Vec::new());
    }
}

fn wait(game: &mut Tetris, time: Millis) {
    game.advance(game.now + time, &mut Vec::new());
}

fn land(game: &mut Tetris) {
    while game.falling.locks_at.is_none() {
        game.fall(&mut Vec::new());
    }
}

#[test]
fn every_seven_pieces_are_one_of_each() {
    let mut game = Tetris::new(&TetrisSetup::default(), 9);
    let dealt: Vec<Shape> =
        [game.piece().shape].into_iter().chain((1..700).map(|_| game.next_shape())).collect();
    assert!(dealt.chunks(7).all(|bag| Shape::VARIANTS.iter().all(|shape| bag.contains(shape))));
    assert_ne!(dealt[..7], dealt[7..14]);
}

#[test]
fn the_gravity_table_follows_its_formula() {
    for (n, &micros) in GRAVITY.iter().enumerate() {
        let formula = (0.8 - 0.007 * n as f64).powi(n as i32) * 1e6;
        assert_eq!(micros, formula.max(1e6 / 60.0 / 20.0).round() as u64);
    }
}

#[test]
fn a_piece_falls_a_row_a_second_and_locks_half_a_second_after_landing() {
    let mut game = game(&[], Shape::T);
    wait(&mut game, 19_499);
    assert_eq!((game.piece().centre.y, game.report.pieces), (0, 0));
    wait(&mut game, 1);
    assert_eq!((game.report.pieces, game.report.score), (1, 0));
}

#[test]
fn drops_score_one_a_row_soft_and_two_hard() {
    let mut game = game(&[], Shape::T);
    press(&mut game, &[PressDown, ReleaseDown]);
    assert_eq!((game.piece().centre.y, game.report.score), (18, 1));
    press(&mut game, &[Drop]);
    assert_eq!(game.report.score, 37);
}

#[test]
fn fifteen_moves_on_the_ground_lock_the_piece_and_blocked_ones_do_not_count() {
    let mut game = game(&[], Shape::T);
    land(&mut game);
    for moves in 0..15 {
        wait(&mut game, 400);
        assert_eq!(game.report.pieces, 0);
        press(
            &mut game,
            if moves % 2 == 0 { &[PressLeft, ReleaseLeft] } else { &[PressRight, ReleaseRight] },
        );
    }
    assert_eq!(game.report.pieces, 1);
    let mut boxed = self::game(&["XXXX..XXXX"], Shape::O);
    land(&mut boxed);
    wait(&mut boxed, 400);
    press(&mut boxed, &[PressLeft, ReleaseLeft]);
    wait(&mut boxed, 100);
    assert_eq!(boxed.report.pieces, 1);
}

#[test]
fn gravity_does_not_build_up_on_a_ledge_or_stop_for_turns() {
    let mut ledge = game(&["XXXXX....."; 3], Shape::O);
    land(&mut ledge);
    wait(&mut ledge, 400);
    press(&mut ledge, &[PressRight, ReleaseRight]);
    wait(&mut ledge, 999);
    assert_eq!(ledge.piece().centre.y, 3);
    wait(&mut ledge, 1);
    assert_eq!(ledge.piece().centre.y, 2);
    let mut spinning = game(&[], Shape::T);
    for _ in 0..40 {
        press(&mut spinning, &[Clockwise]);
        wait(&mut spinning, 100);
    }
    assert_eq!(spinning.piece().centre.y, 15);
}

#[test]
fn a_held_key_repeats_and_survives_a_tap_of_the_other() {
    let mut game = game(&[], Shape::O);
    press(&mut game, &[PressRight]);
    wait(&mut game, 166);
    assert_eq!(game.piece().centre.x, 5);
    wait(&mut game, 1 + 2 * 33);
    assert_eq!(game.piece().centre.x, 8);
    press(&mut game, &[PressLeft, ReleaseLeft]);
    assert_eq!(game.piece().centre.x, 7);
    wait(&mut game, 33);
    assert_eq!(game.piece().centre.x, 8);
}

#[test]
fn rows_clear_score_and_raise_the_level() {
    let mut game = game(&["X.........", "XXX....XXX"], Shape::I);
    game.report.lines = 9;
    press(&mut game, &[Drop]);
    assert_eq!(
        (game.matrix.clone(), game.report.score, game.level()),
        (matrix(&["X........."]), 38 + 100, 2)
    );
    assert_eq!(game.micros_a_row(), 793_000);
}

#[test]
fn a_spin_survives_a_drop_of_no_rows() {
    let mut game = game(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], Shape::T);
    press(&mut game, &[Clockwise]);
    land(&mut game);
    press(&mut game, &[Clockwise, Drop]);
    assert_eq!((game.report.score, game.report.attack), (1200, 4));
}

#[test]
fn back_to_back_and_combos_add_up() {
    let mut streak = Streak::default();
    let locks = [
        (4, Spin::None),
        (1, Spin::Full),
        (0, Spin::None),
        (4, Spin::None),
        (2, Spin::None),
        (4, Spin::None),
    ];
    let points = locks.map(|(lines, spin)| streak.record(lines, spin, false).points());
    assert_eq!(points, [800, 1250, 0, 1200, 350, 900]);
    let perfect = streak.record(4, Spin::None, true);
    assert_eq!((perfect.points(), perfect.attack()), (1200 + 3200 + 150, 10));
}

#[test]
fn hold_works_once_a_piece() {
    let mut game = game(&[], Shape::T);
    let next = game.queue[0];
    press(&mut game, &[Hold, Hold]);
    assert_eq!((game.held, game.piece().shape), (Some(Shape::T), next));
    press(&mut game, &[Drop, Hold]);
    assert_eq!(game.piece().shape, Shape::T);
}

#[test]
fn a_blocked_spawn_ends_the_game_and_turning_above_the_top_does_not() {
    let mut open = game(&[], Shape::I);
    press(&mut open, &[Clockwise, Clockwise, Clockwise]);
    assert_eq!(open.ending, None);
    let mut stacked = game(&["....X....."; 19], Shape::O);
    press(&mut stacked, &[Drop]);
    assert_eq!(stacked.ending.map(|ending| ending.outcome), Some(Outcome::Lost));
}

#[test]
#[ignore = "needs ../shared"]
fn turns_and_spins_equal_the_reference() {
    #[derive(serde::Deserialize)]
    struct Case {
        field: Vec<String>,
        piece: String,
        from: String,
        cells: [[i8; 2]; 4],
        turn: String,
        to: Option<[[i8; 2]; 4]>,
        spin: Option<String>,
    }
    let cases: Vec<Case> = shared_lines("tetris/srs.jsonl");
    assert_eq!(cases.len(), 606);
    for (line, case) in (1..).zip(cases) {
        let (shape, facing): (Shape, Facing) =
            (case.piece.parse().unwrap(), case.from.parse().unwrap());
        let cells = |piece: Piece| piece.sorted_blocks().map(<[i8; 2]>::from);
        let mut pieces =
            case.cells.iter().map(|&[x, y]| Piece { shape, facing, centre: Block { x, y } });
        let piece = pieces.find(|&piece| cells(piece) == case.cells).unwrap();
        let turn = if case.turn == "cw" { Turn::Clockwise } else { Turn::Counter };
        let turned = matrix(&case.field).turned(piece, turn);
        assert_eq!(turned.map(|(piece, _)| cells(piece)), case.to, "line {line}");
        let spin = format!("{:?}", turned.map_or(Spin::None, |(_, spin)| spin)).to_lowercase();
        assert_eq!(spin, case.spin.as_deref().unwrap_or("none"), "line {line}");
    }
}
