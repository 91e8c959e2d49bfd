use super::classic::{frame_time, frames_a_row};
use super::modern::GRAVITY;
use super::*;
use crate::model::{Budget, Setup};
use crate::play::AnySession;
use crate::testing::{Script, shared_lines};

/// From rows, top first, that end at the floor.
pub fn matrix(rows: &[impl AsRef<str>]) -> Matrix {
    let mut matrix = Matrix::default();
    for (row, text) in matrix.rows.iter_mut().zip(rows.iter().rev()) {
        *row =
            std::array::from_fn(|x| (text.as_ref().as_bytes()[x] != b'.').then_some(Fill::Garbage));
    }
    matrix
}

const SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];

/// With these rows, and these pieces to begin with.
fn game(setup: &str, rows: &[&str], pieces: &str) -> Tetris {
    let mut game = Tetris::new(&TetrisSetup::parse(setup).unwrap(), 1);
    let (Board { position, mechanics }, mut shapes) =
        (&mut game.boards[0], pieces.chars().filter_map(Shape::of_letter));
    position.matrix = matrix(rows);
    match (mechanics, shapes.next()) {
        (Mechanics::Modern(modern), Some(first)) => {
            modern.start_with(position, first, &mut Vec::new())
        }
        (Mechanics::Classic(_), Some(first)) => position.piece = Some(classic::spawned(first)),
        _ => {}
    }
    position.queue.iter_mut().zip(shapes).for_each(|(place, shape)| *place = shape);
    game
}

impl Tetris {
    /// Actions and waits in milliseconds, parted by commas. Refused actions are passed over.
    fn play(&mut self, script: &str) -> &mut Self {
        for step in script.split(", ") {
            match step.parse::<Millis>() {
                Ok(wait) => self.advance(self.progress.now + wait, &mut Vec::new()),
                Err(_) => drop(crate::testing::act(self, step)),
            }
        }
        self
    }

    fn centre(&self) -> [i8; 2] {
        self.position().piece.unwrap().centre.into()
    }

    fn tally(&self) -> Tally {
        self.position().tally
    }

    fn outcome_so_far(&self) -> Option<Verdict> {
        self.ending().map(|ending| ending.verdict())
    }
}

#[test]
fn every_seven_pieces_are_one_of_each_and_garbage_does_not_change_them() {
    let [dealt, dug] = [0, 10].map(|rows| {
        let mut position = Position::new(9, rows);
        Vec::from_iter((0..700).map(|_| position.next_shape()))
    });
    assert!(dealt.chunks(7).all(|bag| Shape::ALL.iter().all(|shape| bag.contains(shape))));
    assert!(dealt[..7] != dealt[7..14] && dealt == dug);
}

#[test]
fn the_gravity_table_follows_its_formula() {
    for (n, &micros) in GRAVITY.iter().enumerate() {
        let formula = (0.8 - 0.007 * n as f64).powi(n as i32) * 1e6;
        assert_eq!(micros, formula.max(1e6 / 60.0 / 20.0).round() as u64);
    }
    assert_eq!(game("level=20", &[], "T").play("16").centre(), [4, 0]);
}

#[test]
fn a_piece_falls_a_row_a_second_locks_half_a_second_after_landing_and_scores_only_for_drops() {
    let mut falling = game("", &[], "T");
    assert_eq!((falling.play("19499").centre(), falling.tally().pieces), ([4, 0], 0));
    assert_eq!((falling.play("1").tally().pieces, falling.tally().score), (1, 0));
    assert_eq!(game("", &[], "T").play("drop").tally().score, 38);
    assert_eq!(game("", &[], "T").play("down, drop").tally().score, 37);
}

#[test]
fn a_held_key_repeats_and_survives_a_tap_of_the_other() {
    let mut game = game("", &[], "O");
    assert_eq!(game.play("+right, 166").centre()[0], 5);
    assert_eq!(game.play("67").centre()[0], 8);
    assert_eq!(game.play("left").centre()[0], 7);
    assert_eq!(game.play("33").centre()[0], 8);
    let mut cancelling = self::game("das-cancel=on", &[], "O");
    assert_eq!(cancelling.play("+right, 300, left, 166").centre()[0], 7);
    assert_eq!(cancelling.play("1").centre()[0], 8);
}

