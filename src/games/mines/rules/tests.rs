use super::*;
use crate::model::{Extent, Setup};
use crate::testing::shared_lines;

/// From rows of `.` and `*`, separated by `/`.
pub fn layout(rows: &str) -> Layout {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let extent = Extent::new(rows[0].len() as u8, rows.len() as u8);
    Layout::new(
        extent,
        extent.cells().filter(|cell| rows[cell.y as usize][cell.x as usize] == b'*'),
    )
}

fn game_with(rows: &str, options: &str) -> Minesweeper {
    let layout = layout(rows);
    let line = format!("size={} mines={} {options}", layout.extent(), layout.mines().count());
    let mut game = Minesweeper::new(&MinesSetup::parse(&line).unwrap(), 0);
    game.apply(Side::First, &Action::Lay(layout), &mut Vec::new()).unwrap();
    game
}

fn game(rows: &str) -> Minesweeper {
    game_with(rows, "")
}

/// Plays actions separated by `;`, with the mouse's places given as cells. Refused ones are skipped.
fn play(game: &mut Minesweeper, script: &str) {
    for text in script.split(';') {
        let action = match text.trim().parse().unwrap() {
            Action::Mouse(change, Spot { x, y }) => {
                Action::Mouse(change, Spot { x: x * 16 + 8, y: y * 16 + 8 })
            }
            action => action,
        };
        for action in game.prelude(&action).into_iter().chain([action]) {
            let _ = game.apply(Side::First, &action, &mut Vec::new());
        }
    }
}

fn shown(game: &Minesweeper) -> String {
    let letter = |tile: &Tile| match *tile {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Hit => '!',
        Tile::Open(number) => (b'0' + number) as char,
    };
    let rows = game.tiles.values().chunks(game.setup.extent.width.into());
    rows.map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>().join("/")
}

fn outcome(game: &Minesweeper) -> Option<Verdict> {
    game.ending().map(|ending| ending.verdict())
}

#[test]
fn a_crowded_board_protects_only_the_clicked_cell_and_a_full_one_is_refused() {
    for mines in 16..=24 {
        let mut game =
            Minesweeper::new(&MinesSetup::parse(&format!("size=5x5 mines={mines}")).unwrap(), 1);
        play(&mut game, "open 2,2");
        assert_eq!(game.layout().unwrap().mines().count(), mines);
        assert_eq!(
            game.tiles[Cell::new(2, 2)].number().map(|number| number == 0),
            Some(mines == 16)
        );
    }
    assert!(MinesSetup::parse("size=5x5 mines=25").unwrap().check_new().is_err());
}

#[test]
fn the_first_click_never_loses() {
    for (start, cell) in
        ["safe", "opening"].into_iter().flat_map(|s| Extent::new(3, 3).cells().map(move |c| (s, c)))
    {
        let mut game = Minesweeper::new(
            &MinesSetup::parse(&format!("size=3x3 mines=8 start={start}")).unwrap(),
            7,
        );
        play(&mut game, &format!("+left {cell}; -left {cell}"));
        assert_eq!(
            (outcome(&game), game.clock(), game.report().bbbv_per_second),
            (Some(Verdict::Won), 0, None)
        );
    }
}

#[test]
fn mines_fall_evenly_on_the_other_cells() {
    let (extent, mut random) = (Extent::new(4, 4), Random::new(1));
    let mut hits = Grid::filled(extent, 0);
    for _ in 0..6000 {
        Layout::random(extent, 5, Cell::new(0, 0), false, &mut random)
            .mines()
            .for_each(|mine| hits[mine] += 1);
    }
    assert_eq!(hits.values()[0], 0);
    assert!(hits.values()[1..].iter().all(|hits| (1850..2150).contains(hits)), "{hits:?}");
}

#[test]
fn flags_play_no_part_in_the_win() {
    let mut flagged = game("*./../..");
    play(&mut flagged, "open 0,2; flag 0,0");
    assert_eq!(outcome(&flagged), None);
    let mut opened = game("*./../..");
    play(&mut opened, "open 0,2; open 1,0");
    assert_eq!(
        (outcome(&opened), shown(&opened), opened.counter()),
        (Some(Verdict::Won), "F1/11/00".into(), 0)
    );
}

