use super::*;
use crate::testing::exercises::{puzzles, said, task, verdict};
use crate::testing::{Script, assert_all_said};

fn played(game: &Gomoku, cell: Cell) -> Option<Gomoku> {
    let mut after = game.clone();
    after.apply(game.actor(), &Action::Place(cell), &mut Vec::new()).ok().map(|()| after)
}

/// By the rules alone, with every point tried.
fn wins_in_two_by(game: &Gomoku, cell: Cell) -> bool {
    let (own, cells) = (Some(game.to_move()), || game.setup.extent().cells());
    let five = |game: &Gomoku| {
        cells().any(|cell| {
            made(game.setup.rule, &game.stones, cell, game.to_move())
                .is_some_and(|it| it.threat == Threat::Five)
        })
    };
    played(game, cell).is_some_and(|after| {
        after.winner() == own
            || cells()
                .filter_map(|reply| played(&after, reply))
                .all(|it| it.ending().is_none() && five(&it))
    })
}

#[test]
fn every_puzzle_is_proved_and_its_line_wins_under_the_rules() {
    use rayon::prelude::*;
    let set = puzzles::<Gomoku>(&GENERATOR, 500);
    assert!(
        ["freestyle", "renju"].iter().all(|rule| set
            .iter()
            .filter(|it| it.0.task.start.starts_with(rule))
            .count()
            > 200)
    );
    set.into_par_iter().for_each(|(Puzzle { task, .. }, game, goal)| {
        let (mut prover, own, cells) =
            (Prover::new(&game), game.to_move(), game.setup.extent().cells());
        let line = goal.line(&game, &Budget::STEADY).unwrap();
        if let GomokuGoal::Defend(moves) = goal {
            return assert_eq!(
                cells.filter(|&cell| prover.holds_by(own, cell, moves)).collect::<Vec<_>>(),
                line,
                "{task:?}"
            );
        }
        assert_eq!(format!("win {}", line.len().div_ceil(2)), task.goal, "{task:?}");
        assert_eq!(
            line.iter().try_fold(game.clone(), |game, &cell| played(&game, cell)).unwrap().winner(),
            Some(own)
        );
        for cell in prover.points(own, 2).into_iter().filter(|_| line.len() == 3) {
            assert_eq!(
                prover.wins_by(own, cell, 2),
                wins_in_two_by(&game, cell),
                "{task:?} {cell}"
            );
        }
    });
}

#[test]
fn a_wrong_move_is_told_why_and_a_mistake_becomes_a_puzzle() {
    const THREE: &str = "freestyle 15 f8a1g8a3h8a13";
    const THEIR_THREE: &str = "freestyle 15 a1f8a13g8o1h8";
    const THEIR_FOUR: &str = "freestyle 15 e8f8a13g8o1h8o15i8";
    for (goal, start, action, expected) in [
        ("win 2", THREE, "4,7", "right, then "),
        ("win 2", THREE, "8,7", "right, then "),
        ("win 2", THREE, "9,7", "They answer at I8"),
        ("win 2", THREE, "9,9", "Too slow"),
        ("win 3", THREE, "9,9", "They answer at "),
        ("win 1", THREE, "4,7", "That does not make five"),
        ("win 2", THEIR_FOUR, "0,0", "After that, they make five at J8"),
        ("defend 1", THEIR_FOUR, "9,7", "solved with 3"),
        ("defend 2", THEIR_THREE, "4,7", "solved with 3"),
        ("defend 2", THEIR_THREE, "9,7", "After that, they play E8 and win in 2"),
        ("make four", THREE, "9,7", "solved with 3"),
        ("make four", THREE, "8,7", "That makes something else: open four"),
        ("make open-three", THREE, "0,0", "That makes no threat"),
        ("best", THREE, "8,7", "solved with 3"),
        ("best", "freestyle 15 g9f8h9g8k12h8", "0,0", "The crossed move loses by force"),
        ("best", "freestyle 15 h8i9", "0,0", "The crossed move leaves a chance of "),
    ] {
        let said = verdict::<Gomoku>(goal, start, action);
        assert!(said.starts_with(expected), "{goal}, {action}: {said}");
    }
    let moments = Script::<Gomoku>::new("", 2).act("7,7; 0,0; 6,7; 0,2; 5,7; 0,8; 14,14").moments();
    assert_eq!(moments, ["win 2: The crossed move missed a win in 2"]);
    let moments =
        Script::<Gomoku>::new("", 2).act("7,7; 8,6; 2,12; 9,6; 12,12; 10,6; 2,2; 7,6").moments();
    assert!(
        moments.iter().any(|it| it.starts_with("defend 2: After that, they play")),
        "{moments:?}"
    );
    let (start, goal) = GomokuGoal::read(&task("defend 2", THEIR_THREE)).unwrap();
    let steps = goal.advise(&start.end().unwrap(), &Budget::STEADY).unwrap().explanation.steps;
    assert_eq!(steps[0].cells.len(), 3);
    let [_, reason, last] = steps.map(|step| said::<Gomoku>(&plainly("learn.solved"), &step.says));
    assert!(
        reason.ends_with("and win in 2") && ["Play E8", "Play I8"].contains(&&*last),
        "{reason} {last}"
    );
    assert_all_said("gomoku-goal.");
}