#[test]
fn an_arr_of_0_goes_to_the_wall_but_never_through_blocks() {
    assert_eq!(game("arr=0 das=100", &[], "OO").play("+left, 100, drop").centre()[0], 0);
    assert_eq!(game("arr=0 das=100", &[".X........"; 20], "O").play("+left, 100").centre()[0], 2);
}

#[test]
fn keys_act_in_order_and_a_pause_lets_go_of_them() {
    let mut game = game("", &[], "OT");
    assert_eq!(game.play("drop, 1, left").centre()[0], 3);
    assert!(game.position().matrix.is_filled(Block { x: 5, y: 0 }));
    assert_eq!(game.play("+down").release(), Some(Action::Release));
    assert_eq!(game.play("release, 900").centre()[1], 18);
}

#[test]
fn das_cut_holds_back_a_part_charged_key() {
    let mut game = game("das=167 das-cut=167", &[], "OO");
    assert_eq!(game.play("+right, 150, drop, 166").centre()[0], 4);
    assert_eq!(game.play("1").centre()[0], 5);
}

#[test]
fn gravity_does_not_build_up_on_a_ledge_or_stop_for_turns() {
    let mut ledge = game("soft-drop=instant", &["XXXXX....."; 3], "O");
    assert_eq!(ledge.play("down, 400, right, 999").centre(), [5, 3]);
    assert_eq!(ledge.play("1").centre(), [5, 2]);
    assert_eq!(
        game("", &[], "T").play("+left").play(&["clockwise, 100"; 40].join(", ")).centre()[1],
        15
    );
}

#[test]
fn fifteen_moves_lock_a_piece_even_across_a_gap_and_blocked_ones_do_not_count() {
    let mut sliding = game("soft-drop=instant", &["XXXXX..XXX"], "O");
    assert_eq!(
        sliding.play("down").play(&["400, right, 10, left"; 7].join(", ")).tally().pieces,
        0
    );
    assert_eq!(sliding.play("left").tally().pieces, 1);
    assert_eq!(
        game("soft-drop=instant", &["XXXX..XXXX"], "O").play("down, 400, left, 100").tally().pieces,
        1
    );
}

#[test]
fn a_piece_kicks_off_the_floor_with_soft_drop_held_and_in_a_half_turn() {
    for (turn, facing) in [("clockwise", Facing::East), ("half", Facing::South)] {
        let piece =
            game("soft-drop=instant", &[], "T").play("+down").play(turn).position().piece.unwrap();
        assert_eq!((piece.facing, piece.centre.y), (facing, 1));
    }
}

#[test]
fn the_i_takes_its_fourth_test_when_the_first_three_are_blocked() {
    let matrix = matrix(&["...X.XX...", "..........", "..........", ".........."]);
    let north = Piece { shape: Shape::I, facing: Facing::North, centre: Block { x: 4, y: 2 } };
    let (east, _) = Matrix::default().turned(north, Turn::Clockwise).unwrap();
    let mut roomy = matrix.clone();
    roomy.raise(EMPTY_ROW);
    assert_eq!(
        roomy.turned(north.moved(0, 1), Turn::Clockwise).unwrap().0,
        east.moved(0, 1).moved(-2, -1)
    );
}

#[test]
fn a_spin_survives_a_drop_of_no_rows_and_does_not_outlive_its_piece() {
    let mut game =
        game("mode=ultra soft-drop=instant", &[&SLOT[..], &["XXXXXXXXX."; 3]].concat(), "TI");
    assert_eq!(game.play("clockwise, down, clockwise, drop").tally().attack, 4);
    assert_eq!(game.tally().score, 15 + 1200);
    assert_eq!(game.play("clockwise, +right, 500, drop").tally().attack, 4 + 2, "a plain triple");
    let mut single =
        self::game("soft-drop=instant", &["XXXX......", "XXX...XXX.", "XXXX.XXXXX"], "T");
    assert_eq!(single.play("clockwise, down, clockwise, drop").tally().score, 18 + 800);
}

