use super::*;
use crate::games::gomoku::formats::points;
use crate::model::{Setup, Verdict};
use crate::testing::shared_lines;

/// From a position string such as `h8i9`.
pub fn played(setup: &str, moves: &str) -> Gomoku {
    let mut game = Gomoku::new(&GomokuSetup::parse(setup).unwrap(), 0);
    game.play(moves).unwrap();
    game
}

impl Gomoku {
    fn play(&mut self, moves: &str) -> Result<(), Refusal> {
        let cells = points(moves).unwrap().into_iter().map(|[x, row]| Cell::new(x, 15 - row));
        { cells }
            .try_for_each(|cell| self.apply(self.actor(), &Action::Place(cell), &mut Vec::new()))
    }
}

#[test]
fn five_win_in_every_direction_on_the_very_move() {
    for moves in [
        "a1a2b1b2c1c2d1d2e1",
        "o1a2o2b2o3c2o5d2o4",
        "k11a1l12a2m13a3n14a4o15",
        "a15h1b14h2d12h3e11h4c13",
    ] {
        let mut game = played("", moves);
        assert_eq!(
            (game.winner(), game.winning_line.len(), game.score()),
            (Some(Stone::Black), 5, Some(5))
        );
        assert_eq!(game.play("h8"), Err(Refusal::Over));
    }
    let white_wins = |setup| played(setup, "h8a1j8a2l8a3n8a4h10a5").ending().unwrap().verdict();
    assert_eq!(["", "side=white"].map(white_wins), [Verdict::Lost, Verdict::Won]);
    assert_eq!(played("", "m8a1n8a3o8c5a7c7b7").ending(), None, "a row does not wrap");
}

#[test]
fn six_win_in_freestyle_and_for_white_in_renju_and_are_a_foul_for_black() {
    let six = |rule: &str| {
        let mut game = played(&format!("rule={rule}"), "c8a1d8a3e8a5g8a7h8a9");
        game.play("f8").map(|()| game.winner())
    };
    assert_eq!(
        ["freestyle", "standard", "caro", "renju"].map(six),
        [Ok(Some(Stone::Black)), Ok(None), Ok(None), Err(Refusal::Foul(Foul::Overline))]
    );
    assert_eq!(played("rule=renju", "o1c8a1d8a3e8a5g8a7h8a9f8").winner(), Some(Stone::White));
}

#[test]
fn in_caro_a_five_shut_in_by_stones_does_not_win_but_one_against_the_edge_does() {
    assert_eq!(played("rule=caro", "c8b8d8h8e8a1f8a3g8").winner(), None);
    assert_eq!(played("rule=caro", "a8f8b8a1c8a3d8a5e8").winner(), Some(Stone::Black));
}

#[test]
fn a_taken_or_forbidden_point_is_refused_and_the_turn_does_not_pass() {
    let mut game = played("rule=renju", "h8a1i8a3j9a5j10a7");
    assert_eq!(
        [game.play("h8"), game.play("j8")],
        [Err(Refusal::Taken), Err(Refusal::Foul(Foul::DoubleThree))]
    );
    assert_eq!((game.to_move(), &game.forbidden[..]), (Stone::Black, &[Cell::new(9, 7)][..]));
}

#[test]
fn stones_taken_back_no_longer_count_and_can_be_played_again() {
    let mut game = played("", "h8a1i8a2j8a3k8o1");
    let before = game.clone();
    game.apply(game.actor(), &Action::Undo, &mut Vec::new()).unwrap();
    let mut other = game.clone();
    other.play("l8").unwrap();
    assert_eq!(other, played("", "h8a1i8a2j8a3l8"));
    game.apply(game.actor(), &Action::Redo, &mut Vec::new()).unwrap();
    assert_eq!(game, before);
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Gomoku::new(&GomokuSetup::default(), 0);
    let (black, white): (Vec<Cell>, Vec<Cell>) =
        game.setup.extent().cells().partition(|cell| (cell.x / 2 + cell.y) % 2 == 0);
    for turn in 0..225 {
        game.apply(
            game.actor(),
            &Action::Place([&black, &white][turn % 2][turn / 2]),
            &mut Vec::new(),
        )
        .unwrap();
    }
    assert_eq!((game.ending().unwrap().verdict(), game.turn(Side::Second)), (Verdict::Draw, None));
}

#[test]
#[ignore = "needs ../shared"]
fn forbidden_points_equal_the_reference() {
    #[derive(serde::Deserialize)]
    struct Case {
        black: Vec<[u8; 2]>,
        white: Vec<[u8; 2]>,
        forbidden: Vec<[u8; 2]>,
    }
    let cases = shared_lines::<Case>("gomoku/renju.jsonl");
    assert_eq!(cases.len(), 146);
    for (line, Case { black, white, mut forbidden }) in (1..).zip(cases) {
        let mut game = Gomoku::new(&GomokuSetup::parse("rule=renju").unwrap(), 0);
        for (stone, points) in [(Stone::Black, black), (Stone::White, white)] {
            points.into_iter().for_each(|[x, y]| game.stones[Cell::new(x, y)] = Some(stone));
        }
        game.find_forbidden();
        forbidden.sort_by_key(|&[x, y]| [y, x]);
        assert_eq!(
            game.forbidden.into_iter().map(<[u8; 2]>::from).collect::<Vec<_>>(),
            forbidden,
            "line {line}"
        );
    }
}

#[test]
fn swap2_hands_the_turns_and_the_colours_to_the_right_sides_and_can_be_undone() {
    let opener = played("opening=swap2", "h8i9j8");
    assert_eq!((opener.clone().play("a1"), opener.actor()), (Err(Refusal::MustPick), Side::Second));
    for (actions, colour, actors) in [
        ("black 0,0", Stone::White, "PO"),
        ("white 0,0", Stone::Black, "OP"),
        ("add 0,0 1,1 black 2,2", Stone::Black, "OOPOP"),
        ("add 0,0 1,1 white 2,2", Stone::White, "OOPPO"),
    ] {
        let mut game = opener.clone();
        let act = |action: &str| {
            game.apply(game.actor(), &action.parse().unwrap(), &mut Vec::new()).unwrap();
            if game.actor() == Side::First { 'P' } else { 'O' }
        };
        assert_eq!(actions.split(' ').map(act).collect::<String>(), actors);
        assert_eq!(game.players_colour(), colour);
        let end = game.clone();
        assert_eq!(
            game.apply(game.actor(), &Action::Pick(Pick::Add), &mut Vec::new()),
            Err(Refusal::Untimely)
        );
        while game.apply(game.actor(), &Action::Undo, &mut Vec::new()).is_ok() {}
        assert!(game.moves.is_empty() && game.picks.is_empty());
        while game.apply(game.actor(), &Action::Redo, &mut Vec::new()).is_ok() {}
        assert_eq!(game, end);
    }
}
