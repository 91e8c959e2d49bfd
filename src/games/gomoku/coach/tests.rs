use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::games::gomoku::rules::tests::played;
use crate::games::gomoku::rules::{GomokuSetup, Rule, SIZES};
use crate::model::{Choice, Random, Recorded, Rules, Setup, Side, Strength, ThinkClock};

fn answer(game: &Gomoku, level: u8, seed: u64) -> String {
    let position = Position { luck: Random::new(seed), ..game.observe(Side::First) };
    let actions =
        GomokuCoach::default().decide(&position, Strength(level), &Budget::STEADY).unwrap();
    let [Action::Place(cell)] = actions[..] else { panic!("{actions:?}") };
    assert!(game.stones[cell].is_none() && !game.forbidden.contains(&cell));
    format!("{}{}", char::from(b'a' + cell.x), game.setup.size - cell.y)
}

fn check_answers(setup: &str, moves: &str, levels: std::ops::RangeInclusive<u8>, right: &[&str]) {
    for (level, seed) in levels.flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let answer = answer(&played(setup, moves), level, seed);
        assert!(right.contains(&answer.as_str()), "{moves} at level {level}: {answer}");
    }
}

#[test]
fn every_level_but_0_takes_a_five_and_blocks_a_four() {
    check_answers("", "h8a1i8a2j8a3k8a4c15", 1..=8, &["a5"]);
    check_answers("", "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10", 1..=8, &["e7"]);
    check_answers("", "c8a1d8a3e8a5g8a7h8", 1..=8, &["f8"]);
    check_answers("rule=standard", "c8a1d8a2e8a3g8a4h8o15", 1..=8, &["a5"]);
}

#[test]
fn from_the_default_level_up_it_blocks_threes_and_makes_open_fours() {
    let levels = || GomokuSetup::default().level..=6;
    check_answers("", "h8a1i8a3j8", levels(), &["g8", "k8"]);
    check_answers("", "h8a1i9a3k11", levels(), &["g7", "j10", "l12"]);
    check_answers("", "h8c3i8c4a15c5j8", levels(), &["c2", "c6"]);
}

#[test]
fn level_1_often_misses_a_three_but_stays_near_the_fight() {
    let game = played("", "h8h9i8i10j8");
    let answers: Vec<_> = (0..100).map(|seed| answer(&game, 1, seed)).collect();
    let missed = answers.iter().filter(|answer| !["g8", "k8"].contains(&answer.as_str())).count();
    assert!((20..70).contains(&missed), "{missed}");
    let is_near = |answer: &String| {
        ("e".."n").contains(&&answer[..1]) && (5..=13).contains(&answer[1..].parse().unwrap())
    };
    assert!(answers.iter().all(is_near), "{answers:?}");
}

#[test]
fn level_0_plays_any_empty_point() {
    let game = played("", "h8");
    assert_eq!((0..3000).map(|seed| answer(&game, 0, seed)).collect::<BTreeSet<_>>().len(), 224);
}

#[test]
fn when_the_only_block_is_a_foul_a_legal_move_still_comes() {
    for moves in ["h8g6f6g5f7g4h7g3g2a1", "h8h9i8i9j9h10j10g11f12k7"] {
        let game = played("rule=renju", moves);
        let advice =
            GomokuCoach::default().advise(&game.observe(Side::First), &Budget::STEADY).unwrap();
        assert!(game.stones[advice.best].is_none() && !game.forbidden.contains(&advice.best));
        assert_eq!((advice.chance, advice.win_in), (0, None));
        assert!((0..=8).all(|level| !answer(&game, level, 0).is_empty()));
    }
}

#[test]
fn every_rule_is_played_to_the_end_on_every_size_and_with_swap2() {
    for (rule, size) in Rule::VARIANTS.iter().flat_map(|rule| SIZES.map(move |size| (rule, size))) {
        let opening = ["free", "swap2"][usize::from(size % 2)];
        let setup = format!("rule={} size={size} opening={opening} ", rule.name());
        let (mut game, mut coach) = (
            Gomoku::new(&GomokuSetup::parse(&setup).unwrap(), size.into()),
            GomokuCoach::default(),
        );
        while let Some(side) =
            [Side::First, Side::Second].into_iter().find(|&side| game.turn(side).is_some())
        {
            for action in coach
                .decide(&game.observe(side), Strength([5, 3][side as usize]), &Budget::STEADY)
                .unwrap()
            {
                game.apply(game.actor(), &action, &mut Vec::new()).unwrap();
            }
        }
        assert!(game.ending().is_some());
    }
}

