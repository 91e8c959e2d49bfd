use crate::games::gomoku::coach::{Advice, GomokuCoach};
use crate::games::gomoku::rules::tests::played;
use crate::games::gomoku::rules::{Action, Gomoku};
use crate::model::{Budget, Coach, Effort, Rules, Side};
use crate::testing::{assert_all_said, assert_fits};
use crate::text::Language;

fn advise(coach: &mut GomokuCoach, game: &Gomoku, effort: Effort) -> Advice {
    let advice =
        coach.advise(&game.observe(Side::First), &Budget { effort, ..Budget::STEADY }).unwrap();
    assert_fits(&advice.explanation, 72, 6);
    advice
}

#[test]
fn each_hint_names_its_threat_lights_the_right_stones_and_fits() {
    let coach = &mut GomokuCoach::default();
    for (setup, moves, pattern, lit) in [
        ("", "h8a1i8a3j8a5k8a7", "five", 4),
        ("", "h8g8i8a3j8a5k8", "block a four", 4),
        ("", "h8a1i8a3j8a5", "open four", 3),
        ("", "h8a1i8a3j8a5k8", "block a four", 4),
        ("", "h8g8i8a1j8a3k9k12k10a15k11o15", "double four", 6),
        ("", "h8a1i8a3j8", "block an open three", 3),
        ("", "h8g8i8a1j8a3k9a5k10o1", "four-three", 5),
        ("", "h8a1i8a3j9a15j10o15", "double three", 4),
        ("rule=renju", "h8k7i8l6j9m5j10o15n4", "renju trap", 3),
    ] {
        let explanation = advise(coach, &played(setup, moves), Effort::Steady).explanation;
        assert_eq!(
            (&*Language::En.say(explanation.pattern.unwrap()), explanation.steps[1].cells.len()),
            (pattern, lit),
            "{moves}"
        );
    }
    for moves in ["", "h8a1i8"] {
        advise(coach, &played("opening=swap2", moves), Effort::Light);
    }
    let mut game = played("opening=soosorv-8", "h8h9h10");
    for action in ["white", "7,9", "fifths 2", "black", "6,7", "9,9", "9,9"] {
        advise(coach, &game, Effort::Light);
        game.apply(game.actor(), &action.parse().unwrap(), &mut Vec::new()).unwrap();
    }
    for opening in ["", "h8i9", "h8h9i10", "h8i9j8", "h8j10g9", "e5f6", "h8i7i9g7", "h8h7j7"] {
        let mut game = played("", opening);
        while game.ending().is_none() && game.moves.len() < 70 {
            let advice = advise(coach, &game, Effort::Light);
            assert!(
                advice.explanation.steps[1].cells.iter().all(|&cell| game.stones[cell].is_some())
            );
            assert_eq!(advice.explanation.steps[2].cells[0], advice.best);
            game.apply(game.actor(), &Action::Place(advice.best), &mut Vec::new()).unwrap();
        }
    }
    assert_all_said("gomoku-hint.");
}