#[test]
fn every_locked_piece_rests_on_something() {
    for seed in 0..200 {
        let (mut game, mut random) =
            (game("level=9", &["XX.X...X.X"; 6], ""), crate::model::Random::new(seed));
        for _ in 0..100 {
            let (before, mut events) = (game.position().matrix.clone(), Vec::new());
            game.advance(game.deadline().unwrap_or(game.progress.now), &mut events);
            let button =
                random.pick(&[Button::Left, Button::Right, Button::Clockwise, Button::Half]);
            let _ = game.apply(Side::First, &Action::Key(Stroke::Tap(button)), &mut events);
            if let Some(Event::In(_, BoardEvent::Locked(lock))) = events
                .iter()
                .map(|event| event.what)
                .find(|event| matches!(event, Event::In(_, BoardEvent::Locked(_))))
            {
                assert_eq!(before.dropped(lock.piece), lock.piece);
            }
        }
    }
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
    assert_eq!(
        locks.map(|(lines, spin)| streak.record(lines, spin, false).points()),
        [800, 1250, 0, 1200, 350, 900]
    );
    let perfect = streak.record(4, Spin::None, true);
    assert_eq!((perfect.points(), perfect.attack()), (1200 + 3200 + 150, 10));
}

#[test]
fn hold_works_once_a_piece() {
    let mut game = game("", &[], "TS");
    assert_eq!(
        (game.play("hold, hold").position().held, game.position().piece.unwrap().shape),
        (Some(Shape::T), Shape::S)
    );
    assert_eq!(game.play("drop, hold").position().piece.unwrap().shape, Shape::T);
}

#[test]
fn a_turn_and_a_hold_pressed_between_pieces_act_on_the_next() {
    for (setup, shape, facing) in
        [("", Shape::L, Facing::East), ("initial=off", Shape::T, Facing::North)]
    {
        let piece = game(setup, &["XXX....XXX"; 2], "ITL")
            .play("drop, 50, clockwise, +hold, 130")
            .position()
            .piece
            .unwrap();
        assert_eq!((piece.shape, piece.facing), (shape, facing));
    }
}

#[test]
fn a_hard_drop_just_after_a_piece_locks_by_itself_is_ignored() {
    let mut game = game("soft-drop=instant", &[], "");
    assert_eq!(game.play("down, 599, drop").tally().pieces, 1);
    assert_eq!(game.play("1, drop").tally().pieces, 2);
}

#[test]
fn the_three_top_outs_end_the_game_and_turning_above_the_top_does_not() {
    assert_eq!(game("", &[], "I").play("clockwise, clockwise, clockwise").ending(), None);
    assert_eq!(
        game("", &["....X....."; 19], "OO").play("drop").outcome_so_far(),
        Some(Verdict::Lost)
    );
    assert_eq!(
        game("", &["XXXXX....."; 20], "O").play("left, left, left, left, drop").outcome_so_far(),
        Some(Verdict::Lost)
    );
    let mut pushed = game("mode=versus", &["X........."; 39], "O");
    pushed.boards[0].position.receive(2, 0);
    assert_eq!(pushed.play("500, drop").outcome_so_far(), Some(Verdict::Lost));
}

#[test]
fn finesse_follows_the_table_and_is_neither_negative_nor_hidden_by_a_soft_drop() {
    use Facing::*;
    use Shape::*;
    for (shape, facing, table) in [
        (O, North, "122101221"),
        (I, North, "1210121"),
        (I, East, "2222112222"),
        (S, North, "12101221"),
        (Z, East, "222112322"),
        (J, East, "223212332"),
        (L, South, "34323443"),
        (T, West, "232123322"),
    ] {
        let pieces = (0..10)
            .map(|x| Piece { shape, facing, centre: Block { x, y: 5 } })
            .filter(|&piece| Matrix::default().fits(piece));
        assert_eq!(pieces.map(|piece| finesse(piece).len().to_string()).collect::<String>(), table);
    }
    assert_eq!(
        game("", &[], "OOO").play("+left, 500, drop, 500, drop, 500, drop").tally().faults,
        0
    );
    assert_eq!(game("", &[], "T").play("left, right, down, drop").tally().faults, 2);
}

