//! Renju's openings, and what a real game has besides its moves.

use super::*;
use crate::model::{Extent, Setup, Verdict};

fn game(setup: &str, actions: &str) -> Gomoku {
    let mut game = Gomoku::new(&GomokuSetup::parse(setup).unwrap(), 0);
    actions.split_terminator(';').for_each(|action| act(&mut game, action).expect(action));
    game
}

fn act(game: &mut Gomoku, action: &str) -> Result<(), Refusal> {
    game.apply(game.actor(), &action.trim().parse().unwrap(), &mut Vec::new())
}

#[test]
fn soosorv_passes_each_duty_to_whoever_holds_its_colour() {
    use Side::*;
    let mut game = game("rule=renju opening=soosorv-8", "");
    assert_eq!(act(&mut game, "7,6"), Err(Refusal::OutOfBounds));
    for (side, action, refused) in [
        (First, "7,7", None),
        (First, "7,6", Some(("7,5", Refusal::OutOfBounds))),
        (First, "7,5", Some(("7,4", Refusal::OutOfBounds))),
        (Second, "black", Some(("0,0", Refusal::MustPick))),
        (First, "7,12", Some(("pass", Refusal::Untimely))),
        (First, "fifths 2", Some(("fifths 9", Refusal::Untimely))),
        (Second, "white", None),
        (First, "8,8", None),
        (First, "9,9", Some(("6,8", Refusal::Alike))),
        (Second, "9,9", Some(("6,8", Refusal::OutOfBounds))),
        (Second, "0,0", None),
    ] {
        refused
            .into_iter()
            .for_each(|(other, why)| assert_eq!(act(&mut game, other), Err(why), "{other}"));
        assert_eq!((game.actor(), act(&mut game, action)), (side, Ok(())), "{action}");
    }
    assert_eq!(
        (game.moves.len(), game.stones[Cell::new(8, 8)], game.opening_name().unwrap().latin),
        (6, None, "Kansei")
    );
    let end = game.clone();
    act(&mut game, "undo").unwrap();
    assert_eq!((game.stage(), game.moves.len()), (Stage::Offering { left: 1 }, 4));
    act(&mut game, "redo").unwrap();
    assert_eq!(game, end);
}

#[test]
fn taraguchi_ends_in_one_more_swap_or_in_ten_offers() {
    let start = "7,7; white; 8,6; black; 9,7; white; 4,4;";
    let mut swapped = game("opening=taraguchi-10", &format!("{start} black;"));
    assert_eq!(act(&mut swapped, "2,7"), Err(Refusal::OutOfBounds));
    act(&mut swapped, "3,7").unwrap();
    assert_eq!(swapped.stage(), Stage::Picking { may_add: false });
    let offers: String = (0..10).map(|x| format!("{x},14;")).collect();
    let kept = game("opening=taraguchi-10", &format!("{start} fifths 10; {offers} 3,14"));
    assert_eq!(
        (kept.stage(), kept.to_move(), kept.actor()),
        (Stage::Playing, Stone::White, Side::Second)
    );
}

#[test]
fn every_lawful_start_has_one_of_26_names_and_only_alike_ones_share_it() {
    let (extent, centre) = (Extent::new(15, 15), Cell::new(7, 7));
    let thirds = || {
        extent
            .cells()
            .filter(|cell| cell.x.abs_diff(7).max(cell.y.abs_diff(7)) <= 2 && *cell != centre)
    };
    let mut names = std::collections::BTreeSet::new();
    for second in extent.around(centre) {
        let name = |third| OpeningName::of(extent, &[centre, second, third]).unwrap().latin;
        for third in thirds().filter(|&it| it != second) {
            names.insert(name(third));
            let others = thirds().filter(|&it| it != second && name(it) == name(third));
            others.for_each(|other| assert!(is_alike(&[centre, second], third, &[other])));
        }
    }
    assert_eq!(names.len(), 26);
    for (moves, name) in [
        ("7,7; 7,6; 8,6", "Kagetsu"),
        ("7,7; 8,6; 8,8", "Hogetsu"),
        ("7,7; 8,6; 5,9", "Suisei"),
        ("7,7; 7,6; 9,9", "Yusei"),
    ] {
        assert_eq!(game("rule=renju", moves).opening_name().unwrap().latin, name);
    }
}

#[test]
fn a_clock_runs_for_whoever_must_act_and_gains_with_each_turn() {
    let mut game = game("clock=1+2 players=2", "");
    game.advance(10_000, &mut Vec::new());
    act(&mut game, "7,7").unwrap();
    game.advance(15_000, &mut Vec::new());
    assert_eq!(
        [Stone::Black, Stone::White].map(|it| game.time_left(it)),
        [Some(52_000), Some(55_000)]
    );
    game.advance(100_000, &mut Vec::new());
    assert_eq!(
        (game.winner(), game.cause, game.clock()),
        (Some(Stone::Black), Some(Cause::Time), 70_000)
    );
    assert_eq!(act(&mut game, "undo"), Err(Refusal::Over));
}

#[test]
fn a_game_ends_by_resigning_by_agreement_or_by_two_passes() {
    let verdict = |actions| game("rule=renju", actions).ending().map(|it| it.verdict());
    let ends = [
        "7,7; resign",
        "resign",
        "offer-draw; agree",
        "7,7; pass; pass",
        "pass; 7,7; pass",
        "offer-draw; decline; 7,7",
    ]
    .map(verdict);
    assert_eq!(
        ends,
        [
            Some(Verdict::Won),
            Some(Verdict::Lost),
            Some(Verdict::Draw),
            Some(Verdict::Draw),
            None,
            None
        ]
    );
    assert_eq!(act(&mut game("", "offer-draw; decline"), "offer-draw"), Err(Refusal::Untimely));
    let passed = game("", "7,7; pass; 8,8");
    assert_eq!(
        (passed.stones[Cell::new(8, 8)], passed.turns().nth(1)),
        (Some(Stone::Black), Some(None))
    );
}

#[test]
fn an_agreed_undo_is_asked_once_a_turn_and_takes_back_one_stone() {
    let mut game = crate::testing::Script::<Gomoku>::new("players=2 undo=agreed", 0);
    game.act("7,7; 8,8; undo");
    let refuses =
        |game: &Gomoku, action| game.clone().apply(game.actor(), &action, &mut Vec::new()).is_err();
    assert!(game.game().moves.len() == 2 && refuses(game.game(), Action::Place(Cell::new(0, 0))));
    assert!(refuses(game.act("decline").game(), Action::Undo));
    assert_eq!(game.act("6,6; undo; agree").game().moves, [Cell::new(7, 7), Cell::new(8, 8)]);
    assert!(refuses(game.game(), Action::Redo));
}

#[test]
fn two_people_who_keep_their_sides_follow_a_swap() {
    for (option, winner) in [("keep-sides=on", Side::Second), ("", Side::First)] {
        let mut game =
            crate::testing::Script::<Gomoku>::new(&format!("players=2 opening=swap2 {option}"), 0);
        game.act("7,7; 0,0; 7,8; black; 0,2; 7,9; 0,4; 7,10; 0,6; 7,11");
        assert_eq!(game.game().ending().unwrap().outcome, Outcome::Won(winner));
    }
}