#[test]
fn a_hint_names_a_win_with_its_whole_line() {
    let mut game = played("players=2", "h8g8i8a1j8a3k9a5k10a7");
    let advice =
        GomokuCoach::default().advise(&game.observe(Side::First), &Budget::STEADY).unwrap();
    assert_eq!((advice.best, advice.win_in, advice.chance), (Cell::new(10, 7), Some(5), 100));
    for cell in advice.line {
        game.apply(game.actor(), &Action::Place(cell), &mut Vec::new()).unwrap();
    }
    assert_eq!(game.moves.len(), 15);
    assert!(game.winner().is_some());
}

#[test]
fn a_cancelled_search_stops_within_a_thousand_nodes() {
    struct Cancelled;
    impl ThinkClock for Cancelled {
        fn elapsed(&self) -> Millis {
            0
        }

        fn cancelled(&self) -> bool {
            true
        }
    }
    let budget = Budget { effort: Effort::Timed(60_000), clock: &Cancelled };
    let advice =
        GomokuCoach::default().advise(&played("", "h8i9j8i7").observe(Side::First), &budget);
    assert!(advice.unwrap().nodes < 1000);
}

#[test]
fn the_review_draws_the_chance_and_marks_a_missed_win_and_the_losing_move() {
    let review = |moves: &str| {
        let moves = (1..).zip(played("", moves).moves);
        let actions = moves
            .map(|(at, cell)| Recorded {
                at,
                side: Side::BOTH[(at as usize + 1) % 2],
                what: Action::Place(cell),
            })
            .collect();
        let replay = Replay { actions, length: 99, ..Replay::new(GomokuSetup::default(), 0) };
        GomokuCoach::default().review(&replay, &Budget::STEADY)
    };
    let says = |review: &Review, actions| {
        review.marks.iter().find(|mark| mark.actions == actions).map(|mark| mark.says.text.0)
    };
    assert_eq!(says(&review("h8a1i8a3j8a5o15"), 6), Some("gomoku.missed-win"));
    let lost = review("h8h9i9i10g7j10k11g10a1h10b3f10");
    assert_eq!((lost.chances.len(), lost.chances[12].what), (13, 0));
    let blunder = lost.marks.last().unwrap();
    assert!(blunder.actions <= 8 && blunder.actions % 2 == 0, "{:?}", lost.marks);
    assert!(lost.chances[blunder.actions].what > lost.chances[blunder.actions + 1].what);
}

#[test]
fn openings_are_read_by_the_line_and_a_bad_one_is_named() {
    let read = |text| (openings::OPENINGS.read)(&GomokuSetup::default(), text);
    assert_eq!(
        read("7,7 8,6\r\n\r\n1, 2\n").unwrap().iter().map(Vec::len).collect::<Vec<_>>(),
        [2, 1]
    );
    assert_eq!(read("7,7\n7,7 7,7").unwrap_err().to_string(), "line 2: move 2: the point is taken");
    assert_eq!(read("7,7 8").unwrap_err().to_string(), "line 1: expected points such as 7,7 8,6");
}

#[test]
fn the_coach_gets_through_both_of_renjus_openings_at_any_level_and_answers_an_offer_of_a_draw() {
    use crate::model::Setup;
    let next = |game: &Gomoku, level| {
        GomokuCoach::default()
            .decide(&game.observe(Side::First), Strength(level), &Budget::STEADY)
            .unwrap()
    };
    let mut openings = std::collections::BTreeSet::new();
    for (opening, seed) in
        ["soosorv-8", "taraguchi-10"].into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed)))
    {
        let mut game = Gomoku::new(
            &GomokuSetup::parse(&format!("rule=renju opening={opening}")).unwrap(),
            seed,
        );
        while game.stage() != Stage::Playing {
            GomokuCoach::default()
                .advise(
                    &game.observe(Side::First),
                    &Budget { effort: Effort::Light, ..Budget::STEADY },
                )
                .unwrap();
            next(&game, seed as u8)
                .iter()
                .for_each(|action| game.apply(game.actor(), action, &mut Vec::new()).unwrap());
        }
        openings.insert(game.opening_name().unwrap().latin);
    }
    assert!(openings.len() > 2, "{openings:?}");
    for (actions, answer) in [
        ("0,0; 7,7; offer-draw", Action::Decline),
        ("7,7; 0,0; 8,7; 0,14; 9,7; 14,0; offer-draw", Action::Agree),
    ] {
        let actions = actions.split("; ").map(|it| it.parse().unwrap());
        let game =
            Replay::<Gomoku>::of_actions(GomokuSetup::default(), actions).unwrap().end().unwrap();
        assert_eq!(next(&game, 3), [answer], "{game:?}");
    }
}