#[test]
fn attack_cancels_garbage_and_the_rest_waits_and_then_rises_on_the_other_side() {
    let mut game = game("mode=versus soft-drop=instant", &SLOT, "T");
    game.boards[0].position.receive(1, 0);
    game.play("clockwise, down, clockwise, drop, 499, rival drop");
    assert_eq!([0, 1].map(|side| game.boards[side].position.incoming_rows()), [0, 3]);
    let rows = game.play("1, rival drop").boards[1].position.matrix.rows;
    assert!(
        rows[0] == rows[2]
            && rows[0].iter().flatten().count() == 9
            && game.boards[1].position.incoming.is_empty()
    );
}

#[test]
fn practice_undoes_redoes_paints_and_retries() {
    let mut game = game("mode=practice retry=on", &[], "");
    let start = game.position().clone();
    assert_eq!(game.play("60000").position(), &start);
    let after = game.play("paint 0,0, drop").position().clone();
    assert_eq!(
        (game.play("undo").position().matrix.clone(), game.position().piece),
        (matrix(&["X........."]), start.piece)
    );
    assert_eq!(game.play("redo").position(), &after);
    assert_eq!(game.play("left, right, drop").position(), &after);
    assert_eq!(game.play(&["drop"; 30].join(", ")).outcome_so_far(), Some(Verdict::Lost));
    assert!(game.play("900, undo").ending().is_none() && game.position().piece.is_some());
}

#[test]
fn classic_has_the_speeds_delays_and_score_of_the_nes() {
    assert_eq!([0, 8, 9, 12, 13, 18, 19, 29].map(frames_a_row), [48, 8, 6, 5, 4, 3, 2, 1]);
    let frame = |game: &mut Tetris, number| {
        game.advance(frame_time(number), &mut Vec::new());
        game.position().piece.map(|piece| <[i8; 2]>::from(piece.centre))
    };
    let mut game = game("mode=classic level=18", &["XXX....XXX"], "I");
    game.play("+right, drop, hold");
    assert_eq!(
        [1, 16, 17, 22, 23].map(|number| frame(&mut game, number).unwrap()[0]),
        [6, 6, 7, 7, 8]
    );
    game.play("-right, left, 20, left, 20, left");
    assert_eq!(
        [98, 99, 102].map(|number| frame(&mut game, number)),
        [Some([5, 19]), Some([5, 18]), Some([5, 17])]
    );
    // It locks on frame 156, the clear takes 20 frames, and the entry delay 10.
    assert_eq!(
        [155, 156, 185, 186].map(|number| frame(&mut game, number).is_some()),
        [true, false, false, true]
    );
    assert_eq!(game.tally().score, 40 * 19);
    for (start, first_rise) in [(0, 10), (9, 100), (15, 100), (18, 130), (19, 140)] {
        let mut board =
            self::game(&format!("mode=classic level={start}"), &[], "").boards.remove(0);
        let levels = [first_rise - 1, first_rise, first_rise + 10].map(|lines| {
            board.position.tally.lines = lines;
            board.level()
        });
        assert_eq!(levels, [start, start + 1, start + 2]);
    }
}

#[test]
fn classic_repeats_a_piece_about_once_in_28() {
    let mut game = game("mode=classic", &[], "");
    let Board { position, mechanics: Mechanics::Classic(classic) } = &mut game.boards[0] else {
        panic!("it is Classic")
    };
    let (mut random, mut dealt) = (crate::model::Random::new(1), Vec::new());
    position.piece = None;
    for _ in 0..20_000 {
        (0..20 + random.below(40)).for_each(|_| classic.stir());
        dealt.push(classic.deal());
    }
    let repeats = dealt.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((600..950).contains(&repeats), "{repeats}");
}

#[test]
fn the_coach_reaches_the_goal_of_every_mode_through_the_players_keys() {
    for (setup, outcome) in [
        ("level=15", Verdict::Won),
        ("mode=sprint", Verdict::Won),
        ("mode=sprint arr=0 das=60 das-cut=50 soft-drop=instant", Verdict::Won),
        ("mode=ultra", Verdict::Won),
        ("mode=dig rows=30", Verdict::Won),
        ("mode=classic level=15 pieces=150", Verdict::Draw),
        ("mode=practice retry=on pieces=50", Verdict::Draw),
        ("mode=versus level=1", Verdict::Won),
    ] {
        let mut game = Script::<Tetris>::new(setup, 1);
        assert_eq!(game.coach_until(|_| false).game().outcome_so_far(), Some(outcome), "{setup}");
        assert!(setup != "mode=sprint" || game.game().tally().faults == 0);
        assert!(setup != "mode=ultra" || game.game().clock() == 120_000);
    }
}