#[test]
fn a_safe_cell_under_a_flag_must_still_be_opened() {
    let mut game = game("*./../..");
    play(&mut game, "open 0,2; flag 1,0");
    assert_eq!(outcome(&game), None);
    play(&mut game, "flag 1,0; open 1,0");
    assert_eq!(outcome(&game), Some(Verdict::Won));
}

#[test]
fn a_left_click_does_not_go_through_a_flag() {
    let mut game = game("*./../..");
    play(&mut game, "open 0,2; flag 0,0; +left 0,0; -left 0,0; open 0,0");
    assert_eq!((outcome(&game), shown(&game)), (None, "F#/11/00".into()));
}

#[test]
fn a_flood_stops_at_a_flag() {
    let mut game = game("....*");
    play(&mut game, "flag 1,0; open 0,0");
    assert_eq!(shown(&game), "0F###");
    play(&mut game, "flag 1,0; open 1,0");
    assert_eq!(outcome(&game), Some(Verdict::Won));
}

#[test]
fn a_chord_fires_once_at_the_first_release_in_all_four_orders() {
    for (down, up) in [("left", "left"), ("left", "right"), ("right", "left"), ("right", "right")] {
        let other = |button| if button == "left" { "right" } else { "left" };
        let mut game = game("*.../..../...*");
        play(&mut game, &format!("open 1,0; flag 0,0; +{down} 1,0; +{} 1,0", other(down)));
        assert_eq!(
            (game.buttons.pressed(), shown(&game)),
            (Pressed::Block, "F1##/####/####".into())
        );
        play(&mut game, &format!("-{up} 1,0"));
        assert_eq!(
            (game.buttons.pressed(), shown(&game)),
            (Pressed::Nothing, "F100/1111/####".into())
        );
        play(&mut game, &format!("-{} 3,2", other(up)));
        assert_eq!((game.clicks, outcome(&game)), (Clicks { left: 1, right: 1, double: 1 }, None));
        assert!(!game.buttons.any_down());
    }
}

#[test]
fn releasing_both_buttons_on_a_mine_does_nothing() {
    for ups in ["-left 0,0; -right 0,0", "-right 0,0; -left 0,0"] {
        let mut game = game("*./../..");
        play(&mut game, &format!("open 0,2; +left 0,0; +right 0,0; {ups}"));
        assert_eq!(shown(&game), "##/11/00");
    }
}

#[test]
fn a_chord_that_starts_on_the_frame_adds_no_right_click() {
    let mut game = game("*./../..");
    play(&mut game, "open 0,2; +right -1,1; move 0,1; +left 0,1; -left 0,1; -right 0,1");
    assert_eq!(game.clicks, Clicks { left: 1, right: 0, double: 1 });
}

#[test]
fn the_one_and_a_half_click_the_middle_button_and_the_left_chord_option_all_chord() {
    let ways = [
        ("", "+right 0,0; move 1,0; +left 1,0; -left 1,0"),
        ("", "flag 0,0; +middle 1,0; -middle 1,0"),
        ("left-chord=on", "flag 0,0; +left 1,0; -left 1,0"),
    ];
    for (options, script) in ways {
        let mut game = game_with("*.../..../...*", options);
        play(&mut game, &format!("open 1,0; {script}"));
        assert_eq!(
            (shown(&game), game.clicks),
            ("F100/1111/####".into(), Clicks { left: 1, right: 1, double: 1 })
        );
    }
    let mut classic = game("*.../..../...*");
    play(&mut classic, "open 1,0; flag 0,0; +left 1,0; -left 1,0");
    assert_eq!(shown(&classic), "F1##/####/####");
}

