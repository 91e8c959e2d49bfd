use super::*;
use crate::testing::exercises::{task, verdict};
use crate::testing::{Script, assert_all_said};

#[test]
fn a_crash_is_told_why_and_the_last_chance_becomes_a_puzzle() {
    const POCKET: &str = "speed=100/..>..../.#####./......./###.###";
    for (goal, start, actions, expected) in [
        ("eat 9 9 9", POCKET, "500", "You ran into a hedge"),
        ("live 2", POCKET, "200", "solved with 3"),
        ("live 3", POCKET, "200", "doubtful"),
        ("live 30", POCKET, "400; down; 200; left; 300; down; 200", "You shut yourself in"),
    ] {
        let said = verdict::<Snake>(goal, start, actions);
        assert!(said.starts_with(expected), "{goal}, {actions}: {said}");
    }
    let mut game = Script::<Snake>::new("size=12x12 speed=100 edges=wrap", 1);
    let state = game.coach_until(|game| length(game) == 6).game().clone();
    let (text, heading) = (start::write(&game.session.recorded()), state.garden.snakes[0].heading);
    assert_eq!(start::read(&task("", &text)).unwrap().end().unwrap().garden, state.garden);
    let circle = [1, 2, 3]
        .map(|n| format!("{}; 100", crate::model::Direction::ALL[(heading as usize + n) % 4]))
        .join("; ");
    assert!(
        verdict::<Snake>("live 30", &text, &format!("500; {circle}"))
            .starts_with("You ran into your own body")
    );
    let mut game = Script::<Snake>::new("size=12x12 speed=100", 1);
    game.act("down");

    assert_eq!(
        game.wait(3000).moments(),
        ["live 15: This is just before your last chance to get away"]
    );
    assert_all_said("snake-goal.");
}

#[test]
fn fewer_steps_earn_more_stars() {
    let mut game = Script::<Snake>::new("size=12x12 speed=100", 0);
    let steps = game.coach_until(|game| length(game) == 4).game().steps;
    let replay = game.session.recorded();
    let before = replay.cut(replay.actions.len(), 100 * steps - 1);
    for (gold, silver, stars) in
        [(steps, steps, 3), (steps - 1, steps, 2), (steps - 1, steps - 1, 1)]
    {
        assert_eq!(
            verdict::<Snake>(&format!("eat 1 {gold} {silver}"), &start::write(&before), "1"),
            format!("solved with {stars}")
        );
    }
}