#[test]
fn watching_a_replay_does_not_change_it() {
    let replay = Script::<Tetris>::new("mode=sprint", 2).coach_until(|_| false).session.replay();
    let (before, mut playback) = (replay.encode(None), replay.playback(&Budget::STEADY));
    [90_000, 5000, 20_000, 0, 15_000].into_iter().for_each(|time| playback.seek(time));
    let part = playback.take_over().unwrap().replay().encode(None);
    playback.seek(0);
    playback.seek(15_000);
    assert!(
        playback.take_over().unwrap().replay().encode(None) == part
            && replay.encode(None) == before
    );
}

#[test]
#[ignore = "needs ../shared"]
fn turns_and_spins_equal_the_reference() {
    #[derive(serde::Deserialize)]
    struct Case {
        field: Vec<String>,
        piece: Shape,
        from: Facing,
        cells: [[i8; 2]; 4],
        turn: String,
        to: Option<[[i8; 2]; 4]>,
        spin: Option<Spin>,
    }
    let cases: Vec<Case> = shared_lines("tetris/srs.jsonl");
    assert_eq!(cases.len(), 606);
    for (line, case) in (1..).zip(cases) {
        let cells = |piece: Piece| piece.sorted_blocks().map(<[i8; 2]>::from);
        let mut pieces = case.cells.iter().map(|&[x, y]| Piece {
            shape: case.piece,
            facing: case.from,
            centre: Block { x, y },
        });
        let piece = pieces.find(|&piece| cells(piece) == case.cells).unwrap();
        let turned = matrix(&case.field)
            .turned(piece, if case.turn == "cw" { Turn::Clockwise } else { Turn::Counter });
        assert_eq!(turned.map(|(piece, _)| cells(piece)), case.to, "line {line}");
        assert_eq!(
            turned.map_or(Spin::None, |(_, spin)| spin),
            case.spin.unwrap_or(Spin::None),
            "line {line}"
        );
    }
}

#[test]
fn a_key_held_against_the_wall_costs_no_deadlines_and_keeps_its_beat() {
    let mut game = game("mode=practice das=100 arr=30", &[], "TT");
    assert_eq!(game.play("+left, 1005").deadline(), None);
    assert_eq!(game.play("drop").deadline(), Some(1030));
}

#[test]
fn a_game_loads_one_fumen_only() {
    let (mut game, load) =
        (game("mode=practice", &[], "T"), "load v115@vh^a^ag^h".parse().unwrap());
    assert_eq!(
        [(); 2].map(|()| game.apply(Side::First, &load, &mut Vec::new())),
        [Ok(()), Err(Refusal::Blocked)]
    );
}

#[test]
fn new_games_of_classic_have_the_first_fall_and_the_first_rise_of_the_nes() {
    let released = |level: u8| TetrisSetup::parse(&format!("mode=classic level={level}")).unwrap();
    for (setup, frame) in
        [(released(0), 144), (released(0).for_new_game(), 97), (released(29).for_new_game(), 97)]
    {
        let mut game = Tetris::new(&setup, 1);
        let heights = [frame - 1, frame].map(|frame| {
            game.advance(classic::frame_time(frame), &mut Vec::new());
            game.position().piece.unwrap().centre.y
        });
        assert_eq!(heights, [19, 18]);
    }
    let first_rise = |setup: TetrisSetup| {
        let mut board = Board::new(setup, 1);
        (0..).find(|&lines| {
            board.position.tally.lines = lines;
            board.level() > setup.level().into()
        })
    };
    let rises =
        [19, 24, 25, 26, 29].map(|level| first_rise(released(level).for_new_game()).unwrap());
    assert_eq!((rises, first_rise(released(29))), ([140, 190, 200, 200, 200], Some(240)));
}