#[test]
fn a_click_lands_where_it_is_released_and_pausing_cancels_it() {
    let mut game = game("*.*.*");
    play(&mut game, "+left 0,0; -left 1,0; +left 0,0; -left 9,0; +left 0,0; release; -left 0,0");
    assert_eq!(shown(&game), "#2###");
}

#[test]
fn a_question_mark_is_a_covered_cell() {
    let mut game = game_with("...*.", "question-marks=on");
    play(&mut game, "flag 1,0; flag 1,0");
    assert_eq!((shown(&game), game.counter()), ("#?###".into(), 1));
    play(&mut game, "open 0,0");
    assert_eq!(shown(&game), "001##");
}

#[test]
fn the_counter_goes_negative() {
    let mut game = Minesweeper::new(&MinesSetup::default(), 0);
    let flags = |count: u8| {
        (0..count).map(|n| format!("flag {},{}", n % 9, n / 9)).collect::<Vec<_>>().join(";")
    };
    play(&mut game, &flags(12));
    assert_eq!(game.counter(), -2);
    play(&mut game, &flags(3));
    assert_eq!(game.counter(), 1);
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end() {
    let mut game = game("*./../..");
    for (time, script) in
        [(1000, "flag 0,0"), (3000, "open 0,2"), (5000, "open 1,0"), (8000, "release")]
    {
        game.advance(time, &mut Vec::new());
        play(&mut game, script);
    }
    assert_eq!((game.clock(), game.score()), (2000, Some(2000)));
}

#[test]
fn the_largest_board_floods_without_recursion() {
    let mut game = Minesweeper::new(&MinesSetup::parse("size=255x255 mines=1").unwrap(), 3);
    play(&mut game, "open 0,0");
    assert_eq!(outcome(&game), Some(Verdict::Won));
}

#[test]
fn a_wrong_chord_opens_its_safe_cells_too_and_can_be_undone() {
    let mut game = game("*../.../..*");
    play(&mut game, "open 1,0; flag 2,0; chord 1,0");
    assert_eq!((outcome(&game), shown(&game)), (Some(Verdict::Lost), "!1F/121/###".into()));
    play(&mut game, "open 0,2; undo");
    assert_eq!((outcome(&game), shown(&game)), (None, "#1F/###/###".into()));
    play(&mut game, "flag 2,0; open 2,0; open 0,2");
    assert_eq!(outcome(&game), Some(Verdict::Won));
}

#[test]
fn a_small_board_has_the_measures_counted_by_hand() {
    let report = game("..*.*/..***/.....").report();
    assert_eq!((report.bbbv, report.openings, report.islands, report.zini), (5, 1, 2, 5));
}

#[test]
#[ignore = "needs ../shared"]
fn measures_equal_the_reference() {
    #[derive(serde::Deserialize)]
    struct Board {
        rows: Vec<String>,
        bbbv: usize,
        openings: usize,
        islands: usize,
        zini: usize,
    }
    let boards: Vec<Board> = shared_lines("mines/boards.jsonl");
    assert_eq!(boards.len(), 150);
    for (line, board) in (1..).zip(boards) {
        let Report { bbbv, openings, islands, zini, .. } = game(&board.rows.join("/")).report();
        assert_eq!(
            [bbbv, openings, islands, zini],
            [board.bbbv, board.openings, board.islands, board.zini],
            "line {line}"
        );
    }
}

#[test]
fn after_an_undo_the_clock_goes_on_from_the_loss() {
    let mut game = game("*./../..");
    play(&mut game, "open 0,2");
    game.advance(700, &mut Vec::new());
    play(&mut game, "open 0,0");
    game.advance(3000, &mut Vec::new());
    play(&mut game, "undo");
    assert_eq!((game.ending(), game.clock()), (None, 700));
}

#[test]
fn undos_end_after_a_million_cells() {
    let mut game = game("*.../..../....");
    game.undone = MOST_UNDONE;
    play(&mut game, "open 0,0; undo; open 0,0");
    assert_eq!(
        game.apply(Side::First, &Action::Undo, &mut Vec::new()),
        Err(Refusal::TooMuchUndone)
    );
}
