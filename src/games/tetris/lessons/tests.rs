use super::*;
use crate::games::tetris::coach::plan_for;
use crate::games::tetris::rules::Spin;
use crate::testing::exercises::{puzzles, said, task, verdict};
use crate::testing::{Script, assert_all_said};

/// The rules share nothing with the search: they keep rows of cells, and move a piece by its keys.
#[test]
fn every_puzzle_is_solved_by_keys_under_the_rules() {
    for (Puzzle { task, .. }, mut game, goal) in puzzles::<Tetris>(&GENERATOR, 300) {
        let mut last = None;
        for placement in goal.line(&game, &Budget::STEADY).unwrap() {
            assert!(game.position().scripted, "{task:?}");
            let plan = plan_for(&game.observe(Side::First), placement).unwrap();
            last = generator::play(&mut game, plan);
        }
        let (clear, matrix) = (last.unwrap().clear, &game.position().matrix);
        let is_reached = match task.goal_words()[..] {
            ["perfect-clear"] => clear.perfect && matrix.height() == 0,
            ["spin", lines] => clear.spin == Spin::Full && clear.lines >= lines.parse().unwrap(),
            _ => task.goal == "dig" && task.start.contains('X') && matrix.garbage_rows() == 0,
        };
        assert!(is_reached, "{task:?}");
    }
}

#[test]
fn mirror_images_are_alike() {
    let [own, mirrored, other] = ["[]LS/XX...XXXXX", "[]JZ/OOOOO...XX", "[]LS/OOOOO...XX"]
        .map(|start| (GENERATOR.likeness)(&task("dig", start)));
    assert!(own == mirrored && own != other);
}

#[test]
fn a_wrong_move_is_told_why_and_a_mistake_becomes_a_puzzle() {
    const SLOT: &str = "[]T/XXXX....../XXX...XXXX/XXXX.XXXXX";
    const GAP: &str = "[]OO/XXXX....XX/XXXX....XX";
    const SPIN: &str = "clockwise; +down; 2000; -down; clockwise; drop";
    for (goal, start, actions, expected) in [
        ("spin 2", SLOT, SPIN, "solved with 3"),
        ("spin 3", SLOT, SPIN, "That is a T-spin, but"),
        ("spin 2", SLOT, "drop", "That spends the T"),
        ("perfect-clear", GAP, "drop", "right"),
        ("perfect-clear", GAP, "right; right; drop", "right"),
        ("perfect-clear", GAP, "right; drop", "After the crossed placement"),
        ("lines 2", "[]O/XXXX..XXXX/XXXX..XXXX", "drop", "solved with 3"),
        ("quad", "[]O", "drop", "That was the last piece"),
        ("dig", "[]I/XXX....XXX", "drop", "solved with 3"),
        ("clean", "[]S", "drop", "The crossed placement roofs"),
        ("clean", "[]OS", "drop", "After that, a piece to come"),
        ("well", "[]O", "+right; 900; -right; drop", "That blocks the right column"),
        ("build", "[]O/oo......../oo........", "drop", "That is not on the dots"),
        ("build", "[]IO/...iiii.../.XXXooXXXX/.XXXooXXXX", "drop", "The right place, but too soon"),
        ("finesse", "[]O/oo......../oo........", "+left; 900; -left; drop", "solved with 3"),
        (
            "finesse",
            "[]O/oo......../oo........",
            "left; left; left; left; drop",
            "Finesse: 3 too many. The fewest keys: left to the end, drop",
        ),
        ("best classic", "[]O/XXXX..XXXX/XXXX..XXXX", "drop", "solved with 3"),
        (
            "best classic",
            "[]I/XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.",
            "counter; left; left; left; drop",
            "The coach finds",
        ),
    ] {
        let said = verdict::<Tetris>(goal, start, actions);
        assert!(said.starts_with(expected), "{goal}, {actions}: {said}");
    }
    let (start, goal) = TetrisGoal::read(&task("spin 2", "[]TO/XXX...XXXX/XXXX.XXXXX")).unwrap();
    let advice = goal.advise(&start.end().unwrap(), &Budget::STEADY).unwrap();
    assert_eq!(
        said::<Tetris>(&plainly("learn.solved"), &advice.explanation.steps[1].says),
        "The O goes first, and leaves a place for the T"
    );
    for (mode, moments) in [
        ("sprint", Script::<Tetris>::new("mode=sprint", 2).act(&["drop"; 8].join("; ")).moments()),
        (
            "classic",
            Script::<Tetris>::new("mode=classic level=19", 2).act("left").wait(6000).moments(),
        ),
    ] {
        assert!(
            moments.len() > 1
                && moments.iter().all(|it| it.starts_with(&format!("best {mode}: The "))),
            "{moments:?}"
        );
    }
    let moments = Script::<Tetris>::new("", 2).act("left; right; left; right; drop").moments();
    assert!(
        moments.contains(&"finesse: This placement took more keys than it needs".into()),
        "{moments:?}"
    );
    assert_all_said("tetris-goal.");
}
